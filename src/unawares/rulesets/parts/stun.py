"""What surprise costs in GURPS: a figure is stunned, or first frozen, until it recovers."""

from collections.abc import Iterable, Mapping

from unawares.dice.notation import Dice, d
from unawares.dice.rolls import Modifier
from unawares.model import values as v
from unawares.model.scene import Combatant
from unawares.model.vocabulary import trait
from unawares.rulesets.parts.lost import Lost
from unawares.rulesets.parts.part import GURPS
from unawares.rulesets.parts.recovery import FREEZE, RECOVERY, Frozen, Stunned
from unawares.rulesets.parts.sleep import SLEEP
from unawares.rulesets.parts.words import ANIMAL, MINDLESS, WATCH
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import SMALL_DICE, rows, setting
from unawares.rulesets.table import Recovery, Table
from unawares.words import series

REFLEXES = trait("combat reflexes", "It has the GURPS advantage.")
TIME_SENSE = trait("enhanced time sense", "It has the GURPS advantage, and so Combat Reflexes.")
UNSTUNNABLE = trait("unstunnable", "It cannot be stunned, though it can think.")
NONE, PARTIAL, TOTAL = range(3)
DEGREES = ("none", "partial", "total")


def has_reflexes(figure: Combatant) -> bool:
    return any([figure.has(REFLEXES), figure.has(TIME_SENSE)])


class Stun(Lost):
    """Each surprised figure rolls, turn by turn, until it recovers."""

    name = "stun"
    family = GURPS
    legend = {  # noqa: RUF012
        "frozen": "does nothing, defends at -4, and cannot yet roll",
        "stunned": "does nothing, and defends at -4",
        "recovering": "does nothing, but has full defences",
        "acts": "takes its turn as usual",
        "out": "is out of the fight",
    }
    recovery_modifiers: Mapping[str, int] = rows(
        v.whole(0, 20),
        "What adds to the target after partial surprise.",
        {"combat_reflexes": 6, "each_turn": 1},
    )
    freezes: bool = setting(v.FLAG, "Whether the game has total surprise.", True)
    freeze_die: Dice = setting(SMALL_DICE, "How many turns total surprise freezes for.", d(6))
    animal_iq: int = setting(v.whole(0, 100), "The IQ of an animal that is given none.", 10)

    def reads(self) -> Iterable[str]:
        return "iq", REFLEXES, TIME_SENSE, MINDLESS, UNSTUNNABLE, WATCH, ANIMAL

    def rules(self) -> Iterable[Rule]:
        worth = self.recovery_modifiers
        yield RECOVERY.saying(
            "A stunned figure does nothing and defends at -4. At the start of each of its turns "
            "it rolls 3d6 against its target. The turn of the success is lost too, though its "
            "defences are back to full. After partial surprise the target is IQ, "
            f"+{worth['combat_reflexes']} for Combat Reflexes, +{worth['each_turn']} for each "
            "earlier turn. Enhanced Time Sense includes Combat Reflexes.",
            "Figures that are `mindless`, `unstunnable` or of IQ 0 never lose time.",
            "A 3 or 4 always succeeds, at any target, and a 17 or 18 always fails.",
            f"An `animal` that is given no IQ has {self.animal_iq}.",
        )
        if self.freezes:
            yield FREEZE.saying(
                f"A totally surprised figure is frozen for {self.freeze_die} turns, and then rolls "
                "against plain IQ each turn. One with Combat Reflexes suffers partial "
                "surprise instead.",
                "Each figure rolls its own freeze.",
                "A figure on `watch` suffers only partial surprise.",
            )

    def start(self) -> None:
        figures = [figure for side in self.scene.sides for figure in side.figures]
        if any(figure.kinds for figure in figures):
            self.scene.assumed["kinds"] = "no GURPS scores from a kind"
        beasts = [f for f in figures if "iq" not in f.given and self._is_beast(f)]
        for figure in beasts:
            figure.value("iq", self.animal_iq)
        if beasts:
            names = series([*dict.fromkeys(figure.name for figure in beasts)], most=4)
            self.scene.warn(
                f"An animal's IQ of {self.animal_iq} is assumed for {names}, and so is its "
                "Perception unless that is typed. Type its iq and per if you know them."
            )

    def _is_beast(self, figure: Combatant) -> bool:
        return figure.known("iq") is None and figure.has(ANIMAL)

    def stun(self, table: Table, figure: Combatant, degree: int) -> int | Recovery:
        asleep = self.game.sleep.sleeps(figure)
        if degree == NONE and not asleep:
            return 0
        if figure.has(MINDLESS) or figure.has(UNSTUNNABLE) or figure.iq == 0:
            table.say(RECOVERY, f"{figure.called}: cannot be stunned, so no time lost.")
            return 0
        if asleep:
            degree = TOTAL if self.freezes else PARTIAL
            table.say(SLEEP, f"{figure.called}: asleep, so {DEGREES[degree]} surprise.")
        if degree == TOTAL and self.freezes:
            if not (has_reflexes(figure) or (not asleep and figure.has(WATCH))):
                return Frozen(self.freeze_die, Stunned.at((Modifier("IQ", figure.iq),), 0))
            why = "Combat Reflexes" if has_reflexes(figure) else "on watch"
            table.say(FREEZE, f"{figure.called}: {why}, so only partial surprise.")
        return Stunned.at(self.wits(figure), self.recovery_modifiers["each_turn"])

    def wits(self, figure: Combatant) -> tuple[Modifier, ...]:
        """The parts of a figure's target against partial surprise."""
        reflexes = Modifier("Combat Reflexes", self.recovery_modifiers["combat_reflexes"])
        own = Modifier("IQ", figure.iq)
        return (own, reflexes) if has_reflexes(figure) else (own,)
