"""Draws a document as Markdown."""

import re
from collections.abc import Iterable

from unawares.report.document import (
    Bar,
    Block,
    Bullets,
    Caution,
    Cell,
    Grid,
    Heading,
    Paragraph,
    Prose,
    Title,
)
from unawares.words import printable

_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_STARTS_A_LIST = re.compile(r"^(\d*)([-+.)=])(?= |$|[-=])")


def escaped(text: str) -> str:
    if isinstance(text, Prose):
        return text.replace("|", r"\|")
    text = _MARKUP.sub(r"\\\g<0>", printable(text))
    return re.sub(r"&(?=\\?#?\w+;)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")


def _line(text: str) -> str:
    return _STARTS_A_LIST.sub(r"\1\\\2", escaped(text))


def _cell(cell: Cell) -> str:
    return escaped(cell) if isinstance(cell, str) else "<br>".join(escaped(str(c)) for c in cell)


def _table(grid: Grid) -> str:
    # Bars need a fixed-width font, and the numbers stand beside them.
    kept = [i for i in range(len(grid.header)) if not any(isinstance(r[i], Bar) for r in grid.rows)]
    lines = [[_cell(row[i]) for i in kept] for row in (grid.header, *grid.rows)]
    lines.insert(1, ["---:" if grid.align[i] == "r" else "---" for i in kept])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def markdown(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Title):
            parts.append(f"**{escaped(block.text)}**")
        elif isinstance(block, Heading):
            parts.append(f"{'#' * block.level} {escaped(block.text)}")
        elif isinstance(block, Paragraph):
            parts.append(("> " if isinstance(block.text, Caution) else "") + _line(block.text))
        elif isinstance(block, Bullets):
            parts.append("\n".join(f"- {_line(item)}" for item in block.items))
        else:
            parts.append(_table(block))
    return "\n\n".join(parts) + "\n"
