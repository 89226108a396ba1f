"""A ruleset that is nothing but its parts, as a file gives them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import make_dataclass
from typing import Any, ClassVar

from unawares.errors import Problem, UnawaresError
from unawares.model.record import key
from unawares.model.rules import HouseRule, option_name
from unawares.model.scene import Combatant, Force
from unawares.rulesets.base import Options, Ruleset
from unawares.rulesets.game import Choice, Game
from unawares.rulesets.parts.part import Opening
from unawares.rulesets.recipe import check_whole, read_dials, read_parts
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table
from unawares.words import quote


def described(ruleset: type[Ruleset[Any]], options: Options | None = None) -> tuple[Rule, ...]:
    """The text of a ruleset's parts under some options, each rule with its source."""
    found = []
    for slot, part in ruleset.fitted(options).parts.items():
        choice = ruleset.choices.get(slot, Choice(type(part), {}))
        rules = list(part.rules())
        for rule in rules:
            rulings = (*rule.rulings, *(choice.rulings if rule is rules[-1] else ()))
            source, checked = (choice.source, choice.checked) if rule.book else ("", "no")
            found.append(Rule(rule.name, rule.book, *rulings, source=source, checked=checked))
    return tuple(found)


class _Described:
    """Words a ruleset only when it is asked to, which a ruling never does."""

    def __get__(self, instance: object, ruleset: type[Ruleset[Any]]) -> tuple[Rule, ...]:
        return described(ruleset)


class Composed(Ruleset[Opening]):
    procedure: ClassVar[Any] = _Described()

    def surprise(self, table: Table) -> Opening:
        return self.slots.surprise.open(table)

    def distance(self, table: Table, state: Opening) -> int | None:
        return self.slots.distance.feet(table, state)

    def first(self, table: Table, state: Opening) -> Force | None:
        return self.slots.order.first(table, state)

    def degree(self, state: Opening, side: Force) -> str | None:
        return self.slots.surprise.degree(state, side)

    def turn_sequence(
        self, table: Table, first: Force | None, tie: Callable[[], float]
    ) -> Sequence[Combatant]:
        return self.slots.order.turn_sequence(table, first, tie)

    def afterwards(self, table: Table, state: Opening, first: Force | None) -> None:
        self.slots.order.afterwards(table, state, first)

    def roll_reaction(self, table: Table, state: Opening) -> str | None:
        return self.slots.reaction.roll(table, anyway=state.approach.holds_back)

    def free_rounds(self, state: Opening, side: Force, lead: int) -> int:
        return 0 if self.slots.order.no_free_time(state) else lead

    def doing(self, state: Opening, figure: Combatant, lost: int, time: int, free: bool) -> str:
        slots = self.slots
        if word := slots.surprise.doing(figure, time, free):
            return word
        if slots.sleep.sleeps(figure):
            asleep_until = lost - slots.sleep.waking_time(figure)
            return "asleep" if time <= asleep_until else "waking" if time <= lost else "awake"
        if time <= lost:
            return slots.lost.doing(figure, time)
        if word := slots.order.no_free_time(state):
            return word
        if free and slots.closing.shoots(figure):
            return slots.closing.shooting()
        return "free" if free else "ready"


def _option_type(choices: Mapping[str, Choice], dials: Mapping[str, str]) -> type[Options]:
    fields = []
    for name, slot in dials.items():
        setting = choices[slot].part.settings[name]
        default = choices[slot].values.get(name, setting.default)
        fields.append((name, Any, key(setting.over(default), setting.help, default)))

    def check(options: Options) -> None:
        for slot in set(dials.values()):
            dialled = {name: getattr(options, name) for name in dials if dials[name] == slot}
            choices[slot].part(_NO_GAME, {**choices[slot].values, **dialled}).check()

    how: dict[str, Any] = {"frozen": True, "kw_only": True, "repr": False, "eq": False}
    return make_dataclass("Dials", fields, bases=(Options,), namespace={"_check": check}, **how)


_NO_GAME = Game("round", {}, {})


def composed(rule: HouseRule, base: type[Ruleset[Any]] | None, name: str) -> type[Ruleset[Any]]:
    """The ruleset that a file describes. Results know it by `name`."""
    if base and not issubclass(base, Composed):
        if rule.parts:
            message = f"{quote(base.name)} is written in Python, so only its options can change."
            raise UnawaresError(Problem(message, ("parts",)))
        return type(base.__name__, (base,), {"creatures": (*base.creatures, *rule.creatures)})
    old = base or Composed
    source = rule.source or f"the house rule {rule.name or ''}".strip()
    choices = read_parts(rule.parts, old.choices, source, rule.checked or "no")
    check_whole(choices, rule.parts)
    entries = [entry for entry in rule.parts.values() if isinstance(entry, Mapping)]
    written = [option_name(str(each)) for entry in entries for each in entry]
    dials = read_dials(
        (*old.dials, *(written if rule.dials is None else ())), choices, strict=False
    )
    dials |= read_dials(rule.dials or (), choices, strict=True)
    unit = rule.unit or old.unit
    game = Game(unit, choices, {})
    legend = dict(Ruleset.legend)
    for part in game.parts.values():
        legend |= part.states()
    return type(
        "Composed",
        (Composed,),
        {
            "name": name,
            "title": rule.title or (base.title if base else name),
            "family": game.surprise.family,
            "group": rule.group or old.group,
            "edition": rule.edition or (base and (base.edition or base.name)),
            "game_name": rule.game or old.game_name,
            "creatures": (*old.creatures, *rule.creatures),
            "unit": unit,
            "seconds": rule.seconds or (None if rule.unit else old.seconds),
            "choices": choices,
            "dials": dials,
            "option_type": _option_type(choices, dials),
            "first_wording": game.order.first_wording,
            "legend": legend,
        },
    )
