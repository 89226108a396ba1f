"""Sleepers, who cannot keep watch and must wake before they act."""

from collections.abc import Iterable

from unawares.model import values as v
from unawares.model.scene import Combatant
from unawares.rulesets.parts.part import DND, Part
from unawares.rulesets.parts.words import ASLEEP
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table

SLEEP = Rule("Sleep", "")


class Sleep(Part):
    def sleeps(self, figure: Combatant) -> bool:
        return False

    def woken(self, table: Table, figure: Combatant, lost: int) -> int:
        """A figure's lost time, with any that it takes to wake."""
        return lost

    def waking_time(self, figure: Combatant) -> int:
        return 0


class Sleepers(Sleep):
    """Sleepers keep no watch, and lose further time in waking."""

    name = "sleepers"
    legend = {  # noqa: RUF012
        "asleep": "can do nothing",
        "waking": "is waking, and can do nothing",
        "awake": "has woken, but makes no free attacks",
    }
    waking: int = setting(v.whole(0, 100), "The further time that a sleeper takes to wake.", 1)

    def situational(self) -> Iterable[str]:
        return (ASLEEP,)

    def rules(self) -> Iterable[Rule]:
        roused = "On a side that is typed as aware, or in ambush, all have been roused."
        if self.game.surprise.family != DND:
            yield SLEEP.saying(
                "",
                "A figure that is `asleep` suffers the worst surprise that the game has, whatever "
                "befalls its side, though Combat Reflexes still makes it partial. It does not "
                "lead, and lends its side neither Combat Reflexes nor Perception.",
                roused,
            )
            return
        yield SLEEP.saying(
            "",
            "Figures that are `asleep` take no part in the check. With nobody awake, the side is "
            "surprised on any roll, unless an opponent `never` surprises.",
            "A sleeper loses what an ordinary figure would, with no Dexterity bonus, and then "
            f"{self.game.time(self.waking)} more in waking, surprised or not. It makes no free "
            "attacks. Waking changes neither the distance nor who is first, and attacks on "
            "a sleeper are as on the surprised.",
            roused,
        )

    def sleeps(self, figure: Combatant) -> bool:
        return ASLEEP in figure.given and not figure.side.roused and figure.has(ASLEEP)

    def waking_time(self, figure: Combatant) -> int:
        return self.waking if self.sleeps(figure) else 0

    def woken(self, table: Table, figure: Combatant, lost: int) -> int:
        if not self.waking_time(figure):
            return lost
        more = " more" if lost > 0 else ""
        table.say(
            SLEEP, f"{figure.called}: asleep, so {self.game.time(self.waking)}{more} to wake."
        )
        return max(0, lost) + self.waking
