"""Kinds of option: tables whose rows can be changed one at a time, and chances."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from unawares.errors import Problems, UnawaresError
from unawares.model import values as v
from unawares.model.chance import Chance, parse_chance
from unawares.model.located import where_in
from unawares.model.record import key
from unawares.words import quote, unknown

POINTS = v.whole(-20, 20)


def table(
    kind: v.Value, help: str, default: dict[str, Any], row: Callable[[str], object] | None = None
) -> Any:
    """Declare an option with rows. Those that are typed win, and the rest keep their default."""

    def read(typed: object) -> dict[str, Any]:
        if not isinstance(typed, Mapping):
            name, value = next(iter(default.items()))
            raise UnawaresError(f"this is a table. Give its rows, as in {{{name}: {value}}}.")
        problems, rows = Problems(), dict(default)
        for name, value in typed.items():
            with problems.at(where=where_in(typed, name)):
                if row:
                    row(name)
                elif name not in default:
                    raise UnawaresError(unknown("row", name, default))
                # Moved to the end, since a later range of scores wins over an earlier one.
                rows.pop(name, None)
                rows[name] = kind.read(value)
        problems.raise_any()
        return rows

    return key(
        v.Value(read, {"type": "object", "additionalProperties": kind.schema}), help, default
    )


def _scores(row: str) -> range:
    found = re.fullmatch(r"(\d{1,2})(?: ?- ?(\d{1,2}))?", row, re.ASCII)
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= 25:
        raise UnawaresError(f"{quote(row)} is not a Dexterity from 1 to 25. Type 17 or 18-20.")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def dexterity_table(help: str, default: dict[str, int]) -> Any:
    return table(POINTS, help, default, _scores)


def by_score(rows: Mapping[str, int]) -> Mapping[int, int]:
    """A Dexterity table, with an entry for every score."""
    return _by_score(tuple(rows.items()))


@lru_cache(maxsize=16)
def _by_score(rows: tuple[tuple[str, int], ...]) -> Mapping[int, int]:
    listed = {score: value for row, value in rows for score in _scores(row)}
    return dict.fromkeys(range(1, 26), 0) | listed | dict.fromkeys(range(26, 31), listed.get(25, 0))


def _rolled_chance(value: object) -> Chance:
    chance = parse_chance(value)
    if not isinstance(chance, Chance) or chance.fixed:
        raise UnawaresError(f"{quote(value)} is not a chance on a die. Type, say, 2 in 6 or 30%.")
    return chance


ROLLED_CHANCE = v.Value(_rolled_chance, {"type": "string"})
