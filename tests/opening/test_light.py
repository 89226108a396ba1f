"""Light and noise give a side away."""

from fractions import Fraction as F

import gurps_helpers as g
import pytest
from dnd_helpers import PLAIN, chance, fig, finish, having, lost, odds, said, side
from opening_helpers import EVERY_DND, IN_REACH, OUTDOORS, firsts, lurking, warned, whole

import unawares


def foes_surprised(*conditions, **keys):
    return odds("bx", side(conditions=list(conditions)), **keys).foes.any_surprised


@pytest.mark.parametrize("rules", EVERY_DND)
@pytest.mark.parametrize("condition", ["torchlit", "noisy"])
def test_the_opponents_of_a_torchlit_or_noisy_side_are_aware(rules, condition):
    foes = lurking(rules)
    assert chance(rules, PLAIN, foes) == 1
    foes["conditions"] = [*foes.get("conditions", []), condition]
    assert chance(rules, PLAIN, foes) == 0
    assert lost(finish(rules, [], PLAIN, foes)) == ([0], [0])


@pytest.mark.parametrize(("condition", "word"), [("torchlit", "lights"), ("noisy", "heard")])
def test_they_roll_no_die_and_the_ruling_says_why(condition, word):
    ruling = whole("bx", [1, 3, 4], side(conditions=[condition]), **IN_REACH)
    assert lost(ruling) == ([1], [0])
    assert word in said(ruling)


def test_torches_count_only_in_a_dungeon_or_in_darkness():
    assert foes_surprised("torchlit", **OUTDOORS) == F(1, 3)
    assert foes_surprised("torchlit", "darkness", **OUTDOORS) == 0
    assert foes_surprised("torchlit", conditions=["darkness"], **OUTDOORS) == 0


def test_a_door_screens_torches():
    assert foes_surprised("torchlit", "door") == F(1, 3)


def test_noise_counts_anywhere_and_through_a_door():
    assert foes_surprised("noisy", "door") == foes_surprised("noisy", **OUTDOORS) == 0


@pytest.mark.parametrize(("rules", "options"), [("dfrpg", {}), ("gurps", {"spot": True})])
@pytest.mark.parametrize("condition", ["torchlit", "noisy"])
def test_in_gurps_such_a_side_cannot_win_a_contest_to_surprise(rules, options, condition):
    foes = g.side(g.figure("Zed", stealth=30), aware=True)
    assert unawares.odds(g.encounter(None, foes, rules, **options)).party.any_surprised == 1
    scene = g.encounter(None, foes | {"conditions": [condition]}, rules, **options)
    assert unawares.odds(scene).party.any_surprised == 0
    assert g.losses(unawares.roll(scene, seed=0)) == [0]


@pytest.mark.parametrize("rules", g.WITH_INITIATIVE)
def test_in_gurps_initiative_rolls_are_unchanged(rules):
    foes = g.side(g.figure("Zed")) | {"conditions": ["torchlit", "noisy"]}
    assert firsts(unawares.odds(g.encounter(None, foes, rules))) == (F(15, 36), F(15, 36))


@pytest.mark.parametrize("rules", ["odnd", "add1e", "bx"])
@pytest.mark.parametrize("item", ["torch", "Lantern"])
def test_a_light_in_hand_changes_nothing_but_warns(rules, item):
    result = odds(rules, fig(holding=["sword", item]))
    assert result.foes.any_surprised == F(1, 3)
    assert warned(result, "torchlit")
    assert not warned(odds(rules, fig(holding=["sword"])), "torchlit")


@pytest.mark.parametrize(("condition", "tenths"), [("darkness", 7), ("poor light", 4)])
@pytest.mark.parametrize("trait", ["infravision", "darkvision"])
def test_in_2e_infravision_ignores_darkness_and_poor_light(condition, tenths, trait):
    party = side(PLAIN, having(trait), conditions=[condition])
    figures = odds("add2e", party).party.figures
    assert [each.lost.chance(1) for each in figures] == [F(tenths, 10), F(3, 10)]
    assert lost(finish("add2e", [4], party))[0] == [1, 0]


def test_infravision_is_no_help_in_fog():
    assert chance("add2e", side(having("infravision"), conditions=["heavy fog"])) == F(5, 10)


@pytest.mark.parametrize("kind", ["dwarf", "elf", "gnome", "half-elf", "half-orc", "goblin", "orc"])
def test_kinds_that_have_infravision(kind):
    assert chance("add2e", side(fig(kind), conditions=["darkness"])) == F(3, 10)
