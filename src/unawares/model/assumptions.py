"""The notes of a result: all that was assumed, not understood or not used."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from unawares.model.scene import Scene, View
from unawares.model.strangers import strangers
from unawares.words import series


def notes_on(
    scene: Scene, uses: frozenset[str], situational: frozenset[str], first: Iterable[str]
) -> dict[str, Any]:
    """Call this after the ruleset has run. A `situational` key that it never read is reported."""
    figures = [figure for side in scene.sides for figure in side.figures]
    views: list[View] = [scene, *scene.sides, *figures]
    warnings = [*strangers((f.figure for f in figures), scene.bestiary), *scene.encounter.warnings]
    for side in scene.sides:
        warnings += [*side.side.warnings, *(w for f in side.figures for w in f.figure.warnings)]
    warnings = [*dict.fromkeys([*warnings, *scene.warnings])]
    notes = [*first, *warnings, *scene.encounter.notes]
    for side in scene.sides:
        notes += [*side.side.notes, *(note for f in side.figures for note in f.figure.notes)]
        if side.absent:
            notes.append(f"Absent from {side.name}: {series(side.absent, most=8)}.")
    notes += _grouped(
        f"Not used by {scene.rules}, for {{}}: {{}}.",
        views,
        lambda view: [key for key in view.given if key not in uses],
    )
    notes += _grouped(
        "No effect in this encounter, for {}: {}.",
        views,
        lambda view: [
            key
            for key in view.given
            if key in uses
            and (key in view.passed_over or (key in situational and key not in view.read))
        ],
    )
    if "terrain" in uses and "terrain" in scene.given and not scene.outdoors:
        notes.append("The terrain has no effect in a dungeon. Set place to wilderness to use it.")
    notes += scene.remarks
    notes += _grouped("From the bestiary, for {}: {}.", views, lambda v: v.looked_up.values())
    notes += _grouped("Assumed for {}: {}.", views, lambda view: view.assumed.values())
    return {"notes": tuple(dict.fromkeys(notes)), "warnings": tuple(warnings)}


def _grouped(
    wording: str, views: Iterable[View], items_of: Callable[[View], Collection[str]]
) -> Iterator[str]:
    """One note for all who have the same items."""
    whom: dict[tuple[str, ...], dict[str, None]] = {}
    for view in views:
        if items := items_of(view):
            whom.setdefault(tuple(sorted(items, key=str.lower)), {})[view.name] = None
    for items, names in whom.items():
        yield wording.format(series(list(names), most=6), ", ".join(items))
