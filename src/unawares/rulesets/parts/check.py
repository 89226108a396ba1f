"""What every surprise check of the D&D family shares: who rolls, and who loses what."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import total_ordering
from typing import Any

from unawares.dice.notation import d
from unawares.model import values as v
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import figure_key
from unawares.rulesets.parts.chances import NO_COVER, Cover
from unawares.rulesets.parts.part import DND, Opening, Part, Reading, Shock
from unawares.rulesets.parts.words import HIDDEN, SILENT, WATCH
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table
from unawares.words import series

MOVE_SILENTLY = figure_key(
    "move_silently", v.PERCENT, "Its chance to be silent, in percent, rolled before any other die."
)
HIDE = figure_key(
    "hide", v.PERCENT, "Its chance to be hidden, in the same way.", aliases=("hide in shadows",)
)
_SKILLS = {MOVE_SILENTLY: (SILENT, "moving silently"), HIDE: (HIDDEN, "hiding")}

AWARE = Rule(
    "Awareness",
    "A side that is aware rolls no surprise die and is never surprised. Whether a warning or open "
    "ground makes it aware is for the referee to say.",
    "A side in `ambush` is aware.",
)
SKILLS = Rule(
    "Thief skills",
    "",
    "A figure with `move_silently` or `hide` rolls a d100 for each before any other die, and at "
    "or under it is `silent` or `hidden`.",
)
_NO_SHOCK = Shock()
SURPRISE = Rule("Surprise", "")
WATCHING = Rule("Watch", "")


class Surprise(Part):
    def open(self, table: Table) -> Opening:
        """Roll the sides' dice, and settle every figure's lost time."""
        return Opening()

    def degree(self, opening: Opening, side: Force) -> str | None:
        return None

    def hides(self, side: Force) -> bool:
        """Whether a side whose opponents are all surprised can have been hidden from them."""
        return True

    def doing(self, figure: Combatant, time: int, free: bool) -> str | None:
        """A word of its own for the timeline."""
        return None


@total_ordering
class Stealth:
    """How stealthy a figure is. Equal ranks are one branch, so the rank must settle the check."""

    __slots__ = ("cover", "figure", "rank", "why")

    def __init__(self, rank: Any, figure: Combatant, cover: Cover, why: Any = None) -> None:
        self.rank, self.figure, self.cover, self.why = rank, figure, cover, why

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stealth) and self.rank == other.rank

    def __lt__(self, other: "Stealth") -> bool:
        return bool(self.rank < other.rank)

    def __hash__(self) -> int:
        return hash(self.rank)


class Check(Surprise):
    """A side rolls as one, or else `by_figure`, where each lookout stands or falls alone."""

    family = DND
    skills: bool = setting(v.FLAG, "Whether `move_silently` and `hide` are rolled for.", True)
    ambush_text = "in ambush, which here means only aware"

    @property
    def by_figure(self) -> bool:
        return False

    def stealth(self, figure: Combatant, cover: Cover) -> Stealth:
        """A figure's stealth. The lowest on a side is that side's."""
        raise NotImplementedError

    def throw(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        """Roll the die, if there is one, of a side that is not aware."""
        raise NotImplementedError

    def number(self, table: Table, figure: Combatant, reading: Reading) -> int:
        """Figure by figure: a lookout's own surprise number, or 0."""
        raise NotImplementedError

    def falls(self, figure: Combatant, reading: Reading) -> bool | None:
        """Figure by figure: whether a lookout is surprised, or None if it has a die of its own."""
        return None

    def immune(self, figure: Combatant, reading: Reading) -> bool:
        """Figure by figure: whether one that keeps no watch escapes even so."""
        return False

    def covers(self) -> set[str]:
        """The traits of stealth that count in this game."""
        return set(self.game.chances.situational())

    def _skills(self) -> list[str]:
        covers = self.covers() if self.skills else ()
        return [skill for skill, (trait, _) in _SKILLS.items() if trait in covers]

    def reads(self) -> Iterable[str]:
        return self._skills()

    def situational(self) -> Iterable[str]:
        return "modifier", "surprises", "surprised", WATCH

    def rules(self) -> Iterable[Rule]:
        yield AWARE
        yield from [SKILLS] if self._skills() else ()
        yield from self.check_rules()
        yield self.watch_rule()

    def check_rules(self) -> Iterable[Rule]:
        return ()

    def watch_rule(self) -> Rule:
        if self.by_figure:
            return WATCHING.saying(
                "",
                "If any figures are on `watch`, only they check. The rest, and any sleepers, are "
                "surprised exactly when all of those are.",
            )
        return WATCHING.saying("", "If any figures are on `watch`, only their chances count.")

    def start(self) -> None:
        self._lookouts: dict[Force, dict[Combatant, None]] = {}
        self._noisiest: dict[Force, tuple[Stealth, Stealth]] = {}
        self._skilled = {
            side: any(MOVE_SILENTLY in f.given or HIDE in f.given for f in side.figures)
            for side in self.scene.sides
        }

    def lookouts(self, side: Force) -> Mapping[Combatant, None]:
        """Those of a side who might notice: its watch, or else all who are awake."""
        if side not in self._lookouts:
            awake = [figure for figure in side.figures if not self.game.sleep.sleeps(figure)]
            watch = [figure for figure in awake if figure.has(WATCH)]
            self._lookouts[side] = dict.fromkeys(watch or awake)
        return self._lookouts[side]

    def _range(self, side: Force) -> tuple[Stealth, Stealth]:
        """The least and the most stealthy of a side, before any roll."""
        if side not in self._noisiest:
            ranks = [self.stealth(figure, NO_COVER) for figure in side.figures]
            self._noisiest[side] = min(ranks), max(ranks)
            varied = ranks if self.worse(*self._noisiest[side]) else []
            doubted = [each for each in varied if each.figure.doubtful]
            sure = min((each for each in varied if not each.figure.doubtful), default=None)
            if spoilers := [e.figure.name for e in doubted if sure and self.worse(e, sure)]:
                self.scene.warn(
                    f"The stealth of {side.name} is lost to {series(spoilers, most=4)}, "
                    "whose kind is "
                    "unknown or in doubt. Say what that is, or leave it out."
                )
        return self._noisiest[side]

    def worse(self, one: Stealth, other: Stealth) -> bool:
        """Whether one figure has a lower chance to surprise, and not just a smaller die."""
        return bool(one.rank[0] < other.rank[0])

    def noisiest(self, side: Force, sneak: Hashable) -> Stealth:
        """The least stealthy of a side, after any rolls for stealth."""
        usual = self._range(side)[0]
        return sneak if isinstance(sneak, Stealth) else usual

    def spoiling(self, noisiest: Stealth) -> str:
        """The words for a figure that keeps its side from being stealthier."""
        side = noisiest.figure.side
        spoils = self.worse(noisiest, self._range(side)[1])
        return f"{side.name} can be no stealthier than {noisiest.figure.name}" if spoils else ""

    def sneak(self, table: Table, side: Force) -> Hashable:
        """Roll for a side's stealth, if it has dice for that."""
        if self._skilled[side] and self._skills():
            return table.lowest(side.figures, self._steals)
        return None

    def _steals(self, table: Table, figure: Combatant) -> Stealth:
        cover = set()
        for skill in self._skills():
            trait, purpose = _SKILLS[skill]
            if (chance := figure.value(skill)) is not None:
                how: dict[str, Any] = {"against": f"{chance} or less", "target": chance}
                made = table.roll(d(100), "", purpose, SKILLS, chance.__ge__, **how)
                table.so(trait if made else f"not {trait}")
                cover |= {trait} if made else set()
        return self.stealth(figure, frozenset(cover))

    def open(self, table: Table) -> Opening:
        self.game.scouts.explain(table)
        sneaks = {side.other: self.sneak(table, side) for side in self.scene.sides}
        return self.game.order.approach(table, self.game.places.meet(table, sneaks))

    def aware(self, table: Table, side: Force) -> bool:
        if side.aware:
            how = self.ambush_text if side.ambush else "aware"
            how = f"aware, as {side.alerted}" if side.alerted else how
            table.say(AWARE, f"{side.name}: {how}, so no surprise roll.")
        return side.aware

    def roll(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        if self.aware(table, side):
            return Reading()
        return self.game.lost.overwhelm(table, side) or self.throw(table, side, sneak)

    def settle(self, table: Table, side: Force, reading: Reading) -> Shock:
        """Settle what each figure of a side loses."""
        order, lost = self.game.order, self.game.lost
        if self.by_figure and not side.aware and not reading.bare:
            return self._settle_singly(table, side, reading)
        length = lost.length(table, side.name, reading)
        table.each(side, self._loses, length, reading.bare)
        if not length:
            return _NO_SHOCK
        shock = lost.shock(table, side, length, reading.bare)
        caught = frozenset(side.figures if shock.level and order.reads_caught else ())
        return Shock(shock.level, shock.least if order.reads_least else 0, caught)

    def _loses(self, table: Table, figure: Combatant, length: int, bare: bool) -> int:
        return self.game.sleep.woken(table, figure, self.game.lost.of(table, figure, length, bare))

    def _settle_singly(self, table: Table, side: Force, reading: Reading) -> Shock:
        order, lookouts = self.game.order, self.lookouts(side)
        table.each(side, self._lookout_loses, reading)
        others = len(lookouts) < len(side.figures)
        asked = others or order.reads_least or order.reads_caught
        failed = asked and table.none_lose(side, reading.ambushed)
        if lookouts:
            level = not table.all_lose(side, 0)
        else:
            level = bool(reading.ambushed) or not all(self.immune(f, reading) for f in side.figures)
        if others:
            table.each(side, self._other_loses, reading, failed)
        caught = self._caught(side, reading, failed) if order.reads_caught else frozenset()
        least = int(failed) + reading.ambushed if order.reads_least else 0
        return Shock(int(level), least, caught)

    def _caught(self, side: Force, reading: Reading, failed: bool) -> frozenset[Combatant]:
        lookouts = self.lookouts(side)
        return frozenset(
            f
            for f in side.figures
            if (
                failed or self.falls(f, reading)
                if f in lookouts
                else failed and not self.immune(f, reading)
            )
        )

    def _figure_loses(self, table: Table, figure: Combatant, reading: Reading, number: int) -> int:
        length = self.game.lost.length(table, "", Reading(number))
        lost = self.game.lost.of(table, figure, length, False)
        return max(0, lost) + reading.ambushed if reading.ambushed else lost

    def _lookout_loses(self, table: Table, figure: Combatant, reading: Reading) -> int | None:
        if figure not in self.lookouts(figure.side):
            return None
        return self._figure_loses(table, figure, reading, self.number(table, figure, reading))

    def _other_loses(
        self, table: Table, figure: Combatant, reading: Reading, failed: bool
    ) -> int | None:
        lookouts = self.lookouts(figure.side)
        if figure in lookouts:
            return None
        immune = self.immune(figure, reading)
        if not immune:
            figure.pass_over("surprised")
        why = "all who keep watch are" if lookouts else "nobody is awake"
        upshot = f"surprised, as {why}" if failed and not immune else "not surprised"
        table.say(WATCHING, f"{figure.called}: {upshot}.")
        number = (reading.number or 1) if failed and not immune else 0
        return self.game.sleep.woken(
            table, figure, self._figure_loses(table, figure, reading, number)
        )

    def shared_die(
        self, table: Table, side: Force, die: int, tops: Sequence[int], **how: Any
    ) -> tuple[int | None, Reading]:
        """Roll one die that each figure reads against its own top face, of these rising `tops`.

        Gives the lowest top that the face is within, and the reading.
        """
        numbered, faced = self.game.lost.reads_number, self.game.distance.reads_face
        numbered = numbered or self.game.distance.reads_number

        def read(face: int) -> tuple[int | None, Reading]:
            top = next((top for top in tops if face <= top), None)
            number = 0 if top is None else surprise_number(face, die) if numbered else 1
            return top, Reading(number, face if faced else 0)

        top, reading = table.roll(d(die), side.name, "surprise", SURPRISE, read, **how)
        table.so(
            "not surprised"
            if top is None
            else "surprised"
            if top == tops[0]
            else "some are surprised"
        )
        return top, reading


def surprise_number(face: int, die: int) -> int:
    return -(-face * 6 // 100) if die == 100 else face
