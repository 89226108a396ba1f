"""What every part of a ruleset is, and what the parts tell each other."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import Setting

if TYPE_CHECKING:
    from unawares.rulesets.game import Game

DND, GURPS = "dnd", "gurps"


class Part:
    """One piece of a game's procedure, with its settings, the words that it reads, and its text.

    Each slot of a ruleset has a base class, which does nothing and serves where the slot is empty.
    """

    name: ClassVar[str] = "none"
    # The only family of games that it fits, if it does not fit both.
    family: ClassVar[str | None] = None
    settings: ClassVar[dict[str, Setting]] = {}
    legend: ClassVar[Mapping[str, str]] = {}
    scene: Scene

    def __init_subclass__(cls) -> None:
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Setting)}
        cls.settings = cls.settings | own
        for name, each in own.items():
            setattr(cls, name, each.default)

    def __init__(self, game: "Game", values: Mapping[str, Any]) -> None:
        self.game = game
        vars(self).update(values)

    def check(self) -> None:
        """Refuse settings that are sound alone but not together."""

    def reads(self) -> Iterable[str]:
        """The keys, traits and conditions that it reads only if the dice call for them."""
        return ()

    def situational(self) -> Iterable[str]:
        """Those that it reads or passes over whatever the dice say: unread, they have no effect."""
        return ()

    def reads_level(self, figure: Combatant) -> bool:
        return False

    def rules(self) -> Iterable[Rule]:
        """Its text, for these settings."""
        return ()

    def states(self) -> Mapping[str, str]:
        """Its words for the timeline, with what each means."""
        return self.legend

    def start(self) -> None:
        """Called once the scene is known, before any die."""


class Reading(NamedTuple):
    """What a side's die showed. A `number` of 0 is no surprise.

    `face` is kept only if the distance needs it. With `bare`, no figure adjusts the number, and
    `most` limits it. `ambushed` is time lost before any roll. `mark` is the check's own.
    """

    number: int = 0
    face: int = 0
    bare: bool = False
    most: int | None = None
    ambushed: int = 0
    mark: Hashable = None


class Shock(NamedTuple):
    """How surprise fell on a side: its `level`, which is 0 for none, and its `least` loss.

    `least` and the figures that are `caught` are kept only if the order of play needs them.
    """

    level: int = 0
    least: int = 0
    caught: frozenset[Combatant] = frozenset()


class Approach(NamedTuple):
    """How the sides stand in OD&D once the free time is known. `gap` is in feet, as rolled."""

    gap: int | None = None
    surpriser: Force | None = None
    strikes: bool = False
    holds_back: bool = False


class Opening(NamedTuple):
    """The little that later stages need to know of the surprise. Fewer states are quicker odds.

    `number` is the higher surprise number, and `face` the first face, where the distance reads
    them. `afar` names the rule by which the sides only sight each other. `first` is the side that
    won the initiative, where that was rolled with the surprise.
    """

    party: Shock = Shock()
    foes: Shock = Shock()
    number: int = 0
    face: int = 0
    afar: Rule | None = None
    first: Force | None = None
    approach: Approach = Approach()

    def of(self, side: Force) -> Shock:
        return self.party if side is side.scene.party else self.foes
