"""The GURPS turn sequence."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from unawares.model.scene import Combatant, Force
from unawares.rulesets.parts.initiative import Order
from unawares.rulesets.parts.part import GURPS, Opening
from unawares.rulesets.parts.stun import TIME_SENSE
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table
from unawares.words import series

TIES = "Each entry draws one lot for a tie, which the program does for you."
SEQUENCE = Rule(
    "Turn sequence",
    "Surprise and initiative do not change it: Enhanced Time Sense first, then higher Basic "
    "Speed, higher DX, and a die. To be first is only to have the initiative.",
    TIES,
)


def in_turn(order: Sequence[Combatant]) -> str:
    return series([figure.called for figure in order], most=24)


class TurnSequence(Order):
    """Figures take turns by speed, and no initiative is rolled."""

    name = "turn sequence"
    family = GURPS
    first_wording = "Initiative to {}"
    # Whether readiness settled the surprise, and not the initiative roll.
    by_readiness = False

    def reads(self) -> Iterable[str]:
        return "speed", "dx", TIME_SENSE

    def rules(self) -> Iterable[Rule]:
        return (SEQUENCE,)

    def initiative(self, table: Table) -> Opening:
        """What comes of a meeting between two sides that are on guard."""
        return Opening()

    def turn_sequence(
        self, table: Table, first: Force | None, tie: Callable[[], float]
    ) -> Sequence[Combatant]:
        order = self.by_speed(table, tie)
        lead = f"Initiative to {first.name}, but the order is unchanged" if first else "The order"
        table.say(SEQUENCE, f"{lead}: {in_turn(order)}.")
        return order

    def by_speed(
        self,
        table: Table,
        tie: Callable[[], float],
        rank: Callable[[Combatant], tuple[bool, ...]] = lambda _: (),
    ) -> list[Combatant]:
        """The turn sequence. Whatever `rank` gives comes before speed."""
        ranks: dict[tuple[float, ...], list[Combatant]] = {}
        for figure in (*self.scene.party.figures, *self.scene.foes.figures):
            speed = (not figure.has(TIME_SENSE), -figure.speed)
            ranks.setdefault((*rank(figure), *speed), []).append(figure)
        order, by_lot = [], list[str]()
        for _, tied in sorted(ranks.items()):
            # DX is read only where it breaks a tie, so that it is assumed only there.
            if len(tied) > 1:
                tied.sort(key=lambda figure: (-figure.dx, tie()))
                scores = Counter(figure.dx for figure in tied)
                by_lot += (figure.name for figure in tied if scores[figure.dx] > 1)
            order += tied
        if by_lot:
            table.say(SEQUENCE, f"Ties for {series(by_lot, most=8)} were settled by lot.")
        return order
