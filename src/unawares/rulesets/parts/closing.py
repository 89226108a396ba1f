"""The free time that a figure spends in reaching melee."""

import re
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil

from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.scene import Combatant
from unawares.model.vocabulary import trait
from unawares.rulesets.parts.part import DND, Part
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table
from unawares.words import quote

MISSILE_READY = trait("missile ready", "It has a missile in hand, and so need not close.")
CLOSING = Rule("Closing", "")
NEVER = 10**6  # the time that a figure takes which cannot move


class Closing(Part):
    """With no part here, attackers are taken to be within reach."""

    def pace(self, figure: Combatant) -> Hashable:
        """All about a figure that its closing hangs on. None is for one that need not close."""
        self.scene.note("Free attacks count melee, with the attackers taken to be within reach.")
        return None

    def needs(self, pace: Hashable, feet: int) -> int:
        """The units of free time that it takes to close."""
        return 0

    def explain(self, table: Table, figure: Combatant, feet: int) -> None:
        """Give the sum for a figure that has free time."""

    def shoots(self, figure: Combatant) -> bool:
        return False

    def rate(self, figure: Combatant) -> int:
        """What a figure's attacks in a free unit are multiplied by."""
        return 1

    def shooting(self) -> str:
        """The timeline's word for a figure that shoots."""
        return "shoots"


class OneUnit(Closing):
    """Beyond 20 ft, or 10 yd outdoors, melee needs one free unit for closing."""

    name = "one unit"
    family = DND
    legend = {  # noqa: RUF012
        "closes": "may flee or cast a spell, but needs this time to close for melee"
    }

    def reads(self) -> Iterable[str]:
        return "place", "distance"

    def rules(self) -> Iterable[Rule]:
        yield CLOSING.saying(
            "Under 20 ft, or at up to 10 yd outdoors, the surpriser can strike at once. Further "
            f"off, melee needs its first free {self.game.unit} for closing."
        )

    def pace(self, figure: Combatant) -> Hashable:
        return True

    def needs(self, pace: Hashable, feet: int) -> int:
        return int(feet > 30 if self.scene.outdoors else feet >= 20)


def _share(value: object) -> Fraction:
    found = re.fullmatch(r"(\d{1,3}(?:\.\d{1,3})?)(?: ?/ ?([1-9]\d{0,2}))?", str(value), re.ASCII)
    if not found:
        raise UnawaresError(f"{quote(value)} is not a share of a move. Type, say, 1/3 or 1.")
    return Fraction(found[1]) / int(found[2] or 1)


_SHARE = v.Value(_share, {"type": ["string", "number"]})


@lru_cache(maxsize=4096)
def _time_to_close(
    move: float, gap: int, inch: int, step: tuple[int, int], last: tuple[int, int]
) -> int:
    """The shares are pairs of whole numbers, which hash far faster than fractions."""
    speed = Fraction(str(move))
    left = Fraction(gap, inch) - Fraction(*last) * speed
    return (
        0 if left <= 0 else ceil(left / (Fraction(*step) * speed)) if step[0] and speed else NEVER
    )


class ByMove(Closing):
    """A figure covers a share of its move in each free unit, and attacks in what is left."""

    name = "by move"
    family = DND
    closing: str = setting(
        v.choice("setting", ("counted", "ignored")),
        "Whether free time is spent in closing, or every attacker is taken to be within reach.",
        "counted",
    )
    step: Fraction = setting(_SHARE, "The share of its move that it covers in a unit.", Fraction(1))
    last: Fraction = setting(_SHARE, "The share that it can cover and still attack.", Fraction(0))
    shots: int = setting(v.whole(1, 10), "What readied missiles' rate is multiplied by.", 1)
    usual_move: int = setting(v.whole(0, 200), "The move of a figure that is given none.", 12)

    def states(self) -> Mapping[str, str]:
        rate = f", at {self.shots} times their rate" if self.shots > 1 else ""
        return {
            "closes": "spends its free time in reaching melee",
            self.shooting(): f"is free, and fires its readied missiles{rate}",
        }

    def reads(self) -> Iterable[str]:
        return "move", "place", "distance", MISSILE_READY

    def rules(self) -> Iterable[Rule]:
        unit = self.game.unit
        last = f", and up to {self.last} of it in one in which it attacks" if self.last else ""
        rate = f"Readied missiles fire at {self.shots} times their rate in a free {unit}."
        yield CLOSING.saying(
            rate if self.shots > 1 else "",
            'A figure spends free time in closing to 1". It covers '
            f"{'all' if self.step == 1 else self.step} "
            f"of its `move` in a {unit}{last}. It attacks in the time that is left.",
            "A figure that is `missile ready` needs no closing, and its attacks are shots. Where "
            "no distance is rolled or typed, all are within reach.",
        )

    def pace(self, figure: Combatant) -> Hashable:
        if self.closing == "ignored":
            return super().pace(figure)
        return None if self.shoots(figure) else figure.value("move", self.usual_move)

    def needs(self, pace: Hashable, feet: int) -> int:
        if pace is None:
            return 0
        inch, step, last = self._terms
        return _time_to_close(pace, feet - inch, inch, step, last)

    @cached_property
    def _terms(self) -> tuple[int, tuple[int, int], tuple[int, int]]:
        return self.scene.feet(1), self.step.as_integer_ratio(), self.last.as_integer_ratio()

    def explain(self, table: Table, figure: Combatant, feet: int) -> None:
        move, inch = self.pace(figure), self.scene.feet(1)
        if not (isinstance(move, int | float) and (time := self.needs(move, feet))):
            return
        rate = f"{round(move * self.step * inch):,} ft a {self.game.unit}"
        takes = f"at {rate} takes {self.game.time(time)}" if time < NEVER else "is beyond it"
        table.say(CLOSING, f"{figure.called}: closing {feet - inch:,} ft {takes}.")

    def shoots(self, figure: Combatant) -> bool:
        return figure.has(MISSILE_READY)

    def rate(self, figure: Combatant) -> int:
        return self.shots if self.closing == "counted" and self.shoots(figure) else 1

    def shooting(self) -> str:
        return f"shoots ×{self.shots}" if self.shots > 1 else "shoots"
