"""Surprise, distance and initiative for D&D and GURPS: rulings and exact odds.

The names here and in `unawares.plugin` are the whole public interface.
"""

# Nothing is loaded until it is asked for: this runs before the command can catch a Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from unawares.api import compare, load, odds, roll, sweep
    from unawares.dice.distribution import Distribution
    from unawares.dice.rolls import Ask, Modifier, Roll
    from unawares.errors import Problem, UnawaresError
    from unawares.model.encounter import Encounter, Side
    from unawares.model.figure import Figure
    from unawares.model.odds import Comparison, FigureOdds, Odds, Point, SideOdds, Stakes, Sweep
    from unawares.model.rules import HouseRule
    from unawares.model.ruling import FigureRuling, Ruling, SideRuling, Step, Timeline
else:
    _HOMES = {
        "api": ("compare", "load", "odds", "roll", "sweep"),
        "dice.distribution": ("Distribution",),
        "dice.rolls": ("Ask", "Modifier", "Roll"),
        "errors": ("Problem", "UnawaresError"),
        "model.encounter": ("Encounter", "Side"),
        "model.figure": ("Figure",),
        "model.odds": ("Comparison", "FigureOdds", "Odds", "Point", "SideOdds", "Stakes", "Sweep"),
        "model.rules": ("HouseRule",),
        "model.ruling": ("FigureRuling", "Ruling", "SideRuling", "Step", "Timeline"),
    }

    def __getattr__(name):
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"unawares.{module}"), name)
                return globals()[name]
        if name == "plugin":
            return import_module("unawares.plugin")
        raise AttributeError(f"module 'unawares' has no attribute {name!r}")

    def __dir__():
        return __all__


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
