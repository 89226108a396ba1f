"""The shipped kinds, and a referee's own."""

from collections import Counter

import pytest
from support import as_json, output, refusal

from unawares.model.bestiary import Bestiary, source_text
from unawares.model.figure import Figure
from unawares.model.strangers import strangers
from unawares.words import fold

SHIPPED = Bestiary().creatures()
FROM_OSRIC = {
    ("surprises", "5 in 6"): "lurkers above, giant lynx, stunjelly, unicorn, xorn",
    ("surprises", "4 in 6"): "doppelganger, giant crabs, giant frog, hell hound, wererat",
    ("surprises", "3 in 6"): "giant crayfish, werewolves",
    ("surprises", "95%"): "trapper",
    ("surprised", "1 in 6"): "cloud giant, ettin, hell hound, lion, minotaur, tiger",
    ("surprised", "never"): "brownie, leprechaun, otyugh, treant",
}


def test_there_are_at_least_eighty_and_each_fact_has_a_source():
    assert len(SHIPPED) >= 80
    for kind in SHIPPED:
        parts = {"surprise": kind.by_rules, "traits": kind.traits, "combat": kind.ac is not None}
        assert {part for part, facts in parts.items() if facts} <= set(kind.sources), kind.name
        assert all(source_text(source) != source for source in kind.sources.values())


def test_no_name_belongs_to_two_kinds():
    names = Counter(n for kind in SHIPPED for n in {*map(fold, (kind.name, *kind.aliases))})
    assert max(names.values()) == 1


@pytest.mark.parametrize(("fact", "names"), FROM_OSRIC.items())
def test_first_edition_chances(fact, names):
    key, chance = fact
    assert {Bestiary().find(name).facts("add1e")[key] for name in names.split(", ")} == {chance}


def kinds(phrase):
    return [kind.name for kind in Bestiary().kinds_of(Figure(is_=phrase))]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Weasel, Giant", "giant weasel"),
        ("Weasels, Giant", "giant weasel"),
        ("weasel (giant)", "giant weasel"),
        ("giant weasels", "giant weasel"),
        ("Beetle, Giant, Fire", "fire beetle"),
        ("Lycanthrope, Werewolf", "werewolf"),
        ("were-wolves", "werewolf"),
        ("lizard men", "lizard man"),
        ("elf ranger", "elf, ranger"),
        ("Half-Elf thieves", "half-elf, thief"),
        ("half-orc fighter/thief", "half-orc, fighter, thief"),
        ("dark elf cleric", "drow, cleric"),
        ("orc sergeant", "orc"),
        ("bugbear chief", "bugbear"),
        ("hungry goblin wolf riders", "goblin"),
        ("elf bladesinger", "elf"),
        ("bugbear zombie", "bugbear, zombie"),
    ],
)
def test_a_kind_is_found_by_its_whole_name(phrase, expected):
    assert kinds(phrase) == expected.split(", ")


@pytest.mark.parametrize(
    "phrase",
    ["tiger moth", "Moth, Tiger", "Aldo the Orc Slayer", "elf slayer", "lion wolf", "troll doll"],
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
        ("giant gnat", None),
        ("", None),
    ],
)
def test_a_name_is_suggested_only_when_really_near(typed, meant):
    assert Bestiary().nearest(typed) == meant


def test_the_command_finds_by_part_of_a_name_or_a_trait():
    def found(word):
        return {kind["name"] for kind in as_json("bestiary", word)["creatures"]}

    assert {"goblin", "hobgoblin"} <= found("goblin")
    assert {"skeleton", "ghoul"} <= found("undead")
    assert "OSRIC" in output("bestiary", "orcs")
    assert "'bugbear'" in refusal("bestiary", "bugbaer")


def test_a_referee_can_add_a_creature_or_replace_one(folder):
    own = "- {name: gloom, surprises: 5 in 6}\n- {name: bugbear, surprises: never}"
    folder({"mine.yaml": f"creatures:\n{own}", "bad.yaml": "- {name: x, counts_as: [catt]}"})

    def chance(foes, *flags, **how):
        return as_json("odds", "fighter", foes, "--exact", *flags, **how)["sides"][0][
            "any_surprised"
        ]

    assert chance("3 glooms", "--bestiary", "mine.yaml") == "5/6"
    assert chance("bugbears", env={"UNAWARES_BESTIARY": "mine.yaml"}) == "0"
    assert "'cat'" in refusal("bestiary", "--bestiary", "bad.yaml")


def test_a_figure_keeps_the_name_that_was_typed_for_its_kind():
    (figure,) = as_json("show", "2 hobbits")["figures"]
    assert (figure["name"], figure["is"]) == ("Hobbit", "halfling")
