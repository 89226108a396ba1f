"""Special chances of surprise: those of races, classes and traits, and those of the bestiary."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.chance import NEVER, Chance, parse_chance, write_chance
from unawares.model.scene import Combatant
from unawares.model.vocabulary import TRAIT_LIST
from unawares.rulesets.parts.distance import PLACES, TERRAINS, ground_text, on_ground
from unawares.rulesets.parts.part import DND, Part
from unawares.rulesets.parts.words import DETECTS_INVISIBLE, DOOR, INVISIBLE
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import NAMES, POINTS, cases, setting
from unawares.words import fold, series

KINDS = Rule("Kinds", "")
KEYS = ("surprises", "surprised")
METAL = "metal armour"
_USUAL = Chance(2, 6)  # against which the books print their special chances
_EFFECTS = (*KEYS, "pips", "advantage")

Case = Mapping[str, Any]
# The traits that a figure has just gained by a roll.
Cover = frozenset[str]
NO_COVER: Cover = frozenset()


class Special(NamedTuple):
    """A built-in chance or 2e modifier. `at_door` is whether a door lessens it."""

    chance: Chance | int
    at_door: bool = False


def rounded(number: Fraction) -> int:
    """To the nearest whole number, a half upward."""
    return floor(number + Fraction(1, 2))


def in_sixths(chance: Chance | int) -> Chance:
    if isinstance(chance, Chance):
        return chance
    return Chance(max(1, min(5, rounded(Fraction(6 * (3 - chance), 10)))), 6)


def is_advantage(chance: Fraction, key: str, usual: Fraction) -> bool:
    """A built-in advantage is never worse than the ordinary chance, whatever that is made."""
    return chance > usual if key == "surprises" else chance < usual


def lowness(chance: Chance) -> tuple[Fraction, bool, int, bool]:
    """Sorts chances upward: `never` before any other nought, and then the smaller die first."""
    return chance.value, chance != NEVER, chance.die, chance.fixed


def _sound(case: Case) -> None:
    if case.keys().isdisjoint(_EFFECTS):
        raise UnawaresError(f"a case must give {series(_EFFECTS, 'or')}.")
    if "each_level" in case and not ("level" in case and isinstance(case.get("surprised"), Chance)):
        raise UnawaresError("each_level needs a level, and a chance on a die under surprised.")


def _ends(value: object) -> range:
    low, _, high = str(value).partition("-")
    score = v.whole(1, 30).read
    return range(score(low), score(high or low) + 1)


_CHANCE = v.Value(parse_chance, v.CHANCE.schema)
_CASES = cases(
    _sound,
    **{"is_": NAMES, "has": TRAIT_LIST, "also": TRAIT_LIST, "level": v.whole(0, 100)},
    **{"dex": v.Value(_ends, v.DICE.schema), "place": PLACES, "terrain": TERRAINS},
    **{"unless": v.several(v.choice("hindrance", (METAL, DOOR))), "less_at_door": v.FLAG},
    **{"surprises": _CHANCE, "surprised": _CHANCE, "each_level": POINTS, "pips": POINTS},
    advantage=v.TEXT,
)


class Chances(Part):
    """Special chances by kind, trait, level or Dexterity. The bestiary has the creatures'."""

    name = "by kind"
    family = DND
    cases: Sequence[Case] = setting(
        _CASES,
        "Who has what. A case fits a figure that `is` any of some kinds, `has` any of some traits "
        "and `also` any of others, from a `level`, with a `dex` such as 16-25, in a `place` or "
        "`terrain`, `unless` it has metal armour or a door. It gives `surprises`, `surprised` "
        "(moved by `each_level`), `pips` on the opponents' die, or an `advantage` on the ladder.",
        (),
    )
    detection: bool = setting(
        v.FLAG, "Whether being invisible is worthless against a side that detects it.", False
    )

    def situational(self) -> Iterable[str]:
        for case in self.cases:
            yield from (*case.get("has", ()), *case.get("also", ()))
            yield from ("armour" if each == METAL else each for each in case.get("unless", ()))
            yield from [DOOR] if case.get("less_at_door") else ()
        yield from [DETECTS_INVISIBLE] if self.detection else ()

    def reads(self) -> Iterable[str]:
        return {key for case in self.cases for key in case} & {"level", "dex", "place", "terrain"}

    def reads_level(self, figure: Combatant) -> bool:
        return any("level" in c and ("is" not in c or figure.is_a(*c["is"])) for c in self.cases)

    def rules(self) -> Iterable[Rule]:
        if self.cases:
            detected = f"`{INVISIBLE}` counts for nothing against `{DETECTS_INVISIBLE}`."
            yield KINDS.saying(
                " ".join(map(_sentence, self.cases)),
                "A figure that fits several takes its best, and an advantage is never worse than "
                "the ordinary chance. The bestiary has the other creatures.",
                detected if self.detection else "",
            )

    def has(self, figure: Combatant, trait: str, cover: Cover) -> bool:
        found = figure.has(trait) or trait in cover
        if found and trait == INVISIBLE and self.detection:
            return not figure.side.other.has(DETECTS_INVISIBLE)
        return found

    def _fitting(self, figure: Combatant, effect: str, cover: Cover) -> Iterator[Case]:
        for case in self.cases:
            fits = effect in case and ("is" not in case or figure.is_a(*case["is"]))
            if fits and self._holds(case, figure, cover):
                yield case

    def _holds(self, case: Case, figure: Combatant, cover: Cover) -> bool:
        for key in ("has", "also"):
            # Every trait is read, so that none is reported as having had no effect.
            if key in case and not [t for t in case[key] if self.has(figure, t, cover)]:
                return False
        if "level" in case and figure.level_as(*case.get("is", ())) < case["level"]:
            return False
        if ("dex" in case and figure.dex not in case["dex"]) or not on_ground(case, self.scene):
            return False
        for hindrance in case.get("unless", ()):
            if figure.in_metal if hindrance == METAL else figure.side.has(DOOR):
                why = f"wears {METAL}" if hindrance == METAL else "has a door to open"
                self.scene.note(f"{figure.name} {why}, and so has no racial stealth.")
                return False
        return True

    def built_in(self, figure: Combatant, key: str, cover: Cover = NO_COVER) -> list[Special]:
        """All of a figure's built-in chances for `surprises` or `surprised`."""
        facts = [(kind.name, self.scene.bestiary.facts(kind)) for kind in figure.kinds]
        known = {fold(name): parse_chance(own[key]) for name, own in facts if key in own}
        # Where a plain case names the kind, the bestiary's chance holds on that case's terms.
        plain = [c for c in self.cases if key in c and c.keys().isdisjoint(("has", "level", "dex"))]
        named = {kind for case in plain for kind in case.get("is", ())}
        found = [Special(chance) for kind, chance in known.items() if kind not in named]
        for case in self._fitting(figure, key, cover):
            own = [known[kind] for kind in case.get("is", ()) if kind in known and case in plain]
            chance = own[0] if own else case[key]
            if key == "surprised" and "each_level" in case and isinstance(chance, Chance):
                levels = figure.level_as(*case.get("is", ())) - case["level"]
                step = case["each_level"]
                threshold = max(abs(step), min(chance.die, chance.threshold + levels * step))
                chance = Chance(threshold, chance.die)
            found.append(Special(chance, bool(case.get("less_at_door")) and figure.side.has(DOOR)))
        return found

    def printed(
        self, figure: Combatant, key: str, ordinary: Chance, cover: Cover = NO_COVER
    ) -> Chance:
        """A figure's `surprises` or `surprised`: as typed, or else its best."""
        typed = figure.chance(key)
        if typed is not None:
            return in_sixths(typed)
        return best([in_sixths(c.chance) for c in self.built_in(figure, key, cover)], key, ordinary)

    def is_never(self, figure: Combatant, key: str) -> bool:
        return self.printed(figure, key, _USUAL) == NEVER

    def pips(self, figure: Combatant, cover: Cover) -> int:
        """What a figure adds to its opponents' die. A typed `surprises` replaces that."""
        if figure.chance("surprises") is not None:
            return 0
        return max((case["pips"] for case in self._fitting(figure, "pips", cover)), default=0)

    def advantages(self, figure: Combatant, cover: Cover) -> list[str]:
        return [*dict.fromkeys(c["advantage"] for c in self._fitting(figure, "advantage", cover))]

    def camouflage(self, figure: Combatant) -> int:
        typed: int | None = figure.typed("camouflage")
        facts = map(self.scene.bestiary.facts, figure.kinds)
        return max((f.get("camouflage", 0) for f in facts), default=0) if typed is None else typed


def best(chances: list[Chance], key: str, ordinary: Chance) -> Chance:
    """The best of a figure's chances. An advantage never leaves it worse than ordinary."""
    if any(is_advantage(chance.value, key, _USUAL.value) for chance in chances):
        chances = [*chances, ordinary]
    if key == "surprised":
        return min(chances, key=lowness, default=ordinary)
    return max(chances, key=lambda c: (c.value, c.fixed, -c.die), default=ordinary)


def _sentence(case: Case) -> str:
    who = series(case.get("is", ["figure"]), "or")
    text = f"{'An' if who[0] in 'aeiou' else 'A'} {who}"
    traits = [series([f"`{t}`" for t in case[key]], "or") for key in ("has", "also") if key in case]
    text += f" that is {' and also '.join(traits)}" if traits else ""
    text += f" of level {case['level']} or more" if "level" in case else ""
    text += f" with Dexterity {case['dex'].start}-{case['dex'].stop - 1}" if "dex" in case else ""
    text += f" {ground}" if (ground := ground_text(case)) else ""
    effects = []
    for key, verb in zip(KEYS, ("surprises", "is surprised"), strict=True):
        if key in case:
            at = "at " if isinstance(case[key], int) else ""
            effects.append(f"{verb} {at}{write_chance(case[key])}")
    effects += [f"adds {case['pips']} to the range of its opponents' die"] if "pips" in case else []
    effects += [f"is {case['advantage']}"] if "advantage" in case else []
    text += f" {series(effects)}"
    text += f", {case['each_level']:+d} at each later level" if "each_level" in case else ""
    hindrances = {METAL: f"it wears {METAL}", DOOR: "its side has a `door` to open"}
    if unless := [hindrances[each] for each in case.get("unless", ())]:
        text += f", unless {series(unless, 'or')}"
    return text + ("; a `door` lessens that." if case.get("less_at_door") else ".")
