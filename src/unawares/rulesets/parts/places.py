"""Which sides roll: both as a rule, but only the party at a fortress or at ruins."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property

from unawares.model import values as v
from unawares.model.scene import Force
from unawares.rulesets.parts.check import Check
from unawares.rulesets.parts.part import DND, Opening, Part, Reading, Shock
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table

FORTRESS = Rule(
    "Fortress",
    "At a fortress or settlement the foes are its occupants, and only the party rolls. "
    "Unsurprised, it has not been seen; on a surprise number of 1 it has. On 2 or more the "
    "occupants are outside, and it is an ordinary surprise.",
    "Short of 2, nobody loses time, nobody is first, and the distance is 1d10 half miles.",
)
RUINS = Rule(
    "Ruins",
    "Only the party rolls. Unsurprised, it sights the ruins at 1d10 half miles. Otherwise the "
    "monsters within share its roll.",
    "They share the bare face, with their own adjustments, unless they are aware, one of them "
    "is never surprised, or they are aerial servants who needed no roll.",
)

# For each side, whatever its opponents rolled for stealth.
Sneaks = Mapping[Force, Hashable]


class Places(Part):
    @cached_property
    def checks(self) -> Check:
        assert isinstance(self.game.surprise, Check)
        return self.game.surprise

    def meet(self, table: Table, sneaks: Sneaks) -> Opening:
        party, foes = self.scene.sides
        ours = self.checks.roll(table, party, sneaks[party])
        shock = self.checks.settle(table, party, ours)
        theirs = self.checks.roll(table, foes, sneaks[foes])
        return self.opening(shock, self.checks.settle(table, foes, theirs), ours, theirs)

    def opening(self, party: Shock, foes: Shock, ours: Reading, theirs: Reading) -> Opening:
        number = self.game.distance.number_kept(max(ours.number, theirs.number))
        return Opening(party, foes, number, ours.face or theirs.face)


class Strongholds(Places):
    """At a fortress, and at ruins if they count, only the party rolls."""

    name = "strongholds"
    family = DND
    ruins: bool = setting(v.FLAG, "Whether ruins have a rule of their own too.", False)

    def reads(self) -> Iterable[str]:
        return ("place",)

    def situational(self) -> Iterable[str]:
        return "aware", "ambush"

    def rules(self) -> Iterable[Rule]:
        return (RUINS, FORTRESS) if self.ruins else (FORTRESS,)

    def meet(self, table: Table, sneaks: Sneaks) -> Opening:
        place, party = self.scene.place, self.scene.party
        if place != "fortress" and not (place == "ruins" and self.ruins):
            return super().meet(table, sneaks)
        if self.checks.by_figure:
            self.scene.warn(f"The rule for {place} needs one die for a side, so it is not used.")
            return super().meet(table, sneaks)
        reading = self.checks.roll(table, party, sneaks[party])
        return self._ruins(table, reading) if place == "ruins" else self._fortress(table, reading)

    def _fortress(self, table: Table, reading: Reading) -> Opening:
        party, foes = self.scene.sides
        for key in ("aware", "ambush"):  # the occupants make no check to be spared
            foes.pass_over(key)
        if reading.number < 2:
            seen = f"{party.name} {'seen' if reading.number else 'not seen'} from the fortress"
            table.say(FORTRESS, f"{seen}. Nobody loses time.")
            table.stress(seen)
            return Opening(afar=FORTRESS)
        table.say(FORTRESS, f"{foes.name}: outside the walls, and upon the party.")
        ours = self.checks.settle(table, party, reading)
        return self.opening(ours, self.checks.settle(table, foes, Reading()), reading, Reading())

    def _ruins(self, table: Table, reading: Reading) -> Opening:
        party, foes = self.scene.sides
        ours, lookouts = self.checks.settle(table, party, reading), self.checks.lookouts(foes)
        ready = foes.aware or any(self.game.chances.is_never(f, "surprised") for f in lookouts)
        if not ours.level:
            table.say(RUINS, f"{party.name}: unsurprised, so the ruins are sighted from afar.")
            return Opening(afar=RUINS)
        # Those who take the party with no roll are not caught by their own ambush.
        if ready := ready or reading.bare:
            table.say(RUINS, f"{foes.name}: not to be surprised, so the roll is not shared.")
        else:
            table.say(
                RUINS, f"{foes.name}: within the ruins, sharing the party's {reading.number}."
            )
        theirs = Reading(0 if ready else reading.number)
        return self.opening(ours, self.checks.settle(table, foes, theirs), reading, theirs)
