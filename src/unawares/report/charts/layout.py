"""Lays a chart out for a width. Text is wrapped and never cut, so the height follows."""

from collections.abc import Sequence
from typing import NamedTuple

from unawares.report.charts.bars import draw_bars
from unawares.report.charts.canvas import HEADING, NORMAL, TITLE, Canvas, Measure, Shape, Theme
from unawares.report.charts.heat import draw_heat
from unawares.report.charts.panels import Bars, Chart, Heat, Panel, Plot
from unawares.report.charts.plot import draw_plot, plot_heading

POSTED_WIDTH = 800
_NARROWEST, _WIDEST = 240, 2400
_PAIRED_FROM = 720
_GAP = 24


class Picture(NamedTuple):
    width: int
    height: int
    shapes: Sequence[Shape]


def lay_out(chart: Chart, width: int, theme: Theme, measure: Measure) -> Picture:
    width = max(_NARROWEST, min(width, _WIDEST))
    canvas, margin = Canvas(theme, measure), 10 if width < 500 else 18
    inner = width - 2 * margin
    top = canvas.write(margin, margin, inner, chart.title, TITLE, bold=True) + 2
    for remark in chart.remarks:
        top = canvas.write(margin, top, inner, remark, NORMAL, faint=True)
    panels = chart.panels
    paired = width >= _PAIRED_FROM and all(isinstance(panel, Plot) for panel in panels)
    across = 2 if paired else 1
    for start in range(0, len(panels), across):
        top = _draw_row(canvas, panels[start : start + across], margin, top + 14, inner)
    return Picture(width, round(top + margin), canvas.shapes)


def _draw_row(
    canvas: Canvas, panels: Sequence[Panel], left: float, top: float, width: float
) -> float:
    """Every heading comes first, so that plots side by side start level."""
    each = (width + _GAP) / len(panels) - _GAP
    placed = [(panel, left + n * (each + _GAP)) for n, panel in enumerate(panels)]

    def heading(panel: Panel, x: float) -> float:
        y = canvas.write(x, top, each, panel.title, HEADING, bold=True) + 4
        return plot_heading(canvas, panel, x, y, each) if isinstance(panel, Plot) else y

    def body(panel: Panel, x: float) -> float:
        if isinstance(panel, Bars):
            return draw_bars(canvas, panel, x, level, each)
        if isinstance(panel, Heat):
            return draw_heat(canvas, panel, x, level, each)
        return draw_plot(canvas, panel, x, level, each)

    level = max(heading(*each) for each in placed)
    return max(body(*each) for each in placed)
