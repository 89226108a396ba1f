"""Text measured and wrapped by the columns that it takes. A word is never broken."""

from collections.abc import Iterable

_BLOCKS = str.maketrans(dict.fromkeys("█▏▎▍▌▋▊▉", " "))
_FIRST_COMBINING_MARK = "\u0300"


def width_of(text: str) -> int:
    if text.isascii() or max(text.translate(_BLOCKS)) < _FIRST_COMBINING_MARK:
        return len(text)
    from rich.cells import cell_len  # which a ruling in Latin letters need not wait for

    return cell_len(text)


def flowed(pieces: Iterable[str], width: int, indent: str = "", gap: str = " ") -> list[str]:
    """As many whole pieces on each line as fit. Lines after the first are indented."""
    lines: list[str] = []
    room = 0
    for piece in pieces:
        size = width_of(piece)
        if lines and len(gap) + size <= room:
            lines[-1] += gap + piece
            room -= len(gap) + size
        else:
            lead = indent if lines else ""
            lines.append(lead + piece)
            room = width - len(lead) - size
    return lines


def words_of(text: str) -> list[str]:
    """A name and its number, as in Orc ×6, are one word."""
    glued = text.replace(" ×", "\0×").replace(" (×", "\0(×")
    return [word.replace("\0", " ") for word in glued.split(" ") if word]


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    if width_of(text) <= width:
        return [text]
    return flowed(words_of(text), width, indent) or [""]


def by_sentence(text: str, width: int, indent: str = "", *, spare: int = 0) -> list[str]:
    """Wrapped so that sentences start their lines, if that costs at most `spare` lines."""
    plain = wrapped(text, width, indent)
    if len(plain) == 1:
        return plain
    lines: list[str] = []
    for sentence in text.replace(". ", ".\n").split("\n"):
        if lines and width_of(f"{lines[-1]} {sentence}") <= width:
            lines[-1] += f" {sentence}"
        else:
            first, *rest = wrapped(sentence, width - len(indent))
            lines += [indent + first if lines else first, *(indent + line for line in rest)]
    return lines if len(lines) <= len(plain) + spare else plain
