"""Encounters, rosters and house rules, written so that they read back the same."""

import re
from dataclasses import replace
from typing import Any

from unawares.model.encounter import SIDE_NAMES, Encounter, Roster
from unawares.model.figure import Figure
from unawares.model.rules import HouseRule
from unawares.rulesets.choosing import DEFAULT_RULES
from unawares.words import printable


def _figure(figure: Figure) -> dict[str, Any]:
    data = figure.to_data()
    return {**({"name": data["name"]} if "name" in data else {}), "count": figure.count, **data}


def file_data(record: Encounter | Roster | HouseRule) -> dict[str, Any]:
    if isinstance(record, HouseRule):
        return {"format": 1, **record.to_data()}
    if isinstance(record, Roster):
        data = record.to_data()
        del data["figures"]
        return {"format": 1, **data, "figures": [*map(_figure, record.figures)]}
    sides = [
        {"name": name, **side.to_data(), "figures": [*map(_figure, side.figures)]}
        for side, name in zip(record.sides, SIDE_NAMES, strict=True)
    ]
    return {
        "format": 1,
        **replace(record, rules=record.rules or DEFAULT_RULES).to_data(),
        "sides": sides,
    }


def as_yaml(data: dict[str, Any]) -> str:
    import yaml

    class Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
        def ignore_aliases(self, data: object) -> bool:
            return True

    def text(dumper: Any, value: str) -> Any:
        style = '"' if printable(value) != value else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)

    Dumper.add_representer(str, text)
    written: str = yaml.dump(
        data, Dumper=Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
    )
    # The writer lets through the marks that reorder a line. They are in double quotes by now.
    return re.sub("[\u202a-\u202e\u2066-\u2069]", lambda found: printable(found[0]), written)
