"""Exact distributions."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf, lcm
from typing import Any, Generic, TypeVar

from unawares.errors import UnawaresError

T = TypeVar("T", bound=Hashable)

MORE = "more"


class Distribution(Mapping[T, Fraction], Generic[T]):
    """An immutable mapping from each outcome that can happen to its exact probability.

    It is held as whole-number `weights` over one `denominator`, since reducing thousands of long
    fractions costs more than working them out.
    """

    __slots__ = ("_weights", "denominator", "ruled_out")

    def __init__(self, weights: Mapping[T, int]) -> None:
        self._weights = {outcome: weight for outcome, weight in weights.items() if weight}
        self.denominator = sum(self._weights.values())
        # Outcomes that were named, but cannot happen here.
        self.ruled_out = (
            ()
            if len(weights) == len(self._weights)
            else tuple(weights.keys() - self._weights.keys())
        )

    @property
    def weights(self) -> Mapping[T, int]:
        return self._weights

    def __getitem__(self, outcome: T) -> Fraction:
        return Fraction(self._weights[outcome], self.denominator)

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __repr__(self) -> str:
        if self.denominator.bit_length() > 1000:
            return f"<Distribution of {len(self)} outcomes>"
        return f"Distribution({', '.join(f'{o!r}: {p}' for o, p in self.items())})"

    def chance(self, outcome: T) -> Fraction:
        """The probability of an outcome; 0 for one that cannot happen."""
        return Fraction(self._weights.get(outcome, 0), self.denominator or 1)

    def to_icepool(self) -> Any:
        """The same distribution as an `icepool.Die`. The outcome `more` becomes infinity."""
        try:
            import icepool
        except ImportError:
            raise UnawaresError("to_icepool() needs icepool: pip install icepool") from None
        return icepool.Die({inf if o == MORE else o: w for o, w in self._weights.items()})


def tally(shares: Iterable[tuple[T, int, int]]) -> Distribution[T]:
    """Add up (outcome, numerator, denominator) shares."""
    # Gathered by denominator first, since there are few.
    by_denominator: dict[int, dict[T, int]] = {}
    for outcome, numerator, denominator in shares:
        part = by_denominator.setdefault(denominator, {})
        part[outcome] = part.get(outcome, 0) + numerator
    if len(by_denominator) == 1:
        return Distribution(part)
    common = lcm(*by_denominator)
    weights: dict[T, int] = {}
    for denominator, part in by_denominator.items():
        scale = common // denominator
        for outcome, numerator in part.items():
            weights[outcome] = weights.get(outcome, 0) + numerator * scale
    return Distribution(weights)


def mean_of(parts: Sequence[tuple[Fraction, int]]) -> Fraction:
    """The mean of some fractions, each with its weight, reduced once and not at every step."""
    common = lcm(*[part.denominator for part, _ in parts])
    total = sum(weight * part.numerator * (common // part.denominator) for part, weight in parts)
    return Fraction(total, common * sum(weight for _, weight in parts))


def mix(parts: Iterable[tuple[int, Distribution[T]]]) -> Distribution[T]:
    """Blend distributions, each in proportion to its weight."""
    return tally(
        (outcome, share * weight, part.denominator)
        for share, part in parts
        for outcome, weight in part.weights.items()
    )


def in_order(distribution: Distribution[T]) -> Distribution[T]:
    """The same, with numbers rising and any words after them."""

    def place(item: tuple[T, int]) -> tuple[bool, Any]:
        return isinstance(item[0], str), item[0]

    return Distribution(dict(sorted(distribution.weights.items(), key=place)))
