"""What the page sends."""

from dataclasses import dataclass, replace
from typing import Any

from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.encounter import Encounter
from unawares.model.figure import Figure
from unawares.model.record import Record, key
from unawares.web.requests import Defaults

Data = dict[str, Any]

ANYTHING = v.Value(lambda data: data, {})
NAMES = v.several(v.TEXT, commas=False)


def field_of(data: object, name: str) -> Any:
    if not isinstance(data, dict) or name not in data:
        raise UnawaresError(f"expected a mapping with the key {name}.")
    return data[name]


@dataclass(frozen=True, kw_only=True)
class Asked(Record):
    """An encounter, and who sleeps. A side may be text, in which the page cannot mark figures."""

    WHAT = "request"

    encounter: Any = key(ANYTHING, "With the keys of its file.", required=True)
    asleep: int | None = key(v.whole(0, 1), "The side that sleeps.")
    awake: tuple[str, ...] = key(NAMES, "Those of that side who keep watch.", ())

    def read(self, defaults: Defaults) -> Encounter:
        return self.put_to_bed(defaults.encounter(self.encounter))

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
