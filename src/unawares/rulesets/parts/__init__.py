"""The parts that rulesets are made of, by the slot that each fills."""

from typing import NamedTuple

from unawares.rulesets.parts.armour import Armour, ArmourWorn
from unawares.rulesets.parts.attack import D20, Attack
from unawares.rulesets.parts.chances import Chances
from unawares.rulesets.parts.check import Surprise
from unawares.rulesets.parts.classes import ByLevel, Classes
from unawares.rulesets.parts.closing import ByMove, Closing, OneUnit
from unawares.rulesets.parts.contest import QuickContest
from unawares.rulesets.parts.distance import ByCase, Distance
from unawares.rulesets.parts.figure_range import FigureRange, PerceptionCheck
from unawares.rulesets.parts.initiative import Initiative, Order
from unawares.rulesets.parts.ladder import Ladder
from unawares.rulesets.parts.leaders import Leaders
from unawares.rulesets.parts.least_surprised import LeastSurprised
from unawares.rulesets.parts.light import GivesAway, Light
from unawares.rulesets.parts.lost import Lost, Units
from unawares.rulesets.parts.margins import Margins, TwoStep
from unawares.rulesets.parts.modified_roll import ModifiedRoll
from unawares.rulesets.parts.part import Part
from unawares.rulesets.parts.places import Places, Strongholds
from unawares.rulesets.parts.ranges import ByLevelOfSurprise, RolledOrRead
from unawares.rulesets.parts.reaction import Reaction, ReactionRoll
from unawares.rulesets.parts.readiness import Readiness
from unawares.rulesets.parts.score import Score
from unawares.rulesets.parts.scouts import Ahead, Scouts
from unawares.rulesets.parts.sequence import TurnSequence
from unawares.rulesets.parts.side_die import SideDie
from unawares.rulesets.parts.sleep import Sleep, Sleepers
from unawares.rulesets.parts.stealth import StealthCheck
from unawares.rulesets.parts.stun import Stun
from unawares.rulesets.parts.surpriser import Surpriser

__all__ = [
    "SLOTS",
    "Armour",
    "Attack",
    "Chances",
    "Classes",
    "Closing",
    "Distance",
    "Light",
    "Lost",
    "Order",
    "Places",
    "Reaction",
    "Scouts",
    "Sleep",
    "Surprise",
]


class Slot(NamedTuple):
    """What a slot settles, the part that serves while it is empty, and those that can fill it."""

    help: str
    empty: type[Part]
    parts: tuple[type[Part], ...]


# In the order of play, which is that of the manual too.
SLOTS = {
    "light": Slot("Whether light and noise give a side away.", Light, (GivesAway,)),
    "scouts": Slot("Who meets the opponents.", Scouts, (Ahead,)),
    "chances": Slot("The special chances of races, classes and traits.", Chances, (Chances,)),
    "surprise": Slot(
        "The surprise check.",
        Surprise,
        (
            *(SideDie, Ladder, FigureRange, ModifiedRoll, StealthCheck, PerceptionCheck),
            *(Readiness, QuickContest),
        ),
    ),
    "lost": Slot("What the surprised lose.", Lost, (Units, Score, Stun)),
    "sleep": Slot("What sleepers lose.", Sleep, (Sleepers,)),
    "places": Slot("Places with a rule of their own.", Places, (Strongholds,)),
    "distance": Slot(
        "How far apart the sides are.", Distance, (ByCase, RolledOrRead, ByLevelOfSurprise)
    ),
    "order": Slot(
        "Who is first.",
        Order,
        (Initiative, Surpriser, LeastSurprised, TurnSequence, Leaders, Margins, TwoStep),
    ),
    "closing": Slot("How long it takes to reach melee.", Closing, (ByMove, OneUnit)),
    "attack": Slot("What a free attack does.", Attack, (D20,)),
    "armour": Slot("What armour implies.", Armour, (ArmourWorn,)),
    "classes": Slot("What class and level imply.", Classes, (ByLevel,)),
    "reaction": Slot("The foes' reaction.", Reaction, (ReactionRoll,)),
}
