"""What the surprised lose: a fixed time, a rolled time, or their surprise number."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from unawares.dice.notation import Dice
from unawares.dice.rolls import Modifier
from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.figure import ARMOUR, LOADS
from unawares.model.scene import Combatant, Force
from unawares.rulesets.parts.part import DND, Part, Reading, Shock
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import AMOUNT, by_score, score_rows, scores_text, setting
from unawares.rulesets.table import STARTLED, Table
from unawares.words import fold, quote, series

LOST_TIME = Rule("Lost time", "")
NUMBER = "surprise number"


class Lost(Part):
    """With no part here, the surprised lose no time."""

    @property
    def reads_number(self) -> bool:
        return False

    def overwhelm(self, table: Table, side: Force) -> Reading | None:
        """The reading of a side that is taken with no roll."""
        return None

    def length(self, table: Table, who: str, reading: Reading) -> int:
        """How long a surprise lasts, before any adjustment. An empty `who` is one figure."""
        return STARTLED if reading.number else 0

    def of(self, table: Table, figure: Combatant, length: int, bare: bool) -> int:
        return length

    def shock(self, table: Table, side: Force, length: int, bare: bool) -> Shock:
        """How a surprise of this length leaves a whole side."""
        return Shock(1, max(1, length))

    def doing(self, figure: Combatant, time: int) -> str:
        """A helpless figure's word in the timeline."""
        return "surprised"


class Adjusted(Lost):
    """Lost time that Dexterity moves."""

    family = DND
    dex_reaction: Mapping[str, int] = score_rows("The reaction adjustment, by Dexterity.")
    bonus_loads: Sequence[str] = setting(
        v.several(v.choice("load", LOADS)), "The loads under which a bonus counts.", ("light",)
    )
    allows: str = setting(v.TEXT, "What a free unit allows, in words.", "")

    def states(self) -> Mapping[str, str]:
        return (
            {**self.legend, "free": f"has time for {self.allows}"} if self.allows else self.legend
        )

    def allows_text(self) -> str:
        return f" A free {self.game.unit} allows {self.allows}." if self.allows else ""

    def reads(self) -> Iterable[str]:
        return ("dex", "load") if self.dex_reaction else ()

    def reaction_text(self) -> str:
        return (
            f"The reaction adjustment goes by Dexterity: {scores_text(self.dex_reaction)}. A bonus "
            f"needs a {series(self.bonus_loads, 'or')} load, and Dexterity never causes surprise."
        )

    @cached_property
    def _reactions(self) -> Mapping[int, int]:
        return by_score(self.dex_reaction)

    def reaction(self, figure: Combatant) -> list[Modifier]:
        """What Dexterity does to a surprise number."""
        adjustment = self._reactions[figure.dex] if self.dex_reaction else 0
        if adjustment > 0 and self.game.sleep.sleeps(figure):
            return [Modifier(f"Dexterity {figure.dex}, but asleep", 0)]
        if adjustment > 0 and (load := self.game.armour.load(figure)) not in self.bonus_loads:
            laden = load if load == "encumbered" else f"a {load} load"
            return [Modifier(f"Dexterity {figure.dex}, but {laden}", 0)]
        return [Modifier(f"Dexterity {figure.dex}", -adjustment)] if adjustment else []


def _units(value: object) -> Dice | str:
    if isinstance(value, str) and fold(value) == NUMBER:
        return NUMBER
    try:
        dice: Dice = AMOUNT.read(value)
    except UnawaresError:
        dice = Dice(0, 1, -1)
    if not (1 if dice.number else 0) <= dice.lowest <= dice.highest <= 100:
        raise UnawaresError(
            f"{quote(value)} is not a length of time up to 100. Type, say, 1, 1d6 or {NUMBER}."
        )
    return dice


class Units(Adjusted):
    """The surprised lose a fixed time, a rolled time or the surprise number, less for Dexterity."""

    name = "units"
    units: Dice | str = setting(
        v.Value(_units, AMOUNT.schema), f"A number, dice, or `{NUMBER}`.", Dice(0, 1, 1)
    )
    cap: int | None = setting(
        v.or_none(v.whole(0, 200)), "The most that a figure can lose; 3 is common in 1st edition."
    )
    light_load_bonus: bool = setting(
        v.FLAG, "Whether a light load, in armour lighter than chain, saves one unit.", False
    )
    light_armour: Sequence[str] = setting(
        v.several(v.choice("armour", ARMOUR)), "The armour that counts as light for that.", ()
    )

    @property
    def reads_number(self) -> bool:
        return self.units == NUMBER

    def reads(self) -> Iterable[str]:
        return *super().reads(), *(("load", "armour") if self.light_armour else ())

    def check(self) -> None:
        if self.light_load_bonus and not self.light_armour:
            raise UnawaresError("light_load_bonus needs light_armour. List that armour.")

    def rules(self) -> Iterable[Rule]:
        unit = self.game.unit
        if isinstance(self.units, str):
            text = f"The surprised lose their surprise number in {unit}s"
        elif self.units.number:
            text = f"The surprised lose {self.units} {unit}s, rolled once for each check"
        else:
            text = f"The surprised lose {self.game.time(self.units.bonus)}"
        text += ", each less its reaction adjustment" if self.dex_reaction else ""
        text += "." if self.cap is None else f", and {self.cap} at most."
        yield LOST_TIME.saying(
            f"{text}{self.allows_text()} {self.reaction_text() if self.dex_reaction else ''}"
        )

    def length(self, table: Table, who: str, reading: Reading) -> int:
        if not reading.number:
            return 0
        if isinstance(self.units, str):
            length = min(reading.number, reading.most or reading.number)
        elif self.units.number:
            length = table.roll(self.units, who, "time lost", LOST_TIME)
            table.so(self.game.time(length))
        else:
            length = self.units.bonus or STARTLED
        if who and length > 0 and not self._adjusts():
            length = self._capped(length)
            table.say(LOST_TIME, f"{who}: {self.game.time(length)} lost.")
        return length

    def _adjusts(self) -> bool:
        return bool(self.dex_reaction or self.light_load_bonus)

    def _capped(self, lost: int) -> int:
        return lost if self.cap is None else min(lost, self.cap)

    def of(self, table: Table, figure: Combatant, length: int, bare: bool) -> int:
        if length <= 0 or not self._adjusts():
            return self._capped(length)
        modifiers = self.reaction(figure)
        if self.light_load_bonus and self._unburdened(figure):
            modifiers.append(Modifier("a light load", -1))
        lost = max(0, length + int(sum(each.value for each in modifiers)))
        if (capped := self._capped(lost)) < lost:
            modifiers.append(Modifier("the cap", capped - lost))
        table.say(LOST_TIME, f"{figure.called}: {self.game.time(capped)} lost.", modifiers)
        return capped

    def _unburdened(self, figure: Combatant) -> bool:
        return self.game.armour.load(figure) == "light" and figure.armour in self.light_armour
