"""Scouts who go ahead, thieves' skills and the backstab."""

from fractions import Fraction as F

import gurps_helpers as g
import pytest
from dnd_helpers import ODND, PLAIN, aware, d, exact, fig, finish, having, lost, noted, odds
from opening_helpers import IN_REACH, asked, blows, lurking, told, whole

import unawares

SCOUTED = [fig("elf", "ahead", name="Lira"), fig("ranger", name="Bors", armour="plate")]


def test_those_ahead_meet_the_opponents_alone():
    result = odds("add1e", SCOUTED)
    assert [each.name for each in result.party.figures] == ["Lira"]
    # She has her own stealth, and not the ranger's alertness.
    assert (result.foes.any_surprised, result.party.any_surprised) == (F(4, 6), F(2, 6))


def test_the_ruling_names_who_is_behind():
    ruling = finish("add1e", [2, 4], SCOUTED)
    assert lost(ruling) == ([2], [4])
    assert "bors" in told(ruling)


def test_a_gurps_scout_is_a_side_of_one_and_leads_itself():
    party = g.side(g.figure("Ann", "ahead"), g.figure("Bob", g.REFLEXES))
    assert g.bonuses(g.encounter(party)) == (0, 0)
    assert len(unawares.odds(g.encounter(party)).party.figures) == 1


@pytest.mark.parametrize("key", ["move_silently", "hide"])
@pytest.mark.parametrize(("roll", "segments"), [(47, 3), (48, 0)])
def test_a_thief_rolls_a_d100_before_any_other_die_and_succeeds_at_or_under(key, roll, segments):
    ruling = whole("add1e", [f"d100:{roll}", 6, 3, 1, 2], {key: 47}, **IN_REACH)
    assert lost(ruling) == ([0], [segments])


@pytest.mark.parametrize(
    ("rules", "thief", "expected"),
    [
        ("add1e", {"move_silently": 50}, F(1, 2) * F(3, 6) + F(1, 2) * F(2, 6)),
        # Both succeed 10% of the time, just one 50%, and neither 40%.
        ("add1e", {"move_silently": 50, "hide": 20}, F(1 * 4 + 5 * 3 + 4 * 2, 60)),
        ("add1e-revised", {"move_silently": 50, "hide": 20}, F(1 * 4 + 5 * 3 + 4 * 2, 60)),
        # Each of two rolls for itself, and the noisier counts.
        ("add1e", {"move_silently": 50, "count": 2}, F(1, 4) * F(3, 6) + F(3, 4) * F(2, 6)),
        ("add2e", {"move_silently": 50, "hide": 20}, F(6, 10) * F(5, 10) + F(4, 10) * F(3, 10)),
        ("odnd-blackmoor", {"move_silently": 25}, F(1, 4) * F(3, 6) + F(3, 4) * F(2, 6)),
    ],
)
def test_the_odds_include_a_thiefs_rolls(rules, thief, expected):
    assert odds(rules, thief).foes.any_surprised == expected


@pytest.mark.parametrize("rules", ["odnd", "bx", "acks"])
def test_no_skill_is_rolled_under_rules_that_would_not_read_it(rules):
    assert "d100" not in asked(finish(rules, [6, 6], {"move_silently": 50, "hide": 50}))


def thief(level=1, **keys):
    """With THAC0 20 it hits AC 8 on 9 faces of a d20, or 13 from behind, for a mean of 2."""
    return fig("thief", "backstab", **{"level": level, "thac0": 20, "damage": "1d3"} | keys)


@pytest.mark.parametrize("rules", [*ODND[1:], "add1e", "add1e-revised", "osric"])
@pytest.mark.parametrize(
    ("level", "times"), [(1, 2), (4, 2), (5, 3), (8, 3), (9, 4), (12, 4), (13, 5), (16, 5)]
)
def test_a_backstab_is_at_plus_4_and_multiplied_by_level(rules, level, times):
    assert blows(rules, fig(ac=8), thief(level)).mean_damage == F(13, 20) * 2 * times


@pytest.mark.parametrize(("rules", "faces"), [("add2e", 14), ("acks", 15)])
def test_a_backstab_adds_to_the_bonus_against_the_surprised(rules, faces):
    assert blows(rules, fig(ac=8), thief(9)).mean_damage == F(faces, 20) * 2 * 4


@pytest.mark.parametrize("rules", ["bx", "becmi", "basic-fantasy"])
def test_in_basic_games_a_backstab_always_doubles(rules):
    assert blows(rules, fig(ac=8), thief(13)).mean_damage == F(13, 20) * 2 * 2


def test_there_is_no_backstab_before_greyhawk():
    assert blows("odnd", fig(ac=8), thief()).mean_damage == F(9, 20) * 2


def test_only_each_figures_first_free_attack_is_a_backstab():
    stakes = blows("add1e", fig(ac=8), thief(count=2), face=3)
    assert (stakes.attacks, stakes.mean_damage) == (6, 2 * (F(13, 20) * 4 + 2 * F(9, 20) * 2))


def test_a_backstab_multiplies_the_roll_and_does_not_roll_more_dice():
    stakes = odds("bx", fig(ac=8), lurking("bx", thief(attacks=2)), **IN_REACH).foes.stakes
    first, second = (d(20) <= 13).if_else(d(3) * 2, 0), (d(20) <= 9).if_else(d(3), 0)
    assert dict(stakes.damage) == exact(first + second)


def test_a_thief_with_free_attacks_is_offered_the_backstab():
    assert noted(finish("add1e", [2], aware(fig("thief")), **IN_REACH), "backstab")
    assert not noted(finish("add1e", [2], aware(fig("fighter")), **IN_REACH), "backstab")
    assert not noted(finish("add1e", [], aware(fig("thief")), aware(PLAIN)), "backstab")


def test_a_sleeping_thief_does_not_backstab():
    party = [fig(damage="1d3", thac0=20), thief() | having("backstab", "asleep")]
    ruling = finish("add1e", [6, 2], party, fig(ac=8), **IN_REACH)
    assert ruling.sides[0].stakes.mean_damage == 2 * F(9, 20) * 2
