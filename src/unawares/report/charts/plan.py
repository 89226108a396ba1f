"""The one place that decides what a result's chart shows."""

from collections.abc import Mapping

from unawares.model.odds import Comparison, Odds, Sweep
from unawares.report.charts.comparison import comparison_chart
from unawares.report.charts.odds import odds_chart
from unawares.report.charts.panels import Chart
from unawares.report.charts.sweep import sweep_chart

Result = Odds | Comparison | Sweep


def plan(result: Result, labels: Mapping[str, str] | None = None) -> Chart:
    """`labels` gives a sweep's dials and measures names of the caller's own, by their paths."""
    if isinstance(result, Odds):
        return odds_chart(result)
    if isinstance(result, Comparison):
        return comparison_chart(result)
    return sweep_chart(result, labels or {})
