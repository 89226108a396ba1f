"""A sweep as a line, or over two names as a heat map."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from unawares.analysis.paths import is_chance
from unawares.model.odds import Sweep
from unawares.report.charts.style import COLOURS, add_legend, called, shortened
from unawares.report.comparison import measures, shown_text, sweep_rules
from unawares.report.data import varied_value

_MEASURES = {
    "any_surprised": "chance that anyone is surprised",
    "all_surprised": "chance that all are surprised",
    "first": "chance of being first",
    "surprise.none": "chance of no surprise",
    "surprise.partial": "chance of partial surprise",
    "surprise.total": "chance of total surprise",
    "stakes.mean_attacks": "mean free attacks",
    "stakes.mean_damage": "mean free damage",
    "stakes.target_down": "chance of downing the target",
    "stakes.worst.attacks": "free attacks at worst",
    "stakes.worst.mean_damage": "mean damage at worst",
}


def draw_sweep(figure: Figure, sweep: Sweep) -> str:
    figure.set_size_inches(8, 4.8)
    paths = [p for p in measures(sweep, sweep.results[0]) if sweep.show or is_chance(p)]
    # An axis with one value adds nothing.
    names = [name for name, values in sweep.varied.items() if len(values) > 1] or [*sweep.varied]
    if len(names) == 1 or len(sweep.results) == 1:
        _line(figure.subplots(), sweep, names[0], paths)
    else:
        figure.set_size_inches(8, 1 + 4.2 * len(paths))
        for (axes,), path in zip(figure.subplots(len(paths), squeeze=False), paths, strict=True):
            _heat_map(figure, axes, sweep, names, path)
    return f"{called(sweep.results[0].odds)}, under {sweep_rules(sweep)}"


def _in_words(sweep: Sweep, path: str) -> str:
    """A path as an axis label, where it is one of the usual ones."""
    side, _, rest = path.partition(".")
    if side not in ("party", "foes") or rest not in _MEASURES:
        return shortened(path, 50)
    return f"{shortened(getattr(sweep.results[0].odds, side).name, 20)}: {_MEASURES[rest]}"


def _ticks(values: Sequence[Any]) -> tuple[range, list[str]]:
    every = 1 + len(values) // 21
    return range(0, len(values), every), [
        shortened(str(varied_value(v)), 18) for v in values[::every]
    ]


def _line(axes: Axes, sweep: Sweep, name: str, paths: Sequence[str]) -> None:
    values = sweep.varied[name]
    numeric = len(values) > 1 and all(isinstance(value, int | float) for value in values)
    place = {id(value): value if numeric else n for n, value in enumerate(values)}
    points = sorted(sweep.results, key=lambda point: place[id(point.values[name])])
    across = [place[id(point.values[name])] for point in points]
    lines, labels = [], [_in_words(sweep, path) for path in paths]
    for n, path in enumerate(paths):
        marker = "os"[n] if len(points) <= 60 or not numeric else ""
        numbers = [float(measures(sweep, point)[path]) for point in points]
        lines += axes.plot(
            across,
            numbers,
            color=COLOURS[n],
            marker=marker,
            linestyle=("-", "--")[n] if numeric else "",
        )
    if sweep.target is not None:
        lines.append(axes.axhline(float(sweep.target), color=COLOURS[5], linestyle="--"))
        labels.append(f"Target: {shown_text(paths[0], sweep.target)}")
    if len(lines) > 1:
        add_legend(axes, lines, labels)
    if numeric:
        axes.xaxis.set_major_locator(MaxNLocator(15, integer=True))
    else:
        axes.set_xticks(
            *_ticks(values),
            rotation=30 * (len(values) > 5),
            ha="right" if len(values) > 5 else "center",
        )
    axes.set(xlabel=shortened(name, 60), ylabel=labels[0] if sweep.show else "Chance")
    axes.set_ylim(0, axes.dataLim.ymax * 1.08 or 1)
    axes.grid(axis="y")
    if is_chance(paths[0]):
        axes.yaxis.set_major_formatter(PercentFormatter(1))


def _heat_map(figure: Figure, axes: Axes, sweep: Sweep, names: Sequence[str], path: str) -> None:
    across, up = (sweep.varied[name] for name in names)
    found = {tuple(id(p.values[n]) for n in names): measures(sweep, p)[path] for p in sweep.results}
    cells = [[found.get((id(x), id(y))) for x in across] for y in up]
    grid = [[float("nan" if cell is None else cell) for cell in row] for row in cells]
    top = float(max(found.values())) or 1
    image = axes.imshow(grid, cmap="cividis", origin="lower", aspect="auto", vmin=0, vmax=top)
    scale = PercentFormatter(1) if is_chance(path) else None
    figure.colorbar(image, label=_in_words(sweep, path), format=scale)
    if len(across) <= 13 and len(up) <= 16:
        for y, row in enumerate(cells):
            for x, cell in enumerate(row):
                if cell is not None:
                    colour = "black" if cell > top * 0.48 else "white"
                    axes.text(
                        x, y, shown_text(path, cell), ha="center", va="center", color=colour, size=8
                    )
    axes.set_xticks(*_ticks(across))
    axes.set_yticks(*_ticks(up))
    axes.set(xlabel=shortened(names[0], 60), ylabel=shortened(names[1], 50))
