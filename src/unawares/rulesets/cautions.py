"""What is said of the figures before any die, where the rules may not fit them."""

from typing import Any

from unawares.model.scene import Combatant
from unawares.rulesets import registry
from unawares.rulesets.base import Ruleset
from unawares.rulesets.composed import Composed
from unawares.rulesets.parts.part import DND
from unawares.words import series


def caution(ruleset: Ruleset[Any]) -> None:
    figures = [figure for side in ruleset.sides for figure in side.figures]
    foreign: dict[str, dict[str, None]] = {}
    for figure in figures:
        if figure.figure.written_for:
            foreign.setdefault(figure.figure.written_for, {})[figure.name] = None
        if ruleset.family == DND:
            _of_its_kind(ruleset, figure)
    for rules, names in foreign.items():
        if _another_game(ruleset, registry.spelled(rules)):
            ruleset.scene.warn(
                f"The numbers for {series([*names], most=4)} look like those of {rules}, but the "
                f"rules are {ruleset.name}. Choose {rules} if that is your game."
            )


def _another_game(ruleset: Ruleset[Any], rules: str) -> bool:
    theirs = registry.game_of(rules)
    if theirs and ruleset.game_name:
        return theirs != ruleset.game_name
    return theirs == "gurps" and ruleset.family == DND


def _of_its_kind(ruleset: Ruleset[Any], figure: Combatant) -> None:
    scene = ruleset.scene
    if not (figure.kinds or figure.figure.is_):
        figure.assumed["is"] = "an ordinary kind"
    levelled = "level" in figure.given and isinstance(ruleset, Composed)
    if levelled and not any(part.reads_level(figure) for part in ruleset.slots.parts.values()):
        figure.pass_over("level")
    for kind in figure.kinds:
        notes, warnings = scene.bestiary.cautions(kind, figure.figure)
        for note in notes:
            if scene.bestiary.is_routine(kind, note):
                figure.looked_up[kind.name] = f"({note.partition(': ')[2].rstrip('.')})"
            else:
                scene.note(note)
        for warning in warnings:
            scene.warn(warning)
