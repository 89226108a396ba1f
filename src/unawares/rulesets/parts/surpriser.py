"""OD&D's order of play: the side that loses less is the surpriser, and may have to close."""

from collections.abc import Iterable

from unawares.model import values as v
from unawares.model.scene import Force
from unawares.model.vocabulary import condition, trait
from unawares.rulesets.parts import aftermath
from unawares.rulesets.parts.closing import CLOSING
from unawares.rulesets.parts.initiative import Initiative
from unawares.rulesets.parts.part import Approach, Opening
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table

INTELLIGENT = trait("intelligent", "It can tell when it is outmatched.")
OUTMATCHED = condition("outmatched", "It is clearly the weaker side.")
FIRST = Rule(
    "First",
    "The side that loses less is the surpriser, and is first in the round that follows. Its "
    "victims cannot avoid it if it has struck; if it only closed, they may first try to. With no "
    "surpriser neither side is first: there is no initiative roll, and whoever attacks strikes "
    "first.",
)
FIRST_OR_ROLLED = FIRST.saying(
    "The side that loses less is the surpriser. If it only closed, or there is none, the sides "
    "roll initiative. Victims may avoid a surpriser that closed only if they win it.",
    "A surpriser that has struck is first with no roll, and cannot be avoided.",
)


class Surpriser(Initiative):
    """A surpriser that strikes is first. One that only closes may be avoided, or hold back."""

    name = "surpriser"
    legend = {"holds back": "will not close with so strong a party"}  # noqa: RUF012
    reads_least = True
    rolls: bool = setting(
        v.FLAG, "Whether initiative is rolled where no surpriser has struck.", False
    )

    def reads(self) -> Iterable[str]:
        return "move", *(super().reads() if self.rolls else ())

    def situational(self) -> Iterable[str]:
        return OUTMATCHED, INTELLIGENT, "holding"

    def rules(self) -> Iterable[Rule]:
        yield from (FIRST_OR_ROLLED, *super().rules()) if self.rolls else (FIRST,)
        yield from aftermath.RULES

    def start(self) -> None:
        foes = self.scene.foes
        self.wary = foes.has(OUTMATCHED) and bool([f for f in foes.figures if f.has(INTELLIGENT)])
        if foes.has(OUTMATCHED) and not self.wary:
            self.scene.note(
                f"No figure of {foes.name} is intelligent, so being outmatched is no bar."
            )
        self.hands = {figure: figure.holding for figure in self.scene.party.figures}

    def approach(self, table: Table, opening: Opening) -> Opening:
        scene, closing = self.scene, self.game.closing
        if not (opening.party.level or opening.foes.level):
            return opening
        gap = scene.distance
        if gap is None:
            gap = table.part(self.game.distance.feet, opening)
        opening = opening._replace(number=0, face=0)
        if not (lead := abs(opening.party.least - opening.foes.least)):
            return opening._replace(approach=Approach(gap))
        surpriser = min(scene.sides, key=lambda side: opening.of(side).least)
        feet = scene.capped(gap or 0)
        closes = min(closing.needs(closing.pace(figure), feet) for figure in surpriser.figures)
        holds_back = bool(closes) and surpriser is scene.foes and self.wary
        strikes = lead > closes and not holds_back
        if holds_back:
            table.say(
                aftermath.HOLDING_BACK,
                f"{surpriser.name}: outmatched, and will not close, but may shoot if ill-disposed.",
            )
        elif closes:
            then = ", but with time for both" if strikes else ""
            table.say(CLOSING, f"{surpriser.name}: too far off to strike without closing{then}.")
        else:
            table.say(CLOSING, f"{surpriser.name}: at {feet} ft, near enough to strike at once.")
        return opening._replace(approach=Approach(gap, surpriser, strikes, holds_back))

    def first(self, table: Table, opening: Opening) -> Force | None:
        _, surpriser, strikes, holds_back = opening.approach
        if holds_back or opening.afar:
            return None
        if surpriser and strikes:
            table.say(
                FIRST, f"{surpriser.name} first; {surpriser.other.name} cannot avoid the encounter."
            )
        elif self.rolls:
            return self.rolled(table, opening)
        elif surpriser:
            table.say(
                FIRST, f"{surpriser.name} first, but {surpriser.other.name} {aftermath.MAY_AVOID}"
            )
        else:
            table.say(FIRST, "No surpriser, and no initiative roll: whoever attacks strikes first.")
        return surpriser

    def no_free_time(self, opening: Opening) -> str | None:
        return "holds back" if opening.approach.holds_back else None

    def afterwards(self, table: Table, opening: Opening, first: Force | None) -> None:
        (gap, surpriser, strikes, holds_back), (party, foes) = opening.approach, self.scene.sides
        if surpriser is foes and self.scene.outdoors and foes.size >= 3:
            table.say(aftermath.SURROUNDED, f"{party.name}: surrounded by {foes.name}.")
            table.stress(f"{party.name} surrounded")
        if holds_back:
            table.stress(f"{foes.name} hold back, and may stay hidden or slip away")
            return
        if surpriser and not strikes:
            may_avoid = not self.rolls or first is surpriser.other
            if self.rolls:
                upshot = f"won initiative, and {aftermath.MAY_AVOID}"
                upshot = (
                    upshot
                    if may_avoid
                    else "did not win initiative, and cannot avoid the encounter."
                )
                table.say(FIRST, f"{surpriser.other.name} {upshot}")
            if may_avoid and gap:
                aftermath.chase(table, surpriser, gap / self.scene.feet(1))
        if opening.party.level:
            aftermath.drop_items(table, self.scene, self.hands)
