"""The words of short text, folded, with what each one sets."""

import re
from functools import lru_cache

from unawares.model.figure import ARMOUR, ARMOUR_ALIASES, LOADS
from unawares.model.vocabulary import CONDITIONS, TRAITS
from unawares.words import fold, nearest

_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ONES += " sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(_ONES.split(), 1)}
for _tens, _word in enumerate(_TENS.split(), 2):
    NUMBERS[_word] = 10 * _tens
    NUMBERS |= {f"{_word} {one}": 10 * _tens + n for n, one in enumerate(_ONES.split()[:9], 1)}
GROUPS = {"pair": 2, "couple": 2, "dozen": 12, "score": 20, "hundred": 100, "thousand": 1000}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
VAGUE = ("some", "several", "many", "few", "or")
JOINS = ("and", "&", "+", "plus", "with", "led")

_OWN_NAMES = "count level dex load armour camouflage move ac ac_surprised hp thac0 attacks damage"
_OWN_NAMES += " iq dx speed per stealth tactics born_war_leader modifier range_choice"
# Keys that take a value.
KEYS = {fold(key): key for key in _OWN_NAMES.split()} | {
    "lvl": "level",
    "lv": "level",
    "dexterity": "dex",
    "encumbrance": "load",
    "armour class": "ac",
    "hit points": "hp",
    "hps": "hp",
    "thaco": "thac0",
    "movement": "move",
    "mv": "move",
    "dmg": "damage",
    "basic speed": "speed",
    "perception": "per",
}
AFTER_NUMBER = {"hp": "hp", "attack": "attacks", "attacks": "attacks", "damage": "damage"}
AFTER_NUMBER |= {key: key for key in ("dex", "ac", "iq", "dx")}
FASTEST = 50  # inches; a larger move was likely typed in feet
HOLDING = ("holding", "holds", "carrying", "wielding", "armed with")

_ARMOUR = {word: word for word in ARMOUR[1:]} | ARMOUR_ALIASES
# Words that are a key and its value in one.
PHRASES: dict[str, tuple[str, object]] = {
    **{trait: ("traits", trait) for trait in TRAITS},
    **{condition: ("conditions", condition) for condition in CONDITIONS},
    **{f"{load}{tail}": ("load", load) for load in LOADS for tail in ("", " load")},
    **{
        f"{word}{tail}": ("armour", kind)
        for word, kind in _ARMOUR.items()
        for tail in ("", " armour")
    },
    **dict.fromkeys(("no armour", "without armour", "unarmoured", "unarmored"), ("armour", "none")),
    **dict.fromkeys(("heavily laden", "heavily loaded"), ("load", "heavy")),
    **dict.fromkeys(("lightly laden", "lightly loaded", "unencumbered"), ("load", "light")),
    **dict.fromkeys(("ambush", "ambushing", "lying in wait"), ("ambush", True)),
    **dict.fromkeys(("lying in ambush", "waiting in ambush"), ("ambush", True)),
    **dict.fromkeys(("keeping watch", "standing watch"), ("traits", "watch")),
    **dict.fromkeys(("opening a door", "opening the door"), ("conditions", "door")),
    **dict.fromkeys(
        ("hiding in shadows", "hidden in shadows", "hide in shadows"), ("traits", "hidden")
    ),
    **dict.fromkeys(("the dark", "the darkness"), ("conditions", "darkness")),
    "lightly encumbered": ("load", "light"),
    "heavily encumbered": ("load", "encumbered"),
    "mail": ("armour", "chain"),
    "combat reflex": ("traits", "combat reflexes"),
    "hiding": ("traits", "hidden"),
    "moving silently": ("traits", "silent"),
    "aware": ("aware", True),
    "absent": ("absent", True),
}
# Before an unknown word these are part of a kind: heavy infantry, a door guard, an animal trainer.
ADJECTIVES = {*ARMOUR, "light", "heavy", "mail", "door", "rain", "animal", "watch", "ambush"}
ARTICLES = ("a", "an", "the", "his", "her", "its", "their")
# Things that are held or worn, and so are no figure.
_GEAR = "axe boots bow cap cape cloak club crossbow dagger gauntlets gloves hammer helm helmet"
_GEAR += " lantern longbow longsword mace robe robes shield sling spear staff sword torch wand"
GEAR = set(_GEAR.split())
# A race's name before a class, but only a make before a thing: an elven thief, in elven boots.
RACIAL = {"elven", "elvish", "elfin", "dwarven", "dwarvish", "gnomish", "orcish"}
FILLERS = {"in", "on", "at", "wearing", "is", "are", "has", "have", "who", "each", "all", "but"}
FILLERS |= {"a", "an", "the", "behind", "traits", "trait", "conditions", "condition"}
NEGATIONS = {"no", "not", "non", "never", "without", "isn't", "aren't", "nor"}

# The first words of longer phrases, so that a lone word costs one look-up.
OPENERS = {phrase.split()[0] for phrase in (*KEYS, *PHRASES, *HOLDING)}
_SPELLED = [
    word for word in (*KEYS, *PHRASES, "holding", "surprises", "surprised") if len(word) > 3
]


def mentions_surprise(text: object) -> bool:
    """Whether this is text with the word in it, even misspelled or broken at a line's end."""
    return isinstance(text, str) and bool(re.search(r"(?i)sur?(?:-\s{0,3})?pri(?:- ?)?[sz]", text))


@lru_cache(maxsize=1024)
def near_miss(word: str) -> str | None:
    """The word of ours that this folded one misspells. A witch is not a watch."""
    alike = [each for each in _SPELLED if each[0] == word[0] and abs(len(each) - len(word)) <= 1]
    swapped = [each for each in alike if sorted(each) == sorted(word) and each[-1] == word[-1]]
    alike = [each for each in alike if len(set(each) ^ set(word)) <= 2]
    if len(word) < 4 or not alike or word in alike:
        return None
    return nearest(word, alike, cutoff=0.82) or nearest(word, swapped, cutoff=0.75)
