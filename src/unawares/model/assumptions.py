"""The notes of a result: all that was assumed, not understood or not used.

A warning is a note that may mean that the ruling is not on the encounter that was meant. A routine
note is one that nearly every result has, and is folded with its like into a summary.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from unawares.model.bestiary import Bestiary
from unawares.model.encounter import Encounter, Side
from unawares.model.figure import Figure
from unawares.model.scene import Combatant, Scene, View
from unawares.model.strangers import strangers
from unawares.model.understood import OF_THE_MOMENT, understood
from unawares.words import series

NOT_USED = "Not used by "
_MOST_IN_A_SUMMARY = 8

Keys = dict[View, list[str]]


def doubts(
    records: Iterable[Encounter | Side], figures: Sequence[Figure], bestiary: Bestiary
) -> list[str]:
    """The warnings about how an input was read, which hold under any rules."""
    kept = [*(w for r in records for w in r.warnings), *(w for f in figures for w in f.warnings)]
    return [*dict.fromkeys([*strangers(figures, bestiary), *kept])]


def notes_on(
    scene: Scene,
    uses: frozenset[str],
    situational: frozenset[str],
    first: Sequence[str],
    *,
    rolled: bool = True,
) -> dict[str, Any]:
    """Call this after the ruleset has run. A `situational` key that it never read is reported.

    In the odds, a count that is given as dice has not been `rolled`.
    """
    figures = [figure for side in scene.sides for figure in side.figures]
    views: list[View] = [scene, *scene.sides, *figures]

    unused: Keys = {}
    idle: Keys = {}
    for view in views:
        for key in view.given:
            if key not in uses:
                unused.setdefault(view, []).append(key)
            elif key in view.passed_over or (key in situational and key not in view.read):
                idle.setdefault(view, []).append(key)
    idle_in_the_scene = sorted(idle.pop(scene, ()))

    not_used = f"{NOT_USED}{scene.rules}, for {{}}: {{}}."
    no_effect = "No effect in this encounter, for {}: {}."
    records: list[Encounter | Side] = [scene.encounter, *(side.side for side in scene.sides)]
    warnings = doubts(records, [figure.figure for figure in figures], scene.bestiary)
    warnings += [*scene.warnings, *(note for note in first if note.startswith(NOT_USED))]
    warnings += _grouped(not_used, _those(unused, of_the_moment=True))
    if "terrain" in uses and "terrain" in scene.given and not scene.outdoors:
        warnings.append("The terrain has no effect in a dungeon. Set place to wilderness for it.")

    notes = [*first, *warnings, *scene.encounter.notes]
    for side in scene.sides:
        notes += [*side.side.notes, *(note for f in side.figures for note in f.figure.notes)]
        if side.absent:
            notes.append(f"Absent from {side.name}: {series(side.absent, most=8)}.")
    if idle_in_the_scene:
        notes.append(f"No effect in this encounter: {', '.join(idle_in_the_scene)}.")
    notes += [*_grouped(no_effect, _those(idle, of_the_moment=True)), *scene.remarks]

    spare = [_those(keys, of_the_moment=False) for keys in (unused, idle)]
    routine = [
        *_grouped(not_used, spare[0]),
        *_grouped(no_effect, spare[1]),
        *_grouped("From the bestiary, for {}: {}.", {v: v.looked_up.values() for v in views}),
        *_grouped("Assumed for {}: {}.", {v: v.assumed.values() for v in views}),
    ]
    # A key that counted for one figure is not said to have made no difference.
    aside = Counter(key for keys in spare for own in keys.values() for key in own)
    # Gear that set a trait or a condition, as a shield does, is listed as held too.
    aside.pop("holding", None)
    left_aside = [key for key in aside if aside[key] == sum(key in f.given for f in figures)]
    return {
        "notes": tuple(dict.fromkeys([*notes, *routine])),
        "warnings": tuple(dict.fromkeys(warnings)),
        "understood": understood(scene, uses, rolled=rolled),
        "routine": tuple(routine),
        "routine_summary": " ".join(_summary(views, left_aside)),
    }


def _those(keys: Keys, *, of_the_moment: bool) -> Keys:
    """Parts what was typed for this encounter from what a roster carries into every game."""
    return {
        view: [
            key
            for key in own
            if (key in OF_THE_MOMENT or not isinstance(view, Combatant)) == of_the_moment
        ]
        for view, own in keys.items()
    }


def _grouped(wording: str, items_of: Mapping[View, Collection[str]]) -> Iterator[str]:
    """One note for all who have the same items."""
    whom: dict[tuple[str, ...], dict[str, None]] = {}
    for view, items in items_of.items():
        if items:
            whom.setdefault(tuple(sorted(items, key=str.lower)), {})[view.name] = None
    for items, names in whom.items():
        yield wording.format(series(list(names), most=6), ", ".join(items))


def _summary(views: Sequence[View], left_aside: Collection[str]) -> Iterator[str]:
    phrases = dict.fromkeys(pair for view in views for pair in view.assumed.items())
    defaults: dict[str, list[str]] = {}
    worked_out = []
    for key, phrase in phrases:
        if "(" in phrase:  # which says from what
            worked_out.append(_subject(key, phrase))
        else:
            defaults.setdefault(key, []).append(phrase)
    worked_out += [_subject(key, said[0]) for key, said in defaults.items() if len(said) > 1]
    if same := [said[0] for said in defaults.values() if len(said) == 1]:
        yield f"Assumed where not typed: {', '.join(dict.fromkeys(same))}."
    if worked_out:
        yield f"Worked out: {series([*dict.fromkeys(worked_out)])}."
    if known := [*dict.fromkeys(view.name for view in views if view.looked_up)]:
        yield f"From the bestiary: {series(known, most=3)}."
    if left_aside:
        keys = series(sorted(key.replace("_", " ") for key in left_aside), most=_MOST_IN_A_SUMMARY)
        yield f"Typed, but made no difference: {keys}."


def _subject(key: str, phrase: str) -> str:
    """What a phrase such as `THAC0 16 (from level)` is about."""
    found = re.match(r"([^(]+?) [-+]?\d", phrase)
    return found[1] if found else key.replace("_", " ")
