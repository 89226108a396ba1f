"""Scouts, who meet the opponents alone."""

from collections.abc import Iterable

from unawares.model.vocabulary import trait
from unawares.rulesets.parts.part import Part
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table
from unawares.words import series

AHEAD = trait("ahead", "It is out in front, and meets the opponents without the rest.")
SCOUTS = Rule(
    "Scouts",
    "",
    "If any figures of a side are `ahead`, they meet the opponents alone, and the rest are left "
    "out.",
)


class Scouts(Part):
    def explain(self, table: Table) -> None:
        """Say who takes no part."""


class Ahead(Scouts):
    """Figures that are ahead meet the opponents alone."""

    name = "ahead"

    def reads(self) -> Iterable[str]:
        # The scene leaves the others out, for any ruleset that reads this.
        return (AHEAD,)

    def rules(self) -> Iterable[Rule]:
        return (SCOUTS,)

    def explain(self, table: Table) -> None:
        for side in self.scene.sides:
            if side.behind:
                ahead = series([figure.called for figure in side.figures], most=6)
                behind = series(side.behind, most=8)
                table.say(SCOUTS, f"Ahead: {ahead}. Behind, and left out: {behind}.")
                table.stress(f"still behind: {series(side.behind, most=3)}")
