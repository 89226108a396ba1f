"""The revised 1st edition's order of play: the less surprised act sooner."""

from collections.abc import Iterable

from unawares.model.scene import Force
from unawares.rulesets.parts.initiative import Initiative
from unawares.rulesets.parts.part import Opening
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table

FIRST = Rule(
    "First",
    "In the round that follows, the unsurprised act first, then the surprised, then the "
    "completely surprised.",
    "The side with the least surprised figure counts as first, and equals roll initiative. That "
    "side leads within each level of surprise.",
    "If both sides have an unsurprised figure, round 1 starts at once, the frozen segments are "
    "part of it, and nobody has free attacks.",
)


class LeastSurprised(Initiative):
    """The side with the least surprised figure is first. Equals roll initiative."""

    name = "least surprised"
    settings = {name: Initiative.settings[name] for name in ("die", "wins", "ties")}  # noqa: RUF012
    legend = {"round 1": "is already fighting the first round, with no free attacks"}  # noqa: RUF012
    reads_least = True

    def rules(self) -> Iterable[Rule]:
        return FIRST, *super().rules()

    def first(self, table: Table, opening: Opening) -> Force | None:
        ours, theirs = opening.party.least, opening.foes.least
        if opening.afar or ours == theirs:
            return super().first(table, opening)
        first = self.scene.party if ours < theirs else self.scene.foes
        table.say(FIRST, f"{first.name} first, having the least surprised figure.")
        return first

    def no_free_time(self, opening: Opening) -> str | None:
        return "round 1" if opening.party.least == opening.foes.least == 0 else None

    def afterwards(self, table: Table, opening: Opening, first: Force | None) -> None:
        figures = [figure for side in self.scene.sides for figure in side.figures]
        levels = {f: table.least_lost(f) - self.game.sleep.waking_time(f) for f in figures}
        if opening.afar or not any(levels.values()):
            return
        if self.no_free_time(opening):
            table.say(FIRST, "Both sides have an unsurprised figure, so round 1 starts at once.")
        for figure, level in levels.items():
            table.rank(figure, level, first is figure.side.other)
