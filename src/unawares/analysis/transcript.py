"""The table at which one ruling is played, and which keeps its record."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from unawares.dice.notation import Dice
from unawares.dice.rolls import Ask, Modifier, Roll
from unawares.dice.sources import OutOfTheFight, PlayedDice
from unawares.model.ruling import Span, Step
from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.base import OUT
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import REFEREE, STARTLED, Recovery, Table, Thrower
from unawares.words import fold, series, unknown

T = TypeVar("T", bound=Hashable)


@dataclass(eq=False, repr=False)
class Single:
    """One single figure in play. `spans` are the turns of its recovery so far."""

    name: str
    lost: int | None = None
    recovery: Recovery | None = None
    out: bool = False
    startled: bool = False
    spans: list[Span] = field(default_factory=list)


def _tag(name: str) -> str:
    """A name as one word of a list of dice."""
    return re.sub(r"[ ,;:@]+", "-", fold(name))


def _sentence(roll: Roll) -> str:
    ask = roll.ask
    total = roll.face + sum(each.value for each in ask.modifiers)
    text = f"Rolled {roll.face}" if ask.who == REFEREE else f"{ask.who} rolled {roll.face}"
    text = f"Turn {ask.turn}. {text}" if ask.turn else text
    making = f", making {total:g}" if ask.modifiers else ""
    if ask.purpose == "surprise" and ask.against:
        return f"{text}{making} (surprised on {re.sub('^1 or less', 'a 1', ask.against)})."
    return f"{text} for {ask.purpose}{making}{f', against {ask.against}' if ask.against else ''}."


class TranscribingTable(Table):
    def __init__(self, scene: Scene, dice: PlayedDice) -> None:
        self.dice = dice
        self.steps: list[Step] = []
        self.stressed: list[str] = []
        self.singles = {figure: [*map(Single, names)] for figure, names in scene.names.items()}
        self.turn: int | None = None
        self.first: Force | None = None
        self.tied = False
        self.ranks: dict[Combatant, tuple[int, ...]] = {}
        self._own_dice = ""

    def _roll(
        self,
        dice: Dice,
        who: str,
        purpose: str,
        rule: Rule,
        read: Callable[[int], Any] | None,
        how: dict[str, Any],
    ) -> Any:
        while self.turn and (departure := self.dice.departure()):
            self._put_out(*departure, now=self.turn)
        roll = self.dice.roll(dice, self._ask(dice, who, purpose, rule, **how))
        self.steps.append(Step(rule.name, _sentence(roll), roll.ask.modifiers, roll))
        return read(roll.face) if read else roll.face

    def _ask(
        self,
        dice: Dice,
        who: str,
        purpose: str,
        rule: Rule,
        *,
        against: str = "",
        target: int | None = None,
        modifiers: Sequence[Modifier] = (),
        must_name: bool = False,
    ) -> Ask:
        return Ask(
            die=dice.name,
            who=who or self._own_dice,
            purpose=purpose,
            rule=rule.name,
            against=against,
            target=target,
            modifiers=tuple(modifiers),
            lowest=dice.lowest,
            highest=dice.highest,
            must_name=must_name,
            can_be_out=self.turn is not None,
            turn=self.turn,
        )

    def opposed(
        self, dice: Dice, rule: Rule, one: Thrower, other: Thrower, read: Callable[[int], T]
    ) -> T:
        faces, total = [], None
        for who, purpose, how in (one, other):
            to_beat: dict[str, Any] = {} if total is None else {"against": f"{total:g}"}
            faces.append(self._roll(dice, who, purpose, rule, None, to_beat | how))
            total = faces[-1] + sum(each.value for each in how.get("modifiers", ()))
            if "target" in how:
                margin = how["target"] - total
                by = f"by {abs(margin):g}" if margin else "exactly"
                self.so(f"made {by}" if margin >= 0 else f"missed {by}")
        return read(faces[0] - faces[1])

    def with_edge(
        self, edge: int, dice: Dice, who: str, purpose: str, rule: Rule, **how: Any
    ) -> int:
        if not edge:
            return int(self._roll(dice, who, purpose, rule, None, how))
        word = "advantage" if edge > 0 else "disadvantage"
        faces = [self.roll(dice, who, f"{purpose} with {word}, die {n} of 2", rule) for n in (1, 2)]
        kept: int = max(faces) if edge > 0 else min(faces)
        modifiers = tuple(how.get("modifiers", ()))
        total = kept + sum(each.value for each in modifiers)
        self.so(f"{kept} counts{f', making {total:g}' if modifiers else ''}")
        self.steps[-1] = replace(self.steps[-1], modifiers=modifiers)
        return kept

    def _extreme(
        self,
        pick: Callable[[list[Any]], Any],
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        args: tuple[Hashable, ...],
        singly: bool,
    ) -> T:
        found = []
        for figure in figures:
            for name in (
                [single.name for single in self.singles[figure]] if singly else [figure.called]
            ):
                self._own_dice, before = name, len(self.dice.rolls)
                found.append(procedure(self, figure, *args))
                if len(self.dice.rolls) == before:  # so the rest are alike
                    break
        picked: T = pick(found)
        return picked

    def needless(self, dice: Dice, rule: Rule, sides: Sequence[Force], bare: bool) -> None:
        if given := self.dice.pass_over(dice, len(sides), bare):
            self.say(rule, f"No roll is needed, so {series(given)} went unused.")

    def at_once(self) -> None:
        self.tied = True

    def rank(self, figure: Combatant, *place: int) -> None:
        self.ranks[figure] = place

    def least_lost(self, figure: Combatant) -> int:
        return min(single.lost or 0 for single in self.singles[figure])

    def has_won(self, side: Force) -> None:
        self.first = side

    def so(self, upshot: str) -> None:
        last = self.steps[-1]
        self.steps[-1] = Step(last.rule, f"{last.text[:-1]}: {upshot}.", last.modifiers, last.roll)

    def say(self, rule: Rule, text: str, modifiers: Sequence[Modifier] = ()) -> None:
        self.steps.append(Step(rule.name, text, tuple(modifiers)))

    def stress(self, text: str) -> None:
        self.stressed.append(text)

    def part(self, procedure: Callable[..., T], *args: Hashable) -> T:
        return procedure(self, *args)

    def each(
        self, side: Force, procedure: Callable[..., int | Recovery | None], *args: Hashable
    ) -> None:
        for figure in side.figures:
            end, rolls_dice = None, True
            for single in self.singles[figure]:
                # With no dice of their own, an entry's figures are alike, and explained once.
                if rolls_dice:
                    self._own_dice, before = single.name, len(self.dice.rolls)
                    end = procedure(self, figure, *args)
                    rolls_dice = len(self.dice.rolls) > before
                if isinstance(end, int):
                    single.lost, single.recovery, single.startled = (
                        max(0, end),
                        None,
                        end == STARTLED,
                    )
                elif end is not None:
                    single.lost, single.recovery = None, end

    def _settled(self, side: Force) -> list[int | Recovery]:
        singles = (single for figure in side.figures for single in self.singles[figure])
        ends = (STARTLED if each.startled else each.recovery or each.lost for each in singles)
        return [end for end in ends if end is not None]

    def all_lose(self, side: Force, lost: int) -> bool:
        return all(end == lost for end in self._settled(side))

    def none_lose(self, side: Force, lost: int) -> bool:
        return lost not in self._settled(side)

    def settle_the_rest(self) -> None:
        for singles in self.singles.values():
            for single in singles:
                if single.lost is None and single.recovery is None:
                    single.lost = 0

    def recover(self, order: Sequence[Combatant]) -> None:
        """Play turn after turn, in this order, until nobody is helpless."""
        helpless = [single for figure in order for single in self.singles[figure]]
        turn = 0
        while helpless := [single for single in helpless if single.recovery]:
            self.turn = turn = turn + 1
            for single in helpless:
                if single.recovery:  # unless it was put out earlier in this turn
                    self._take_turn(single, turn)
        self.turn = None

    def _put_out(self, name: str, turn: int | None, now: int) -> None:
        """Take a helpless figure out of the fight, in any turn since its last roll."""
        helpless = [single for each in self.singles.values() for single in each if single.recovery]
        named = [each for each in helpless if _tag(each.name) == _tag(name or self._own_dice)]
        if not named:
            raise self.dice.error(unknown("helpless figure", name, [s.name for s in helpless[:50]]))
        single, turn = named[0], now if turn is None else turn
        earliest = 1 + max((s.end for s in single.spans if s.roll is not None), default=0)
        if not min(earliest, now) <= turn <= now:
            raise self.dice.error(
                f"{single.name} cannot be put out in turn {turn}, only from turn "
                f"{min(earliest, now)} to {now}. Take back its later rolls, or give a later turn."
            )
        self.dice.used.append(f"out:{_tag(single.name)}@{turn}")
        self._take_out(single, turn)
        if single.name == self._own_dice:
            raise OutOfTheFight

    def _take_out(self, single: Single, turn: int) -> None:
        single.lost, single.recovery, single.out = turn, None, True
        kept = [span for span in single.spans if span.start < turn or span.roll is not None]
        single.spans = [s if s.roll else replace(s, end=min(s.end, turn - 1)) for s in kept]
        self.say(OUT, f"{single.name}: out of the fight in turn {turn}.")

    def _take_turn(self, single: Single, turn: int) -> None:
        assert single.recovery is not None
        self._own_dice, before = single.name, len(self.dice.rolls)
        try:
            word, single.recovery = single.recovery.turn(self)
        except OutOfTheFight:
            if not single.out:
                self._take_out(single, turn)
            return
        if len(self.dice.rolls) > before:
            roll = self.dice.rolls[-1]
            single.spans.append(Span(word, turn, turn, roll.face, roll.ask.target))
        elif single.spans and (single.spans[-1].state, single.spans[-1].roll) == (word, None):
            single.spans[-1] = replace(single.spans[-1], end=turn)
        else:
            single.spans.append(Span(word, turn, turn))
        if single.recovery is None:
            single.lost = turn
