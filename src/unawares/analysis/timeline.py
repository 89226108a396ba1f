"""A ruling's timeline: figures against time."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import Any

from unawares.analysis.transcript import Single, TranscribingTable
from unawares.model.ruling import Row, Span, Timeline
from unawares.model.scene import Combatant
from unawares.rulesets.base import Ruleset
from unawares.words import series

NO_TIMELINE = Timeline(0, (), {})
FREE, CLOSES = ("free", "ambushes"), "closes"


def timeline(
    ruleset: Ruleset[Any],
    state: Hashable,
    table: TranscribingTable,
    order: Sequence[Combatant],
    feet: int | None,
) -> Timeline:
    longest = {
        side: max(single.lost or 0 for f in side.figures for single in table.singles[f])
        for side in ruleset.sides
    }
    singles = [single for each in table.singles.values() for single in each]
    # Where figures recover turn by turn, the turn in which the last of them acts is shown too.
    by_turns = any(single.spans or single.out for single in singles)
    length = table.turn or max(longest.values()) + by_turns
    if not length:
        return NO_TIMELINE

    def rest(figure: Combatant, single: Single) -> list[Span]:
        start = single.spans[-1].end + 1 if single.spans else 1
        if single.lost is None:
            return []
        if single.out:
            return [Span("out", start, length)]
        helpless_until = longest[figure.side.other]
        words = [
            (ruleset.doing(state, figure, single.lost, time, time <= helpless_until), time)
            for time in range(start, length + 1)
        ]
        closing = ruleset.slots.closing
        if feet and any(word in FREE for word, _ in words):
            arrival = single.lost + closing.needs(closing.pace(figure), feet)
            words = [(CLOSES if w in FREE and time <= arrival else w, time) for w, time in words]
        runs = [list(run) for _, run in groupby(words, lambda pair: pair[0])]
        return [Span(run[0][0], run[0][1], run[-1][1]) for run in runs]

    rows = []
    for figure in order:
        alike: dict[Hashable, list[Single]] = {}
        for single in table.singles[figure]:
            alike.setdefault((single.lost, single.out, *single.spans), []).append(single)
        for group in alike.values():
            name = series([single.name for single in group], most=3)
            name = figure.called if len(group) == figure.count > 1 else name
            spans = (*group[0].spans, *rest(figure, group[0]))
            rows.append(Row(figure.side.name, figure.name, name, len(group), spans))
    seen = {span.state for row in rows for span in row.spans}
    legend = {**ruleset.slots.closing.states(), **ruleset.legend}
    return Timeline(length, tuple(rows), {word: legend[word] for word in legend if word in seen})
