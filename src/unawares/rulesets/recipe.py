"""Reads the `parts` of a ruleset: which part fills each slot, and with what settings."""

from collections.abc import Iterable, Mapping
from typing import Any

from unawares.errors import Problem, Problems, UnawaresError
from unawares.model import values as v
from unawares.model.located import where_in
from unawares.model.rules import CHECKS, option_name
from unawares.rulesets.game import Choice, Game
from unawares.rulesets.parts import SLOTS
from unawares.rulesets.parts.part import GURPS, Part
from unawares.words import fold, quote, series, unknown

# What any part can say of itself, beside its settings.
ABOUT = {
    "source": (v.text(1000), "The book and page, or the open text."),
    "checked": (v.choice("extent", CHECKS), "How far it was checked against that source."),
    "rulings": (v.NOTES, "Further rulings of your own, to print beside it."),
}


def read_parts(
    written: Mapping[str, Any], base: Mapping[str, Choice], source: str, checked: str
) -> dict[str, Choice]:
    """The base's parts, with these in their place. One that names no `part` amends the base's."""
    problems, choices = Problems(), dict(base)
    for slot, entry in written.items():
        with problems.at("parts", slot, where=where_in(written, slot)):
            if slot not in SLOTS:
                raise UnawaresError(unknown("slot", slot, SLOTS))
            if choice := _choice(slot, entry, choices.pop(slot, None), source, checked):
                choices[slot] = choice
    problems.raise_any()
    for slot, part in Game("round", choices, {}).parts.items():
        with problems.at("parts", slot, where=where_in(written, slot)):
            part.check()
    problems.raise_any()
    return choices


def _choice(
    slot: str, entry: object, old: Choice | None, source: str, checked: str
) -> Choice | None:
    entry = {"part": entry or "none"} if isinstance(entry, str | None) else entry
    if not isinstance(entry, Mapping):
        raise UnawaresError(f"expected a part with its settings, but found {quote(entry)}.")
    typed = {option_name(str(name)): name for name in entry}
    parts = {fold(part.name): part for part in SLOTS[slot].parts}
    names = [part.name for part in parts.values()]
    if "part" in typed:
        written = typed.pop("part")
        if (name := fold(str(entry[written]))) == "none" and not typed:
            return None
        if name not in parts:
            message = unknown(f"part for {slot}", entry[written], names)
            raise UnawaresError(Problem(message, where=where_in(entry, written)))
        old = Choice(parts[name], {})
    elif old is None and len(parts) > 1:
        raise UnawaresError(f"say which `part` this is: {series(names, 'or')}.")
    part, values = old[:2] if old else (SLOTS[slot].parts[0], {})
    kinds = {
        name: each.over(values.get(name, each.default)) for name, each in part.settings.items()
    }
    kinds |= {name: kind for name, (kind, _) in ABOUT.items()}
    problems, found = Problems(), {}
    for name, written in typed.items():
        try:
            if name not in kinds:
                raise UnawaresError(unknown(f"setting of the part {part.name}:", written, kinds))
            found[name] = kinds[name].read("none" if entry[written] is None else entry[written])
        except UnawaresError as error:
            problems.take(error, name, where=where_in(entry, written))
    problems.raise_any()
    about = found.pop("source", source), found.pop("checked", checked)
    rulings = found.pop("rulings", old.rulings if old else ())
    return Choice(part, {**values, **found}, *about, rulings)


def check_whole(choices: Mapping[str, Choice], written: Mapping[str, Any]) -> None:
    """Refuse parts that cannot work together."""
    problems = Problems()

    def refuse(slot: str, message: str) -> None:
        problems.add(message, "parts", slot, where=where_in(written, slot))

    if "surprise" not in choices:
        refuse("surprise", "a ruleset needs a surprise check, as in surprise: side die.")
        problems.raise_any()
    check = choices["surprise"].part
    for slot, (part, *_) in choices.items():
        if part.family not in (None, check.family):
            fit = [each.name for each in SLOTS[slot].parts if each.family in (None, check.family)]
            refuse(
                slot,
                f"the part {quote(part.name)} does not go with the surprise check "
                f"{quote(check.name)}. Use {series([*fit, 'none'], 'or')}.",
            )
    for slot in ("lost", "order") if check.family == GURPS else ():
        if slot not in choices:
            refuse(slot, f"the surprise check {quote(check.name)} needs a part here. Name one.")
    problems.raise_any()
    check_attack(choices, written)


def check_attack(choices: Mapping[str, Choice], written: Mapping[str, Any]) -> None:
    for slot in ("armour", "classes"):
        if slot in choices and "attack" not in choices:
            message = "this part needs an attack. Add attack: d20, or set this to none."
            raise UnawaresError(Problem(message, ("parts", slot), where_in(written, slot)))


def can_dial(part: type[Part], name: str) -> bool:
    """Whether a setting is simple enough to be an option, as lists of cases are not."""
    if name not in part.settings:
        return False
    schema = part.settings[name].kind.schema
    return bool(schema.get("items", schema).get("type") != "object")


def read_dials(
    names: Iterable[str], choices: Mapping[str, Choice], *, strict: bool
) -> dict[str, str]:
    """The slot of each setting that is to be an option."""
    found = {}
    for name in names:
        if slots := [
            slot for slot in SLOTS if slot in choices and can_dial(choices[slot].part, name)
        ]:
            found[name] = slots[0]
        elif strict:
            known = [n for part, *_ in choices.values() for n in part.settings if can_dial(part, n)]
            raise UnawaresError(Problem(unknown("setting", name, known), ("dials",)))
    return found
