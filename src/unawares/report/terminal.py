"""Draws a document for a terminal or a pipe."""

from collections.abc import Iterable

from unawares.report.columns import YELLOW, Screen, table_lines
from unawares.report.document import Block, Bullets, Caution, Grid, Heading, Paragraph, Title
from unawares.report.wrapping import by_sentence, width_of, wrapped
from unawares.words import printable

# A stop any earlier than this is more likely in a name, such as Dr. Moreau.
_SHORTEST_SENTENCE = 16


def drawn(blocks: Iterable[Block], screen: Screen) -> str:
    lines: list[str] = []
    previous: Block | None = None
    in_head = True
    for block in blocks:
        # The title, who was understood and the warnings stand together.
        in_head = in_head and isinstance(block, Title | Paragraph)
        if previous and not in_head and not _belongs_to(previous, block):
            lines.append("")
        lines += _lines(block, screen)
        previous = block
    return "".join(f"{line}\n" for line in lines)


def _belongs_to(previous: Block, block: Block) -> bool:
    """What follows a heading, a table's key, and a warning after another."""
    if isinstance(previous, Paragraph) and isinstance(block, Paragraph):
        return isinstance(previous.text, Caution) and isinstance(block.text, Caution)
    is_a_key = isinstance(previous, Grid) and isinstance(block, Bullets)
    return is_a_key or isinstance(previous, Heading)


def _lines(block: Block, screen: Screen) -> list[str]:
    if isinstance(block, Title):
        return [screen.styled(line, bold=True) for line in _title(printable(block.text), screen)]
    if isinstance(block, Heading):
        lines = wrapped(printable(block.text), screen.width)
        return [screen.styled(line, bold=True) for line in lines]
    if isinstance(block, Paragraph):
        if not isinstance(block.text, Caution):
            return by_sentence(printable(block.text), screen.width)
        lines = wrapped(printable(block.text), screen.width, "  ")
        return [screen.styled(line, colour=YELLOW) for line in lines]
    if isinstance(block, Bullets):
        items = (f"- {printable(item)}" for item in block.items)
        return [line for item in items for line in by_sentence(item, screen.width, "  ")]
    return table_lines(block, screen)


def _title(text: str, screen: Screen) -> list[str]:
    """Broken between sentences where it can be. In a pipe, line 1 has all of the first."""
    end = text.find(". ", _SHORTEST_SENTENCE) + 1 or len(text)
    first, rest = text[:end], text[end + 1 :]
    if screen.runs_wide and first.endswith(".") and width_of(first) > screen.width:
        return [first, *(by_sentence(rest, screen.width, spare=1) if rest else ())]
    return by_sentence(text, screen.width, spare=1)
