"""The rules that an encounter names: a ruleset, or a house rule, with options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from unawares.errors import Problem, UnawaresError
from unawares.model import values as v
from unawares.model.located import LocatedDict, where_in
from unawares.model.record import Record, key, one
from unawares.words import fold, plain, quote


@lru_cache(maxsize=256)
def option_name(typed: str) -> str:
    """`Total Margin` as `total_margin`. After a dot comes a row of a table, which may be `1-3`."""
    name, dot, row = plain(typed).partition(".")
    row = row.strip() if re.fullmatch(r"[\d -]+", row) else fold(row).replace(" ", "_")
    return fold(name).replace(" ", "_") + dot + row


def _options(data: object) -> LocatedDict:
    """Options with a table's rows written out, `load_penalty.heavy`, so that each can be set."""
    if not isinstance(data, Mapping):
        raise UnawaresError(f"expected options such as {{cap: 3}}, but found {quote(data)}.")
    found = LocatedDict(where_in(data))
    for typed, value in data.items():
        rows = [(typed, value, where_in(data, typed))]
        if isinstance(value, Mapping):
            rows = [(f"{typed}.{row}", item, where_in(value, row)) for row, item in value.items()]
        for row, item, where in rows:
            name = option_name(str(row)[:200])
            if name in found:
                raise UnawaresError(
                    Problem("this option is given twice. Keep one.", (name,), where)
                )
            found.put(name, "none" if item is None else item, where)
    return found


def _format(value: object) -> int:
    if value is not True and value in (1, "1"):
        return 1
    raise UnawaresError(
        f"this release reads format 1, not {quote(value)}. Mend the number, or upgrade Unawares."
    )


OPTIONS = v.Value(_options, {"type": "object"})
FORMAT = v.Value(_format, {"const": 1})


@dataclass(frozen=True, kw_only=True)
class HouseRule(Record):
    """A ruleset under another name, with some of its options changed."""

    WHAT = "house rule"

    format: int = key(FORMAT, "The version of the file format, which is 1.", 1)
    name: str | None = key(v.TEXT, "What results call it.")
    base: str = key(v.TEXT, "The ruleset that it changes.", required=True)
    options: Mapping[str, Any] = key(OPTIONS, "The options that it sets.", {})


def _rules(value: object) -> HouseRule | str:
    if isinstance(value, Mapping | HouseRule):
        return HouseRule.from_data(value)
    return str(v.text(4096).read(value))


RULES = v.Value(_rules, {"anyOf": [{"type": "string"}, one(HouseRule).schema]})
