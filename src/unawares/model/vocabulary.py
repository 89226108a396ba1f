"""The words that rules read: traits, conditions, and the keys that they add to a figure.

A part of a ruleset declares each once. The readers, the schema, the page and the manual all go by
what has been declared.
"""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.words import fold, quote, unknown

# Each loads more declarations. They are slow, so they wait until a word is not known.
LATE_SOURCES: list[Callable[[], object]] = []


class Word(NamedTuple):
    """A declared word. Only a figure key has a `kind` of value and a `default`.

    A default may be a function of the figure. `says` words it for the notes, as in `level {}`.
    """

    name: str
    help: str
    aliases: tuple[str, ...] = ()
    kind: v.Value = v.FLAG
    default: Any = None
    says: str | None = None


class Vocabulary(Mapping[str, Word]):
    """The words of one sort, by name. `spellings` maps each folded name and alias to its name."""

    def __init__(self, what: str, declared_in: str | None = None) -> None:
        """`declared_in` is the module that declares the built-in words. It loads on first use."""
        self.what, self._declared_in = what, declared_in
        self._declared: dict[str, Word] = {}
        self._spellings: dict[str, str] = {}
        self.schema: dict[str, Any] = {"type": "string", "enum": [], "examples": []}

    @property
    def _words(self) -> dict[str, Word]:
        if self._declared_in:
            import_module(self._declared_in)
            self._declared_in = None
        return self._declared

    @property
    def spellings(self) -> dict[str, str]:
        return self._spellings if self._words else {}

    def __contains__(self, name: object) -> bool:
        return name in self._words

    def __getitem__(self, name: str) -> Word:
        return self._words[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def declare(self, word: Word) -> str:
        """The first declaration of a name stands, so no plug-in changes another's word."""
        if word.name not in self._declared:
            self._declared[word.name] = word
            self.schema["examples"].append(word.name)
            for spelling in (word.name, *word.aliases):
                self._spellings.setdefault(fold(spelling), word.name)
                self.schema["enum"].append(spelling)
        return word.name

    def find(self, typed: str) -> str | None:
        """The name that a typed word stands for, if it does, in any ruleset that is installed."""
        if fold(typed) not in self.spellings:
            for load in LATE_SOURCES:
                load()
        return self.spellings.get(fold(typed))

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise UnawaresError(f"{quote(value)} is not a word. Type, say, {next(iter(self))}.")
        if name := self.find(value):
            return name
        raise UnawaresError(unknown(self.what, value, self))


TRAITS, CONDITIONS, FIGURE_KEYS = (
    Vocabulary(what, "unawares.rulesets.registry") for what in ("trait", "condition", "figure key")
)
TRAIT_LIST = v.several(v.Value(TRAITS.read, TRAITS.schema), unique=True)
CONDITION_LIST = v.several(v.Value(CONDITIONS.read, CONDITIONS.schema), unique=True)


def revision() -> int:
    """A number that grows with each declaration, for whatever keeps a table of the words."""
    return len(TRAITS) + len(CONDITIONS) + len(FIGURE_KEYS)


def trait(name: str, help: str, *aliases: str) -> str:
    """Declare something that can be true of a figure. Gives its name."""
    return TRAITS.declare(Word(name, help, aliases))


def condition(name: str, help: str, *aliases: str) -> str:
    """Declare something that can be true of a side. Gives its name."""
    return CONDITIONS.declare(Word(name, help, aliases))


def figure_key(
    name: str,
    kind: v.Value,
    help: str,
    default: Any = None,
    *,
    aliases: tuple[str, ...] = (),
    says: str | None = None,
) -> str:
    """Declare a key that a figure can have. Gives its name."""
    if says is None and default is not None:
        says = f"{name} {{}}"
    return FIGURE_KEYS.declare(Word(name, help, aliases, kind, default, says))
