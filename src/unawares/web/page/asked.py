"""What the page sends."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from unawares.errors import Problems, UnawaresError
from unawares.model import values as v
from unawares.model.encounter import Encounter
from unawares.model.figure import Figure
from unawares.model.record import Record, key
from unawares.readers.documents import read_yaml
from unawares.web.requests import Defaults

Data = dict[str, Any]

ANYTHING = v.Value(lambda data: data, {})
NAMES = v.several(v.TEXT, commas=False)


def field_of(data: object, name: str) -> Any:
    if not isinstance(data, dict) or name not in data:
        raise UnawaresError(f"expected a mapping with the key {name}.")
    return data[name]


def written_out(rules: Any) -> Any:
    """Rules whose tables and lists, which the page's fields hold as text, are read."""
    if not isinstance(rules, Mapping) or not isinstance(rules.get("parts"), Mapping):
        return rules
    problems, parts = Problems(), dict(rules["parts"])
    for slot, entry in rules["parts"].items():
        for name, value in entry.items() if isinstance(entry, dict) else ():
            if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
                with problems.at("parts", slot, name):
                    parts[slot] = {**parts[slot], name: read_yaml(value, name)}
    problems.raise_any()
    return rules if parts == rules["parts"] else {**rules, "parts": parts}


def with_rules_written_out(data: Any) -> Any:
    problems = Problems()
    if isinstance(data, dict) and "rules" in data:
        with problems.at("rules"):
            data = data | {"rules": written_out(data["rules"])}
    problems.raise_any()
    return data


@dataclass(frozen=True, kw_only=True)
class Asked(Record):
    """An encounter, and who sleeps. A side may be text, in which the page cannot mark figures."""

    WHAT = "request"

    encounter: Any = key(ANYTHING, "With the keys of its file.", required=True)
    asleep: int | None = key(v.whole(0, 1), "The side that sleeps.")
    awake: tuple[str, ...] = key(NAMES, "Those of that side who keep watch.", ())

    def read(self, defaults: Defaults) -> Encounter:
        return self.put_to_bed(defaults.encounter(with_rules_written_out(self.encounter)))

    def put_to_bed(self, encounter: Encounter) -> Encounter:
        if self.asleep is None:
            return encounter
        sides = list(encounter.sides)
        figures = [*map(self._at_night, sides[self.asleep].figures)]
        sides[self.asleep] = replace(sides[self.asleep], figures=figures)
        return replace(encounter, sides=sides)

    def _at_night(self, figure: Figure) -> Figure:
        if figure.called in self.awake or "watch" in figure.traits:
            return figure
        return figure.changed("traits", lambda f: f.with_key("traits", [*f.traits, "asleep"]))
