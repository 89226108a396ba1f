"""Which view serves which kind of result. Each is imported only when it is wanted."""

from typing import Any

from unawares.model.odds import Comparison, Odds, Sweep
from unawares.model.ruling import Ruling
from unawares.report.document import Block
from unawares.report.remarks import Remarks, remarks_on, warning_lines

Result = Ruling | Odds | Comparison | Sweep


def to_dict(result: Result, *, exact: bool = False) -> dict[str, Any]:
    """The result as `--format json` gives it."""
    from unawares.report import data

    if isinstance(result, Ruling):
        return data.ruling_data(result, exact)
    if isinstance(result, Odds):
        return data.odds_data(result, exact)
    if isinstance(result, Sweep):
        return data.sweep_data(result, exact)
    return data.comparison_data(result, exact)


def to_markdown(result: Result, *, exact: bool = False, verbose: bool = False) -> str:
    from unawares.report.markdown import markdown

    return markdown(document(result, exact=exact, verbose=verbose))


def to_csv(result: Result, *, exact: bool = False) -> str:
    from unawares.report import sheets

    if isinstance(result, Ruling):
        return sheets.ruling_csv(result, exact)
    if isinstance(result, Odds):
        return sheets.odds_csv(result, exact)
    if isinstance(result, Sweep):
        return sheets.sweep_csv(result, exact)
    return sheets.comparison_csv(result, exact)


def document(result: Result, *, exact: bool = False, verbose: bool = False) -> list[Block]:
    if isinstance(result, Ruling):
        from unawares.report.ruling import ruling_document

        return ruling_document(result, exact, verbose=verbose)
    if isinstance(result, Odds):
        from unawares.report.odds import odds_document

        return odds_document(result, exact, verbose=verbose)
    from unawares.report import comparison

    if isinstance(result, Sweep):
        return comparison.sweep_document(result, exact, verbose=verbose)
    return comparison.comparison_document(result, exact, verbose=verbose)


def brief(result: Result, *, exact: bool = False) -> list[Block]:
    """Only the verdict, or the headline chances, and the warnings."""
    if isinstance(result, Ruling):
        from unawares.report.ruling import ruling_in_brief

        lead = ruling_in_brief(result)
    elif isinstance(result, Odds):
        from unawares.report.odds import odds_in_brief

        lead = odds_in_brief(result, exact)
    else:
        from unawares.report import comparison

        if isinstance(result, Sweep):
            lead = comparison.sweep_in_brief(result, exact)
        else:
            lead = comparison.comparison_in_brief(result, exact)
    return lead + warning_lines(remarks(result).warnings)


def remarks(result: Result) -> Remarks:
    if isinstance(result, Ruling | Odds):
        return remarks_on(result)
    from unawares.report import gathered

    if isinstance(result, Sweep):
        return gathered.sweep_remarks(result)
    return gathered.comparison_remarks(result)
