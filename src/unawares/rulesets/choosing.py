"""Settles which ruleset an encounter uses, and with what options."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from unawares.errors import Problems, UnawaresError
from unawares.model.encounter import Encounter
from unawares.model.located import LocatedDict, where_in
from unawares.model.record import keys_of
from unawares.model.rules import HouseRule
from unawares.rulesets import registry
from unawares.rulesets.base import Options, Ruleset
from unawares.words import series, unknown

DEFAULT_RULES = "add1e"


class Chosen(NamedTuple):
    """A ruleset with its options, under the name that results show."""

    name: str
    ruleset: type[Ruleset[Any]]
    options: Options
    notes: tuple[str, ...]


class OptionsClash(UnawaresError):
    """Options that are each sound, but not together."""


def layered(*layers: Mapping[str, Any]) -> LocatedDict:
    """Options from several places. A later one wins."""
    found = LocatedDict()
    for layer in layers:
        for name, value in layer.items():
            found.pop(name, None)
            found.put(name, value, where_in(layer, name))
    return found


def takes(ruleset: type[Ruleset[Any]], option: str) -> bool:
    return option.partition(".")[0] in keys_of(ruleset.option_type)


def all_options() -> list[str]:
    rulesets, _ = registry.available()
    return list(dict.fromkeys(name for each in rulesets for name in keys_of(each.option_type)))


def check_options(options: Mapping[str, Any], ruleset: type[Ruleset[Any]] | None = None) -> None:
    """Refuse an option that no ruleset has, or a value that its ruleset cannot take."""
    problems = Problems()
    for name, value in options.items():
        try:
            _check_option(name, value, ruleset)
        except UnawaresError as error:
            problems.take(error, "options", name, where=where_in(options, name))
    problems.raise_any()


def _check_option(name: str, value: object, ruleset: type[Ruleset[Any]] | None) -> None:
    head, dot, row = name.partition(".")
    errors = []
    for owner in [ruleset] if ruleset and takes(ruleset, name) else _owners(name):
        try:
            keys_of(owner.option_type)[head].value.read({row: value} if dot else value)
            return
        except UnawaresError as error:
            errors.append(error)
    raise errors[0]


def _owners(option: str) -> list[type[Ruleset[Any]]]:
    owners = [each for each in registry.available()[0] if takes(each, option)]
    if not owners:
        raise UnawaresError(unknown("option", option.partition(".")[0], all_options()))
    return owners


def check_ruleset_names(by_rules: Mapping[str, Any]) -> None:
    problems = Problems()
    for name in by_rules:
        if not registry.exists(name):
            message = unknown("ruleset", name, registry.names())
            problems.add(message, "by_rules", where=where_in(by_rules, name))
    problems.raise_any()


def ruleset_of(rules: HouseRule | str | None) -> type[Ruleset[Any]]:
    return registry.find(rules.base if isinstance(rules, HouseRule) else rules or DEFAULT_RULES)


def choose(encounter: Encounter) -> Chosen:
    rules = encounter.rules
    ruleset = ruleset_of(rules)
    name, options = ruleset.name, encounter.options
    notes = []
    if isinstance(rules, HouseRule):
        name = rules.name or f"{ruleset.name} (house rule)"
        options = layered(rules.options, options)
        notes.append(f"{name} is a house rule on {ruleset.name}.")
        its = {o: _written(value) for o, value in rules.options.items()}
        if lost := [f"{o}={value}" for o, value in its.items() if value != _written(options[o])]:
            notes.append(f"The encounter's options replace these of {name}: {', '.join(lost)}.")

    problems = Problems()
    with problems.at():
        check_options(options, ruleset)
    keyed = [figure.by_rules for side in encounter.sides for figure in side.figures]
    for by_rules in filter(None, (*keyed, *(kind.by_rules for kind in encounter.creatures))):
        with problems.at():
            check_ruleset_names(by_rules)
    problems.raise_any()

    own = {option: value for option, value in options.items() if takes(ruleset, option)}
    if own:
        notes.append(f"Options: {', '.join(f'{o}={_written(v)}' for o, v in own.items())}.")
    if others := [option for option in options if option not in own]:
        notes.append(f"Not used by {ruleset.name}, among the options: {series(others)}.")
    return Chosen(name, ruleset, _build(ruleset, own, options), tuple(notes))


def _build(ruleset: type[Ruleset[Any]], own: Iterable[str], typed: Mapping[str, Any]) -> Options:
    data: dict[str, Any] = {}
    for name in own:
        head, dot, row = name.partition(".")
        data[head] = {**data.get(head, {}), row: typed[name]} if dot else typed[name]
    try:
        return ruleset.option_type.from_data(data)
    except UnawaresError as error:
        problems = Problems()
        problems.take(error, "options", where=where_in(typed, next(reversed(data), "")))
        raise OptionsClash(*problems.found) from None


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
