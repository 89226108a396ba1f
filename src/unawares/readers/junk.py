"""Text that is too long to be a side, such as a log or a novel.

The text reader takes an unknown line for a figure, so it would read for many seconds before it came
to a limit. These checks only glance at the text.
"""

import re
from itertools import islice, pairwise

from unawares import limits
from unawares.errors import Problem, UnawaresError
from unawares.model.bestiary import Bestiary

_SAMPLES = 32
_NEAR = 500  # characters in a sample, and between two scores of one figure
_NOT_A_COMMENT = r"(?m)^[^\w#\n]*+([^\W_].*)"
# A pattern for each, since one that starts with plain letters is found far sooner.
_SCORES = [
    rf"{word}(?<![a-z\d]{word})[\s:=*_|]{{1,6}}-?\d"
    for word in ("ac", "class", "hd", "dice", "hp", "thac0", "dex", "dx", "iq")
]


def refuse_too_wordy(words: int, figures: int, where: str) -> None:
    """The work is bounded by a side's figures, and not by the size of its file."""
    if words > limits.SPARE_WORDS + limits.WORDS_A_FIGURE * figures:
        message = (
            f"this is past the limit of {limits.SPARE_WORDS:,} words and marks, and "
            f"{limits.WORDS_A_FIGURE} more for each figure. Leave out what is not a figure."
        )
        raise UnawaresError(Problem(message, where=where))


def refuse_junk(text: str, source: str, bestiary: Bestiary) -> None:
    """Text with statistics is left to the reader, since a block may have a long description."""
    if len(text) < 2 * limits.UNKNOWN_LINES or _has_statistics(text.lower()):
        return
    lines = [m[1] for m in islice(re.finditer(_NOT_A_COMMENT, text), limits.UNKNOWN_LINES + 1)]
    said, many = "\n".join(lines), len(lines) > limits.UNKNOWN_LINES
    if (many or len(said) > limits.UNKNOWN_CHARACTERS) and not _names_kinds(said, bestiary):
        limit = (
            f"{limits.UNKNOWN_LINES:,} lines"
            if many
            else f"{limits.UNKNOWN_CHARACTERS:,} characters"
        )
        message = (
            f"this is past the limit of {limit} for text that has no statistics and names few "
            "known creatures. Is it the right file?"
        )
        raise UnawaresError(Problem(message, where=source))
    refuse_too_wordy(len(text.split()), limits.FIGURES, source)


def _has_statistics(text: str) -> bool:
    """Whether two scores stand together anywhere. In a long text, one alone can be chance."""
    places = sorted(m.start() for each in _SCORES for m in islice(re.finditer(each, text), 1000))
    return any(after - before < _NEAR for before, after in pairwise(places))


def _names_kinds(text: str, bestiary: Bestiary) -> bool:
    """Whether at least half of some evenly spread samples name a creature, a race or a class."""
    starts = range(0, len(text), len(text) // _SAMPLES)
    found = (bestiary.mentions(text[at : at + _NEAR]) for at in starts)
    return 2 * sum(any(not isinstance(part, str) for part in each) for each in found) >= len(starts)
