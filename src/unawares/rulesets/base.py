"""What every ruleset is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from unawares.frozen import frozen
from unawares.model.bestiary import Creature
from unawares.model.record import Record
from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.game import Choice, Game
from unawares.rulesets.parts.attack import D20, Routine
from unawares.rulesets.recipe import check_attack, read_parts
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table

State = TypeVar("State", bound=Hashable)

NUMBERS = Rule("Numbers", "A count that is given as dice is rolled before anything else.")
OUT = Rule("Out", "A stunned figure that is put out of the fight rolls no more.")
ROOM = Rule(
    "Room", 'An inch (1") is 10 ft in a dungeon and 10 yd elsewhere. `max_distance` caps it all.'
)


@frozen(kw_only=True)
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
    # The heading that it is listed under.
    group: ClassVar[str] = "Others"
    # The ruleset whose creatures and `by_rules` it goes by, if not its own.
    edition: ClassVar[str | None] = None
    game_name: ClassVar[str | None] = None
    creatures: ClassVar[Sequence[Creature | Mapping[str, Any]]] = ()
    # The parts that it uses, as a ruleset's file gives them. What they read joins `uses`.
    made_of: ClassVar[Mapping[str, Any]] = {}
    choices: ClassVar[Mapping[str, Choice]] = {}
    # For each option that is a part's setting, that part's slot.
    dials: ClassVar[Mapping[str, str]] = {}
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

    # A subclass narrows this to its own `option_type`.
    options: Options

    def __init_subclass__(cls, **how: Any) -> None:
        super().__init_subclass__(**how)
        if "made_of" in vars(cls):
            cls.choices = read_parts(cls.made_of, cls.choices, "", "no")
            check_attack(cls.choices, cls.made_of)
        if "creatures" in vars(cls):
            cls.creatures = tuple(map(Creature.from_data, cls.creatures))
        parts = Game(cls.unit, cls.choices, {}).parts.values()
        cls.situational = frozenset(cls.situational).union(*(part.situational() for part in parts))
        cls.uses = cls.situational.union(cls.uses, *(part.reads() for part in parts))

    @classmethod
    def fitted(cls, options: Options | None) -> Game:
        """Its parts, with the settings that these options give."""
        dialled: dict[str, dict[str, Any]] = {}
        for name, slot in cls.dials.items() if options else ():
            if hasattr(options, name):
                dialled.setdefault(slot, {})[name] = getattr(options, name)
        return Game(cls.unit, cls.choices, dialled)

    def __init__(self, scene: Scene, options: Any) -> None:
        self.scene, self.options = scene, options
        self.party, self.foes = self.sides = scene.sides
        self.slots = self.fitted(options)
        self.slots.start(scene)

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

    def roll_reaction(self, table: Table, state: State) -> str | None:
        """The foes' reaction, in play, after every other die."""
        return self.slots.reaction.roll(table)

    @property
    def attack_model(self) -> D20 | None:
        """What turns free time into attacks, if the ruleset has that part."""
        return self.slots.attack if isinstance(self.slots.attack, D20) else None

    def free_rounds(self, state: State, side: Force, lead: int) -> int:
        """Free time for a figure of `side` that loses `lead` less than its target."""
        return lead

    def routine(self, figure: Combatant) -> Routine:
        assert self.attack_model
        return self.attack_model.routine(figure)

    def ac_hit(self, target: Combatant) -> int:
        """The descending armour class of a target that is helpless."""
        assert self.attack_model
        return self.attack_model.ac_hit(target)

    def hits(self, needed: int) -> int:
        """How many faces of a d20 hit, when THAC0 minus AC is `needed`."""
        assert self.attack_model
        return self.attack_model.hits(needed)
