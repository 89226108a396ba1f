"""The shipped kinds, edition by edition, and a referee's own."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support import as_json, output, refusal

import unawares
from unawares.model import bestiary_books as books
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.bestiary_editions import EDITIONS
from unawares.model.bestiary_names import spelling
from unawares.model.figure import Figure
from unawares.model.strangers import strangers
from unawares.report.creatures import creatures_data, creatures_document

TABLES = Path(books.__file__).with_name("creatures")
ORIGINAL = ("odnd", "odnd-greyhawk", "odnd-blackmoor", "odnd-eldritch")


def kinds(phrase):
    return [kind.name for kind in Bestiary().kinds_of(Figure(is_=phrase))]


def kind(phrase, rules, *own):
    return Bestiary(map(Creature.from_data, own), rules).kinds_of(Figure(is_=phrase))[0]


def facts(phrase, rules, *own):
    return Bestiary(map(Creature.from_data, own), rules).facts(kind(phrase, rules, *own))


def known(phrase, rules, keys, *own):
    return [kind(phrase, rules, *own).known(key) for key in keys.split()]


def notes(phrase, rules):
    return " ".join(Bestiary((), rules).cautions(kind(phrase, rules))[0])


def warnings(phrase, rules, **typed):
    figure = Figure.from_data(typed)
    return " ".join(Bestiary((), rules).cautions(kind(phrase, rules), figure)[1])


# Names


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Weasel, Giant", "giant weasel"),
        ("Weasels, Giant", "giant weasel"),
        ("weasel (giant)", "giant weasel"),
        ("giant weasels", "giant weasel"),
        ("Beetle, Giant, Fire", "fire beetle"),
        ("Beetle, Tiger", "tiger beetle"),
        ("Lycanthrope, Werewolf", "werewolf"),
        ("Cat, Lion", "lion, cat"),
        ("Basilisk*", "basilisk"),
        ("were-wolves", "werewolf"),
        ("Gray Oozes", "grey ooze"),
        ("men-at-arms", "man-at-arms"),
        ("swarms of rats", "rat swarm"),
        ("elf ranger", "elf, ranger"),
        ("Half-Elf thieves", "half-elf, thief"),
        ("half-orc fighter/thief", "half-orc, fighter, thief"),
        ("dark elf cleric", "drow, cleric"),
        ("tiefling warlock", "tiefling, warlock"),
        ("lightfoot halfling rogue", "halfling, thief"),
        ("explorer", "explorer"),
        ("orc sergeant", "orc"),
        ("orc guards", "orc"),
        ("goblin pirate", "goblin"),
        ("elf scout", "elf"),
        ("hungry guards", "guard"),
        ("bugbear chief", "bugbear"),
        ("hungry goblin wolf riders", "goblin"),
        ("shadow elf", "elf"),
        ("elf ghost", "elf, ghost"),
        ("hungry shadows", "shadow"),
        ("dire wolf leader", "dire wolf"),
        ("skeleton archers", "skeleton"),
        ("elf bladesinger", "elf"),
        ("bugbear zombie", "bugbear, zombie"),
    ],
)
def test_a_kind_is_found_by_its_whole_name(phrase, expected):
    assert kinds(phrase) == expected.split(", ")


@pytest.mark.parametrize(
    "phrase",
    [
        *("tiger moth", "Moth, Tiger", "Aldo the Orc Slayer", "elf slayer", "lion wolf"),
        *("troll doll", "dwarf crocodile", "ghost tiger", "giant skeleton", "wolf spider"),
        *("horse archer", "griffon riders"),
    ],
)
def test_part_of_a_name_lends_no_rules(phrase):
    assert kinds(phrase) == []
    (warning,) = strangers([Figure(is_=phrase)], Bestiary())
    assert "not a known kind" in warning


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bugbaers", "bugbear"),
        ("gobiln", "goblin"),
        ("Weasle, Giant", "giant weasel"),
        ("trogolodyte", "troglodyte"),
        ("flumph", None),
        ("giant newt", None),
        ("", None),
    ],
)
def test_a_name_is_suggested_only_when_really_near(typed, meant):
    assert Bestiary().nearest(typed) == meant


def test_a_figure_keeps_the_name_that_was_typed_for_its_kind():
    (figure,) = as_json("show", "2 hobbits")["figures"]
    assert (figure["name"], figure["is"]) == ("Hobbit", "halfling")


# The tables


def test_at_least_600_creatures_have_figures_in_some_book():
    listed = {name for name in books.all_names() for b in books.BOOKS if books.row_of(b, name)}
    assert len(listed) >= 600


def test_each_name_finds_its_own_kind_and_no_other():
    names = [(each, name) for name, every in books.all_names().items() for each in every]
    assert (
        max(Counter(s for s, _ in {(spelling(each), name) for each, name in names}).values()) == 1
    )
    assert [each for each, name in names if Bestiary().find(each).name != name] == []


@pytest.mark.parametrize("table", [*books.BOOKS, "kinds"])
def test_a_table_names_only_known_kinds_and_its_licence(table):
    head, _, rest = (TABLES / f"{table}.tsv").read_text("utf-8").partition("\nname\t")
    columns, *lines = rest.strip("\n").split("\n")
    assert any(licence in head for licence in ("MIT", "Open Game Content", "CC BY"))
    assert f"`{table}.tsv`" in (TABLES / "NOTICE.md").read_text("utf-8")
    assert max(line.count("\t") for line in lines) <= columns.count("\t") + 1
    rows = [books.row_of(table, line.partition("\t")[0]) for line in lines]
    named = {
        n for row in rows for key in ("name", "like", "counts_as") for n in books.listed(row, key)
    }
    assert named <= books.all_names().keys()


@pytest.mark.parametrize("rules", EDITIONS)
def test_every_kind_can_be_read_under(rules):
    bestiary = Bestiary((), rules)
    for each in bestiary.creatures():
        assert each.sources.get("combat") or not (each.damage or each.move), each.name
        if each.group != "creature":
            assert [each.ac, each.aac, each.damage, each.thac0, each.attack_bonus] == [None] * 5


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("gurps", "kinds"), ("bx", "articles kinds ose"), ("dnd5e-2024", "kinds srd-5.2")],
)
def test_only_the_tables_that_a_ruleset_needs_are_read(rules, expected):
    program = f"""
import sys
from unawares.model.bestiary import Bestiary
from unawares.model.figure import Figure
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
Bestiary((), {rules!r}).kinds_of(Figure(is_="bugbears"))
"""
    opened = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert (
        sorted(Path(p).stem for p in opened.splitlines() if p.endswith(".tsv")) == expected.split()
    )


# Surprise, edition by edition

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


# Figures and borrowing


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


# A referee's own

GRUE = {
    "name": "grue",
    "ac": 5,
    "wis": 12,
    "surprises": "3 in 6",
    "by_rules": {
        "add1e": {"surprises": "5 in 6", "thac0": 15},
        "dnd5e-2014": {"aac": 13, "attack_bonus": 4, "stealth_bonus": 7, "traits": ["darkvision"]},
    },
}


def test_ones_own_creature_can_give_any_key_by_edition():
    assert known("grues", "bx", "ac thac0 wis", GRUE) == [5, None, 12]
    assert known("grues", "osric", "ac thac0", GRUE) == [5, 15]
    for rules in ("dnd5e-2014", "dnd5e-2024"):
        assert known("grue", rules, "ac aac stealth_bonus wis", GRUE) == [None, 13, 7, 12]
        assert kind("grue", rules, GRUE).traits == ("infravision",)
    chances = [
        facts("grue", rules, GRUE)["surprises"] for rules in ("bx", "add1e-revised", "add2e")
    ]
    assert chances == ["3 in 6", "5 in 6", "3 in 6"]
    assert Creature.from_data(Creature.from_data(GRUE).to_data()) == Creature.from_data(GRUE)


def test_ones_own_creature_shares_the_facts_of_what_it_counts_as():
    own = [Creature(name="grue", counts_as=["bugbear", "cat"])]
    _, bugbear, cat = Bestiary(own, "dnd5e-2014").kinds_of(Figure(is_="grue"))
    assert (bugbear.aac, cat.aac) == (16, None)


def test_a_referee_can_add_a_creature_or_replace_one(folder):
    own = "- {name: gloom, surprises: 5 in 6}\n- {name: bugbear, surprises: never}"
    folder({"mine.yaml": f"creatures:\n{own}", "bad.yaml": "- {name: x, counts_as: [catt]}"})

    def chance(foes, *flags, **how):
        found = as_json("odds", "fighter", foes, "--exact", *flags, **how)
        return found["sides"][0]["any_surprised"]

    assert chance("3 glooms", "--bestiary", "mine.yaml") == "5/6"
    assert chance("bugbears", env={"UNAWARES_BESTIARY": "mine.yaml"}) == "0"
    assert "'cat'" in refusal("bestiary", "--bestiary", "bad.yaml")


def test_a_bad_key_of_ones_own_creature_is_refused():
    with pytest.raises(unawares.UnawaresError, match="wis"):
        Creature.from_data({"name": "grue", "by_rules": {"bx": {"wis": "wise"}}})


# Looking up


def test_the_command_finds_by_part_of_a_name_or_a_trait():
    def found(word):
        return {kind["name"] for kind in as_json("bestiary", word)["creatures"]}

    assert {"goblin", "hobgoblin"} <= found("goblin")
    assert {"skeleton", "ghoul"} <= found("undead")
    assert "orc" in output("bestiary", "orcs").lower()
    assert "'bugbear'" in refusal("bestiary", "bugbaer")


def test_the_json_has_each_editions_facts_and_reads_back_as_a_creature():
    bestiary = Bestiary()
    (data,) = creatures_data(bestiary, bestiary.search("troglodyte"))["creatures"]
    assert (data["ac"], data["by_rules"]["add1e"]) == (5, {"surprises": "4 in 6"})
    assert "OSRIC" in data["sources"]["combat"]
    assert known("troglodyte", "bx", "thac0 damage", data) == [18, "1d4/1d4/1d4"]


@pytest.mark.parametrize(
    ("rules", "shown", "hidden"),
    [("", "dnd5e-2024", "Warnings"), ("bx", "4 in 6 (in woodland)", "dnd5e-2024")],
)
def test_a_kind_is_shown_by_edition_or_under_one(rules, shown, hidden):
    bestiary = Bestiary((), rules)
    blocks = str(creatures_document(bestiary, bestiary.search("tiger"), "tiger"))
    assert shown in blocks
    assert hidden not in blocks
