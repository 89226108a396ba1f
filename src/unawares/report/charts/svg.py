"""A chart as SVG, in pure Python. It holds no style sheet, script or link."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape

from unawares.report.charts.canvas import DARK, LIGHT, Area, Box, Line, Shape
from unawares.report.charts.layout import POSTED_WIDTH, lay_out
from unawares.report.charts.plan import Result, plan
from unawares.words import printable

_FONTS = "Arial, Helvetica, 'Liberation Sans', Roboto, sans-serif"
# The viewer has the font, so widths can only be estimated. These ems are a little generous.
_WIDTHS = {
    letter: ems
    for letters, ems in {
        " .,:;'!|ijlI": 0.29,
        "()[]/\\-ftr": 0.36,
        "0123456789abcdeghknopqsuvxyz_": 0.57,
        "ABCDEFGHJKLNOPQRSTUVXYZw&": 0.75,
        "mM%": 0.89,
        "W@": 1.02,
    }.items()
    for letter in letters
}


def _ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1
    base = unicodedata.normalize("NFD", letter)[0]
    return _WIDTHS.get(base, 0.9 if letter.isupper() else 0.7)


@lru_cache(maxsize=1024)
def estimated_width(text: str, bold: bool) -> float:
    return sum(_WIDTHS.get(letter) or _ems(letter) for letter in text) * (1.08 if bold else 1)


def svg(
    result: Result,
    width: int = POSTED_WIDTH,
    dark: bool = False,
    labels: Mapping[str, str] | None = None,
) -> str:
    """A result's chart, `width` CSS pixels wide and as tall as it needs to be."""
    chart, theme = plan(result, labels), DARK if dark else LIGHT
    width, height, shapes = lay_out(chart, width, theme, estimated_width)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}">',
            f"<title>{escape(printable(chart.title))}</title>",
            *map(_element, [Box(0, 0, width, height, theme.paper), *shapes]),
            "</svg>\n",
        ]
    )


def _points(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _element(shape: Shape) -> str:
    if isinstance(shape, Box):
        x, y, width, height, colour = shape
        size = f'width="{width:.1f}" height="{height:.1f}"'
        return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}"/>'
    if isinstance(shape, Area):
        return f'<polygon points="{_points(shape.points)}" fill="{shape.colour}"/>'
    if isinstance(shape, Line):
        how = f'stroke="{shape.colour}" stroke-width="{shape.width}" stroke-linejoin="round"'
        if shape.dashes:
            how += f' stroke-dasharray="{" ".join(map(str, shape.dashes))}"'
        return f'<polyline points="{_points(shape.points)}" fill="none" {how}/>'
    how = f'x="{shape.x:.1f}" y="{shape.y:.1f}" font-size="{shape.size}" fill="{shape.colour}"'
    if shape.bold:
        how += ' font-weight="bold"'
    if shape.anchor != "start":
        how += f' text-anchor="{shape.anchor}"'
    if shape.turned:
        how += f' transform="rotate(-90 {shape.x:.1f} {shape.y:.1f})"'
    return f"<text {how}>{escape(shape.text)}</text>"
