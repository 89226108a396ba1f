"""A ruling in a few sentences: who is surprised, who uses the free time, and who is first."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from unawares.analysis.timeline import CLOSES
from unawares.analysis.transcript import Single, TranscribingTable
from unawares.model.phrases import definite, phrase
from unawares.model.ruling import SideRuling, Timeline
from unawares.model.scene import Combatant, Force
from unawares.rulesets.base import Ruleset
from unawares.words import counted, series

_DEGREES = {"partial": "partially surprised", "total": "totally surprised"}
_HALF_MILE = 2640
_ALL = ("the party", "the foes")
_LONGEST = 76
_MOST_NAMED = 3
_MOST_IN_ORDER = 10


class Gist(NamedTuple):
    """All that a ruling has settled so far."""

    ruleset: Ruleset[Any]
    table: TranscribingTable
    sides: Sequence[SideRuling]
    timeline: Timeline
    feet: int | None
    first_is_settled: bool
    reaction: str | None


def distance_text(feet: int, yards: bool) -> str:
    if feet >= _HALF_MILE and feet % _HALF_MILE == 0:
        return f"{feet / 5280:g} mile{'' if feet == 5280 else 's'} ({feet:,} ft)"
    return f"{feet:,} ft ({feet // 3:,} yd)" if yards and feet and feet % 3 == 0 else f"{feet:,} ft"


def _whole(side: Force) -> str:
    """A side by its name; but foes with no name of their own by what they are."""
    if (side is side.scene.party or side.side.name) and not side.behind:
        return side.name
    return _who(side)


def _who(side: Force) -> str:
    named = [phrase(figure) for figure in side.figures]
    return (
        series(named)
        if len(named) <= _MOST_NAMED
        else f"{side.size:,} {'foes' if side is side.scene.foes else 'scouts'}"
    )


def _some(gist: Gist, side: Force, among: Sequence[Single]) -> str:
    """Some of a side: by their names, or by those of the rest if that is shorter."""
    ids = set(map(id, among))
    numbers = {f: sum(id(single) in ids for single in gist.table.singles[f]) for f in side.figures}
    ins = [phrase(figure, n) for figure, n in numbers.items() if n]
    outs = [phrase(figure, figure.count - n) for figure, n in numbers.items() if n < figure.count]
    if not outs:
        return _whole(side)
    if min(len(ins), len(outs)) > _MOST_NAMED:
        return f"{len(among):,} of {side.size:,} in {side.name}"
    return series(ins) if len(ins) <= len(outs) else f"all of {side.name} but {series(outs)}"


def _singles(gist: Gist, side: Force) -> list[Single]:
    return [single for figure in side.figures for single in gist.table.singles[figure]]


def _for(gist: Gist, singles: Sequence[Single]) -> str:
    losses = [single.lost for single in singles if single.lost]
    if not losses:
        return ", with disadvantage on initiative" if gist.ruleset.slots.order.reads_caught else ""
    least = f"{min(losses)}-" if min(losses) < max(losses) else ""
    return f" for {least}{counted(max(losses), gist.ruleset.unit)}"


def _plights(gist: Gist, side: Force, ruled: SideRuling) -> Iterator[str]:
    singles, sleep = _singles(gist, side), gist.ruleset.slots.sleep
    surprised = _DEGREES.get(ruled.surprise or "", "surprised")
    if gist.ruleset.slots.surprise.doing(side.figures[0], 1, False) == "ambushed":
        surprised = "ambushed, and helpless"
    if waiting := sum(bool(single.recovery) for single in singles):
        yield f"{_whole(side)} {surprised} with {waiting:,} still to recover"
    elif all(single.lost is not None for single in singles):
        asleep = [
            s for f in side.figures if sleep.sleeps(f) for s in gist.table.singles[f] if s.lost
        ]
        sleeping = set(map(id, asleep))
        if caught := [s for s in singles if (s.lost or s.startled) and id(s) not in sleeping]:
            yield f"{_some(gist, side, caught)} {surprised}{_for(gist, caught)}"
        if asleep:
            yield f"{_some(gist, side, asleep)} asleep, and helpless{_for(gist, asleep)}"


def _surprise(gist: Gist) -> str:
    scene = gist.ruleset.scene
    clauses = [
        c for side, r in zip(scene.sides, gist.sides, strict=True) for c in _plights(gist, side, r)
    ]
    settled = [side.name for side in gist.sides if all(f.lost == 0 for f in side.figures)]
    if not clauses and settled:
        clauses = ["nobody is surprised" if len(settled) == 2 else f"{settled[0]} not surprised"]
    foes = _who(scene.foes)
    named = any(clause.startswith(foes) for clause in clauses)
    if gist.feet is not None:
        feet = distance_text(gist.feet, scene.feet(1) == 30)
        clauses.append(f"{feet} apart" if named else f"{foes} {feet} away")
    elif clauses and not named and gist.first_is_settled:
        clauses.append(f"the foes are {foes}" if scene.foes.size > 1 else f"the foe is {foes}")
    # Short sentences, since the first of them is never wrapped.
    joint = "; " if sum(map(len, clauses)) < _LONGEST else ". "
    return joint.join(c[0].upper() + c[1:] if joint == ". " else c for c in clauses)


def _subject(figures: Sequence[Combatant], side: Force) -> tuple[str, bool]:
    """Some entries of a side as the subject of a sentence, and whether that is plural."""
    if len(figures) <= _MOST_NAMED and (len(figures) < len(side.figures) or len(figures) == 1):
        plural = len(figures) > 1 or figures[0].count > 1
        return series([definite(figure) for figure in figures]), plural
    whole = _ALL[side is side.scene.foes]
    idle = (
        [definite(figure) for figure in side.figures if figure not in figures]
        if len(side.figures) - len(figures) <= _MOST_NAMED
        else None
    )
    if idle is None:
        return f"some of {whole}", True
    return (
        (f"all of {whole} but {series(idle)}", True) if idle else (whole, side is side.scene.foes)
    )


def _free_time(gist: Gist, side: Force, ruled: SideRuling) -> str:
    closing = gist.ruleset.slots.closing
    states: dict[str, set[str]] = {}
    for row in gist.timeline.rows:
        if row.side == side.name:
            states.setdefault(row.entry, set()).update(span.state for span in row.spans)
    busy = {"free", "ambushes", CLOSES, closing.shooting()}
    acting = [figure for figure in side.figures if busy & states.get(figure.name, set())]
    if not (acting and ruled.stakes):
        return ""
    who, plural = _subject(acting, side)
    # What the players do is for them to say, as is what foes do whose mood is rolled for.
    may = side is side.scene.party or side.scene.encounter.reaction
    can, s = "can " if may else "", "" if plural or may else "s"
    attacks, closes = ruled.stakes.attacks, any(CLOSES in states[f.name] for f in acting)
    if not attacks:
        late = (
            f"{who} cannot"
            if len(acting) <= _MOST_NAMED
            else f"none of {_ALL[side is side.scene.foes]} can"
        )
        return f"{late} reach melee in time" if closes else f"{who} {can}act{s} freely"
    verb = "shoot" if all(map(closing.shoots, acting)) else "strike"
    strikes = f"{verb}{s} {({1: 'once', 2: 'twice'}).get(attacks, f'{attacks:,} times')}"
    gap = max(0, (gist.feet or 0) - side.scene.feet(1))
    return f"{who} {can}close{s} {gap:,} ft, then {strikes}" if closes else f"{who} {can}{strikes}"


def _place(figures: Sequence[Combatant]) -> str:
    """Figures that act at once. A long list is cut side by side, so that neither side is lost."""
    sides = [[*map(definite, own)] for _, own in groupby(figures, lambda figure: figure.side)]
    return " with ".join(series(names, most=_MOST_IN_ORDER) for names in sides)


def _order(gist: Gist, later: bool) -> str:
    table, then = gist.table, "then " if later else ""
    ranked = (
        sorted(table.ranks, key=lambda figure: table.ranks[figure]) if gist.first_is_settled else []
    )
    places = [list(group) for _, group in groupby(ranked, lambda figure: table.ranks[figure])]
    turns = [sides for sides, _ in groupby({figure.side for figure in place} for place in places)]
    # Where one side does not simply go before the other, the figures are named.
    if len(turns) > 2 or (len(turns) == 2 and max(map(len, turns)) > 1):
        named = [_place(place) for place in places[:_MOST_IN_ORDER]]
        rest = "; and the rest" if len(places) > _MOST_IN_ORDER else ""
        return f"{then}in order: {'; '.join(named)}{rest}"
    if table.first:
        return then + gist.ruleset.first_wording.format(table.first.name)
    if table.tied:
        return f"{then}both sides act at once"
    return "neither side is first" if gist.first_is_settled else ""


def verdict(gist: Gist, *, finished: bool) -> str:
    sides = list(zip(gist.ruleset.sides, gist.sides, strict=True))
    free = [text for side, ruled in sides if (text := _free_time(gist, side, ruled))]
    later = bool(gist.ruleset.attack_model and gist.timeline.length)
    out = [figure.name for side in gist.sides for figure in side.figures if figure.out]
    sentences = [
        _surprise(gist),
        "; ".join(free),
        _order(gist, later),
        *gist.table.stressed,
        f"{series(out, most=4)} out of the fight" if out else "",
        f"reaction: {gist.reaction}" if gist.reaction else "",
    ]
    line = " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)
    return line if finished else f"So far: {line}" if line else "Nothing is settled yet."
