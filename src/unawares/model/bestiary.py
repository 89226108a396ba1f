"""The kinds that Unawares knows: races, classes and creatures, with their facts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from unawares.model import values as v
from unawares.model.bestiary_names import EPITHETS, is_rank, readings, slip_for, spelling
from unawares.model.figure import Figure, by_rules
from unawares.model.record import Record, key, keys_of
from unawares.model.vocabulary import TRAIT_LIST
from unawares.words import fold


@dataclass(frozen=True, kw_only=True)
class Facts(Record):
    """What one edition says of a kind's surprise."""

    WHAT = "surprise fact"

    surprises: str | None = key(v.CHANCE, "Its chance to surprise others.")
    surprised: str | None = key(v.CHANCE, "Its chance to be surprised.")
    camouflage: int | None = key(v.whole(0, 3), "How well it blends in.")


def _sources(data: object) -> dict[str, str]:
    parts = data if isinstance(data, Mapping) else {"all": data}
    return {v.TEXT.read(part): v.TEXT.read(source) for part, source in parts.items()}


@dataclass(frozen=True, kw_only=True)
class Creature(Facts):
    """An entry of the bestiary. Its own surprise facts hold wherever `by_rules` is silent."""

    WHAT = "creature"

    name: str = key(v.TEXT, "Its name, in the singular.", required=True)
    plural: str | None = key(v.TEXT, "Its plural, if that is irregular.")
    aliases: Sequence[str] = key(v.several(v.TEXT), "Other names for it.", ())
    group: str = key(
        v.choice("group", ("creature", "race", "class")), "What sort of kind it is.", "creature"
    )
    counts_as: Sequence[str] = key(v.several(v.TEXT), "Kinds whose rules it shares: cat.", ())
    traits: Sequence[str] = key(TRAIT_LIST, "Traits that every one has.", ())
    hit_dice: str | None = key(v.TEXT, "For the record; no rule reads it.")
    ac: int | None = key(v.whole(-30, 30), "Armour class, descending.")
    thac0: int | None = key(v.whole(-30, 40), "Roll to hit AC 0.")
    move: float | None = key(v.number(0, 200), "Movement in inches.")
    attacks: int | str | None = key(v.ATTACKS, "Attacks a round.")
    damage: str | None = key(v.DAMAGE, "Damage of each attack.")
    by_rules: Mapping[str, Mapping[str, Any]] = key(
        by_rules(lambda: Facts), "Surprise facts under one ruleset.", {}
    )
    note: str | None = key(v.text(1000), "A caution to repeat in D&D results.")
    sources: Mapping[str, str] = key(
        v.Value(_sources, {"type": ["object", "string"]}), "Where its facts came from.", {}
    )

    def called(self, typed: str) -> str:
        """Whichever of its names was typed, in the singular."""
        meant = set(readings(typed))
        return next((n for n in (self.name, *self.aliases) if spelling(n) in meant), self.name)

    def known(self, key: str) -> Any:
        """Its value for a figure's key, or None."""
        return getattr(self, key, None)

    def facts(self, *rulesets: str) -> dict[str, Any]:
        """Its surprise facts under the first of these rulesets that it lists."""
        listed = next((self.by_rules[name] for name in rulesets if name in self.by_rules), {})
        own = {key: value for key in keys_of(Facts) if (value := getattr(self, key)) is not None}
        return {**own, **listed}


def _spellings(entry: Mapping[str, Any]) -> list[str]:
    names = (entry["name"], entry.get("plural", entry["name"]), *entry.get("aliases", ()))
    return [*map(spelling, names)]


@cache
def _shipped() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("bestiary.toml").read_text(encoding="utf-8"))


@cache
def _shipped_index() -> dict[str, int]:
    entries = list(enumerate(_shipped()["creatures"]))
    return {each: number for number, entry in entries for each in _spellings(entry)}


@cache
def _shipped_creature(number: int) -> Creature:
    # Checked one at a time, since a ruling needs two or three of them.
    return Creature.from_data(_shipped()["creatures"][number])


@lru_cache(maxsize=256)
def _nearest(name: str, own: tuple[str, ...], cutoff: float) -> str | None:
    entries = _shipped()["creatures"]
    names = [name for entry in entries for name in (entry["name"], *entry.get("aliases", ()))]
    return slip_for(name, [*names, *own], cutoff)


def source_text(source: str) -> str:
    """What a shipped entry's short source name stands for."""
    return str(_shipped()["sources"].get(source, source))


def _words(text: str) -> list[str]:
    return fold(re.sub(r"[/,+&()]", " ", text)).split()


class Bestiary:
    """The shipped kinds, and a referee's own, which win where the names are the same."""

    def __init__(self, own: Iterable[Creature] = (), rules: str = "add1e") -> None:
        self.rules = rules
        self._own = {fold(creature.name): creature for creature in own}
        own = self._own.values()
        self._index = {each: kind for kind in own for each in _spellings(kind.to_data())}
        self._index |= {spelling(kind.name): kind for kind in own}
        names = (name for kind in own for name in (kind.name, *kind.aliases))
        self.longest = max([5, *(len(fold(name).split()) for name in names)])

    def find(self, name: str) -> Creature | None:
        """The kind that all of this names: `giant weasels`, or `Weasel, Giant`."""
        meant = [spelling(name), *readings(name)]
        if self._index and (own := next(filter(None, map(self._index.get, meant)), None)):
            return own
        for each in meant:
            if each in _shipped_index():
                shipped = _shipped_creature(_shipped_index()[each])
                return self._own.get(fold(shipped.name), shipped)
        return None

    def split(self, text: str) -> list[Creature | str]:
        """The kinds in a phrase such as `elf ranger`, and as text what is not understood.

        A rank is passed over: an orc sergeant is an orc. A creature that is only part of a longer
        name is not found, so `tiger beetle` comes back whole, as text.
        """
        if whole := self.find(text):
            return [whole]
        parts = self.mentions(text)
        kinds = [part for part in parts if isinstance(part, Creature)]
        strange = " ".join(part for part in parts if isinstance(part, str)).split()
        if not kinds or not self._go_together(kinds, strange):
            return [" ".join(_words(text))] if _words(text) else []
        return parts

    def mentions(self, text: str) -> list[Creature | str]:
        """Each kind that is named in a phrase, longest first, and the other words but ranks."""
        words, start = _words(text), 0
        parts: list[Creature | str] = []
        while start < len(words):
            for end in range(min(len(words), start + self.longest), start, -1):
                phrase = " ".join(words[start:end])
                kind = self.find(phrase)
                if kind and (kind.group != "creature" or phrase in self._own):
                    parts.append(kind)
                    break
                if is_rank(phrase):
                    break
                if kind:
                    parts.append(kind)
                    break
            else:
                if parts and isinstance(parts[-1], str):
                    parts[-1] += " " + words[start]
                else:
                    parts.append(words[start])
            start = end
        return parts

    def _go_together(self, kinds: Sequence[Creature], strange: Sequence[str]) -> bool:
        """Whether these describe one figure, or are only pieces of some other name."""
        creatures = [kind for kind in kinds if kind.group == "creature"]
        if not EPITHETS.isdisjoint(strange):
            return not creatures and kinds[-1].group == "class"
        if creatures and strange and all(kind.group != "class" for kind in kinds):
            return False
        # Anything may be undead, or of a referee's own kind, as well: an ogre zombie.
        bodies = [
            kind
            for kind in creatures
            if "undead" not in kind.traits and fold(kind.name) not in self._own
        ]
        return len({kind.name for kind in bodies}) <= 1

    def kinds_of(self, figure: Figure) -> list[Creature]:
        """All that a figure is."""
        parts = self.split(figure.is_ or figure.called)
        kinds = [part for part in parts if isinstance(part, Creature)]
        # A name stands for a kind only when all of it does: Old Tom the Elf is only a name.
        return self.with_kin(kinds) if figure.is_ or len(kinds) == len(parts) else []

    def facts(self, kind: Creature) -> dict[str, Any]:
        """A kind's `surprises`, `surprised` and `camouflage` under these rules."""
        borrows = self.rules == "add1e-revised" or (
            self.rules == "add2e" and kind.group == "creature" and not kind.facts("add2e")
        )
        return kind.facts(self.rules, "add1e") if borrows else kind.facts(self.rules)

    def cautions(self, kind: Creature) -> tuple[list[str], list[str]]:
        """The notes and the warnings that go with a kind's facts under these D&D rules."""
        return [f"{kind.name.capitalize()}: {kind.note}"] if kind.note else [], []

    def nearest(self, name: str, *, cutoff: float = 0.8) -> str | None:
        """The known name that this one looks like a slip for, if any."""
        return _nearest(name, tuple(self._own), cutoff)

    def with_kin(self, kinds: Iterable[Creature]) -> list[Creature]:
        """These kinds, and all that they count as."""
        found = {kind.name: kind for kind in kinds}
        waiting = list(found.values())
        while waiting:
            for kin in map(self.find, waiting.pop().counts_as):
                if kin and kin.name not in found:
                    found[kin.name] = kin
                    waiting.append(kin)
        return list(found.values())

    def search(self, word: str) -> list[Creature]:
        """The kinds that this word names, is part of the name of, or is a trait of."""
        part, named = fold(word), self.find(word)
        return [
            c
            for c in self.creatures()
            if c is named
            or any(part in fold(name) for name in (c.name, *c.aliases))
            or part in (*c.traits, *c.counts_as, c.group)
        ]

    def creatures(self) -> list[Creature]:
        shipped = map(_shipped_creature, range(len(_shipped()["creatures"])))
        by_name = {fold(creature.name): creature for creature in shipped} | self._own
        return [by_name[name] for name in sorted(by_name)]
