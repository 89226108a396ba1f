"""The base for a D&D ruleset in Python, with the usual surprise check and free attacks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from unawares.dice.notation import Dice, d
from unawares.dice.rolls import Modifier
from unawares.model.chance import Chance
from unawares.model.record import key
from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.base import Options, Ruleset, State
from unawares.rulesets.parts.chances import NO_COVER, best, in_sixths
from unawares.rulesets.parts.distance import rolled_inches
from unawares.rulesets.parts.initiative import INITIATIVE, side_initiative
from unawares.rulesets.parts.side_die import Peril, SideDie
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table

_BASE_CHANCE = SideDie.settings["base_chance"]


@dataclass(frozen=True, kw_only=True)
class DndOptions(Options):
    base_chance: Chance = key(_BASE_CHANCE.kind, _BASE_CHANCE.help, _BASE_CHANCE.default)


class CheckingRuleset(Ruleset[State]):
    """A ruleset in which each side rolls one die against its chance of being surprised."""

    family = "dnd"
    option_type: ClassVar[type[Options]] = DndOptions
    options: DndOptions
    made_of: ClassVar = {"surprise": {"part": "side die", "skills": False}, "attack": "d20"}
    dials: ClassVar = {"base_chance": "surprise"}
    chance_rule = SideDie.chance_rule
    in_ambush = SideDie.ambush_text
    # The only kinds whose level counts, where that is so.
    levelled: ClassVar[tuple[str, ...]] = ()

    def __init__(self, scene: Scene, options: Any) -> None:
        super().__init__(scene, options)
        assert isinstance(self.slots.surprise, SideDie)
        self._side_die = self.slots.surprise
        self.ordinary: Chance = self._side_die.base_chance
        for figure in (*self.party.figures, *self.foes.figures) if self.levelled else ():
            if not figure.is_a(*self.levelled):
                figure.pass_over("level")
        # The part takes each step of its check through this class, so a subclass can replace any.
        vars(self._side_die).update(
            chance_rule=self.chance_rule,
            ambush_text=self.in_ambush,
            printed=lambda figure, key, *cover: self.printed(figure, key),
            alertness=self.alertness,
            peril=lambda side, noisiest: self.chance_of(side),
            against=lambda figure, cover, own, lookout: self.against(figure, own, lookout),
            combined=self.combined,
            stealth_pips=lambda figure, cover: self.stealth_pips(figure),
        )

    def aware(self, table: Table, side: Force) -> bool:
        """Whether a side is aware, which the ruling then says."""
        return self._side_die.aware(table, side)

    def check(self, table: Table, side: Force) -> int:
        """Roll a side's surprise die. Gives the surprise number, or 0 for no surprise."""
        return 0 if self.aware(table, side) else self._side_die.throw(table, side, None).number

    def built_in(self, figure: Combatant, key: str) -> Iterator[Chance]:
        """A figure's built-in chances for `surprises` or `surprised`. The best of them counts."""
        return (in_sixths(each.chance) for each in self.slots.chances.built_in(figure, key))

    def ordinary_here(self, figure: Combatant) -> None:
        """Note that a figure's chances of 1st edition do not count."""
        self.scene.note(f"{figure.name} has special chances in 1st edition, but not here.")

    def printed(self, figure: Combatant, key: str) -> Chance:
        if (typed := figure.chance(key)) is not None:
            return in_sixths(typed)
        return best([*self.built_in(figure, key)], key, self.ordinary)

    def alertness(self, side: Force) -> tuple[Chance, Combatant | None]:
        return SideDie.alertness(self._side_die, side)

    def chance_of(self, side: Force) -> Peril:
        return SideDie.peril(self._side_die, side, self._side_die.noisiest(side.other, None))

    def against(self, figure: Combatant, own: Chance, lookout: Combatant | None) -> Peril:
        return SideDie.against(self._side_die, figure, NO_COVER, own, lookout)

    def combined(self, stealth: Chance, own: Chance) -> Chance:
        return SideDie.combined(self._side_die, stealth, own)

    def stealth_pips(self, figure: Combatant) -> Iterator[tuple[str, int]]:
        """Any further pips that a figure adds to its opponents' die, each with its reason."""
        return iter(())

    def lose(self, table: Table, figure: Combatant, lost: int) -> int:
        """For `Table.each`, where all of a side lose alike."""
        return lost

    def inches(self, table: Table, dice: Dice, rule: Rule) -> int:
        """Roll a distance in inches, and give it in feet."""
        return rolled_inches(table, self.scene, dice, rule)

    def initiative(
        self,
        table: Table,
        rule: Rule = INITIATIVE,
        modifiers: Callable[[Force], Sequence[Modifier]] | None = None,
        die: int = 6,
        wins: str = "high",
    ) -> Force | None:
        added = {side: modifiers(side) if modifiers else () for side in self.sides}
        return side_initiative(table, d(die), rule, added, wins)

    def time(self, lost: int) -> str:
        return self.slots.time(lost)
