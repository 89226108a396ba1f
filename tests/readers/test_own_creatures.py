"""A referee's own creatures."""

import pytest
from bestiary_helpers import facts, kind, known
from support import as_json, refusal

import unawares
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.figure import Figure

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
