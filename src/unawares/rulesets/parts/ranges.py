"""Distances that surprise sets without a roll of their own: OD&D's reading, and the revision's."""

from collections.abc import Iterable, Mapping

from unawares.dice.notation import Dice, d
from unawares.model import values as v
from unawares.rulesets.parts.distance import DISTANCE, ByCase, rolled_inches
from unawares.rulesets.parts.part import Opening
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import AMOUNT, rows, setting
from unawares.rulesets.table import REFEREE, Table

RANGE = Rule("Range", "")
LEVELS = ("unsurprised", "surprised", "completely surprised")
_PAIRS = {
    (0, 1): "one_surprised",
    (0, 2): "one_completely",
    (1, 1): "both_surprised",
    (1, 2): "surprised_and_completely",
    (2, 2): "both_completely",
}


class RolledOrRead(ByCase):
    """As `by case`, but the distance of a surprise can be read from the surprise die."""

    name = "rolled or read"
    range: str = setting(
        v.choice("range", ("rolled", "surprise-die")),
        "Whether the distance of a surprise is rolled, or read from the surprise die.",
        "rolled",
    )

    @property
    def reads_number(self) -> bool:
        return self.range != "rolled" or super().reads_number

    def rules(self) -> Iterable[Rule]:
        for rule in super().rules():
            yield rule.saying(
                rule.book,
                *rule.rulings,
                'With `range: surprise-die`, the higher surprise number sets it: 2 or more is 1", '
                'and 1 is 2" or 3" with even chances.',
            )

    def number_kept(self, number: int) -> int:
        return super().number_kept(number) if self.range == "rolled" else min(2, number)

    def rolled(self, table: Table, opening: Opening) -> int | None:
        if self.range == "rolled" or not opening.number:
            return super().rolled(table, opening)
        if opening.number >= 2:
            table.say(DISTANCE, f'A surprise number over 1 is 1", or {self.scene.feet(1)} ft.')
            return self.scene.feet(1)
        inches = 1 + table.roll(d(2), REFEREE, 'distance, 2" or 3"', DISTANCE)
        table.so(f'{inches}", or {self.scene.feet(inches)} ft')
        return self.scene.feet(inches)


class ByLevelOfSurprise(ByCase):
    """The two sides' levels of surprise set the distance. A case that fits comes first."""

    name = "by level of surprise"
    distances: Mapping[str, Dice] = rows(
        AMOUNT,
        "Inches, or dice, for each case of surprise. A `range_choice` replaces `one_completely`.",
        {
            row: Dice(0, 1, int(inches))
            for row, inches in zip(_PAIRS.values(), "31211", strict=True)
        },
    )

    def reads(self) -> Iterable[str]:
        return *super().reads(), "range_choice"

    def rules(self) -> Iterable[Rule]:
        pairs = (
            f'{LEVELS[a]} against {LEVELS[b]}, {self.distances[row]}"'
            for (a, b), row in _PAIRS.items()
        )
        yield RANGE.saying(
            f"Surprise sets the distance: {'; '.join(pairs)}. An unsurprised side may pick its "
            '`range_choice`, from 1" to 3", against one that is completely surprised. A side whose '
            "figures differ goes by its die alone.",
            "Figures count as alike if they share a level of surprise, even on different scores.",
        )
        yield from super().rules()

    def rolled(self, table: Table, opening: Opening) -> int | None:
        low, high = sorted((opening.party.level, opening.foes.level))
        if (feet := super().rolled(table, opening)) is not None or not high:
            return feet
        dice = self.distances[_PAIRS[low, high]]
        if (low, high) == (0, 2):
            chooser = self.scene.foes if opening.party.level else self.scene.party
            if chosen := chooser.typed("range_choice"):
                dice = Dice(0, 1, chosen)
            else:
                chooser.assumed["range_choice"] = f'a chosen range of {dice}"'
        table.say(RANGE, f'{LEVELS[low].capitalize()} against {LEVELS[high]}: {dice}".')
        return rolled_inches(table, self.scene, dice, RANGE)
