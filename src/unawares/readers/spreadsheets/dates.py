"""Undoing a spreadsheet's habit of turning `1-4`, `2-8` and `3/2` into dates.

The order of day and month depends on where the spreadsheet was used, so only the two numbers are
trusted. Each key then has few forms that they could have come from.
"""

import datetime
import re
from typing import NamedTuple

from unawares.readers.spreadsheets.grid import Cell, shown

# In English, German, French, Spanish, Italian and Dutch, which agree on most.
_MONTHS = (
    "jan jän ene gen|feb fév fev|mar mär mrz mrt|apr avr abr|may mai mag mei|jun juin giu|"
    "jul juil lug|aug aoû aou ago|sep set|oct okt ott|nov|dec dez déc dic"
)
_MONTH_NUMBERS = {
    start: number for number, starts in enumerate(_MONTHS.split("|"), 1) for start in starts.split()
}
_MIDNIGHT = re.compile(r"[ t](?:0?0:00(?::00(?:\.0+)?)?z?|12:00(?::00)? ?am)$")
_DAY_ZERO = datetime.date(1899, 12, 30)
_SERIALS = range(10_959, 73_051)  # 1930 to 2099
_RECENT = 2024
_DICE = (3, 4, 6, 8, 10, 12, 20)
_RATES = {(1, 1): "1", (2, 3): "3/2", (2, 5): "5/2", (4, 5): "5/4"}


class Date(NamedTuple):
    """The numbers in a date. `year` is unknown where the cell shows only two."""

    month: int
    day: int
    year: int | None = None
    ordered: bool = True  # or else month and day may be the other way round
    doubtful: bool = False  # `1/4/26` may be a date, or the damage of three attacks


def as_date(cell: Cell, *, serials: bool) -> Date | None:
    """The date in a cell, as a date, as text, or if `serials` as a count of days."""
    text = _MIDNIGHT.sub("", shown(cell).lower())
    if serials and re.fullmatch(r"\d{5}", text, re.ASCII) and int(text) in _SERIALS:
        text = str(_DAY_ZERO + datetime.timedelta(int(text)))
    if found := re.fullmatch(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)", text, re.ASCII):
        return Date(int(found[3]), int(found[4]), int(found[1]))
    if found := re.fullmatch(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?((?:19|20)?\d\d)", text, re.ASCII):
        padded = any(part.startswith("0") for part in found.group(1, 3, 4))
        if padded or found[2] != "/" or int(found[4]) >= 20:
            doubtful = found[2] == "/" and len(found[4]) == 2 and not padded
            return Date(int(found[1]), int(found[3]), _year(found[4]), False, doubtful)
    return _with_month_name(text)


def _year(digits: str) -> int:
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 50 else 1900)


def _with_month_name(text: str) -> Date | None:
    found = re.fullmatch(
        r"(?:([0-9]{1,2})[-/. ]{1,2})?([^\W\d]{3,9})\.?"
        r"(?:[-/ ]([0-9]{1,2}))?(?:,?[-/ ]([0-9]{4}))?",
        text,
    )
    if not found:
        return None
    month = _MONTH_NUMBERS.get(found[2][:4]) or _MONTH_NUMBERS.get(found[2][:3])
    numbers = [part for part in found.group(1, 3, 4) if part]
    if not month or not numbers:
        return None
    if len(numbers[0]) == 4:
        return Date(month, 1, int(numbers[0]))
    return Date(month, int(numbers[0]), _year(numbers[1]) if numbers[1:] else None)


def readings(key: str, date: Date) -> list[str]:
    """What may have been typed for this key. Only a lone reading is safe to use."""
    low, high = sorted((date.month, date.day))
    year = date.year or _RECENT
    if key in ("damage", "count"):
        return _ranges(date, low, high, year)
    if year < 2000:
        return []
    if key == "level":
        # Three levels, as in 4/4/5, give a year early in the century.
        return [*dict.fromkeys([f"{low}/{high}", f"{high}/{low}"])] if year > 2020 else []
    if key in ("surprises", "surprised") and low == 1 and 2 <= high <= 6:
        return [f"1-{high}"] if high < 6 else ["1 in 6", "1-6"]
    if key == "attacks":
        return [_RATES[low, high]] if (low, high) in _RATES else []
    return ["1-1"] if key == "hit dice" and high == 1 else []


def _ranges(date: Date, low: int, high: int, year: int) -> list[str]:
    # Three typed numbers, as in the damage 1/1/2, give a year early in the century.
    if date.doubtful or 2000 <= year <= 2012:
        return []
    typed = [f"{low}-{high}"] if year > 2000 and 0 < low < high else []
    return typed + _month_and_year(date)


def _month_and_year(date: Date) -> list[str]:
    """`3-36` becomes the first of March 1936, and where days come first, `3-18` that of 2018."""
    month, day = (date.month, date.day) if date.ordered else sorted(date[:2], reverse=True)
    if date.year is None or day != 1 or not 1 <= month <= 12 or date.year < 1930:
        return []
    # A recent year is likelier to be when it was typed, unless it makes a range of plain dice.
    highest = date.year % 100
    plain_dice = highest % month == 0 and highest // month in _DICE
    return [f"{month}-{highest}"] if date.year < _RECENT or plain_dice else []
