"""The odds where counts are dice: those of each number that can appear, blended by its chance."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, TypeVar

from unawares.dice.distribution import Distribution, in_order, mean_of, mix
from unawares.dice.notation import parse_count
from unawares.errors import Problem, UnawaresError
from unawares.model.figure import Figure
from unawares.model.located import where_in
from unawares.model.odds import FigureOdds, Odds, SideOdds, Stakes
from unawares.rulesets.base import Ruleset
from unawares.words import series

T = TypeVar("T")
Weighted = Sequence[tuple[T, int]]

MOST_COMBINATIONS = 2_000


def over_counts(
    ruleset: Ruleset[Any],
    rolled: Sequence[Figure],
    odds_with: Callable[[Callable[[Figure], int]], Odds],
) -> Odds:
    """`rolled` are the figures whose counts are dice, in the order in which they are counted."""
    counts = [parse_count(str(figure.count)) for figure in rolled]
    named = series([f"{figure.count} for {figure.called}" for figure in rolled], most=6)
    if prod(len(count.dice.ways()) for count in counts) > MOST_COMBINATIONS:
        message = (
            f"the counts in dice ({named}) can fall in more than {MOST_COMBINATIONS:,} ways, "
            "which is past the limit. Type a number for some of them."
        )
        raise UnawaresError(Problem(message, where=where_in(rolled[0])))
    results = []
    for totals in product(*([(n * c.times, ways) for n, ways in c.dice.ways()] for c in counts)):
        numbers = iter([number for number, _ in totals])

        def count(figure: Figure, numbers: Any = numbers) -> int:
            return figure.count if isinstance(figure.count, int) else int(next(numbers))

        results.append((odds_with(count), prod(ways for _, ways in totals)))
    last = results[-1][0]
    sides = tuple(
        _side([(odds.sides[n], w) for odds, w in results], [f.figure.count for f in side.figures])
        for n, side in enumerate(ruleset.sides)
    )
    blended = f"The odds are over every number that can appear: {named}."
    return replace(
        last,
        distance_ft=in_order(mix((w, odds.distance_ft) for odds, w in results if odds.distance_ft)),
        sides=sides,
        notes=(*_once(note for odds, _ in reversed(results) for note in odds.notes), blended),
        warnings=_once(warning for odds, _ in reversed(results) for warning in odds.warnings),
    )


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _mean(parts: Weighted[Any], attribute: str) -> Fraction:
    return mean_of([(getattr(part, attribute) or Fraction(0), weight) for part, weight in parts])


def _blend(parts: Weighted[Any], attribute: str) -> Distribution[Any] | None:
    found = [(weight, getattr(part, attribute)) for part, weight in parts]
    return None if any(each is None for _, each in found) else in_order(mix(found))


def _side(sides: Weighted[SideOdds], counts: Sequence[int | str]) -> SideOdds:
    figures = []
    for n, count in enumerate(counts):
        alike = [(side.figures[n], weight) for side, weight in sides]
        lost = _blend(alike, "lost")
        assert lost is not None
        most, dice = alike[-1][0], count if isinstance(count, str) else None
        figures.append(FigureOdds(most.name, most.count, lost, _mean(alike, "mean_lost"), dice))
    stakes = [(side.stakes, weight) for side, weight in sides if side.stakes]
    return SideOdds(
        sides[0][0].name,
        _mean(sides, "any_surprised"),
        _mean(sides, "all_surprised"),
        _mean(sides, "first"),
        _blend(sides, "surprise"),
        tuple(figures),
        _stakes(stakes) if stakes else None,
    )


def _stakes(parts: Weighted[Stakes]) -> Stakes:
    def work_out() -> tuple[Distribution[int] | None, Fraction | None]:
        # If the greatest numbers are past the limit, so is the whole.
        if parts[-1][0].damage is None or (damage := _blend(parts, "damage")) is None:
            return None, None
        return damage, _mean(parts, "target_down")

    return Stakes(
        _mean(parts, "mean_attacks"),
        _mean(parts, "mean_damage"),
        max(
            (part.worst for part, _ in parts), key=lambda worst: (worst.mean_damage, worst.attacks)
        ),
        work_out,
        _once(name for part, _ in parts for name in part.targets),
        any(part._has_hp for part, _ in parts),
    )
