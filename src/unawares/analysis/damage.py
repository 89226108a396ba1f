"""The damage of many attacks, as a product of polynomials with whole weights."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm, log2
from typing import Any, NamedTuple

from unawares import budget, limits
from unawares.dice.distribution import Distribution
from unawares.dice.notation import Dice


class Blow(NamedTuple):
    """One attack: how many faces of the d20 hit, and its damage."""

    hits: int
    damage: Dice


# One figure's blows, each with its number; and the flurries that it may get, each with its weight.
Flurry = tuple[tuple[Blow, int], ...]
Prospect = tuple[tuple[Flurry, int], ...]
# All of a side's prospects, each with the number of independent times that it occurs.
Volley = frozenset[tuple[Prospect, int]]


@lru_cache(maxsize=1024)
def _weights(blow: Blow) -> tuple[int, ...]:
    """The weight of each amount of damage, from 0 up."""
    weights = [0] * (max(1, blow.damage.highest) + 1)
    for total, ways in blow.damage.ways():
        weights[max(1, total)] += blow.hits * ways
        weights[0] += (20 - blow.hits) * ways
    common = gcd(*weights)
    return tuple(weight // common for weight in weights)


@lru_cache(maxsize=1024)
def _mean(blow: Blow) -> Fraction:
    weights = _weights(blow)
    return Fraction(sum(amount * weight for amount, weight in enumerate(weights)), sum(weights))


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
            sum((len(_weights(blow)) - 1) * n for blow, n in flurry),
            sum(log2(sum(_weights(blow))) * n for blow, n in flurry),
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


def _product(factors: list[Any]) -> Any:
    from flint import fmpz_poly

    # In pairs, so that the large multiplications are few.
    while len(factors) > 1:
        odd = factors[-1:] * (len(factors) % 2)
        factors = [a * b for a, b in zip(factors[::2], factors[1::2], strict=False)] + odd
    return factors[0] if factors else fmpz_poly([1])


class _Blend:
    """A weighted sum of polynomials, each taken as a distribution."""

    def __init__(self) -> None:
        self.polynomial: Any = 0
        self._denominator = 1

    def add(self, weight: int, polynomial: Any) -> None:
        total = int(polynomial(1))
        common = lcm(self._denominator, total)
        scaled = polynomial * (weight * (common // total))
        self.polynomial = self.polynomial * (common // self._denominator) + scaled
        self._denominator = common


def _polynomial(volley: Volley) -> Any:
    from flint import fmpz_poly

    factors = []
    for prospect, times in volley:
        blend = _Blend()
        for flurry, weight in prospect:
            blend.add(weight, _product([fmpz_poly(list(_weights(b))) ** n for b, n in flurry]))
        factors.append(blend.polynomial**times)
    return _product(factors)


def damage_and_down(
    volleys: Mapping[Volley, Mapping[int | None, int]],
) -> tuple[Distribution[int], Fraction]:
    """The distribution of damage, and the chance that it reaches the target's hit points.

    Each volley comes with a weight for each number of hit points that its target may have.
    """
    if not any(volleys):
        return Distribution({0: 1}), Fraction(0)
    budget.spend(_size([*map(measure, volleys)]) / 5000)
    blend, down = _Blend(), Fraction(0)
    for volley in sorted(volleys, key=lambda volley: measure(volley).degree):
        polynomial = _polynomial(volley)
        blend.add(sum(volleys[volley].values()), polynomial)
        for hp, weight in volleys[volley].items():
            if hp is not None and hp <= polynomial.degree():
                budget.spend(_size([measure(volley)]) / 100_000)
                down += weight * Fraction(int(polynomial.right_shift(hp)(1)), int(polynomial(1)))
    total = sum(weight for weights in volleys.values() for weight in weights.values())
    return Distribution(dict(enumerate(map(int, blend.polynomial.coeffs())))), down / total
