"""What every ruleset is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from unawares.model.record import Record
from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.table import Rule, Table

State = TypeVar("State", bound=Hashable)

NUMBERS = Rule("Numbers", "A count that is given as dice is rolled before anything else.")
OUT = Rule("Out", "A stunned figure that is put out of the fight rolls no more.")
ROOM = Rule(
    "Room", 'An inch (1") is 10 ft in a dungeon and 10 yd elsewhere. `max_distance` caps it all.'
)


@dataclass(frozen=True, kw_only=True)
class Options(Record):
    """A ruleset's options. Subclass it as a frozen dataclass, and declare each with `key`."""

    WHAT = "option"


class Ruleset(ABC, Generic[State]):
    """A game's procedure for opening an encounter, written once for play and for the odds.

    `surprise` runs first, and returns the little that the later stages need to know of it. The
    dice of each later stage are independent of the others', and are worked out alone.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    family: ClassVar[str] = "other"
    unit: ClassVar[str] = "round"
    seconds: ClassVar[int | None] = None
    option_type: ClassVar[type[Options]] = Options
    procedure: ClassVar[tuple[Rule, ...]] = ()
    # Every key, trait and condition that it reads. Any other that is typed is noted as unused.
    uses: ClassVar[frozenset[str]] = frozenset({"aware", "ambush"})
    # Those that it reads or passes over whatever the dice say, so that unread means no effect.
    situational: ClassVar[frozenset[str]] = frozenset()
    first_wording: ClassVar[str] = "{} first"
    legend: ClassVar[Mapping[str, str]] = {
        "surprised": "can do nothing",
        "free": "acts while an opponent cannot",
        "ready": "has no helpless opponent, and waits for the first round",
    }

    def __init__(self, scene: Scene, options: Any) -> None:
        self.scene, self.options = scene, options
        self.party, self.foes = self.sides = scene.sides

    @abstractmethod
    def surprise(self, table: Table) -> State:
        """Roll the sides' dice, and settle lost time through `table.each`."""

    def distance(self, table: Table, state: State) -> int | None:
        """The distance in feet. `max_distance` is applied afterwards."""
        return None

    def first(self, table: Table, state: State) -> Force | None:
        """The side that is first, if one is."""
        return None

    def degree(self, state: State, side: Force) -> str | None:
        """The game's word for how surprised a side is, if it has such words."""
        return None

    def turn_sequence(
        self, table: Table, first: Force | None, tie: Callable[[], float]
    ) -> Sequence[Combatant]:
        """The order of turns, in a game that has one. `tie` draws a lot."""
        return ()

    def afterwards(self, table: Table, state: State, first: Force | None) -> None:
        """Rule on whatever has no bearing on the odds. It runs only in play."""

    def doing(self, state: State, figure: Combatant, lost: int, time: int, free: bool) -> str:
        """A figure's word in the timeline. `free` is whether an opponent is still helpless."""
        return "surprised" if time <= lost else "free" if free else "ready"
