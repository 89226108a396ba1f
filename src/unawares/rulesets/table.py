"""The table at which a ruleset plays. Play and the odds each supply their own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar, overload

from unawares.dice.notation import Dice
from unawares.dice.rolls import Modifier
from unawares.model.scene import Combatant, Force
from unawares.rulesets.rule import Rule

T = TypeVar("T", bound=Hashable)

REFEREE = "the referee"
# In place of lost time: the figure is surprised, but in this game that costs it no time.
STARTLED = -1
ADVANTAGE, DISADVANTAGE = 1, -1


class Recovery(Hashable, Protocol):
    """A helpless figure's state. States that are equal must have the same odds from there on."""

    def turn(self, table: "Table") -> "tuple[str, Recovery | None]":
        """Play one lost turn. Gives its word for the timeline, and the state after it, if any."""


class Thrower(NamedTuple):
    """One party to an opposed roll. `how` is as for `Table.roll`."""

    who: str
    purpose: str
    how: dict[str, Any]


class Table(ABC):
    """Rolls dice and hears explanations.

    For the odds a procedure is run again for each way that its dice can read, so it must depend
    on nothing else, and all that it returns must be hashable.
    """

    @overload
    def roll(self, dice: Dice, who: str, purpose: str, rule: Rule, **how: Any) -> int: ...

    @overload
    def roll(
        self, dice: Dice, who: str, purpose: str, rule: Rule, read: Callable[[int], T], **how: Any
    ) -> T: ...

    def roll(
        self,
        dice: Dice,
        who: str,
        purpose: str,
        rule: Rule,
        read: Callable[[int], Any] | None = None,
        **how: Any,
    ) -> Any:
        """Roll, and give the total as `read` reads it. Totals that read alike are one branch.

        An empty `who` is the single figure whose own dice these are. `how` describes the roll:
        `against` in words, its `target`, the `modifiers` that add to it, and `must_name` for a
        die that is not the usual one.
        """
        return self._roll(dice, who, purpose, rule, read, how)

    @abstractmethod
    def _roll(
        self,
        dice: Dice,
        who: str,
        purpose: str,
        rule: Rule,
        read: Callable[[int], Any] | None,
        how: dict[str, Any],
    ) -> Any: ...

    @abstractmethod
    def with_edge(
        self, edge: int, dice: Dice, who: str, purpose: str, rule: Rule, **how: Any
    ) -> int:
        """Roll twice, and keep the higher with `ADVANTAGE` or the lower with `DISADVANTAGE`.

        With an edge of 0 it is one plain roll.
        """

    def lowest(
        self,
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        *args: Hashable,
        singly: bool = True,
    ) -> T:
        """The lowest of what `procedure(table, figure, *args)` gives for all these figures.

        Each single figure has its own dice; or, if not `singly`, each entry rolls once. The odds
        cost no more than the sum of the figures' own.
        """
        return self._extreme(min, figures, procedure, args, singly)

    def highest(
        self,
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        *args: Hashable,
        singly: bool = True,
    ) -> T:
        """As `lowest`."""
        return self._extreme(max, figures, procedure, args, singly)

    @abstractmethod
    def _extreme(
        self,
        pick: Callable[[list[Any]], Any],
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        args: tuple[Hashable, ...],
        singly: bool,
    ) -> T: ...

    @abstractmethod
    def opposed(
        self, dice: Dice, rule: Rule, one: Thrower, other: Thrower, read: Callable[[int], T]
    ) -> T:
        """Both roll the same dice, and `read` reads the first face less the second."""

    def initiative(
        self,
        dice: Dice,
        rule: Rule,
        modifiers: Mapping[Force, Sequence[Modifier]],
        read: Callable[[int], T],
    ) -> T:
        """Each side in `modifiers` rolls and adds them. `read` reads the first's lead."""
        (party, ours), (foes, theirs) = modifiers.items()
        net = int(sum(each.value for each in ours) - sum(each.value for each in theirs))
        one = Thrower(party.name, "initiative", {"modifiers": ours})
        other = Thrower(foes.name, "initiative", {"modifiers": theirs})
        return self.opposed(dice, rule, one, other, lambda lead: read(lead + net))

    @abstractmethod
    def part(self, procedure: Callable[..., T], *args: Hashable) -> T:
        """Run `procedure(table, *args)`. The odds work it out once, and merge equal results."""

    def end_with(self, function: Callable[..., T], *values: Hashable) -> T:
        """Return this from `distance`, or from a step, to end with `function(table, *values)`.

        The function must depend on the values alone, for the odds keep its results from one
        encounter to the next.
        """
        return function(self, *values)

    @abstractmethod
    def each(
        self, side: Force, procedure: Callable[..., int | Recovery | None], *args: Hashable
    ) -> None:
        """Settle each figure's lost time with `procedure(table, figure, *args)`.

        It gives a number, a `Recovery` to play out turn by turn, or None to leave the figure for
        a later call. Any dice that it rolls are each single figure's own. A figure that is never
        settled loses nothing.
        """

    @abstractmethod
    def all_lose(self, side: Force, lost: int) -> bool:
        """Whether every figure of the side that is settled so far loses exactly this much."""

    @abstractmethod
    def none_lose(self, side: Force, lost: int) -> bool:
        """Whether no figure of the side that is settled so far loses exactly this much."""

    def so(self, upshot: str) -> None:  # noqa: B027 (only play listens)
        """Say what the last roll means."""

    def say(self, rule: Rule, text: str, modifiers: Sequence[Modifier] = ()) -> None:  # noqa: B027
        """Add a step with no die to the ruling."""

    def has_won(self, side: Force) -> None:  # noqa: B027
        """Say early which side is first, where more dice come before the stage `first`."""

    def stress(self, text: str) -> None:  # noqa: B027
        """Add a few words to the verdict."""

    def at_once(self) -> None:  # noqa: B027
        """Say that neither side is first because both act at once."""

    def rank(self, figure: Combatant, *place: int) -> None:  # noqa: B027
        """Give a figure its place in the first round. A lower place acts sooner."""

    def least_lost(self, figure: Combatant) -> int:
        """For `afterwards`, which runs only in play: the least that any of an entry loses."""
        raise NotImplementedError

    def needless(self, dice: Dice, rule: Rule, sides: Sequence[Force], bare: bool) -> None:  # noqa: B027
        """Pass over each side's roll, which cannot matter but which a saved list may still hold.

        An entry that does not name its die is taken for such a roll only if `bare`.
        """
