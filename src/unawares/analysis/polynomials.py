"""Products of powers of polynomials, whose coefficients are whole and never negative.

There are three methods, with one result. FLINT is the quickest for large work, but importing it
takes longer than small work does, and a browser has no FLINT.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from math import lcm, log2, prod
from operator import add, mul, sub
from typing import Any

# Each polynomial, as its coefficients from the constant up, with the power that it is raised to.
Powers = Sequence[tuple[Sequence[int], int]]
# The coefficients of the product: ints, or FLINT's own, which add up as ints do.
Method = Callable[[Powers], list[Any]]

_FLINT_IMPORT_SECONDS = 0.03


def _total(powers: Powers) -> int:
    """The sum of the product's coefficients."""
    return prod(sum(each) ** n for each, n in powers)


def _added(longer: list[Any], shorter: list[Any]) -> list[Any]:
    if len(longer) < len(shorter):
        longer, shorter = shorter, longer
    return [*map(add, longer, shorter), *longer[len(shorter) :]]


def _degree(powers: Powers) -> int:
    return sum((len(each) - 1) * n for each, n in powers)


def _in_pairs(factors: list[Any]) -> Any:
    """Their product, taken so that the large multiplications are few."""
    while len(factors) > 1:
        pairs = [*map(mul, factors[::2], factors[1::2])]
        factors = pairs + factors[2 * len(pairs) :]
    return factors[0]


def _scaled(coefficients: list[Any], scale: int) -> list[Any]:
    if scale == 1 or not coefficients:
        return coefficients
    converted = type(coefficients[-1])(scale)  # or FLINT would convert it for every coefficient
    return [converted * each for each in coefficients]


def by_flint(powers: Powers) -> list[Any]:
    from flint import fmpz_poly

    factors = [fmpz_poly(list(each)) ** n for each, n in powers] or [fmpz_poly([1])]
    return list(_in_pairs(factors).coeffs())


def by_packing(powers: Powers) -> list[int]:
    """Each polynomial becomes one integer, with room between its coefficients for any carry."""
    width = _total(powers).bit_length() // 8 + 1

    def pack(coefficients: Sequence[int]) -> int:
        return int.from_bytes(
            b"".join([c.to_bytes(width, "little") for c in coefficients]), "little"
        )

    product = _in_pairs([pack(each) ** n for each, n in powers if n] or [1])
    packed = product.to_bytes(width * (_degree(powers) + 1), "little")
    starts = range(0, len(packed), width)
    return [int.from_bytes(packed[at : at + width], "little") for at in starts]


def by_recurrence(powers: Powers) -> list[int]:
    """For a horde: each coefficient from the few before it, with no long multiplication.

    If F is the product of each P^n, then F'/F is the sum of each nP'/P. Write that as B/A, and
    equate the coefficients of AF' and BF.
    """
    a, b, shift, first = [1], [0], 0, 1
    for each, n in powers:
        zeros = next(i for i, c in enumerate(each) if c)
        p = each[zeros:]
        slope = [n * i * c for i, c in enumerate(p)]  # nP', times x
        b = _added(_times(b, p), _times(a, slope))
        a, shift, first = _times(a, p), shift + zeros * n, first * p[0] ** n
    order = len(a) - 1
    steps = a[:0:-1]
    factors = [b[j] + j * a[j] for j in range(order, 0, -1)]
    found = [0] * order + [first]
    for k in range(1, _degree(powers) - shift + 1):
        factors = [*map(sub, factors, steps)]
        found.append(sum(map(mul, factors, found[k:])) // (k * a[0]))
    return [0] * shift + found[order:]


def _times(one: Sequence[int], other: Sequence[int]) -> list[int]:
    if not (any(one) and any(other)):
        return [0] * (len(one) + len(other) - 1)
    return by_packing([(one, 1), (other, 1)])


def _without_flint(powers: Powers) -> tuple[float, Method]:
    """The quicker method, and roughly the seconds that it takes."""
    degree = _degree(powers)
    bits = sum(log2(sum(each)) * n for each, n in powers) + 8
    order = sum(len(each) - 1 for each, _ in powers)
    short_bits = sum(log2(sum(each)) for each, _ in powers) + 30
    packing = 2e-7 * degree + 1.2e-11 * (degree * bits) ** 1.585  # Python multiplies by Karatsuba
    recurrence = 2e-5 * len(powers) + degree * (order + 8) * (1e-7 + 2e-12 * bits * short_bits)
    return (packing, by_packing) if packing <= recurrence else (recurrence, by_recurrence)


def in_python(powers: Powers) -> list[int]:
    return _without_flint(powers)[1](powers)


@cache
def _has_flint() -> bool:
    return find_spec("flint") is not None


def method_for(products: Iterable[Powers]) -> Method:
    """The method that will soonest have worked out all of these."""
    seconds = sum(_without_flint(powers)[0] for powers in products)
    worth_it = 0.001 if sys.modules.get("flint") else 2 * _FLINT_IMPORT_SECONDS
    return by_flint if seconds > worth_it and _has_flint() else in_python


class Blend:
    """A weighted sum of polynomials, each taken as a distribution. Add the smallest first."""

    def __init__(self) -> None:
        self._coefficients: list[Any] = []
        self._denominator = 1

    def add(self, weight: int, powers: Powers, method: Method) -> list[Any]:
        """Adds a product, and gives its own coefficients."""
        product, total = method(powers), _total(powers)
        common = lcm(self._denominator, total)
        self._coefficients = _added(
            _scaled(self._coefficients, common // self._denominator),
            _scaled(product, weight * (common // total)),
        )
        self._denominator = common
        return product

    def coefficients(self) -> list[int]:
        return [*map(int, self._coefficients)]
