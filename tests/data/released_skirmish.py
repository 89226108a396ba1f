from dataclasses import dataclass

from unawares.plugin import CheckingRuleset, Dice, DndOptions, Rule, key, whole

LOST = Rule("Lost time", "The surprised lose a round, and the laden lose more.")
DISTANCE = Rule("Distance", 'It is always 1d6".')


@dataclass(frozen=True, kw_only=True)
class SkirmishOptions(DndOptions):
    laden: int = key(whole(0, 9), "The further rounds that a laden figure loses.", 1)


class Skirmish(CheckingRuleset):
    name = "skirmish"
    title = "B/X, with a price for heavy loads"
    option_type = SkirmishOptions
    procedure = (LOST, DISTANCE)
    uses = CheckingRuleset.uses | {"load"}

    def surprise(self, table):
        for side in self.sides:
            table.each(side, self.lost, self.check(table, side) > 0)

    def lost(self, table, figure, surprised):
        if not surprised:
            return 0
        rounds = 1 if figure.load == "light" else 1 + self.options.laden
        table.say(LOST, f"{figure.name}: {rounds} lost.")
        return rounds

    def distance(self, table, state):
        return self.inches(table, Dice(1, 6), DISTANCE)

    def first(self, table, state):
        return self.initiative(table)
