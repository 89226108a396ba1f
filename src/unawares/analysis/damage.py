"""The damage of many attacks, as a product of polynomials with whole weights."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, gcd, log2
from typing import Any, NamedTuple

from unawares import limits
from unawares.analysis.polynomials import Blend, Powers, method_for
from unawares.dice.distribution import Distribution
from unawares.dice.notation import Dice


class Blow(NamedTuple):
    """One attack: how many faces of the d20 hit, and its damage.

    A hit does at least 1, and that is multiplied by `times`. Of the faces that hit, `criticals`
    roll the dice twice and add the bonus once.
    """

    hits: int
    damage: Dice
    times: int = 1
    criticals: int = 0


# One figure's blows, each with its number; and the flurries that it may get, each with its weight.
Flurry = tuple[tuple[Blow, int], ...]
Prospect = tuple[tuple[Flurry, int], ...]
# All of a side's prospects, each with the number of independent times that it occurs.
Volley = frozenset[tuple[Prospect, int]]


def _rolls(blow: Blow) -> list[tuple[int, Dice]]:
    """Each damage roll that the blow can lead to, with the faces of the d20 that do."""
    criticals = min(blow.criticals, blow.hits)
    doubled = blow.damage._replace(number=2 * blow.damage.number)
    rolls = (blow.hits - criticals, blow.damage), (criticals, doubled)
    return [(faces, dice) for faces, dice in rolls if faces]


def _ways_in_all(dice: Dice) -> int:
    return int(dice.sides**dice.number)


def _most(blow: Blow) -> int:
    return max((max(1, dice.highest) * blow.times for _, dice in _rolls(blow)), default=0)


@lru_cache(maxsize=128)
def _weights(blow: Blow) -> tuple[int, ...]:
    """The weight of each amount of damage, from 0 up."""
    rolls = _rolls(blow)
    ways_in_all = max((_ways_in_all(dice) for _, dice in rolls), default=1)
    weights = [(20 - blow.hits) * ways_in_all] + [0] * _most(blow)
    for faces, dice in rolls:
        share = faces * ways_in_all // _ways_in_all(dice)
        for total, ways in dice.ways():
            weights[max(1, total) * blow.times] += share * ways
    common = gcd(*weights)
    return tuple(weight // common for weight in weights)


def _mean_roll(dice: Dice) -> Fraction:
    """The mean of a roll that counts as at least 1."""
    n, gap = dice.number, 1 - dice.lowest
    # What the low rolls fall short by, over all their ways: inclusion and exclusion on the k dice
    # that would pass their highest face.
    short = sum(
        (-1) ** k * comb(n, k) * comb(gap - k * dice.sides + n, n + 1)
        for k in range(n + 1)
        if k * dice.sides < gap
    )
    return Fraction(dice.lowest + dice.highest, 2) + Fraction(short, _ways_in_all(dice))


@lru_cache(maxsize=1024)
def _mean(blow: Blow) -> Fraction:
    means = (faces * _mean_roll(dice) for faces, dice in _rolls(blow))
    return sum(means, Fraction(0)) * blow.times / 20


@lru_cache(maxsize=1024)
def _bits(blow: Blow) -> float:
    """The bits in the sum of the blow's weights, or a few more."""
    if not (rolls := _rolls(blow)):
        return 0
    faces, dice = rolls[-1]
    whole = 20 * (_ways_in_all(dice) if dice.highest > 1 else 1)
    return log2(whole // gcd(whole, faces, blow.hits))


class Measure(NamedTuple):
    """A volley's means, its best result, and the size of its polynomial."""

    attacks: Fraction
    damage: Fraction
    best_damage: Fraction
    most_attacks: int
    degree: int
    bits: float


@lru_cache(maxsize=1024)
def _measure_prospect(prospect: Prospect) -> Measure:
    total = sum(weight for _, weight in prospect)
    rows = [
        (
            sum((_mean(blow) * n for blow, n in flurry), Fraction(0)),
            sum(n for _, n in flurry),
            sum(_most(blow) * n for blow, n in flurry),
            sum(_bits(blow) * n for blow, n in flurry),
            Fraction(weight, total),
        )
        for flurry, weight in prospect
    ]
    attacks = sum((number * chance for _, number, _, _, chance in rows), Fraction(0))
    damage = sum((mean * chance for mean, _, _, _, chance in rows), Fraction(0))
    best_damage, most_attacks, degree, bits, _ = max(rows)
    return Measure(attacks, damage, best_damage, most_attacks, degree, bits + log2(total))


@lru_cache(maxsize=1024)
def measure(volley: Volley) -> Measure:
    attacks = damage = best_damage = Fraction(0)
    most_attacks, degree, bits = 0, 0, 0.0
    for prospect, times in volley:
        each = _measure_prospect(prospect)
        attacks += times * each.attacks
        damage += times * each.damage
        best_damage += times * each.best_damage
        most_attacks += times * each.most_attacks
        degree += times * each.degree
        bits += times * each.bits
    return Measure(attacks, damage, best_damage, most_attacks, degree, bits)


def _size(measures: list[Measure]) -> float:
    """The bits in all these polynomials, over their common denominator."""
    return sum(each.degree for each in measures) * max(each.bits for each in measures)


def within_limits(measures: list[Measure]) -> bool:
    # Memory follows the largest polynomial, and time the sum of them all.
    return _size(measures) <= 5 * limits.DAMAGE_BITS and all(
        each.most_attacks <= limits.ATTACKS and each.degree * each.bits <= limits.DAMAGE_BITS
        for each in measures
    )


def _prospect_weights(prospect: Prospect) -> list[int]:
    parts = [(weight, [(_weights(blow), n) for blow, n in flurry]) for flurry, weight in prospect]
    blend, method = Blend(), method_for(powers for _, powers in parts)
    for weight, powers in parts:
        blend.add(weight, powers, method)
    return blend.coefficients()


def _powers(volley: Volley, weights_of: Callable[[Prospect], Sequence[int]]) -> Powers:
    powers: list[tuple[Sequence[int], int]] = []
    for prospect, times in volley:
        if len(prospect) == 1:
            powers += [(_weights(blow), n * times) for blow, n in prospect[0][0]]
        else:
            powers.append((weights_of(prospect), times))
    return powers


def damage_and_down(
    volleys: Mapping[Volley, Mapping[int | None, int]],
) -> tuple[Distribution[int], Fraction]:
    """The distribution of damage, and the chance that it reaches the target's hit points.

    Each volley comes with a weight for each number of hit points that its target may have.
    """
    if not any(volleys):
        return Distribution({0: 1}), Fraction(0)
    shares = {volley: sum(targets.values()) for volley, targets in volleys.items()}
    rising = sorted(filter(shares.get, shares), key=lambda volley: measure(volley).degree)
    weights_of = cache(_prospect_weights)  # volleys share prospects
    products = {volley: _powers(volley, weights_of) for volley in rising}
    blend, method, common = Blend(), method_for(products.values()), gcd(*shares.values())
    down = Fraction(0)
    for volley, powers in products.items():
        ways = blend.add(shares[volley] // common, powers, method)
        down += _weight_down(ways, volleys[volley])
    return Distribution(dict(enumerate(blend.coefficients()))), down / sum(shares.values())


def _weight_down(ways: list[Any], targets: Mapping[int | None, int]) -> Fraction:
    """The sum of each target's weight times the chance that the damage reaches its hit points."""
    within = [(hp, weight) for hp, weight in targets.items() if hp is not None and hp < len(ways)]
    if not within:
        return Fraction(0)
    short_of = [0, *accumulate(ways[: max(0, *(hp for hp, _ in within))])]
    whole = int(sum(ways))
    return Fraction(sum(w * (whole - int(short_of[max(0, hp)])) for hp, w in within), whole)
