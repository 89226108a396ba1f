"""Which view serves which kind of result. Each is imported only when it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from unawares.report.document import Block
from unawares.report.remarks import Remarks, remarks_on, warning_lines

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from unawares.model.odds import Comparison, Odds, Sweep
    from unawares.model.ruling import Ruling

    Result = Ruling | Odds | Comparison | Sweep


# Results are told apart by what they have, since importing every class would slow start-up.
def _is_ruling(result: Result) -> TypeIs[Ruling]:
    return hasattr(result, "verdict")


def _is_sweep(result: Result) -> TypeIs[Sweep]:
    return hasattr(result, "varied")


def is_odds(result: Result) -> TypeIs[Odds]:
    return hasattr(result, "party") and not _is_ruling(result)


def to_dict(result: Result, *, exact: bool = False) -> dict[str, Any]:
    """The result as `--format json` gives it."""
    from unawares.report import data

    if _is_ruling(result):
        return data.ruling_data(result, exact)
    if is_odds(result):
        return data.odds_data(result, exact)
    if _is_sweep(result):
        return data.sweep_data(result, exact)
    return data.comparison_data(result, exact)


def to_markdown(result: Result, *, exact: bool = False, verbose: bool = False) -> str:
    from unawares.report.markdown import markdown

    return markdown(document(result, exact=exact, verbose=verbose))


def to_csv(result: Result, *, exact: bool = False) -> str:
    from unawares.report import sheets

    if _is_ruling(result):
        return sheets.ruling_csv(result, exact)
    if is_odds(result):
        return sheets.odds_csv(result, exact)
    if _is_sweep(result):
        return sheets.sweep_csv(result, exact)
    return sheets.comparison_csv(result, exact)


def document(result: Result, *, exact: bool = False, verbose: bool = False) -> list[Block]:
    if _is_ruling(result):
        from unawares.report.ruling import ruling_document

        return ruling_document(result, exact, verbose=verbose)
    if is_odds(result):
        from unawares.report.odds import odds_document

        return odds_document(result, exact, verbose=verbose)
    from unawares.report import comparison

    if _is_sweep(result):
        return comparison.sweep_document(result, exact, verbose=verbose)
    return comparison.comparison_document(result, exact, verbose=verbose)


def brief(result: Result, *, exact: bool = False) -> list[Block]:
    """Only the verdict, or the headline chances, and the warnings."""
    if _is_ruling(result):
        from unawares.report.ruling import ruling_in_brief

        lead = ruling_in_brief(result)
    elif is_odds(result):
        from unawares.report.odds import odds_in_brief

        lead = odds_in_brief(result, exact)
    else:
        from unawares.report import comparison

        if _is_sweep(result):
            lead = comparison.sweep_in_brief(result, exact)
        else:
            lead = comparison.comparison_in_brief(result, exact)
    return lead + warning_lines(remarks(result).warnings)


def remarks(result: Result) -> Remarks:
    if _is_ruling(result) or is_odds(result):
        return remarks_on(result)
    from unawares.report import gathered

    if _is_sweep(result):
        return gathered.sweep_remarks(result)
    return gathered.comparison_remarks(result)
