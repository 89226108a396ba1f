"""Surprise, distance and initiative for early D&D and GURPS: rulings and exact odds.

The names here and in `unawares.plugin` are the whole public interface.
"""

from unawares.api import compare, load, odds, roll, sweep
from unawares.dice.distribution import Distribution
from unawares.dice.rolls import Ask, Modifier, Roll
from unawares.errors import Problem, UnawaresError
from unawares.model.encounter import Encounter, Side
from unawares.model.figure import Figure
from unawares.model.odds import Comparison, FigureOdds, Odds, Point, SideOdds, Stakes, Sweep
from unawares.model.rules import HouseRule
from unawares.model.ruling import FigureRuling, Ruling, SideRuling, Step, Timeline

__all__ = [
    "Ask",
    "Comparison",
    "Distribution",
    "Encounter",
    "Figure",
    "FigureOdds",
    "FigureRuling",
    "HouseRule",
    "Modifier",
    "Odds",
    "Point",
    "Problem",
    "Roll",
    "Ruling",
    "Side",
    "SideOdds",
    "SideRuling",
    "Stakes",
    "Step",
    "Sweep",
    "Timeline",
    "UnawaresError",
    "compare",
    "load",
    "odds",
    "roll",
    "sweep",
]
