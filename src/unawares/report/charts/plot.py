"""Draws columns, steps or lines over two axes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import ceil, floor, log10

from unawares.report.charts.canvas import Area, Box, Canvas, Dashes, Key, Line, mixed
from unawares.report.charts.panels import Plot

TARGET_DASHES = (5, 3)
# Dashes back the colours up, and let a line show through one that lies on it.
_LINE_DASHES: tuple[Dashes, ...] = ((), (8, 4), (2, 3), (10, 3, 2, 3))
_UPRIGHT_DASHES = ((2, 3), (7, 3))
_MOST_DOTS = 40

_Scale = Callable[[float], float]


def round_steps(least: float) -> Iterator[float]:
    """1, 2 and 5 times the powers of ten, from `least` up."""
    steps = (n * 10.0**power for power in count(floor(log10(least))) for n in (1, 2, 5))
    return (step for step in steps if step >= least * 0.999)


def _number(number: float, step: float) -> str:
    return f"{number + 0:,.{max(0, -floor(log10(step) + 1e-9))}f}"


def plot_heading(canvas: Canvas, plot: Plot, left: float, top: float, width: float) -> float:
    theme = canvas.theme
    keys = [
        Key(series.name, theme.colours[n], _LINE_DASHES[n] if plot.kind == "lines" else None)
        for n, series in enumerate(plot.series)
    ]
    keys += (Key(mark.name, theme.ink, _UPRIGHT_DASHES[n]) for n, mark in enumerate(plot.uprights))
    if plot.target:
        keys.append(Key(plot.target.name, theme.ink, TARGET_DASHES))
    return canvas.legend(left, top, width, keys)


def draw_plot(canvas: Canvas, plot: Plot, left: float, top: float, width: float) -> float:
    theme, right = canvas.theme, left + width - 6
    top = canvas.write(left, top + 2, width, plot.up, faint=True) + 12
    bottom = top + min(280, max(170, width * 0.5))

    levels = _levels(plot)
    start = left + max(map(canvas.width, levels.values())) + 6

    def up(y: float) -> float:
        return bottom - (bottom - top) * y / max(levels)

    for level, text in levels.items():
        canvas.add(Line([(start, up(level)), (right, up(level))], theme.grid))
        canvas.label(start - 6, up(level), text, "end", theme.faint)

    low, high = _span(plot)

    def across(x: float) -> float:
        return start + (right - start) * (x - low) / (high - low)

    for n, series in enumerate(plot.series):
        if plot.kind == "columns":
            each = (across(1) - across(0)) * 0.84 / len(plot.series)
            for x, y in series.points:
                edge = across(x) + (n - len(plot.series) / 2) * each
                canvas.add(Box(edge, up(y), each, bottom - up(y), theme.colours[n]))
        elif plot.kind == "steps":
            _steps(canvas, series.points, across, up)
        else:
            _line(canvas, [(across(x), up(y)) for x, y in series.points], n)
    for mark, dashes in zip(plot.uprights, _UPRIGHT_DASHES, strict=False):
        canvas.add(
            Line([(across(mark.at), top), (across(mark.at), bottom)], theme.ink, 1.5, dashes)
        )
    if plot.target:
        y = up(plot.target.at)
        canvas.add(Line([(start, y), (right, y)], theme.ink, 1.5, TARGET_DASHES))

    canvas.add(Line([(start, bottom), (right, bottom)], theme.faint))
    for x, text in _ticks(canvas, plot, low, high, right - start):
        half = canvas.width(text) / 2
        canvas.add(Line([(across(x), bottom), (across(x), bottom + 4)], theme.faint))
        at = max(left + half, min(across(x), left + width - half))
        canvas.label(at, bottom + 13, text, "middle", theme.faint)
    return canvas.write(start, bottom + 23, right - start, plot.across, centred=True)


def _levels(plot: Plot) -> dict[float, str]:
    """The heights of the grid's lines, with their labels."""
    heights = [y for series in plot.series for _, y in series.points]
    highest = max(plot.target.at if plot.target else 0, *heights)
    highest = max(highest, 1e-6) if highest else 1
    step = next(round_steps(highest / 6))
    levels = [n * step for n in range(ceil(highest / step - 1e-9) + 1)]
    if plot.chance:
        return {level: f"{_number(level * 100, step * 100)}%" for level in levels}
    return {level: _number(level, step) for level in levels}


def _span(plot: Plot) -> tuple[float, float]:
    if plot.places:
        return -0.5, len(plot.places) - 0.5
    places = [x for series in plot.series for x, _ in series.points]
    if plot.kind == "steps":
        return 0, max(*places, *(mark.at for mark in plot.uprights)) * 1.04
    margin = (max(places) - min(places)) * 0.03 or 1
    return min(places) - margin, max(places) + margin


def _ticks(
    canvas: Canvas, plot: Plot, low: float, high: float, width: float
) -> list[tuple[float, str]]:
    """As many as have room for their labels."""
    unit = width / (high - low)
    if plot.places:
        room = max(map(canvas.width, plot.places)) + 10
        every, last = round(next(round_steps(max(1, room / unit)))), len(plot.places) - 1
        # The last is always named, since it may be "more".
        return [(n, plot.places[n]) for n in (*range(0, last - every + 1, every), last)]
    room = max(canvas.width(_number(end, 1)) for end in (low, high)) + 14
    step = next(round_steps(max(1 if high - low >= 1 else 0, room / unit, (high - low) / 20)))
    numbers = (n * step for n in range(ceil(low / step), floor(high / step) + 1))
    return [(number, _number(number, step)) for number in numbers]


def _steps(
    canvas: Canvas, points: Sequence[tuple[float, float]], across: _Scale, up: _Scale
) -> None:
    """Each height holds from the point before it up to its own."""
    befores = [0, *(x for x, _ in points)]
    corners = [
        (across(edge), up(y))
        for before, (x, y) in zip(befores, points, strict=False)
        for edge in (before, x)
    ]
    corners.append((corners[-1][0], up(0)))
    colour = canvas.theme.colours[-1]
    canvas.add(Area([(across(0), up(0)), *corners], mixed(canvas.theme.paper, colour, 0.25)))
    canvas.add(Line(corners, colour, 2))


def _line(canvas: Canvas, points: Sequence[tuple[float, float]], n: int) -> None:
    colour = canvas.theme.colours[n]
    if len(points) > 1:
        canvas.add(Line(points, colour, 2, _LINE_DASHES[n]))
    for x, y in points if len(points) <= _MOST_DOTS else ():
        if n % 2:
            canvas.add(Area([(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)], colour))
        else:
            canvas.add(Box(x - 3, y - 3, 6, 6, colour))
