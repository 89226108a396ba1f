"""Checks in which each figure has a range of its own, as in Basic Fantasy and ACKS."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from unawares.dice.notation import Dice, d
from unawares.dice.rolls import Modifier
from unawares.model import values as v
from unawares.model.chance import ALWAYS, NEVER, Chance
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import FIGURE_KEYS
from unawares.rulesets.parts.chances import Cover, rounded
from unawares.rulesets.parts.check import SURPRISE, Check, Stealth
from unawares.rulesets.parts.part import Reading
from unawares.rulesets.parts.side_die import CHANCE
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import ROLLED_CHANCE, SMALL_DICE, setting
from unawares.rulesets.table import Table
from unawares.words import series

_FIXED = (
    "A figure's own `never`, or an opponent's, rules surprise out. Failing that, its own "
    "`always`, or that of all its opponents, makes it certain."
)


class Mark(NamedTuple):
    """The noisiest opponent, and the lowest range that the side's die fell within."""

    noisiest: Stealth
    top: int | None = None


class FigureRange(Check):
    """A side rolls one die, and each figure reads it against its own range."""

    name = "figure's range"
    base_chance: Chance = setting(
        ROLLED_CHANCE, "The ordinary chance of surprise, and so its die.", Chance(2, 6)
    )
    ambush_range: int | None = setting(
        v.or_none(v.whole(0, 100)), "The least range against a side in ambush."
    )

    @property
    def by_figure(self) -> bool:
        return True

    def check_rules(self) -> Iterable[Rule]:
        ambush = f" Against an ambush it is at least {self.ambush_range}."
        yield SURPRISE.saying(
            f"A side rolls one d{self.base_chance.die}, and each figure is surprised if that is "
            f"within its own range, which is ordinarily 1 to {self.base_chance.threshold}."
            + (ambush if self.ambush_range else ""),
        )
        yield self.chance_rule()

    def chance_rule(self) -> Rule:
        return CHANCE.saying(
            "Stealthy opponents widen a figure's range, and its own alertness narrows it.",
            "The range is the lowest `surprises` among the opponents, moved by the figure's own "
            "`surprised` less the ordinary chance, and less the side's `modifier`. A chance on "
            "another die goes to the nearest face.",
            _FIXED,
        )

    def start(self) -> None:
        super().start()
        self.ambush_text = "in ambush" if self.ambush_range else Check.ambush_text
        self._own: dict[Combatant, Chance] = {}

    def faces(self, chance: Chance) -> int:
        return rounded(chance.value * self.base_chance.die)

    def stealth(self, figure: Combatant, cover: Cover) -> Stealth:
        chance = self.game.chances.printed(figure, "surprises", self.base_chance, cover)
        if chance.fixed:
            rank = (-1, False) if chance == NEVER else (self.base_chance.die, True)
            return Stealth(rank, figure, cover, f"{figure.name} {chance} surprises")
        top = self.faces(chance) + self.game.chances.pips(figure, cover)
        why = "" if top == self.base_chance.threshold else f"{figure.name} surprises {chance}"
        if figure.side.ambush and top < (self.ambush_range or 0):
            top, why = self.ambush_range or 0, "it is an ambush"
        return Stealth((min(top, self.base_chance.die), False), figure, cover, why)

    def own(self, figure: Combatant) -> Chance:
        if figure not in self._own:
            self._own[figure] = self.game.chances.printed(figure, "surprised", self.base_chance)
        return self._own[figure]

    def settled(self, figure: Combatant, noisiest: Stealth) -> bool | None:
        """Whether a figure is surprised, where no die can change that."""
        if self.own(figure) == NEVER or noisiest.rank[0] < 0:
            return False
        return True if self.own(figure) == ALWAYS or noisiest.rank[1] else None

    def top(self, figure: Combatant, noisiest: Stealth) -> int:
        """The highest face on which a figure is surprised, which may be off the die."""
        own = self.faces(self.own(figure)) - self.base_chance.threshold
        return int(noisiest.rank[0]) + own - figure.side.modifier

    def throw(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        noisiest, die = self.noisiest(side.other, sneak), self.base_chance.die
        rolling = [f for f in self.lookouts(side) if self.settled(f, noisiest) is None]
        if not (tops := sorted({self.top(figure, noisiest) for figure in rolling})):
            return Reading(mark=Mark(noisiest))
        if reasons := [each for each in (self.spoiling(noisiest), noisiest.why) if each]:
            chance = Chance(noisiest.rank[0], die)
            table.say(CHANCE, f"Chance for {side.name}: {chance}, since {series(reasons)}.")
        most = max(0, min(die, tops[-1]))
        against = f"{most} or less" + (", but some figures differ" if len(tops) > 1 else "")
        top, reading = self.shared_die(table, side, die, tops, against=against, target=most)
        return reading._replace(mark=Mark(noisiest, top))

    def falls(self, figure: Combatant, reading: Reading) -> bool | None:
        assert isinstance(reading.mark, Mark)
        noisiest, top = reading.mark
        settled = self.settled(figure, noisiest)
        return top is not None and self.top(figure, noisiest) >= top if settled is None else settled

    def number(self, table: Table, figure: Combatant, reading: Reading) -> int:
        assert isinstance(reading.mark, Mark)
        noisiest, own = reading.mark.noisiest, self.own(figure)
        surprised = self.falls(figure, reading)
        upshot = f"{figure.called}: {'surprised' if surprised else 'not surprised'}"
        if self.settled(figure, noisiest) is not None:
            mine = own == NEVER or (own == ALWAYS and surprised)
            table.say(
                SURPRISE, f"{upshot}, since {f'it is {own} surprised' if mine else noisiest.why}."
            )
        elif own != self.base_chance and reading.mark.top is not None:
            top = self.top(figure, noisiest)
            table.say(
                SURPRISE, f"{upshot}, {f'at risk on {top} or less' if top > 0 else 'at no risk'}."
            )
        return (reading.number or 1) if surprised else 0

    def immune(self, figure: Combatant, reading: Reading) -> bool:
        assert isinstance(reading.mark, Mark)
        awake = not self.game.sleep.sleeps(figure)
        return bool(reading.mark.noisiest.rank[0] < 0) or (awake and self.own(figure) == NEVER)


def _score(value: object) -> str:
    numbers = [n for n, word in FIGURE_KEYS.items() if isinstance(word.default, int)]
    return str(v.choice("score", ("dex", "iq", "dx", "per", *numbers)).read(value))


class PerceptionCheck(FigureRange):
    """Each figure rolls at or under a score of its own to notice the opponents in time."""

    name = "perception check"
    settings = {"skills": FigureRange.settings["skills"]}  # noqa: RUF012
    check_dice: Dice = setting(SMALL_DICE, "What each figure rolls.", d(20))
    score: str = setting(
        v.Value(_score, {"type": "string"}), "The figure key to roll under: wis, per, dex...", "wis"
    )
    each_sixth: int = setting(
        v.whole(0, 100), "What a sixth of stealth, alertness or `modifier` is worth on the roll.", 3
    )

    def reads(self) -> Iterable[str]:
        return *super().reads(), self.score, *(["iq"] if self.score == "per" else [])

    def check_rules(self) -> Iterable[Rule]:
        yield SURPRISE.saying(
            f"Each figure rolls {self.check_dice.name}, and is surprised if that is over its "
            f"`{self.score}`.",
            "Each sixth by which the noisiest opponent surprises more than 2 in 6, or the figure "
            f"is surprised more, adds {self.each_sixth} to the roll. Each point of the side's "
            "`modifier` takes off as much.",
            _FIXED,
        )

    def throw(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        return Reading(mark=Mark(self.noisiest(side.other, sneak)))

    def falls(self, figure: Combatant, reading: Reading) -> bool | None:
        assert isinstance(reading.mark, Mark)
        return self.settled(figure, reading.mark.noisiest)

    def number(self, table: Table, figure: Combatant, reading: Reading) -> int:
        assert isinstance(reading.mark, Mark)
        if self.falls(figure, reading) is not None:
            return super().number(table, figure, reading)
        score = getattr(figure, self.score)
        harder = self.each_sixth * (
            self.top(figure, reading.mark.noisiest) - self.base_chance.threshold
        )
        how: dict[str, Any] = {"against": f"{score} or less to notice", "target": score}
        how["modifiers"] = [Modifier("stealth and alertness", harder)] if harder else []
        surprised = table.roll(
            self.check_dice, "", "perception", SURPRISE, lambda face: face + harder > score, **how
        )
        table.so("surprised" if surprised else "not surprised")
        return int(surprised)
