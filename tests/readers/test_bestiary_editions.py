"""A kind's chances and figures, edition by edition."""

import pytest
from bestiary_helpers import facts, kind, known, notes, warnings
from support import as_json

from unawares.model.bestiary_editions import EDITIONS

ORIGINAL = ("odnd", "odnd-greyhawk", "odnd-blackmoor", "odnd-eldritch")


BX = {
    "bugbear": ("surprises", "3 in 6", None),
    "treant": ("surprises", "3 in 6", "in a forest"),
    "Toad, Giant": ("surprises", "3 in 6", "in a forest or a dark dungeon"),
    "troglodyte": ("surprises", "4 in 6", None),
    "gelatinous cube": ("surprises", "4 in 6", None),
    "Spider, Crab": ("surprises", "4 in 6", None),
    "Lycanthrope, Wererat": ("surprises", "4 in 6", None),
    "weretiger": ("surprises", "4 in 6", None),
    "Cat, Tiger": ("surprises", "4 in 6", "in woodland"),
    "robber fly": ("surprises", "4 in 6", "waiting in shadow"),
    "shadow": ("surprises", "5 in 6", None),
    "Lizard, Horned Chameleon": ("surprises", "5 in 6", None),
    "invisible stalker": ("surprises", "5 in 6", "cannot detect the invisible"),
    "pixie": ("surprises", "always", "while invisible"),
    "Giant, Cloud": ("surprised", "1 in 6", None),
}


@pytest.mark.parametrize("rules", ["bx", "becmi"])
@pytest.mark.parametrize("name", BX)
def test_old_school_essentials_fifteen_surprise_rules(name, rules):
    key, chance, condition = BX[name]
    assert facts(name, rules) == {key: chance}
    assert condition in warnings(name, rules) if condition else not warnings(name, rules)


def test_its_other_creatures_are_ordinary_whatever_first_edition_says():
    for name in ("lion", "hell hound", "minotaur", "unicorn", "werewolf", "crocodile"):
        assert facts(name, "add1e")
        assert (facts(name, "bx"), warnings(name, "bx")) == ({}, "")


def test_a_shadow_surprises_five_times_in_six_in_a_bx_ruling():
    found = as_json("odds", "fighter", "2 shadows", "--rules", "bx", "--exact")
    assert found["sides"][0]["any_surprised"] == "5/6"


@pytest.mark.parametrize(
    ("key", "chance", "names"),
    [
        ("surprises", "5 in 6", "lurkers above, giant lynx, stunjelly, unicorn, xorn, huge spider"),
        ("surprises", "4 in 6", "doppelganger, giant crabs, giant frog, hell hound, wererat"),
        ("surprises", "3 in 6", "giant crayfish, werewolves"),
        ("surprises", "95%", "trapper, piercer"),
        ("surprised", "1 in 6", "cloud giant, ettin, hell hound, lion, minotaur, tiger"),
        ("surprised", "never", "brownie, leprechaun, otyugh, treant"),
    ],
)
def test_first_edition_chances(key, chance, names):
    for rules in ("add1e", "add1e-revised", "add2e"):
        assert {facts(name, rules)[key] for name in names.split(", ")} == {chance}


@pytest.mark.parametrize(
    ("name", "rules", "expected"),
    [
        ("giant lynx", "osric", {"surprises": "4 in 6", "surprised": "1 in 6"}),
        ("greenhag", "osric", {"surprises": "5 in 6", "surprised": "1 in 20"}),
        ("greenhag", "bx", {}),
        ("bugbear", "add2e", {"surprises": "-3"}),
        ("bugbear stalker", "add2e", {"surprises": "-3"}),
        ("troglodyte", "add2e", {"camouflage": 3}),
        ("drow cleric", "add2e", {"surprises": "75%", "surprised": "1 in 10"}),
        ("bugbear", "acks", {"surprises": "3 in 6"}),
        ("troglodyte", "acks", {"surprises": "4 in 6"}),
        ("ettin", "acks", {"surprised": "1 in 6"}),
        ("owlbear", "basic-fantasy", {"surprises": "4 in 6"}),
        ("shadow", "basic-fantasy", {}),
        ("bugbear", "dnd5e-2014", {}),
        ("bugbear", "gurps", {}),
    ],
)
def test_chances_go_by_edition(name, rules, expected):
    assert facts(name, rules) == expected


def test_of_the_original_game_only_greyhawk_prints_the_bugbears_chance():
    assert [facts("bugbear", rules) for rules in ORIGINAL] == [{}, {"surprises": "3 in 6"}, {}, {}]
    assert [bool(warnings("bugbear", rules)) for rules in ORIGINAL] == [True, False, False, False]


def test_figures_go_by_edition():
    assert known("orc", "add1e", "ac thac0 move damage") == [6, 19, 9, "1d8"]
    assert known("orc", "bx", "ac thac0 move damage") == [6, 19, 12, "1d6"]
    assert known("orc", "basic-fantasy", "aac attack_bonus move ac") == [14, 1, 9, None]
    # ACKS prints AC 3, and a monster of one hit die needs 10+.
    assert known("orc", "acks", "aac attack_bonus") == [13, 0]
    assert known("greenhag", "add1e", "thac0 attacks damage") == [12, 2, "7-8"]
    scores = "aac dex wis stealth_bonus passive_perception initiative_bonus"
    assert known("goblin", "dnd5e-2014", scores) == [15, 14, 8, 6, 9, None]
    assert known("goblin", "dnd5e-2024", scores) == [15, 15, 8, 6, 9, 2]


def test_a_borrowed_armour_class_is_turned_round_by_the_lenders_own_sum():
    assert known("thoul", "basic-fantasy", "aac attack_bonus") == [19 - 6, 19 - 17]
    assert known("xorn", "acks", "aac attack_bonus") == [20 + 2, 20 - 13]
    assert known("morlock", "add1e", "ac thac0") == [19 - 11, 19 - 0]
    assert known("mimic", "add1e", "ac thac0 dex wis") == [20 - 12, 20 - 5, None, None]


def test_borrowing_is_a_note_and_a_warning_only_where_surprise_may_differ():
    assert "Old-School Essentials" in notes("thoul", "add1e")
    assert not warnings("thoul", "add1e")
    assert facts("crab spider", "add1e") == {"surprises": "4 in 6"}
    assert "may differ" in warnings("crab spider", "add1e")
    assert "may differ" in warnings("greenhag", "add2e")
    assert "5 in 6" in warnings("shadow", "add2e")
    assert "5 in 6" in warnings("greenhag", "bx")
    assert "ordinary here" in warnings("mimic", "bx")
    assert "Perception" in warnings("thoul", "dnd5e-2014")


def test_a_typed_chance_answers_the_warning():
    assert not warnings("tiger", "bx", surprises="2 in 6")
    assert warnings("tiger", "bx", surprised="2 in 6")


def test_osrics_figures_are_labelled_as_its_own_in_first_edition():
    assert "OSRIC" in notes("orc", "add1e")
    assert not notes("orc", "osric")


def test_a_kind_of_several_sizes_is_the_smallest_and_says_so():
    assert known("red dragon", "add1e", "thac0") == [12]
    assert "9 to 11 hit dice" in notes("red dragon", "add1e")
    assert "adult red dragon" in notes("red dragon", "dnd5e-2014")


def test_a_word_for_several_kinds_asks_for_one():
    assert known("spider", "add1e", "ac") == [None]
    assert "huge spider" in warnings("spider", "add1e")


@pytest.mark.parametrize(
    ("phrase", "rules"),
    [
        *(("dwarf", "bx"), ("gnome", "basic-fantasy"), ("assassin", "dnd5e-2014")),
        *(("druid", "dnd5e-2024"), ("orc wizard", "dnd5e-2014"), ("elf scout", "dnd5e-2014")),
    ],
)
def test_a_character_takes_nothing_from_a_monsters_entry(phrase, rules):
    assert known(phrase, rules, "ac aac damage passive_perception") == [None] * 4
    assert facts(phrase, rules) == {}


def test_traits_go_by_edition():
    def having(trait, name):
        return {rules for rules in (*EDITIONS, "gurps") if trait in kind(name, rules).traits}

    assert having("slow", "zombie") == EDITIONS.keys() - {"dnd5e-2014", "dnd5e-2024"}
    assert having("mindless", "zombie") == {*EDITIONS, "gurps"}
    assert having("infravision", "dwarf") == EDITIONS.keys() - {"acks"}
    assert having("infravision", "dragonborn") == {"dnd5e-2024"}
    for name in ("elf", "gnome", "half-elf", "half-orc", "goblin", "drow"):
        assert "add2e" in having("infravision", name)
    assert not having("infravision", "human") | having("infravision", "halfling")


def test_a_plug_in_gets_first_editions_figures_and_no_chances_unless_it_asks():
    bugbear = kind("bugbear", "my-game")
    assert (bugbear.ac, bugbear.thac0, facts("bugbear", "my-game")) == (5, 16, {})
    assert [bugbear.facts(rules)["surprises"] for rules in ("add1e", "bx")] == ["3 in 6"] * 2
