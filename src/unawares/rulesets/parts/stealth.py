"""5th edition's check: the sneaking side's Stealth against each opponent's passive Perception."""

from collections.abc import Hashable, Iterable, Sequence

from unawares.dice.notation import d
from unawares.dice.rolls import Modifier
from unawares.model import values as v
from unawares.model.figure import ARMOUR
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import condition, figure_key
from unawares.rulesets.parts import words as w
from unawares.rulesets.parts.check import SURPRISE, Check
from unawares.rulesets.parts.initiative import ability_modifier, total_of, trained
from unawares.rulesets.parts.part import Reading
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import DISADVANTAGE, Table
from unawares.words import series

SNEAKING = condition("sneaking", "It is trying not to be noticed.")
STEALTH_BONUS = figure_key(
    "stealth_bonus",
    v.whole(-20, 40),
    "5e Stealth bonus, by default the Dexterity modifier.",
    lambda figure: ability_modifier(figure.dex),
    says="Stealth {:+d}",
)
PASSIVE_PERCEPTION = figure_key(
    "passive_perception",
    v.whole(-20, 60),
    "5e passive Perception, by default 10 plus the Wisdom modifier.",
    lambda figure: 10 + ability_modifier(figure.value(w.WIS)),
    says="passive Perception {}",
)
STEALTH = Rule("Stealth", "")
_IN_THE_DARK = 5


class StealthCheck(Check):
    """A sneaking side's lowest Stealth roll is set against each opponent's passive Perception."""

    name = "stealth check"
    settings = {}  # noqa: RUF012
    skills = False
    ambush_text = "in ambush"
    noisy_armour: Sequence[str] = setting(
        v.several(v.choice("armour", ARMOUR)), "Armour that gives disadvantage on Stealth.", ()
    )
    least_stealth: int | None = setting(
        v.or_none(v.whole(-20, 60)), "The least Stealth total that hides a side at all."
    )

    @property
    def by_figure(self) -> bool:
        return True

    def reads(self) -> Iterable[str]:
        return "dex", w.WIS, "armour"

    def situational(self) -> Iterable[str]:
        yield from ("modifier", "surprised", w.WATCH, SNEAKING, STEALTH_BONUS, PASSIVE_PERCEPTION)
        yield from (w.POOR_LIGHT, w.DARKNESS, w.INFRAVISION, w.HIDDEN)

    def check_rules(self) -> Iterable[Rule]:
        text = (
            "Only a side that is `sneaking` or in `ambush` can surprise. Each of its figures "
            "rolls a d20 and adds its `stealth_bonus`"
        )
        if self.noisy_armour:
            text += f", with disadvantage in {series(self.noisy_armour, 'or')} armour"
        if self.least_stealth is not None:
            text += f". To be hidden takes a total of {self.least_stealth}"
        yield STEALTH.saying(
            f"{text}.",
            "The side's lowest total is the one that counts.",
            "A side whose figures are all `hidden` is sneaking.",
        )
        yield SURPRISE.saying(
            "A figure whose `passive_perception` falls short of its opponents' Stealth is "
            "surprised.",
            f"Passive Perception adds the side's `modifier`, and is {_IN_THE_DARK} less in `poor "
            "light` or `darkness` for a figure with no `infravision`. A figure that is `never` "
            "surprised always notices.",
        )

    def start(self) -> None:
        super().start()
        self._passive: dict[Combatant, int] = {}
        self.sneaking = [side for side in self.scene.sides if self._sneaks(side)]

    def _sneaks(self, side: Force) -> bool:
        hidden = [figure for figure in side.figures if figure.has(w.HIDDEN)]
        if any([side.has(SNEAKING), side.ambush, len(hidden) == len(side.figures)]):
            return True
        if hidden:
            self.scene.warn(
                f"Only some of {side.name} are hidden, so the side is noticed. For a chance of "
                "surprise, say that it is sneaking."
            )
        return False

    def hides(self, side: Force) -> bool:
        return side in self.sneaking

    def passive(self, figure: Combatant) -> int:
        if figure not in self._passive:
            side = figure.side
            dark = any([side.has(w.POOR_LIGHT), side.has(w.DARKNESS)])
            blind = _IN_THE_DARK if dark and not figure.has(w.INFRAVISION) else 0
            self._passive[figure] = (
                trained(figure, PASSIVE_PERCEPTION, w.WIS) + side.modifier - blind
            )
        return self._passive[figure]

    def sneak(self, table: Table, side: Force) -> Hashable:
        if not self.sneaking and side is self.scene.party:
            table.say(
                SURPRISE,
                "Neither side is sneaking, so each notices the other. For a chance of surprise, "
                "say that one is sneaking or in ambush.",
            )
        if side not in self.sneaking or side.other.aware or not self.lookouts(side.other):
            return None
        return table.part(self._unnoticed, side)

    def _unnoticed(self, table: Table, side: Force) -> int | None:
        """The best passive Perception that a side slips past, if it slips past any."""
        lowest = table.lowest(side.figures, self._steals_up)
        if self.least_stealth is not None and lowest < self.least_stealth:
            short = f"short of {self.least_stealth}, so not hidden"
            table.say(STEALTH, f"{side.name}: the lowest Stealth is {lowest}, {short}.")
            return None
        table.say(STEALTH, f"{side.name}: the lowest Stealth is {lowest}.")
        scores = map(self.passive, self.lookouts(side.other))
        return max((score for score in scores if score < lowest), default=None)

    def _steals_up(self, table: Table, figure: Combatant) -> int:
        edge = DISADVANTAGE if figure.armour in self.noisy_armour else 0
        bonus = trained(figure, STEALTH_BONUS, "dex")
        modifiers = (Modifier("Stealth", bonus),) if bonus else ()
        return table.end_with(total_of, d(20), "Stealth", STEALTH, modifiers, edge)

    def throw(self, table: Table, side: Force, sneak: Hashable) -> Reading:
        return Reading(mark=sneak)

    def _never(self, figure: Combatant) -> bool:
        never = self.game.chances.is_never(figure, "surprised")
        if not never:
            figure.pass_over("surprised")
        return never

    def falls(self, figure: Combatant, reading: Reading) -> bool:
        beaten = isinstance(reading.mark, int) and self.passive(figure) <= reading.mark
        return beaten and not self._never(figure)

    def number(self, table: Table, figure: Combatant, reading: Reading) -> int:
        surprised = self.falls(figure, reading)
        if reading.mark is not None:
            upshot = "surprised" if surprised else "notices them"
            table.say(
                SURPRISE,
                f"{figure.called}: {upshot}, with passive Perception {self.passive(figure)}.",
            )
        return int(surprised)

    def immune(self, figure: Combatant, reading: Reading) -> bool:
        return not self.game.sleep.sleeps(figure) and self._never(figure)
