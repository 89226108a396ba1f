"""The one place where exact numbers become text."""

from decimal import Decimal
from fractions import Fraction
from math import floor

# Python refuses to print very long integers, and is slow to reduce them.
_LONG_BITS = 2000


def fraction_text(numerator: int, denominator: int) -> str:
    """In lowest terms, however long."""
    if max(numerator.bit_length(), denominator.bit_length()) < _LONG_BITS:
        return str(Fraction(numerator, denominator))
    try:
        from flint import fmpq
    except ImportError:  # as in a browser
        whole = Fraction(numerator, denominator)
        parts = [whole.numerator] if whole.denominator == 1 else whole.as_integer_ratio()
        return "/".join(str(Decimal(part)) for part in parts)
    return str(fmpq(numerator, denominator))


def exactly(number: Fraction | int) -> str:
    return fraction_text(number.numerator, number.denominator)


def percent(chance: Fraction, exact: bool = False) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if exact:
        return exactly(chance)
    if chance in (0, 1):
        return f"{chance * 100}%"
    text = f"{floor(chance * 1000 + Fraction(1, 2)) / 10:.1f}%"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def amount(number: Fraction | int, exact: bool = False) -> str:
    if exact:
        return exactly(number)
    text = f"{floor(number * 100 + Fraction(1, 2)) / 100:,.2f}".rstrip("0").rstrip(".")
    return "<0.01" if number and text == "0" else text


def unit_text(unit: str, seconds: int | None) -> str:
    """`6-second segment`, `1-minute round`."""
    if not seconds:
        return unit
    return f"{seconds // 60}-minute {unit}" if seconds % 60 == 0 else f"{seconds}-second {unit}"
