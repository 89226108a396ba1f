"""2nd edition's check: modifiers change the roll, and each figure adjusts it for itself."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from unawares.dice.notation import d
from unawares.dice.rolls import Modifier
from unawares.model import values as v
from unawares.model.chance import ALWAYS, NEVER, Chance
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import condition, trait
from unawares.rulesets.parts import words as w
from unawares.rulesets.parts.chances import NO_COVER, Cover, Special, is_advantage, rounded
from unawares.rulesets.parts.check import SURPRISE, WATCHING, Check, Stealth, surprise_number
from unawares.rulesets.parts.part import Reading
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import POINTS, ROLLED_CHANCE, by_score, rows, score_rows, setting
from unawares.rulesets.table import Table

ODOUR = trait("odour", "It can be smelt coming.")
CONDITIONS = {
    condition("fleeing", "It is running from something else."): -2,
    condition("panicked", "It is in a panic."): -2,
    w.HEAVY_FOG: -2,
    w.POOR_LIGHT: -1,
    condition("rain", "It is in the rain."): -1,
    w.DARKNESS: -4,
    condition("anticipating", "It expects an attack."): 2,
    condition("suspicious", "It suspects the other side."): 2,
    condition("still", "The air is still, so that sound carries."): 2,
}
_USUAL = Chance(3, 10)
_POINTS_IN_ALL = 10
MODIFIERS, AMBUSH = Rule("Modifiers", ""), Rule("Ambush", "")
STEALTH = Rule(
    "Stealth",
    "`silent` adds to the best of `invisible`, `camouflage` and `hidden`, except that nobody both "
    "hides and moves silently.",
    "The least stealthy opponent counts.",
    "A printed value includes all of a figure's stealth, so it takes the better of that and its "
    "situation, not both.",
)


class Points(NamedTuple):
    """A modifier to the roll. A printed chance may come to a part of a point."""

    value: Fraction | int
    label: str
    fixed: Chance | None = None

    def shown(self) -> Modifier:
        return Modifier(self.label, int(self.value) if self.value % 1 == 0 else float(self.value))


class Peril(NamedTuple):
    """A figure's chance of being surprised, with its own modifiers. Nothing moves a `fixed` one."""

    chance: Fraction
    modifiers: tuple[Modifier, ...] = ()
    fixed: str | None = None


class Mark(NamedTuple):
    """The noisiest opponent; and any die that the side rolled, with the top that it was under."""

    noisiest: Stealth
    die: int | None = None
    top: int | None = None


class ModifiedRoll(Check):
    """A side rolls one die, which circumstances modify and each figure adjusts for itself."""

    name = "modified roll"
    ambush_text = "in ambush"
    base_chance: Chance = setting(
        ROLLED_CHANCE, "The roll that is surprised, and so the die.", _USUAL
    )
    individual: bool = setting(v.FLAG, "Whether each figure rolls its own die.", False)
    surprise_modifiers: Mapping[str, int] = rows(
        POINTS,
        "What each circumstance adds to the roll.",
        {"silent": -2, "invisible": -2, "hidden": -2, "door": 2, "odour": 2, "each_ten": 1}
        | {name.replace(" ", "_"): points for name, points in CONDITIONS.items()},
    )
    dex_reaction: Mapping[str, int] = score_rows("What Dexterity adds to the roll.")
    ambush_costs: int = setting(
        v.whole(0, 100), "The time that an ambush costs before any roll.", 1
    )
    dark_sight: bool = setting(v.FLAG, "Whether infravision ignores poor light and darkness.", True)

    @property
    def by_figure(self) -> bool:
        return True

    def states(self) -> Mapping[str, str]:
        helpless = self.game.attack.states().get("surprised", "can do nothing")
        return {"ambushed": helpless, "ambushes": "may use any attack, and cast spells"}

    def covers(self) -> set[str]:
        return {w.SILENT, w.HIDDEN}

    def reads(self) -> Iterable[str]:
        return *super().reads(), "dex", w.HEAVY_FOG

    def situational(self) -> Iterable[str]:
        yield from (*super().situational(), w.SILENT, w.HIDDEN, w.INVISIBLE, "camouflage", ODOUR)
        yield from (CONDITIONS.keys() - {w.HEAVY_FOG}) | {w.INFRAVISION}

    def check_rules(self) -> Iterable[Rule]:
        base = self.base_chance
        if self.ambush_costs:
            yield AMBUSH.saying(
                "An ambush costs every figure of an unaware side "
                f"{self.game.time(self.ambush_costs)}, "
                "in which spells may be cast. That side then checks for surprise too."
            )
        who = (
            "Each figure rolls"
            if self.individual
            else "A side makes one roll, which each figure adjusts"
        )
        yield SURPRISE.saying(
            f"A figure is surprised on a modified {base.threshold} or less on a d{base.die}. "
            f"{who}.",
            "If a chance does not fit the die, the roll is a d100.",
        )
        yield MODIFIERS.saying(
            "Modifiers change the roll, never the number that it must beat: those of the "
            "opponents' stealth, smell and numbers, of the side's conditions, and of each "
            "figure's own Dexterity.",
            "A point is 10% on any die. The side's `modifier` and a figure's `surprised` "
            "count too, "
            "and a printed chance counts by its distance from the ordinary one, in whole percents.",
            "Any `never` rules surprise out. A figure's own `always`, or that of all its "
            "opponents, makes it certain.",
            "A figure with `infravision` ignores `darkness` and `poor light`."
            if self.dark_sight
            else "",
        )
        yield STEALTH

    def watch_rule(self) -> Rule:
        return WATCHING.saying(
            "If any figures are on `watch`, only they roll, each its own die.",
            "With no watch named, the waking figures of a side with sleepers are its watch. The "
            "rest are surprised exactly when all of the watch are, unless they are never "
            "surprised.",
        )

    def start(self) -> None:
        super().start()
        self._reactions = by_score(self.dex_reaction)
        self._shared: dict[Hashable, list[Points]] = {}
        self._perils: dict[Hashable, Peril] = {}

    def stealth(self, figure: Combatant, cover: Cover) -> Stealth:
        points = self._stealth(figure, cover)
        rank = (-points.value, points.fixed == ALWAYS)
        return Stealth((-1000, False) if points.fixed == NEVER else rank, figure, cover, points)

    def _stealth(self, figure: Combatant, cover: Cover) -> Points:
        printed, worth = self._printed(figure, "surprises", cover), self.surprise_modifiers
        camouflage = self.game.chances.camouflage(figure)
        silent, invisible, hidden = (
            self.game.chances.has(figure, each, cover) for each in (w.SILENT, w.INVISIBLE, w.HIDDEN)
        )
        unseen = [
            (worth["invisible"], "invisible", invisible),
            (-camouflage, "camouflaged", camouflage),
            (worth["hidden"], "hidden", hidden and not silent),
        ]
        parts = sorted((value, word) for value, word, holds in unseen if holds)[:1]
        if silent:
            figure.pass_over("hidden")
            parts.insert(0, (worth["silent"], "silent"))
        if not parts or printed.fixed:
            return printed
        words = " and ".join(word for _, word in parts)
        situation = Points(sum(value for value, _ in parts), f"{figure.name} is {words}")
        if printed.value < situation.value:
            return printed
        figure.pass_over("surprises")
        return situation

    def _printed(self, figure: Combatant, key: str, cover: Cover = NO_COVER) -> Points:
        typed = figure.chance(key)
        chances = (
            self.game.chances.built_in(figure, key, cover) if typed is None else [Special(typed)]
        )
        found = [self._as_points(chance, figure, key) for chance in chances]
        printed = [c.value for c, _ in chances if typed is None and isinstance(c, Chance)]
        if any(is_advantage(chance, key, _USUAL.value) for chance in printed):
            found.append(Points(0, ""))
        best = min if key == "surprises" else max
        return best(found, key=lambda each: each.value, default=Points(0, ""))

    def _as_points(self, special: Special, figure: Combatant, key: str) -> Points:
        chance, base = special.chance, self.base_chance
        if isinstance(chance, int):
            chance += self.surprise_modifiers["door"] if special.at_door else 0
            return Points(chance, f"{figure.name}'s {'stealth' if key == 'surprises' else 'wits'}")
        does = "surprises" if key == "surprises" else "is surprised"
        value = (base.value - Fraction(rounded(100 * chance.value), 100)) * _POINTS_IN_ALL
        return Points(value, f"{figure.name} {does} {chance}", chance if chance.fixed else None)

    def _darkness(self, side: Force) -> list[str]:
        """The conditions that some of a side see through, and that are so each figure's own."""
        dark = [each for each in (w.POOR_LIGHT, w.DARKNESS) if self.dark_sight and side.has(each)]
        return dark if dark and any(f.has(w.INFRAVISION) for f in side.figures) else []

    def shared(self, side: Force, noisiest: Stealth) -> list[Points]:
        """The modifiers that all of a side's figures have."""
        if (side, noisiest) not in self._shared:
            others, worth, dark = side.other, self.surprise_modifiers, self._darkness(side)
            smelly = [figure for figure in others.figures if figure.has(ODOUR)]
            conditions = [each for each in CONDITIONS if side.has(each) and each not in dark]
            self._shared[side, None] = [Points(worth[c.replace(" ", "_")], c) for c in dark]
            self._shared[side, noisiest] = [
                noisiest.why,
                Points(worth["odour"] if smelly else 0, "their odour"),
                Points(worth["each_ten"] * (others.size // 10), f"{others.size:,} opponents"),
                *(Points(worth[each.replace(" ", "_")], each) for each in conditions),
                Points(side.modifier, "the referee's modifier"),
            ]
        return self._shared[side, noisiest]

    def peril(self, figure: Combatant, noisiest: Stealth) -> Peril:
        if (figure, noisiest) not in self._perils:
            self._perils[figure, noisiest] = self._peril(figure, noisiest)
        return self._perils[figure, noisiest]

    def _peril(self, figure: Combatant, noisiest: Stealth) -> Peril:
        own, theirs, base = self._printed(figure, "surprised"), noisiest.why, self.base_chance
        shared = self.shared(figure.side, noisiest)
        if NEVER in (own.fixed, theirs.fixed):
            return Peril(Fraction(0), fixed=(theirs if theirs.fixed == NEVER else own).label)
        if ALWAYS in (own.fixed, theirs.fixed):
            return Peril(
                Fraction(1), fixed=own.label if own.fixed else "every opponent always surprises"
            )
        points = [own, Points(self._reactions[figure.dex], f"Dexterity {figure.dex}")]
        if (dark := self._shared[figure.side, None]) and not figure.has(w.INFRAVISION):
            points += dark
        total = sum(each.value for each in (*shared, *points))
        chance = max(Fraction(0), min(Fraction(1), base.value - Fraction(total, _POINTS_IN_ALL)))
        if (chance * base.die).denominator != 1:
            chance = Fraction(rounded(100 * chance), 100)
        return Peril(chance, tuple(each.shown() for each in points if each.value))

    def _asking(
        self, table: Table, chances: list[Fraction], modifiers: list[Modifier], adjusted: bool
    ) -> tuple[int, list[int], dict[str, Any]]:
        """The die for some chances, the top face of each, and how to ask for it."""
        base = self.base_chance
        die = base.die if all((each * base.die).denominator == 1 for each in chances) else 100
        tops = sorted({rounded(chance * die) for chance in chances})
        if die == base.die == _POINTS_IN_ALL:
            against = f"{base.threshold} or less"
            against += ", but some figures differ" if adjusted else ""
            return die, tops, {"against": against, "target": base.threshold, "modifiers": modifiers}
        if modifiers:  # Points add to a d10, and to no other die.
            table.say(MODIFIERS, f"Each point is 10% of the chance, on a d{die}.", modifiers)
        against = f"{tops[-1]} or less" if len(tops) == 1 else "each figure's own chance"
        return die, tops, {"against": against, "target": tops[-1], "must_name": die != base.die}

    def _shown(self, side: Force, noisiest: Stealth) -> list[Modifier]:
        return [each.shown() for each in self.shared(side, noisiest) if each.value]

    def throw(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        noisiest, lookouts = self.noisiest(side.other, sneak), self.lookouts(side)
        ambushed = self.ambush_costs if side.other.ambush else 0
        if ambushed:
            table.say(
                AMBUSH,
                f"{side.name}: ambushed, so {self.game.time(ambushed)} lost before any roll.",
            )
        watched = len(lookouts) < len(side.figures) or side.figures[0].has(w.WATCH)
        perils = [] if self.individual or watched else [self.peril(f, noisiest) for f in lookouts]
        if not (chances := [each.chance for each in perils if not each.fixed]):
            return Reading(ambushed=ambushed, mark=Mark(noisiest))
        adjusted = any(each.modifiers for each in perils)
        die, tops, how = self._asking(table, [*set(chances)], self._shown(side, noisiest), adjusted)
        top, reading = self.shared_die(table, side, die, tops, **how)
        return reading._replace(ambushed=ambushed, mark=Mark(noisiest, die, top))

    def falls(self, figure: Combatant, reading: Reading) -> bool | None:
        assert isinstance(reading.mark, Mark)
        noisiest, die, top = reading.mark
        chance, _, fixed = self.peril(figure, noisiest)
        if fixed or die is None:
            return bool(chance) if fixed else None
        return top is not None and rounded(chance * die) >= top

    def number(self, table: Table, figure: Combatant, reading: Reading) -> int:
        assert isinstance(reading.mark, Mark)
        noisiest, die, _ = reading.mark
        chance, modifiers, fixed = self.peril(figure, noisiest)
        if (surprised := self.falls(figure, reading)) is None:
            return self._own_roll(table, chance, [*self._shown(figure.side, noisiest), *modifiers])
        if fixed or modifiers:
            top = rounded(chance * (die or 0))
            why = (
                f"since {fixed}" if fixed else f"at risk on {top} or less" if top else "at no risk"
            )
            upshot = "surprised" if surprised else "not surprised"
            table.say(SURPRISE, f"{figure.called}: {upshot}, {why}.", modifiers)
        return (reading.number or 1) if surprised else 0

    def _own_roll(self, table: Table, chance: Fraction, modifiers: list[Modifier]) -> int:
        die, (top,), how = self._asking(table, [chance], modifiers, False)
        numbered = self.game.lost.reads_number

        def read(face: int) -> int:
            return 0 if face > top else surprise_number(face, die) if numbered else 1

        number = table.roll(d(die), "", "surprise", SURPRISE, read, **how)
        table.so("surprised" if number else "not surprised")
        return number

    def immune(self, figure: Combatant, reading: Reading) -> bool:
        assert isinstance(reading.mark, Mark)
        if reading.mark.noisiest.why.fixed == NEVER:
            return True
        awake = not self.game.sleep.sleeps(figure)
        return awake and self._printed(figure, "surprised").fixed == NEVER

    def doing(self, figure: Combatant, time: int, free: bool) -> str | None:
        side = figure.side
        if time > self.ambush_costs:
            return None
        if side.other.ambush and not side.aware:
            return "ambushed"
        return "ambushes" if side.ambush and free and not side.other.aware else None
