"""What a column's heading means."""

import re
from collections.abc import Iterable
from functools import lru_cache

from unawares.model.figure import Figure
from unawares.model.record import keys_of
from unawares.model.vocabulary import TRAITS
from unawares.readers.spreadsheets.grid import Cell
from unawares.words import fold, nearest

# Beside a figure's keys and its traits, a column can hold a `race` or a `class` (which join to
# make `is`), `hit dice`, or prose on `surprise` alone or among `special` abilities.
_HEADINGS = {
    "name": "character name, char name, pc name, npc name, figure name, names",
    "count": "number, no, num, nr, #, qty, quantity, how many, number appearing, no appearing, "
    "# appearing, no enc",
    "is": "monster, monsters, creature, creatures, monster name, creature name, race/class, "
    "class/race, race & class, race and class, race class",
    "race": "species, ancestry",
    "class": "classes, character class",
    "level": "lvl, lv, lev, class level",
    "dex": "dexterity, dex score",
    "load": "encumbrance, encumberance, enc, burden",
    "armour": "armour worn, armour type",
    "surprises": "surprises on, surprises others, chance to surprise, surprise others",
    "surprised": "surprised on, chance to be surprised, is surprised",
    "traits": "trait",
    "holding": "held, in hand, holds",
    "move": "mv, movement, move rate, movement rate",
    "ac": "armour class, descending ac, dac",
    "ac_surprised": "surprised ac, ac when surprised, surprise ac",
    "hp": "hit points, hitpoints, hps, hit pts, current hp, hp current",
    "thac0": "thaco, to hit ac 0, to hit ac0",
    "attacks": "#at, #att, #atk, #attacks, at, att, atk, no of attacks, # of attacks, no attacks, "
    "number of attacks, attacks/round, attacks per round",
    "damage": "dmg, dam, damage/attack, damage per attack",
    "speed": "basic speed",
    "per": "perception",
    "notes": "note",
    "hit dice": "hd, hit die",
    "surprise": "surprise chance",
    "special": "sa, sd, specials, special attack, special attacks, special defences, "
    "special defenses, special abilities",
}
# These give way to a column with a plainer heading.
_SECOND_BEST = {
    "name": "character, characters, pc, npc, figure, who",
    "is": "type, kind",
    "hp": "max hp, hp max, max hit points, maximum hp",
    "damage": "d",
}
WHO = frozenset({"name", "is", "race", "class"})


def _squeezed(heading: str) -> str:
    return re.sub(r"[\s.:*?]", "", fold(heading))


def _index(headings: dict[str, str]) -> dict[str, str]:
    return {_squeezed(each): key for key, text in headings.items() for each in text.split(", ")}


_OWN_NAMES = [*(key for key in keys_of(Figure) if key != "by_rules"), *TRAITS, *_HEADINGS]
_SECOND = _index(_SECOND_BEST)
_KEYS = _SECOND | _index(_HEADINGS) | {_squeezed(key): key for key in _OWN_NAMES}
# Only what cannot change a column's meaning: `Dex (mod)` and `Move (ft)` are other things.
_ASIDE = re.compile(
    r"""\((?:s|score|y/n|yes/no|"|in|inches|desc|descending|dice|optional|1e|gurps)\)$"""
)


@lru_cache(maxsize=4096)
def _meaning(heading: str) -> tuple[str | None, bool]:
    squeezed = _ASIDE.sub("", _squeezed(heading))
    # A heading may give its own abbreviation, as in `Hit Points (HP)`.
    keys = {_KEYS.get(part) for part in squeezed.removesuffix(")").split("(")}
    return keys.pop() if len(keys) == 1 else None, squeezed in _SECOND


def key_of(heading: Cell) -> str | None:
    return _meaning(heading)[0] if isinstance(heading, str) and len(heading) < 60 else None


def is_second_best(heading: str) -> bool:
    return _meaning(heading)[1]


def keys_in(cells: Iterable[Cell]) -> set[str]:
    """The keys that these cells name as headings."""
    return {key for cell in cells if (key := key_of(cell))}


_SPELLINGS = [*_OWN_NAMES, *(each for text in _HEADINGS.values() for each in text.split(", "))]
# Common columns that are a letter or two from one of ours.
_NOT_TYPOS = frozenset({"con", "xp", "exp", "int", "aac", "mp", "sp", "gp", "pp", "fp", "ht", "st"})


def likely_meant(heading: str) -> str | None:
    """The known heading that this one may be a slip for."""
    if fold(heading) in _NOT_TYPOS:
        return None
    return nearest(heading, (each for each in _SPELLINGS if len(each) > 2), cutoff=0.74)
