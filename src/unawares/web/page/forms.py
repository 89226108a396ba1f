"""What the page needs in order to draw its forms, and its check of a house rule."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import Any

from unawares import api
from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.model.encounter import Encounter, Side
from unawares.model.figure import Figure
from unawares.model.record import keys_of
from unawares.model.rules import HouseRule
from unawares.model.vocabulary import CONDITIONS, TRAITS
from unawares.readers.documents import read_yaml
from unawares.readers.files import Files
from unawares.readers.rules import read_rules
from unawares.report import reference
from unawares.report.files import file_data
from unawares.rulesets import registry
from unawares.rulesets.choosing import ruleset_of
from unawares.web.page.asked import Data, field_of
from unawares.web.page.labels import label, prose, worded
from unawares.web.requests import Defaults
from unawares.words import quote

# These outlast an encounter, so the page keeps them with the place.
_SCENERY = ("poor light", "darkness", "rain", "heavy fog", "still")
_NO_FIELD = ("by_rules", "notes", "warnings", "written_for")
ALWAYS_USED = ("name", "count", "is", "absent", "traits", "conditions")
_PLAIN_MEETING = Encounter(sides=[Side(figures=[Figure(name=name)]) for name in ("Us", "Them")])


def field(key: str, help: str, schema: Mapping[str, Any], default: Any = None) -> Data:
    """A form's field. Its `kind` is flag, words, choice or text."""
    found = {"key": key, "label": label(key), "help": prose(help), "usual": default}
    if schema.get("type") == "boolean":
        return found | {"kind": "flag"}
    if "enum" in (items := schema.get("items", {})):
        return found | {"kind": "words", "choices": items.get("examples", items["enum"])}
    if "enum" in schema:
        return found | {"kind": "choice", "choices": schema.get("examples", schema["enum"])}
    return found | {"kind": "text"}


def _fields(record: type) -> Data:
    keys = (key for key in keys_of(record).values() if key.name not in _NO_FIELD)
    return {key.name: field(key.name, key.help, key.value.schema) for key in keys}


def option_field(option: Mapping[str, Any]) -> Data:
    """As `field`, but a table of numbers has a field for each of its `rows`."""
    name, schema, default = option["name"], option["schema"], option["default"]
    found = field(name, option["help"], schema, default)
    if not isinstance(default, Mapping):
        return found
    rows = [
        field(f"{name}.{row}", "", {}, value) | {"label": label(str(row))}
        for row, value in default.items()
    ]
    return found | {"kind": "table", "rows": rows}


def start(defaults: Defaults) -> Data:
    examples = files("unawares.web").joinpath("examples.yaml").read_text(encoding="utf-8")
    rules = defaults.rules
    rulesets = map(reference.ruleset_data, registry.available()[0])
    return {
        "rulesets": [
            {key: each[key] for key in ("name", "title", "family")}
            | {"group": each.get("group") or each["family"]}
            for each in rulesets
        ],
        "houseRule": None if isinstance(rules, str) else for_saving(rules, "House rule"),
        "fields": {
            "encounter": _fields(Encounter),
            "side": _fields(Side),
            "figure": _fields(Figure),
        },
        "meanings": {
            word.name: prose(word.help) for v in (TRAITS, CONDITIONS) for word in v.values()
        },
        "scenery": _SCENERY,
        "kinds": Bestiary(defaults.creatures).names(),
        "examples": read_yaml(examples, "examples.yaml"),
    }


def rules_in(typed: object) -> HouseRule | str:
    return read_rules(typed, Files(allowed=False))


def for_saving(rule: HouseRule, name: str) -> Data:
    """A house rule as the page keeps it: with a name, which is no ruleset's."""
    name = rule.name or name
    name = f"{name} (house rule)" if registry.exists(name) else name
    return {k: v for k, v in file_data(replace(rule, name=name)).items() if k != "format"}


def _nearest_sound(typed: Any) -> HouseRule | str:
    """Rules that are being edited may be at fault, and their fields must still be drawn."""
    if isinstance(typed, Mapping):
        with suppress(UnawaresError):
            return rules_in({key: typed[key] for key in typed if key not in ("options", "name")})
        if "base" in typed:
            return rules_in(typed["base"])
    return rules_in(typed)


def describe(data: Any, defaults: Defaults) -> Data:
    """The keys that some rules read, their options, and how they work."""
    ruleset = reference.ruleset_data(ruleset_of(_nearest_sound(field_of(data, "rules"))))
    procedure = ruleset["procedure"]
    return {
        "family": ruleset["family"],
        "uses": [*ALWAYS_USED, *ruleset["uses"]],
        "options": [*map(option_field, ruleset["options"])],
        "book": [[rule["name"], prose(rule["book"])] for rule in procedure],
        "rulings": [[r["name"], prose(ruling)] for r in procedure for ruling in r["rulings"]],
    }


def try_out(rules: HouseRule | str) -> None:
    """Options can each be sound and still clash, which only using them shows."""
    api.odds(_PLAIN_MEETING, rules=rules)


def check(data: Any, defaults: Defaults) -> Data:
    """A house rule as it is to be saved, or else the problems that forbid it."""
    typed = field_of(data, "rules")
    try:
        rule = rules_in(typed)
        if isinstance(rule, str) or not rule.name:
            raise UnawaresError("give it a name.")
        if registry.exists(rule.name):
            raise UnawaresError(f"{quote(rule.name)} is a ruleset's name. Give it another.")
        try_out(rule)
    except UnawaresError as error:
        return {"problems": worded(error.problems)}
    return {"rule": for_saving(rule, rule.name), "problems": []}
