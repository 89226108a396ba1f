"""The revised 1st edition's score, by which nobody stands frozen for more than two segments."""

from collections.abc import Iterable, Mapping

from unawares.dice.rolls import Modifier
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import trait
from unawares.rulesets.parts.check import Check
from unawares.rulesets.parts.lost import Adjusted
from unawares.rulesets.parts.part import Reading, Shock
from unawares.rulesets.parts.ranges import LEVELS, RANGE
from unawares.rulesets.parts.words import DETECTS_INVISIBLE
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import POINTS, rows
from unawares.rulesets.table import Table

CROSSBOW = trait("crossbow of speed", "It holds one, which fires even in complete surprise.")
SCORE = Rule("Score", "")
EXCEPTIONS = Rule(
    "Exceptions",
    "The earlier of these wins. A monk of level 3 or more is never completely surprised. "
    "Opponents who are all piercers never completely surprise. Opponents who are all aerial "
    "servants completely surprise with no roll, unless the side is aware or `detects invisible`.",
    "A side that is `never` surprised escapes aerial servants too.",
)


def _all_are(side: Force, kind: str) -> bool:
    return all(figure.is_a(kind) for figure in side.figures)


class Score(Adjusted):
    """Each figure's score leaves it unsurprised, surprised or completely surprised."""

    name = "score"
    legend = {  # noqa: RUF012
        "frozen": "can do nothing",
        "crossbow": "is frozen, but fires its crossbow of speed",
    }
    load_penalty: Mapping[str, int] = rows(
        POINTS, "What a load adds to the score.", {"light": 0, "heavy": 1, "encumbered": 2}
    )

    @property
    def reads_number(self) -> bool:
        return True

    def reads(self) -> Iterable[str]:
        return "dex", "load", "level", CROSSBOW

    def situational(self) -> Iterable[str]:
        return (DETECTS_INVISIBLE,)

    def reads_level(self, figure: Combatant) -> bool:
        return figure.is_a("monk")

    def rules(self) -> Iterable[Rule]:
        unit, penalty = self.game.unit, self.load_penalty
        yield SCORE.saying(
            "If its side's die shows surprise, a figure's score is the face, less its reaction "
            f"adjustment, plus {penalty['heavy']} for a heavy load or {penalty['encumbered']} if "
            "encumbered. At 0 or less it is unsurprised. At 1 it is surprised, and frozen for one "
            f"{unit}. At 2 or more it is completely surprised and frozen for two, though a "
            f"`crossbow of speed` fires in the second.{self.allows_text()} {self.reaction_text()}"
        )
        yield EXCEPTIONS

    def start(self) -> None:
        sides = self.scene.sides
        self.worst_level = {side: 1 if _all_are(side.other, "piercer") else 2 for side in sides}
        self._served = {side for side in sides if _all_are(side.other, "aerial servant")}

    def overwhelm(self, table: Table, side: Force) -> Reading | None:
        if side not in self._served or side.has(DETECTS_INVISIBLE) or self._never(side):
            return None
        table.say(EXCEPTIONS, f"{side.name}: completely surprised by aerial servants; no roll.")
        return Reading(2, bare=True)

    def _never(self, side: Force) -> bool:
        check = self.game.surprise
        assert isinstance(check, Check)
        chances = [(f, "surprised") for f in check.lookouts(side)]
        chances += [(f, "surprises") for f in side.other.figures]
        return any(self.game.chances.is_never(figure, key) for figure, key in chances)

    def length(self, table: Table, who: str, reading: Reading) -> int:
        return reading.number

    def level(self, figure: Combatant, face: int, bare: bool) -> tuple[int, list[Modifier]]:
        modifiers = [] if bare else self.reaction(figure)
        if not bare and (penalty := self.load_penalty[load := self.game.armour.load(figure)]):
            modifiers.append(Modifier(f"{load} load", penalty))
        score = face + int(sum(each.value for each in modifiers))
        monk = figure.is_a("monk") and figure.level_as("monk") >= 3
        if score > 1 and (monk or self.worst_level[figure.side] == 1):
            why = "a monk" if monk else "against piercers"
            return 1, [*modifiers, Modifier(f"{why}, so never complete", 1 - score)]
        return max(0, min(2, score)), modifiers

    def of(self, table: Table, figure: Combatant, length: int, bare: bool) -> int:
        if not length:
            return 0
        level, modifiers = self.level(figure, length, bare)
        score = length + int(sum(each.value for each in modifiers))
        upshot = f"{LEVELS[level]}, {self.game.time(level)} lost"
        if level == 2 and figure.has(CROSSBOW):
            upshot += f", but fires its crossbow of speed in {self.game.unit} 2"
        table.say(SCORE, f"{figure.called}: score {score}, {upshot}.", modifiers)
        return level

    def shock(self, table: Table, side: Force, length: int, bare: bool) -> Shock:
        return table.part(self._shock, side, length, bare)

    def _shock(self, table: Table, side: Force, length: int, bare: bool) -> Shock:
        levels = {self.level(figure, length, bare)[0] for figure in side.figures}
        if len(levels) == 1:
            return Shock(min(levels), min(levels))
        level = min(length, self.worst_level[side])
        table.say(
            RANGE, f"{side.name}: the figures differ, so the die alone counts: {LEVELS[level]}."
        )
        return Shock(level, min(levels))

    def doing(self, figure: Combatant, time: int) -> str:
        return "crossbow" if time == 2 and figure.has(CROSSBOW) else "frozen"
