"""Warnings about kinds that the bestiary does not know."""

from collections.abc import Iterable, Iterator

from unawares.model.bestiary import Bestiary, Creature
from unawares.model.figure import Figure
from unawares.words import quote, series

# Looking for a near name is slow, and after this many a reader has the idea.
_MOST_SUGGESTIONS = 25


def strangers(figures: Iterable[Figure], bestiary: Bestiary) -> Iterator[str]:
    """A note for each kind that is not known, and each name that may have been meant as one."""
    unknown: dict[str, None] = {}
    names: dict[str, str] = {}
    for figure in figures:
        parts = bestiary.split(figure.is_ or figure.called)
        words = [part for part in parts if isinstance(part, str)]
        if figure.is_:
            unknown |= dict.fromkeys(words)
        elif words:
            names[figure.called] = " ".join(p.name for p in parts if isinstance(p, Creature))

    for word in list(unknown)[:_MOST_SUGGESTIONS]:
        yield (
            f"{quote(word)} is not a known kind, and is treated as ordinary. "
            f"The nearest known kind is {quote(bestiary.nearest(word))}."
        )
    if rest := list(unknown)[_MOST_SUGGESTIONS:]:
        yield f"Also unknown, and treated as ordinary: {series([*map(quote, rest)], most=50)}."

    meant = {
        name: kinds or (number < _MOST_SUGGESTIONS and bestiary.nearest(name, cutoff=0.85))
        for number, (name, kinds) in enumerate(names.items())
    }
    doubtful = [name for name in meant if meant[name]]
    for name in doubtful[:_MOST_SUGGESTIONS]:
        yield (
            f"{quote(name)} is read as a name, not a kind, and is treated as ordinary. "
            f"Add 'is: {meant[name]}' if that is what it is."
        )
    if rest := doubtful[_MOST_SUGGESTIONS:]:
        yield f"Also read as names, not kinds: {series([*map(quote, rest)], most=50)}."
