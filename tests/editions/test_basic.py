"""BECMI, Basic Fantasy and Adventurer Conqueror King."""

from fractions import Fraction as F

import pytest
from dnd_helpers import PLAIN, aware, chance, d, exact, fig, finish, having, lost, odds, side
from opening_helpers import (
    OUTDOORS,
    asked,
    chances,
    distances,
    faces_that_hit,
    firsts,
    higher,
    whole,
)

BF = "basic-fantasy"
each_figure_reads_the_die = pytest.mark.parametrize("rules", [BF, "acks"])
ALERT = fig(surprised="1 in 6")


def test_becmi_surprise_and_initiative_are_as_in_bx():
    ruling = whole("becmi", [2, 3, 4, 5, 2], [PLAIN, fig(dex=18)])
    assert (lost(ruling), ruling.distance_ft, ruling.first) == (([1, 1], [0]), 40, "Party")
    assert chances(odds("becmi", [PLAIN, ALERT])) == [F(1, 6), F(1, 6)]
    assert firsts(odds("becmi", fig(dex=18))) == higher(d(6), d(6))


@pytest.mark.parametrize(
    ("place", "conditions", "inches"),
    [
        ("dungeon", [], 2 @ d(6)),
        ("dungeon", ["darkness"], d(4)),
        ("wilderness", [], 4 @ d(6)),
        ("wilderness", ["poor light"], 2 @ d(6)),
        ("wilderness", ["darkness"], d(4)),
        ("wilderness", ["heavy fog", "poor light"], d(4)),
    ],
)
def test_becmi_distance_goes_by_the_light_or_is_1d4_with_surprise(place, conditions, inches):
    surprise = (d(6) <= 2) | (d(6) <= 2)
    feet = exact(surprise.if_else(d(4), inches) * (10 if place == "dungeon" else 30))
    assert distances("becmi", side(conditions=conditions), place=place) == feet
    assert distances("becmi", PLAIN, side(conditions=conditions), place=place) == feet


def test_becmi_counts_darkness_with_infravision_as_dim_light():
    party = aware(having("infravision"), conditions=["darkness"])
    assert distances("becmi", party, aware()) == exact(2 @ d(6) * 10)


@pytest.mark.parametrize(("face", "expected"), [(1, [1, 1]), (2, [1, 0]), (3, [0, 0])])
def test_the_books_examples_of_a_human_with_an_elf_or_an_explorer(face, expected):
    for rules, party in ((BF, ["human", "elf"]), ("acks", ["fighter", "explorer"])):
        figures = [fig(kind) for kind in party]
        assert lost(finish(rules, [face, 2], figures, fig(count=2))) == (expected, [1, 1])
        result = odds(rules, figures).party
        assert (result.any_surprised, result.all_surprised) == (F(2, 6), F(1, 6))


@each_figure_reads_the_die
def test_the_range_is_the_lowest_among_the_opponents(rules):
    foes = [fig(surprises="5 in 6"), fig(surprises="4 in 6")]
    assert chances(odds(rules, [PLAIN, ALERT], foes)) == [F(4, 6), F(3, 6)]
    assert chance(rules, PLAIN, [*foes, PLAIN]) == F(2, 6)


@each_figure_reads_the_die
@pytest.mark.parametrize(("modifier", "sixths"), [(1, [1, 0]), (3, [0, 0]), (-2, [4, 3])])
def test_the_sides_modifier_comes_off_the_range(rules, modifier, sixths):
    party = side(PLAIN, ALERT, modifier=modifier)
    assert chances(odds(rules, party)) == [F(n, 6) for n in sixths]


@each_figure_reads_the_die
@pytest.mark.parametrize(("typed", "sixths"), [("1 in 8", 1), ("75%", 5), ("7 in 10", 4)])
def test_a_chance_on_another_die_goes_to_the_nearest_sixth(rules, typed, sixths):
    assert chance(rules, PLAIN, fig(surprises=typed)) == F(sixths, 6)
    assert chance(rules, fig(surprised=typed)) == F(sixths, 6)


@each_figure_reads_the_die
def test_never_rules_out_surprise_and_failing_that_always_makes_it_certain(rules):
    party = side(fig(surprised="never"), fig(surprised="always"), ALERT, modifier=1)
    always = fig(surprises="always")
    assert chances(odds(rules, party)) == [0, 1, 0]
    assert chances(odds(rules, party, always)) == [0, 1, 1]
    assert chances(odds(rules, party, [always, fig(surprises="never")])) == [0, 0, 0]
    assert chances(odds(rules, party, [always, fig(surprises="5 in 6")])) == [0, 1, F(3, 6)]


def test_a_basic_fantasy_ambush_surprises_at_least_4_in_6():
    assert chances(odds(BF, [PLAIN, ALERT], side(ambush=True))) == [F(4, 6), F(3, 6)]
    assert chance(BF, PLAIN, side(fig(surprises="5 in 6"), ambush=True)) == F(5, 6)


def test_basic_fantasy_has_no_roll_for_distance():
    ruling = whole(BF, [3, 3, 1, 2])
    assert (asked(ruling), ruling.distance_ft, distances(BF)) == (["d6"] * 4, None, {})


@pytest.mark.parametrize(
    ("rules", "kind", "bonus"),
    [(BF, "halfling", 1), (BF, "explorer", 0), ("acks", "explorer", 1), ("acks", "halfling", 0)],
)
def test_a_halfling_or_an_explorer_adds_1_to_initiative(rules, kind, bonus):
    assert firsts(odds(rules, fig(kind, dex=13))) == higher(d(6) + 1 + bonus, d(6))


def test_an_acks_ambush_only_makes_its_side_aware():
    result = odds("acks", PLAIN, side(ambush=True))
    assert (result.party.any_surprised, result.foes.any_surprised) == (F(2, 6), 0)


@pytest.mark.parametrize(("keys", "sixths"), [({}, [1, 1, 2]), (OUTDOORS, [1, 2, 1])])
def test_in_acks_an_explorer_a_dwarf_below_and_an_elf_outdoors_are_alert(keys, sixths):
    party = [fig("explorer"), fig("dwarf"), fig("elf")]
    assert chances(odds("acks", party, **keys)) == [F(n, 6) for n in sixths]


@pytest.mark.parametrize(("kind", "sixths"), [("bugbear", 3), ("troglodyte", 4)])
def test_stealthy_kinds_in_acks(kind, sixths):
    assert chance("acks", PLAIN, fig(kind)) == F(sixths, 6)


def test_in_acks_attacks_on_the_surprised_are_at_plus_2_and_a_shield_does_not_count():
    # An attack throw of 10+ against plate, AC 6, needs 16, or 14 with surprise.
    for target in (fig(armour="plate"), having("shield", armour="plate")):
        assert faces_that_hit("acks", target, fig(attack_bonus=0)) == 7


def test_acks_has_its_own_armour():
    printed = {"none": 0, "leather": 2, "ring": 3, "scale": 3, "chain": 4, "banded": 5, "plate": 6}
    for armour, ac in printed.items():
        assert faces_that_hit("acks", fig(armour=armour), fig(attack_bonus=0)) == 13 - ac, armour


@pytest.mark.parametrize(
    ("keys", "feet"),
    [
        ({}, 2 @ d(6) * 10),
        ({**OUTDOORS, "terrain": "open"}, 5 @ d(20) * 30),
        ({**OUTDOORS, "terrain": "scrub"}, 3 @ d(6) * 15),
        ({**OUTDOORS, "terrain": "marsh"}, 8 @ d(10) * 3),
        ({**OUTDOORS, "terrain": "light forest"}, 5 @ d(8) * 3),
        ({**OUTDOORS, "terrain": "forest"}, 5 @ d(4) * 3),
    ],
)
def test_acks_distance_goes_by_terrain_surprised_or_not(keys, feet):
    assert distances("acks", **keys) == exact(feet)


def test_an_acks_encounter_with_dice_from_the_table():
    ruling = whole("acks", [2, 5, 21, 3, 4], fig(dex=16), terrain="light forest", **OUTDOORS)
    assert (lost(ruling), ruling.distance_ft, ruling.first) == (([1], [0]), 63, "Party")
