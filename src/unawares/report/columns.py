"""Sets a table in columns of text. Every cell is whole, however narrow the screen.

A table that is too wide gives up its bars, and then wraps its words. If that is not enough, each
row is stacked on a screen, and runs wide in a pipe.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from unawares.report.document import Bar, Cell, Grid
from unawares.report.wrapping import flowed, width_of, words_of, wrapped
from unawares.words import printable

_GAP = "  "
_BAR_WIDTHS = (12, 6, 0)
# Text that is wrapped any narrower is harder to read than a stack.
_NARROWEST_NAMES = 12
_NARROWEST_PROSE = 30

Lines = Sequence[str]


class Screen(NamedTuple):
    """Where text goes. A pipe has no edge, so it can take a table that `runs_wide`."""

    width: int = 80
    runs_wide: bool = True
    ascii_only: bool = False
    bold: bool = False
    colour: bool = False

    def styled(self, text: str, *, bold: bool = False, colour: int | None = None) -> str:
        codes = ["1"] if bold and self.bold else []
        codes += [str(colour)] if colour and self.colour else []
        return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if codes and text else text


CYAN, YELLOW = 36, 33


def table_lines(grid: Grid, screen: Screen) -> list[str]:
    bars = {n for row in grid.rows[:1] for n, cell in enumerate(row) if isinstance(cell, Bar)}
    header = [_lines(cell) for cell in grid.header]
    texts = [[_lines(cell) for cell in row] for row in grid.rows]
    natural = [_widest(column) for column in zip(header, *texts, strict=True)]

    def total(widths: Sequence[int]) -> int:
        return sum(width + len(_GAP) for width in widths if width) - len(_GAP)

    for bar_width in _BAR_WIDTHS if bars else (0,):
        widths = list(natural)
        for n in bars:
            for row, cells in zip(grid.rows, texts, strict=True):
                cells[n] = [_bar(row[n], bar_width, screen)]
            widths[n] = _widest([cells[n] for cells in texts])
        if total(widths) <= screen.width:
            break
    if total(widths) > screen.width:
        least = [_least(n, header, texts, grid.align, width) for n, width in enumerate(widths)]
        if total(least) > screen.width and not screen.runs_wide:
            return [line for cells in texts for line in _stacked(header, cells, grid.align, screen)]
        widths = _shared(widths, least, total(widths) - screen.width)

    rows = [screen.styled(line, bold=True) for line in _row(header, widths, grid.align)]
    shown = rows if any(map(any, header)) else []
    for cells in texts:
        shown += _row(cells, widths, grid.align, bars, screen)
    return shown


def _lines(cell: Cell) -> Lines:
    if isinstance(cell, Bar):
        return ()
    return [printable(cell)] if isinstance(cell, str) else [printable(line) for line in cell]


def _widest(column: Sequence[Lines]) -> int:
    return max((width_of(line) for cell in column for line in cell), default=0)


def _bar(bar: Cell, width: int, screen: Screen) -> str:
    if not (width and isinstance(bar, Bar)):
        return ""
    if screen.ascii_only:
        return "#" * round(bar.share * width)
    full, eighths = divmod(max(bar.share > 0, round(bar.share * width * 8)), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


def _least(n: int, header: Sequence[Lines], texts: list[list[Lines]], align: str, now: int) -> int:
    """How narrow a column can be. Any heading may wrap, and the cells of a `w` column."""
    cells = [row[n] for row in texts]
    heading = _widest([words_of(line) for line in header[n]])
    if align[n] != "w":
        return max(heading, _widest(cells))
    words = _widest([words_of(line) for cell in cells for line in cell])
    readable = _NARROWEST_PROSE if 0 < n == len(align) - 1 else _NARROWEST_NAMES
    return max(heading, words, min(now, readable))


def _shared(widths: Sequence[int], least: Sequence[int], excess: int) -> list[int]:
    """Takes the excess from the widest of the columns that can give."""
    low, high = 0, max(widths)
    while low < high:
        cap = (low + high + 1) // 2
        saved = sum(w - max(min(w, cap), m) for w, m in zip(widths, least, strict=True))
        low, high = (cap, high) if saved >= excess else (low, cap - 1)
    return [max(min(width, low), narrowest) for width, narrowest in zip(widths, least, strict=True)]


def _row(
    cells: Sequence[Lines],
    widths: Sequence[int],
    align: str,
    bars: set[int] | None = None,
    screen: Screen | None = None,
) -> Iterator[str]:
    """The lines of a row; or, with no screen, of the header, which stands on its last line."""
    kept = [n for n, width in enumerate(widths) if width]
    columns = [[part for line in cells[n] for part in wrapped(line, widths[n])] for n in kept]
    if not screen:
        height = max(map(len, columns), default=0)
        columns = [[""] * (height - len(column)) + column for column in columns]
    for texts in zip_longest(*columns, fillvalue=""):
        line = []
        for n, text in zip(kept, texts, strict=True):
            gap = " " * (widths[n] - width_of(text))
            shown = screen.styled(text, colour=CYAN) if screen and bars and n in bars else text
            line.append(gap + shown if align[n] == "r" else shown + gap)
        yield _GAP.join(line).rstrip()


def _stacked(
    header: Sequence[Lines], cells: Sequence[Lines], align: str, screen: Screen
) -> Iterator[str]:
    """A row as a paragraph. A row whose first cell is blank or indented goes with the last."""
    first = "".join(cells[0])
    lead = "" if first[:1].strip() else "  "
    width, pieces = screen.width - len(lead), []
    for n, (name, cell) in enumerate(zip(header, cells, strict=True)):
        text, label = " ".join(cell).strip(), " ".join(name).strip()
        bare = not label or ": " in text or align[n] == "w" or (n == 0 and align[n] == "l")
        if text:
            pieces += wrapped(text if bare else f"{label}: {text}", width - len(_GAP))
    for line in flowed(pieces, width, _GAP, _GAP):
        yield lead + line
