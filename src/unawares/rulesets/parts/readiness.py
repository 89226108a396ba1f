"""Surprise in the GURPS Basic Set: readiness settles it, or else the initiative roll does."""

from collections.abc import Iterable

from unawares.model import values as v
from unawares.model.scene import Force
from unawares.model.vocabulary import condition
from unawares.rulesets.parts.contest import CONTEST, Contests
from unawares.rulesets.parts.part import Opening
from unawares.rulesets.parts.sequence import TurnSequence
from unawares.rulesets.parts.stun import NONE, PARTIAL, TOTAL
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table

UNREADY = condition("unready", "It is not expecting a fight at all.")
READINESS = Rule(
    "Readiness",
    "The referee decides whether a side has been surprised. One that is `unready` suffers total "
    "surprise. Being on guard, or kicking in a door, is the default, and is not `aware`.",
    "A side that is ready but not aware suffers partial surprise from one that is aware.",
    "Initiative is rolled only if neither side is aware or unready. Otherwise, if just one side "
    "is surprised, the other is first.",
)
SPOT = CONTEST.saying(
    "The book leaves it to the referee whether an ambush is noticed.",
    "With the option `spot`, a side that faces an aware one is surprised only if it loses a Quick "
    "Contest of Stealth against Perception. Those in ambush may use Tactics.",
    *CONTEST.rulings,
)


class Readiness(Contests):
    """An unready side, or one that faces an aware one, is surprised. Otherwise they roll."""

    name = "readiness"
    spot: bool = setting(
        v.FLAG, "Whether a side gets a Quick Contest to notice aware opponents in time.", False
    )

    def situational(self) -> Iterable[str]:
        return *super().situational(), UNREADY

    def rules(self) -> Iterable[Rule]:
        return READINESS, SPOT

    def open(self, table: Table) -> Opening:
        self.game.scouts.explain(table)
        order, sides = self.game.order, self.scene.sides
        assert isinstance(order, TurnSequence)
        if any(side.aware or side.has(UNREADY) for side in sides):
            order.by_readiness = True
            opening = self.unopposed(*(self.caught(table, side) for side in sides))
        else:
            opening = table.part(order.initiative)
        for side in sides:
            table.each(side, self.stuns.stun, opening.of(side).level)
        return opening

    def caught(self, table: Table, side: Force) -> int:
        """How surprised a side is, where there is no initiative roll."""
        if side.aware:
            table.say(READINESS, f"{side.name}: aware, so not surprised.")
            return NONE
        unready = side.has(UNREADY)
        if side.other.aware and self.spot and not table.part(self.loses_contest, side):
            return NONE
        if unready:
            table.say(READINESS, f"{side.name}: unready, so total surprise.")
            return TOTAL
        if side.other.aware:
            table.say(READINESS, f"{side.name}: caught by an aware side, so partial surprise.")
            return PARTIAL
        return NONE
