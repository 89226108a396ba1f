"""Settles which ruleset an encounter uses, and with what options."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from unawares.errors import Problem, Problems, UnawaresError
from unawares.model.bestiary import Creature
from unawares.model.encounter import Encounter
from unawares.model.figure import Figure
from unawares.model.located import LocatedDict, where_in
from unawares.model.record import keys_of
from unawares.model.rules import HouseRule
from unawares.model.scene import Scene
from unawares.model.values import Value
from unawares.rulesets import registry
from unawares.rulesets.base import Options, Ruleset
from unawares.rulesets.cautions import caution
from unawares.rulesets.composed import composed
from unawares.rulesets.parts import SLOTS
from unawares.rulesets.recipe import can_dial
from unawares.words import series, unknown

DEFAULT_RULES = "add1e"
# The keys by which a house rule is more than its base with other options.
_REMAKING = ("parts", "creatures", "dials", "edition", "game", "unit", "seconds")


class Chosen(NamedTuple):
    """A ruleset with its options, under the name that results show."""

    name: str
    ruleset: type[Ruleset[Any]]
    options: Options
    notes: tuple[str, ...]

    def at(self, encounter: Encounter, count: Callable[[Figure], int]) -> Ruleset[Any]:
        """The ruleset, ready to rule on an encounter. `count` says how many of each entry."""
        kind, own = self.ruleset, [*map(Creature.from_data, self.ruleset.creatures)]
        scene = Scene(encounter, kind.name, kind.uses, count, edition=kind.edition, creatures=own)
        ruleset = kind(scene, self.options)
        caution(ruleset)
        return ruleset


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


def known_options() -> Iterator[tuple[str, Value, str]]:
    """Every option that some ruleset has, or that a house rule could make of a part's setting."""
    for part in (part for slot in SLOTS.values() for part in slot.parts):
        for name, setting in part.settings.items():
            if can_dial(part, name):
                yield name, setting.over(setting.default), setting.help
    for ruleset in (*registry.adopted, *registry.available()[0]):
        yield from (
            (name, key.value, key.help) for name, key in keys_of(ruleset.option_type).items()
        )


def is_option(name: str) -> bool:
    return any(known == name.partition(".")[0] for known, _, _ in known_options())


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
    kinds: Iterable[Value] = (kind for known, kind, _ in known_options() if known == head)
    if ruleset and takes(ruleset, name):
        kinds = [keys_of(ruleset.option_type)[head].value]
    errors = []
    for kind in kinds:
        try:
            kind.read({row: value} if dot else value)
            return
        except UnawaresError as error:
            errors.append(error)
    raise errors[0] if errors else UnawaresError(unknown("option", head, all_options()))


def check_ruleset_names(by_rules: Mapping[str, Any]) -> None:
    problems = Problems()
    for name in by_rules:
        if not (registry.exists(name) or any(name == each.name for each in registry.adopted)):
            message = registry.not_known(name)
            problems.add(message, "by_rules", where=where_in(by_rules, name))
        elif (own := registry.spelled(name)) != name:
            problems.add(
                f"type {own} here, not {name}.", "by_rules", where=where_in(by_rules, name)
            )
    problems.raise_any()


def ruleset_of(rules: HouseRule | str | None) -> type[Ruleset[Any]]:
    if not isinstance(rules, HouseRule):
        return registry.find(rules or DEFAULT_RULES)
    base = registry.find(rules.base) if rules.base else None
    if base and not any(getattr(rules, key) for key in _REMAKING):
        return base
    # Kept on the record, since a sweep asks at every point.
    if "_ruleset" not in vars(rules):
        if rules.edition and not registry.exists(rules.edition):
            raise UnawaresError(Problem(registry.not_known(rules.edition), ("edition",)))
        rules_in_use = replace(rules, edition=rules.edition and registry.spelled(rules.edition))
        vars(rules)["_ruleset"] = composed(rules_in_use, base, rules.name or "house rule")
    made: type[Ruleset[Any]] = vars(rules)["_ruleset"]
    return made


def choose(encounter: Encounter) -> Chosen:
    rules = encounter.rules
    ruleset = ruleset_of(rules)
    name, options = ruleset.name, encounter.options
    notes = []
    if isinstance(rules, HouseRule):
        name = rules.name or (f"{rules.base} (house rule)" if rules.base else "house rule")
        options = layered(rules.options, options)
        notes.append(
            f"{name} is "
            f"{f'a house rule on {rules.base}' if rules.base else 'a ruleset of your own'}."
        )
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
    kind: Any = ruleset.option_type
    try:
        return ruleset.option_type.from_data(data) if data else _usual(kind)
    except UnawaresError as error:
        problems = Problems()
        problems.take(error, "options", where=where_in(typed, next(reversed(data), "")))
        raise OptionsClash(*problems.found) from None


@lru_cache(maxsize=64)
def _usual(option_type: Any) -> Options:
    usual: Options = option_type.from_data({})
    return usual


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def edition_named(rules: HouseRule | str | None) -> str:
    """The ruleset whose creatures these rules go by."""
    ruleset = ruleset_of(rules)
    return ruleset.edition or ruleset.name
