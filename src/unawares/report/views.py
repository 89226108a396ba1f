"""Which view serves which kind of odds."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from unawares.model.odds import Comparison, Odds, Sweep
from unawares.report import comparison, data, sheets
from unawares.report.document import Block
from unawares.report.odds import odds_document


class Views(NamedTuple):
    data: Callable[[Any, bool], dict[str, Any]]
    document: Callable[[Any, bool], list[Block]]
    csv: Callable[[Any, bool], str]
    notes: Callable[[Any], Sequence[str]]


def views_of(result: Odds | Comparison | Sweep) -> Views:
    if isinstance(result, Odds):
        return Views(data.odds_data, odds_document, sheets.odds_csv, lambda odds: odds.notes)
    if isinstance(result, Sweep):
        return Views(
            data.sweep_data, comparison.sweep_document, sheets.sweep_csv, comparison.sweep_notes
        )
    return Views(
        data.comparison_data,
        comparison.comparison_document,
        sheets.comparison_csv,
        comparison.comparison_notes,
    )
