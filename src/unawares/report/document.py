"""A result laid out as blocks, which the terminal and Markdown each draw in their own way."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple


class Prose(str):
    """Our own words, whose `code` marks are meant. Any other text is escaped."""


class Caution(str):
    """A warning, which is drawn so as to catch the eye."""


class Bar(NamedTuple):
    share: Fraction


class Title(NamedTuple):
    """A first line. Its first sentence is never wrapped."""

    text: str


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str


class Bullets(NamedTuple):
    items: Sequence[str]


Cell = str | Bar | tuple[str, ...]  # a tuple is several lines


class Grid(NamedTuple):
    """A table. `align` has a letter for each column: `l`, `r`, or `w` for text that may wrap."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    align: str


Block = Title | Heading | Paragraph | Bullets | Grid
