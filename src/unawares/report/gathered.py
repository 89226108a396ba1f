"""The remarks on many results, each said once."""

import re
from collections.abc import Callable, Iterable, Sequence

from unawares.model.assumptions import NOT_USED
from unawares.model.odds import Comparison, Sweep
from unawares.report.remarks import Remarks, remarks_on
from unawares.words import series

_MOST_OF_SOME_POINTS = 12
_SUMMARY = (
    "Defaults and the bestiary fill in what was not typed, and each ruleset reads its own keys."
)


def comparison_remarks(comparison: Comparison) -> Remarks:
    """A note that holds under only some of the rulesets names them."""
    names = [odds.rules for odds in comparison.results]
    each = [remarks_on(odds) for odds in comparison.results]

    def once(notes_of: Callable[[Remarks], Iterable[str]]) -> list[str]:
        said: dict[str, dict[str, str]] = {}
        for name, remarks in zip(names, each, strict=True):
            for note in notes_of(remarks):
                note = re.sub(f"^{NOT_USED}.+?(?=, for |, among )", NOT_USED, note)
                shared = re.sub(rf"(?<= for ){re.escape(name)}(?=[,.])", "these rules", note)
                said.setdefault(shared, {})[name] = note
        return [
            _under(list(own), names, shared if len(own) > 1 else next(iter(own.values())))
            for shared, own in said.items()
        ]

    return Remarks(
        max((remarks.understood for remarks in each), key=len),
        once(lambda remarks: remarks.warnings),
        [*comparison.notes, *once(lambda remarks: remarks.notes)],
        once(lambda remarks: remarks.routine),
        _summary(each),
    )


def _under(some: Sequence[str], every: Sequence[str], note: str) -> str:
    others = [name for name in every if name not in some]
    most = len(some) > 3 and len(others) < len(some)
    if note.startswith(NOT_USED):
        whom = f"any but {series(others)}" if most else series(some, "or")
        return NOT_USED + (whom if others else "any of these") + note.removeprefix(NOT_USED)
    if not others:
        return note
    return f"Except under {series(others)}: {note}" if most else f"Under {series(some)}: {note}"


def sweep_remarks(sweep: Sweep) -> Remarks:
    each = [remarks_on(point.odds) for point in sweep.results]

    def once(notes_of: Callable[[Remarks], Iterable[str]]) -> list[str]:
        points: dict[str, int] = {}
        for remarks in each:
            for note in notes_of(remarks):
                points[note] = points.get(note, 0) + 1
        notes = [note for note, number in points.items() if number == len(each)]
        # Options that change from point to point are in the table already.
        some = [n for n in points if points[n] < len(each) and not n.startswith("Options:")]
        notes += [f"At some points: {note}" for note in some[:_MOST_OF_SOME_POINTS]]
        if rest := len(some[_MOST_OF_SOME_POINTS:]):
            notes.append(f"{rest:,} more of these are left out here.")
        return notes

    varies = any(remarks.understood != each[0].understood for remarks in each)
    return Remarks(
        f"In the first row: {each[0].understood}" if varies else each[0].understood,
        once(lambda remarks: remarks.warnings),
        [*sweep.notes, *once(lambda remarks: remarks.notes)],
        once(lambda remarks: remarks.routine),
        _summary(each),
    )


def _summary(each: Sequence[Remarks]) -> str:
    summaries = {remarks.summary for remarks in each}
    return summaries.pop() if len(summaries) == 1 else _SUMMARY
