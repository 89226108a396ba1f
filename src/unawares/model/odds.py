"""What `odds`, `compare` and `sweep` give back."""

from collections.abc import Callable, Mapping
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import Any

from unawares.dice.distribution import Distribution
from unawares.frozen import frozen
from unawares.model.result import Result


@frozen()
class FigureOdds:
    """The time lost by any one figure of an entry. With no upper bound, `lost` ends in `more`.

    Where the count is dice, those are `count_dice`, and `count` is the most that they can give.
    """

    name: str
    count: int
    lost: Distribution[int | str]
    mean_lost: Fraction
    count_dice: str | None = None


@frozen()
class WorstCase:
    """The result of the dice with the highest mean damage."""

    attacks: int
    mean_damage: Fraction


@frozen()
class Stakes:
    """What a side deals out for free. `damage` and `target_down` are worked out when first read.

    `targets` names each opponent that may be the target.
    """

    mean_attacks: Fraction
    mean_damage: Fraction
    worst: WorstCase
    _work_out: Callable[[], tuple[Distribution[int] | None, Fraction | None]] = field(
        repr=False, compare=False
    )
    targets: tuple[str, ...] = ()
    _has_hp: bool = field(default=True, repr=False, compare=False)

    @cached_property
    def _worked_out(self) -> tuple[Distribution[int] | None, Fraction | None]:
        return self._work_out()

    @property
    def damage(self) -> Distribution[int] | None:
        """None past the limit on attacks."""
        return self._worked_out[0]

    @property
    def target_down(self) -> Fraction | None:
        """The chance that the target is down before it can act. None if no target has `hp`."""
        return self._worked_out[1] if self._has_hp else None


@frozen()
class SideOdds:
    """`surprise` belongs to the GURPS family, and `stakes` to the D&D family."""

    name: str
    any_surprised: Fraction
    all_surprised: Fraction
    first: Fraction
    surprise: Distribution[str] | None
    figures: tuple[FigureOdds, ...]
    stakes: Stakes | None


@frozen()
class Odds(Result):
    """The exact odds of an encounter. One `unit` lasts `seconds`, where the game says."""

    rules: str
    name: str | None
    unit: str
    seconds: int | None
    distance_ft: Distribution[int]
    sides: tuple[SideOdds, ...]
    notes: tuple[str, ...]
    reaction: Distribution[str] | None = None
    warnings: tuple[str, ...] = ()
    understood: str = ""
    routine: tuple[str, ...] = ()
    routine_summary: str = ""

    @property
    def party(self) -> SideOdds:
        return self.sides[0]

    @property
    def foes(self) -> SideOdds:
        return self.sides[1]


@frozen()
class Comparison(Result):
    """One encounter's odds under several rulesets."""

    results: tuple[Odds, ...]
    notes: tuple[str, ...] = ()


@frozen()
class Point:
    """The odds at one combination of `values`, and the figure that the sweep was asked to show."""

    values: Mapping[str, Any]
    odds: Odds
    shown: Fraction | None


@frozen()
class Sweep(Result):
    """The odds at every combination of the values in `varied`."""

    varied: Mapping[str, tuple[Any, ...]]
    show: str | None
    target: Fraction | None
    results: tuple[Point, ...]
    notes: tuple[str, ...]
