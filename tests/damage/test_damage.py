"""The damage of many attacks, against icepool, and each way of multiplying against FLINT."""

import subprocess
import sys
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from unawares.analysis import polynomials
from unawares.analysis.damage import Blow, damage_and_down, measure, within_limits
from unawares.dice.notation import Dice

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
coefficients = st.lists(st.integers(0, 3) | st.integers(0, 2**70), max_size=6)
polynomial = st.builds(lambda low, top: (*low, top), coefficients, st.integers(1, 300))
blows = st.builds(
    Blow,
    hits=st.integers(0, 20),
    damage=st.builds(Dice, st.integers(0, 3), st.integers(1, 6), st.integers(-8, 4)),
    times=st.integers(1, 4),
    criticals=st.integers(0, 3),
)


def certain(blow, number=1):
    return frozenset({(((((blow, 1),), 1),), number)})


def in_icepool(blow):
    number, sides, bonus = blow.damage

    def outcome(face):
        if face > blow.hits:
            return 0
        dice = number * (2 if face <= blow.criticals else 1)
        return (dice @ icepool.d(sides) + bonus).map(lambda total: max(1, total) * blow.times)

    return icepool.d20.map(outcome)


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


@quick
@given(st.lists(st.tuples(polynomial, st.integers(0, 12)), max_size=4))
def test_packing_and_the_recurrence_equal_flint(powers):
    expected = [*map(int, polynomials.by_flint(powers))]
    assert polynomials.by_packing(powers) == expected
    assert polynomials.by_recurrence(powers) == expected


def test_two_hordes_without_flint_equal_flint():
    powers = [((104, *[7] * 8), 200), ((16, 0, 1, 2, 3, 4, 3, 2, 1), 150)]
    assert polynomials.in_python(powers) == [*map(int, polynomials.by_flint(powers))]


@quick
@given(blows, st.integers(1, 3))
def test_a_blow_with_a_multiplier_and_criticals_equals_icepool(blow, number):
    volley, theirs = certain(blow, number), number @ in_icepool(blow)
    damage, down = damage_and_down({volley: {5: 1}})
    assert dict(damage) == chances(theirs)
    assert down == theirs.probability(">=", 5)
    assert (measure(volley).damage, measure(volley).degree) == (theirs.mean(), max(damage))


@quick
@given(blows, blows)
def test_uncertain_flurries_and_several_targets_equal_icepool(one, other):
    prospect = ((((one, 2), (other, 1)), 1), (((other, 1),), 2), ((), 4))
    a, b = in_icepool(one), in_icepool(other)
    uncertain = 2 @ icepool.Die([2 @ a + b, b, 0], times=[1, 2, 4])
    volleys = {frozenset({(prospect, 2)}): {3: 1, 9: 2, None: 1}, frozenset(): {None: 6}}
    damage, down = damage_and_down(volleys)
    assert dict(damage) == chances(icepool.Die([uncertain, 0], times=[4, 6]))
    assert down == (uncertain.probability(">=", 3) + 2 * uncertain.probability(">=", 9)) / 10


def test_a_backstab_does_at_least_1_before_it_is_multiplied():
    damage, _ = damage_and_down({certain(Blow(20, Dice(1, 4, -2), times=3)): {None: 1}})
    assert dict(damage) == {3: Fraction(3, 4), 6: Fraction(1, 4)}


def test_a_critical_doubles_the_dice_and_not_the_bonus():
    # Nine faces do 1d8+3, which averages 7.5, and one does 2d8+3, which averages 12.
    assert measure(certain(Blow(10, Dice(1, 8, 3), criticals=1))).damage == Fraction(159, 40)


def test_the_mean_of_huge_dice_needs_no_table(monkeypatch):
    monkeypatch.delattr(Dice, "ways")
    volley = certain(Blow(10, Dice(100, 100)), 600)
    assert measure(volley).damage == 600 * 5050 // 2
    assert not within_limits([measure(volley)])
    assert measure(certain(Blow(20, Dice(100, 100, -10_000)))).damage == 1


@pytest.mark.parametrize(
    ("prelude", "foes"), [("", "30 orcs"), ("sys.modules['flint'] = None", "600 orcs")]
)
def test_small_work_leaves_flint_alone_and_large_work_can_do_without(prelude, foes):
    script = (
        f"import sys, unawares; {prelude}\n"
        f"odds = unawares.odds(unawares.load('fighter', '{foes}', rules='add1e'))\n"
        "assert len(odds.foes.stakes.damage) > 100 and not sys.modules.get('flint')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
