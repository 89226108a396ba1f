"""A surface that gathers boxes, lines and text, in pixels from its top left corner."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from unawares.words import printable

Anchor = Literal["start", "middle", "end"]
Dashes = tuple[float, ...]

SMALL, NORMAL, HEADING, TITLE = 12, 13, 14, 17
LEADING = 1.3


class Theme(NamedTuple):
    paper: str
    ink: str
    faint: str
    grid: str
    colours: tuple[str, ...]


# Okabe and Ito's palette, which stays distinct under colour blindness.
_BLUE, _SKY, _OTHERS = "#0072b2", "#56b4e9", ("#e69f00", "#009e73", "#cc79a7")
LIGHT = Theme("#ffffff", "#1c1b19", "#5c5a55", "#e2e2e2", (_BLUE, *_OTHERS, _SKY, "#d55e00"))
DARK = Theme("#211d18", "#f0ece4", "#b8b2a7", "#413e39", (_SKY, *_OTHERS, "#f0e442", "#d55e00"))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Line(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str
    width: float = 1
    dashes: Dashes = ()


class Area(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str


class Text(NamedTuple):
    """It starts at `x` on the baseline `y`, and reads upwards if `turned`."""

    x: float
    y: float
    text: str
    size: int
    colour: str
    bold: bool = False
    anchor: Anchor = "start"
    turned: bool = False


Shape = Box | Line | Area | Text
# The width of some text in ems, and whether it is bold.
Measure = Callable[[str, bool], float]


class Key(NamedTuple):
    """An entry of a legend: a patch of colour, or with `dashes` a piece of line."""

    name: str
    colour: str
    dashes: Dashes | None = None


def mixed(one: str, other: str, share: float) -> str:
    """The colour that is `share` of the way from one to the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


class Canvas:
    def __init__(self, theme: Theme, measure: Measure) -> None:
        self.theme, self._measure = theme, measure
        self.shapes: list[Shape] = []
        self.add = self.shapes.append

    def width(self, text: str, size: int = SMALL, bold: bool = False) -> float:
        return self._measure(printable(text), bold) * size

    def label(
        self,
        x: float,
        middle: float,
        text: str,
        anchor: Anchor = "start",
        colour: str | None = None,
    ) -> None:
        """One small line, centred on a height."""
        colour = colour or self.theme.ink
        self.add(Text(x, middle + SMALL * 0.35, printable(text), SMALL, colour, anchor=anchor))

    def lines(self, text: str, width: float, size: int = SMALL, bold: bool = False) -> list[str]:
        """All of some text, broken to fit."""
        lines = [""]
        for piece in self._pieces(printable(text), width, size, bold):
            if lines[-1] and self.width((lines[-1] + piece).rstrip(), size, bold) > width:
                lines.append("")
            lines[-1] += piece
        return [line.strip() for line in lines if line.strip()]

    def _pieces(self, text: str, width: float, size: int, bold: bool) -> Iterator[str]:
        for word in re.findall(r"[^ ]+ *", text):
            if self.width(word.rstrip(), size, bold) <= width:
                yield word
                continue
            # An accent stays with its letter.
            starts = [n for n, c in enumerate(word) if not n or unicodedata.category(c)[0] != "M"]
            yield from (word[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True))

    def write(
        self,
        x: float,
        top: float,
        width: float,
        text: str,
        size: int = SMALL,
        *,
        bold: bool = False,
        faint: bool = False,
        centred: bool = False,
    ) -> float:
        """A paragraph. Gives the height at which it ends."""
        colour = self.theme.faint if faint else self.theme.ink
        for line in self.lines(text, width, size, bold):
            if centred:
                self.add(Text(x + width / 2, top + size, line, size, colour, bold, "middle"))
            else:
                self.add(Text(x, top + size, line, size, colour, bold))
            top += size * LEADING
        return top

    def legend(self, left: float, top: float, width: float, keys: Sequence[Key]) -> float:
        """Entries in as few rows as they fit. Gives the height at which they end."""
        x, bottom = left, top
        for name, colour, dashes in (key for key in keys if key.name):
            indent = 16 if dashes is None else 30
            needed = indent + self.width(name)
            if x + needed > left + width:
                x, top = left, bottom
            if dashes is None:
                self.add(Box(x, top + 2, 11, 11, colour))
            else:
                self.add(Line([(x, top + 8), (x + 24, top + 8)], colour, 2, dashes))
            bottom = self.write(x + indent, top, width - indent, name) + 2
            x += needed + 16
        return bottom
