"""One cell of a spreadsheet, read as the same words would be in text.

This is all of the text reader that the spreadsheet reader uses.
"""

import re
from typing import Any, NamedTuple

from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.readers.text.damage import read_damage
from unawares.readers.text.draft import checked, clipped
from unawares.readers.text.hit_dice import thac0_from_hit_dice
from unawares.readers.text.prose import read_surprise
from unawares.readers.text.vocabulary import FASTEST, NUMBERS, mentions_surprise
from unawares.words import quote

__all__ = [
    "FASTEST",
    "NUMBERS",
    "Cell",
    "checked",
    "clipped",
    "mentions_surprise",
    "read_armour",
    "read_class",
    "read_damage",
    "read_level",
    "read_surprise",
    "thac0_from_hit_dice",
]
_CODES = {"f": "fighter", "c": "cleric", "t": "thief", "r": "ranger", "mu": "magic-user"}


class Cell(NamedTuple):
    """The figure keys that a cell gives, and what to tell the referee of them."""

    keys: dict[str, Any]
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def read_class(text: str, bestiary: Bestiary) -> Cell:
    """`Ranger`, `Ranger 5`, `F4/MU5` or `F/MU 4/4`: `is`, and perhaps `level` or `levels`."""
    classes = [_CODES.get(each.lower(), each.strip()) for each in re.findall(r"[^\d/]+", text)]
    keys = {"is": " ".join(" ".join(classes).split())}
    levels = "/".join(re.findall(r"\d+", text))
    return Cell(keys | (read_level(levels, keys["is"], bestiary).keys if levels else {}))


def read_level(text: str, kinds: str, bestiary: Bestiary) -> Cell:
    """`5`, `5th` or `4/4`, for a figure that `is` these kinds: `level`, or else `levels`."""
    levels = [checked("level", re.sub(r"(?<=\d)(st|nd|rd|th)$", "", n)) for n in text.split("/")]
    found = bestiary.split(kinds)
    classes = [kind.name for kind in found if not isinstance(kind, str) and kind.group == "class"]
    if len(levels) == len(classes) > 1:
        return Cell({"levels": dict(zip(classes, levels, strict=True))})
    return Cell({"level": max(levels)})


def read_armour(text: str) -> Cell:
    """`chain`, `chain +1 and shield` or `shield`: `armour`, `ac_bonus` and `traits`."""
    keys: dict[str, Any] = {}
    if bonus := sum(map(int, re.findall(r"[+-] ?\d{1,2}", text.replace(" ", "")))):
        keys["ac_bonus"] = bonus
    if "shield" in text.lower():
        keys["traits"] = ["shield"]
    if rest := re.sub(r"(?i)[+-] ?\d+|\b(?:shield|and|with)\b|[,&+]", "", text).strip():
        keys["armour"] = checked("armour", rest)
    if not keys:
        raise UnawaresError(f"{quote(text)} is not armour. Type, say, chain +1 and shield.")
    return Cell(keys)
