"""Who takes a turn after whom, and so the order of the recovery dice."""

import pytest
from gurps_helpers import ALL_RULES, HOUSE_RULES, TIME_SENSE, encounter, figure, play, side

FAST, SLOW = figure("Ann", speed=7), figure("Zed", speed=4)


def sequence(party, foes, rules="gurps", seed=0):
    scene = encounter(side(*party, aware=True), side(*foes, aware=True), rules)
    return play(scene, seed=seed).turn_sequence


@pytest.mark.parametrize("rules", ALL_RULES)
def test_enhanced_time_sense_goes_first_then_speed_then_dx(rules):
    party = [figure("Ann", speed=5, dx=11), figure("Bob", speed=5.25, dx=8)]
    foes = [figure("Yan", speed=5, dx=12), figure("Zed", TIME_SENSE, speed=3)]
    assert sequence(party, foes, rules) == ("Zed", "Bob", "Yan", "Ann")


def test_the_program_rolls_for_a_tie():
    orders = {sequence([figure("Ann")], [figure("Zed")], seed=seed) for seed in range(20)}
    assert orders == {("Ann", "Zed"), ("Zed", "Ann")}


@pytest.mark.parametrize(("rules", "dice"), [("gurps", (1, 6)), ("dfrpg", (18, 3, 18, 3))])
def test_surprise_and_initiative_do_not_change_the_sequence(rules, dice):
    ruling = play(encounter(side(FAST), side(SLOW), rules), *dice)
    assert ruling.first == "Foes"
    assert ruling.turn_sequence == ("Ann", "Zed")
    assert any("unchanged" in step.text for step in ruling.steps)


@pytest.mark.parametrize(
    ("rules", "dice"), [("gurps-margins", (1, 3)), ("gurps-two-step", (1, 3, 10))]
)
def test_in_the_house_rules_the_winning_side_takes_its_turns_first(rules, dice):
    party = side(figure("Ann", "leader", speed=7), figure("Bob", TIME_SENSE))
    foes = side(figure("Zed", "leader", speed=3), figure("Yan", speed=4))
    ruling = play(encounter(party, foes, rules), *dice)
    assert ruling.turn_sequence == ("Yan", "Zed", "Bob", "Ann")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("gurps", ("Husk", "Ann", "Zed")), *((each, ("Ann", "Zed", "Husk")) for each in HOUSE_RULES)],
)
def test_only_in_the_house_rules_do_mindless_figures_go_last(rules, expected):
    party = side(FAST, figure("Husk", "mindless", speed=9), aware=True)
    assert play(encounter(party, side(SLOW, aware=True), rules)).turn_sequence == expected


def test_recovery_dice_go_turn_by_turn_through_both_sides():
    party = side(figure("Bob", speed=4), figure("Ann", "watch", speed=7), unready=True)
    scene = encounter(party, side(figure("Zed", "watch"), unready=True))
    ruling = play(scene, 17, 17, 1, 3, 17, 3, 3)
    assert [(roll.ask.turn, roll.ask.who, roll.ask.die) for roll in ruling.dice] == [
        (1, "Ann", "3d6"),
        (1, "Zed", "3d6"),
        (1, "Bob", "d6"),
        (2, "Ann", "3d6"),
        (2, "Zed", "3d6"),
        (2, "Bob", "3d6"),
        (3, "Zed", "3d6"),
    ]
    assert ruling.next is None
