"""How far apart the sides are: the first of a list of cases that fits."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from unawares.dice.notation import Dice, d
from unawares.dice.rolls import Modifier
from unawares.errors import UnawaresError
from unawares.model import encounter
from unawares.model import values as v
from unawares.model.scene import Scene
from unawares.model.vocabulary import CONDITION_LIST, TRAIT_LIST
from unawares.rulesets.parts.part import DND, Opening, Part
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import AMOUNT, cases, setting
from unawares.rulesets.table import REFEREE, Table
from unawares.words import fold, series

DISTANCE = Rule("Distance", "")
HALF_MILE = 2640
PLACES = v.several(v.choice("place", (*encounter.PLACES, "outdoors")))
TERRAINS = v.several(v.choice("terrain", encounter.TERRAINS))
_SURPRISED = {"neither": (0,), "one": (1,), "both": (2,), "either": (1, 2)}
_UNITS = {"inches": '"', "feet": " ft", "yards": " yd"}
_FACE = "surprise die"

Case = Mapping[str, Any]


def in_place(case: Case, scene: Scene) -> bool:
    places = case.get("place")
    return not places or scene.place in places or ("outdoors" in places and scene.outdoors)


def on_ground(case: Case, scene: Scene) -> bool:
    """Whether a case's place and terrain fit. Terrain is found only outdoors."""
    if not in_place(case, scene):
        return False
    return "terrain" not in case or (scene.outdoors and scene.terrain in case["terrain"])


def ground_text(case: Case) -> str:
    named = {"outdoors": "outdoors", "dungeon": "in a dungeon", "fortress": "at a fortress"}
    places = [named.get(place, f"in {place}") for place in case.get("place", ())]
    terrains = ["the open" if each == "open" else each for each in case.get("terrain", ())]
    return series(places + [f"in {each}" for each in terrains], "or")


def rolled_inches(table: Table, scene: Scene, dice: Dice, rule: Rule) -> int:
    """Roll a distance in inches, and give it in feet."""
    inches = table.roll(dice, REFEREE, "distance", rule) if dice.number else dice.bonus
    if dice.number:
        table.so(f'{inches}", or {scene.feet(inches):,} ft')
    return scene.feet(inches)


class Distance(Part):
    @property
    def reads_number(self) -> bool:
        return False

    @property
    def reads_face(self) -> bool:
        return False

    def number_kept(self, number: int) -> int:
        """As much of the surprise number as this encounter's distance reads."""
        return 0

    def reads(self) -> Iterable[str]:
        return ("place", "distance", "max_distance") if self.game.surprise.family == DND else ()

    def feet(self, table: Table, opening: Opening) -> int | None:
        if opening.approach.gap is not None:
            return opening.approach.gap
        if not opening.afar:
            return self.rolled(table, opening)
        halves = table.roll(d(10), REFEREE, "distance in half miles", opening.afar)
        table.so(f"{halves * HALF_MILE:,} ft")
        return halves * HALF_MILE

    def rolled(self, table: Table, opening: Opening) -> int | None:
        return None


def _amount(value: object) -> object:
    return _FACE if isinstance(value, str) and fold(value) == _FACE else AMOUNT.read(value)


def _sound(case: Case) -> None:
    if len(given := case.keys() & {*_UNITS, "sight"}) != 1:
        raise UnawaresError("a case must give just one of inches, feet, yards and sight.")
    dice = case.get("inches")
    if case.keys() & {"less", "counts_less_from"} and not (isinstance(dice, Dice) and dice.number):
        raise UnawaresError("less and counts_less_from need dice under inches.")
    if "times" in case and (case.keys() & {"less", "counts_less_from"} or given == {"sight"}):
        raise UnawaresError("times multiplies only a plain roll. Leave it out.")


_CASES = cases(
    _sound,
    **{"place": PLACES, "terrain": TERRAINS, "condition": CONDITION_LIST, "has": TRAIT_LIST},
    surprised=v.choice("number of sides", tuple(_SURPRISED)),
    **dict.fromkeys(_UNITS, v.Value(_amount, AMOUNT.schema)),
    **{"times": v.whole(1, 10_000), "sight": v.whole(0, 100_000)},
    **{"less": v.choice("deduction", ("surprise number",)), "counts_less_from": v.whole(1, 100)},
)


class ByCase(Distance):
    """The distance is rolled as the first case that fits says. With no cases, none is rolled."""

    name = "by case"
    family = DND
    cases: Sequence[Case] = setting(
        _CASES,
        "The first that fits is used. A case may name a `place`, a `terrain`, a `condition` of "
        "either side, a trait that some figure of that side `has`, and "
        "how many sides are `surprised` (neither, one, both or either). It gives `inches`, `feet` "
        "or `yards` as dice or as `surprise die`, perhaps `times` a number; or the limit of "
        "`sight` in feet. Inches can be `less: surprise number`, and each die "
        "`counts_less_from` a face.",
        (),
    )
    outdoor_inch: int = setting(v.whole(1, 1000), "The feet in an inch, outdoors.", 30)

    @property
    def reads_number(self) -> bool:
        return any("less" in case for case in self.cases)

    @cached_property
    def reads_face(self) -> bool:
        return any(_FACE in case.values() for case in self.cases)

    def reads(self) -> Iterable[str]:
        yield from super().reads()
        for case in self.cases:
            yield from (
                *case.get("condition", ()),
                *case.get("has", ()),
                *(case.keys() & {"terrain"}),
            )

    def rules(self) -> Iterable[Rule]:
        def has(key: str) -> bool:
            return any(key in case for case in self.cases)

        sentences = [_sentence(case, last=case is self.cases[-1]) for case in self.cases]
        first = "The first of these that fits is used. " if len(sentences) > 1 else ""
        yield DISTANCE.saying(
            first + " ".join(sentences) if sentences else "The game has no roll for distance.",
            "If both sides are surprised, the higher surprise number is taken off."
            if has("less")
            else "",
            "The limit of sight is `max_distance`, if that is given." if has("sight") else "",
            "A side counts as surprised if any of its figures is."
            if has("surprised") and getattr(self.game.surprise, "by_figure", False)
            else "",
            "The surprise die is the party's, or the foes' if the party rolled none."
            if self.reads_face
            else "",
            "" if self.outdoor_inch == 30 else f'Outdoors, 1" is {self.outdoor_inch} ft.',
        )

    def start(self) -> None:
        self.scene.outdoor_inch = self.outdoor_inch
        self._here = [case for case in self.cases if in_place(case, self.scene)]
        if not self.cases and "distance" not in self.scene.given:
            self.scene.pass_over("max_distance")
        self._takes_off = False
        for case in self._here:
            self._takes_off |= "less" in case
            if case.keys().isdisjoint(("surprised", "terrain", "condition", "has")):
                break

    def number_kept(self, number: int) -> int:
        return number if self._takes_off else 0

    def _fits(self, case: Case, opening: Opening) -> bool:
        sides = bool(opening.party.level) + bool(opening.foes.level)
        if "surprised" in case and sides not in _SURPRISED[case["surprised"]]:
            return False
        conditions, traits = case.get("condition", ()), case.get("has", ())
        liable = [s for s in self.scene.sides if not conditions or any(map(s.has, conditions))]
        if not (
            any(f.has(t) for s in liable for f in s.figures for t in traits) if traits else liable
        ):
            return False
        return on_ground(case, self.scene) and bool(opening.face or _FACE not in case.values())

    def rolled(self, table: Table, opening: Opening) -> int | None:
        scene = self.scene
        case = next((case for case in self._here if self._fits(case, opening)), None)
        if case is None:
            return None
        if "sight" in case:
            sight: int = case["sight"] if scene.max_distance is None else scene.max_distance
            if scene.max_distance is None:
                scene.assumed["max_distance"] = f"sight to {sight} ft"
            table.say(DISTANCE, f"They meet at the limit of sight: {sight:,} ft.")
            return sight
        (unit,) = case.keys() & _UNITS.keys()
        scale = {"inches": scene.feet(1), "feet": 1, "yards": 3}[unit]
        if "less" in case or "counts_less_from" in case:
            less = opening.number if "less" in case else 0
            shortened = case.get("counts_less_from")
            return table.end_with(
                _shortened, case[unit], shortened, less, scale, scene.max_distance
            )
        if case[unit] == _FACE:
            feet: int = opening.face * case.get("times", 1) * scale
            table.say(DISTANCE, f"The surprise die showed {opening.face}, so {feet:,} ft.")
            return feet
        return table.end_with(_plain, case[unit], case.get("times", 1), unit, scale)


def _plain(table: Table, dice: Dice, times: int, unit: str, scale: int) -> int:
    if not dice.number:
        table.say(DISTANCE, f"They are {dice.bonus * times * scale:,} ft apart.")
        return dice.bonus * times * scale
    added = [Modifier(f"the roll is {dice}", dice.bonus)] if dice.bonus else []
    face = table.roll(dice._replace(bonus=0), REFEREE, "distance", DISTANCE, modifiers=added)
    total = (face + dice.bonus) * times
    table.so(
        f"{total:,} ft" if unit == "feet" else f"{total:,}{_UNITS[unit]}, or {total * scale:,} ft"
    )
    return total * scale


def _paces(table: Table, dice: Dice, left: int, shortened_from: int) -> int:
    """Dice asked for one by one, since their total does not say how many count less."""
    before = table.part(_paces, dice, left - 1, shortened_from) if left > 1 else 0
    purpose = f"distance, die {left} of {dice.number}"
    counts = table.roll(
        d(dice.sides), REFEREE, purpose, DISTANCE, lambda f: f - (f >= shortened_from)
    )
    table.so(f"counts as {counts}")
    return before + counts


def _shortened(
    table: Table, dice: Dice, shortened_from: int | None, less: int, inch: int, room: int | None
) -> int:
    changes = {"surprise number": -less, f"the roll is {dice}": dice.bonus}
    if shortened_from and shortened_from > 1:
        rolled = table.part(_paces, dice, dice.number, shortened_from)
    else:
        rolled = table.roll(dice._replace(bonus=0), REFEREE, "distance", DISTANCE)
        table.so(f'{rolled}"')
        changes["the terrain"] = -dice.number if shortened_from else 0
    inches = max(0, rolled + sum(changes.values()))
    modifiers = [Modifier(why, change) for why, change in changes.items() if change]
    table.say(DISTANCE, f'The distance comes to {inches}", or {inches * inch} ft.', modifiers)
    if inches <= 1 or (room is not None and room <= inch):
        table.say(DISTANCE, 'At 1" or less, this is a confrontation.')
    return inches * inch


def _sentence(case: Case, *, last: bool) -> str:
    sides = {
        "neither": "neither side",
        "one": "just one side",
        "both": "each side",
        "either": "either side",
    }
    when = [ground_text(case)]
    when += [f"in {series(case['condition'], 'or')}"] if "condition" in case else []
    when += [f"with {series(case['has'], 'or')}"] if "has" in case else []
    when += [f"if {sides[case['surprised']]} is surprised"] if "surprised" in case else []
    lead = " ".join(filter(None, when)) or ("in any case" if last else "if it can be had")
    if "sight" in case:
        return f"{lead.capitalize()}, the limit of sight: {case['sight']} ft."
    (unit,) = case.keys() & _UNITS.keys()
    times = f" × {case['times']}" if "times" in case else ""
    text = (
        f"the {_FACE}{times} in {unit}"
        if case[unit] == _FACE
        else f"{case[unit]}{times}{_UNITS[unit]}"
    )
    text += " less the surprise number" if "less" in case else ""
    if face := case.get("counts_less_from"):
        text += ", each die counting one less" + (f" on {face} or more" if face > 1 else "")
    return f"{lead.capitalize()}, {text}."
