"""Exact odds, from the same code that rules on an encounter."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any

from unawares.analysis.exact import ExactTable, Fate, Loss, exactly
from unawares.analysis.stakes import Melee, World
from unawares.dice.chain import turns_taken
from unawares.dice.distribution import Distribution, in_order, mean_of, mix, tally
from unawares.dice.notation import parse_count
from unawares.dice.walk import Branches, Walk, every_way
from unawares.model.assumptions import notes_on
from unawares.model.encounter import Encounter
from unawares.model.figure import Figure
from unawares.model.odds import FigureOdds, Odds, SideOdds, Stakes
from unawares.model.scene import Force
from unawares.rulesets.base import Ruleset
from unawares.rulesets.choosing import Chosen, choose
from unawares.rulesets.table import Recovery

LISTED_TURNS = 12

Lost = tuple[Distribution[int | str], Fraction]


def odds(encounter: Encounter) -> Odds:
    chosen, rolled = choose(encounter), []

    def lowest(figure: Figure) -> int:
        if isinstance(figure.count, int):
            return figure.count
        rolled.append(figure)
        dice, times = parse_count(figure.count)
        return dice.lowest * times

    ruleset = chosen.at(encounter, lowest)
    if not rolled:
        return _odds(chosen, ruleset)
    from unawares.analysis.rolled_counts import over_counts

    return over_counts(ruleset, rolled, lambda count: _odds(chosen, chosen.at(encounter, count)))


def _odds(chosen: Chosen, ruleset: Ruleset[Any]) -> Odds:
    scene = ruleset.scene
    memo: dict[Hashable, Any] = {}

    def open_one_way(walk: Walk) -> World:
        table = ExactTable(walk, memo, settles=True)
        state = ruleset.surprise(table)
        return World(state, table.whole_fate(scene.party), table.whole_fate(scene.foes))

    def within_room(state: Hashable) -> Branches[int]:
        return _rising(distances[state], scene.max_distance)

    worlds = Distribution(dict(every_way(open_one_way)))
    states = tally((world.state, weight, 1) for world, weight in worlds.weights.items()).weights
    fixed = () if scene.distance is None else ((scene.distance, 1),)
    # Of every world's state, since weights may cancel within a state and yet not within a world.
    every_state = dict.fromkeys(world.state for world in worlds)
    distances = {state: fixed or exactly(ruleset.distance, memo, state) for state in every_state}
    first = _blend(
        tuple([(exactly(ruleset.first, memo, s), weight) for s, weight in states.items()])
    )
    feet = _feet(
        tuple([(distances[s], weight) for s, weight in states.items()]), scene.max_distance
    )
    sides = []
    for side in scene.sides:
        stakes = None
        if ruleset.attack_model:
            stakes = Melee(ruleset, side, within_room).stakes(worlds)
        sides.append(_side(ruleset, side, worlds, states, first.chance(side), stakes))
    reaction = _reaction(ruleset)
    notes = notes_on(scene, ruleset.uses, ruleset.situational, chosen.notes, rolled=False)
    about = chosen.name, scene.encounter.name, ruleset.unit, ruleset.seconds
    return Odds(*about, feet, tuple(sides), reaction=reaction, **notes)


def _blend(parts: tuple[tuple[Branches[Any], int], ...]) -> Distribution[Any]:
    alike = tally((ways, weight, 1) for ways, weight in parts).weights
    return mix((weight, Distribution(dict(ways))) for ways, weight in alike.items())


@lru_cache(maxsize=64)
def _feet(parts: tuple[tuple[Branches[Any], int], ...], room: int | None) -> Distribution[int]:
    """The odds of the distance, which few of a sweep's points change."""
    rolled = tuple((feet, n) for feet, n in _blend(parts).weights.items() if feet is not None)
    return Distribution(dict(_rising(rolled, room)))


@lru_cache(maxsize=256)
def _rising(ways: Branches[int | None], room: int | None) -> Branches[int]:
    """Distances from the nearest up. With none rolled, the sides are together."""
    capped = (((feet or 0) if room is None else min(feet or 0, room), n, 1) for feet, n in ways)
    return tuple(sorted(tally(capped).weights.items()))


def _reaction(ruleset: Ruleset[Any]) -> Distribution[str] | None:
    part = ruleset.slots.reaction
    if not ruleset.scene.encounter.reaction:
        return None
    moods = dict(exactly(part.roll, {}))
    return None if None in moods else Distribution({w: moods.get(w, 0) for w in part.words()})


def _side(
    ruleset: Ruleset[Any],
    side: Force,
    worlds: Distribution[World],
    states: Mapping[Hashable, int],
    first: Fraction,
    stakes: Stakes | None,
) -> SideOdds:
    ours = side is ruleset.party
    fates = tally((w.party if ours else w.foes, n, 1) for w, n in worlds.weights.items())

    def chance_that_all(weight_of: Callable[[Loss], int]) -> Fraction:
        ways = [(*fate.ways_that_all(weight_of), n) for fate, n in fates.weights.items()]
        common = lcm(*[out_of for _, out_of, _ in ways])
        total = sum(n * some * (common // out_of) for some, out_of, n in ways)
        return Fraction(total, common * fates.denominator)

    degrees = tally((ruleset.degree(state, side), n, 1) for state, n in states.items())
    named = {degree: n for degree, n in degrees.weights.items() if degree is not None}
    return SideOdds(
        side.name,
        1 - chance_that_all(lambda loss: loss.ways.get(0, 0)),
        chance_that_all(lambda loss: loss.total - loss.ways.get(0, 0)),
        first,
        in_order(Distribution(named)) if named else None,
        _figures(side, fates),
        stakes,
    )


def _figures(side: Force, fates: Distribution[Fate]) -> tuple[FigureOdds, ...]:
    weights = tuple(fates.weights.values())
    columns = zip(*([group.loss for group in fate.groups] for fate in fates), strict=True)
    return tuple(
        FigureOdds(figure.name, figure.count, *_overall(losses, weights))
        for figure, losses in zip(side.figures, columns, strict=True)
    )


@lru_cache(maxsize=1024)
def _overall(losses: tuple[Loss, ...], weights: tuple[int, ...]) -> Lost:
    """A figure's lost time, from its loss under each fate. Figures that are alike share it."""
    ends = tally(
        (end, weight * ways, loss.total)
        for loss, weight in zip(losses, weights, strict=True)
        for end, ways in loss.weights.items()
    )
    parts = [(weight, *_played_out(end)) for end, weight in ends.weights.items()]
    lost = mix((weight, lost) for weight, lost, _ in parts)
    return in_order(lost), mean_of([(mean, weight) for weight, _, mean in parts])


@lru_cache(maxsize=1024)
def _played_out(end: int | Recovery) -> Lost:
    if isinstance(end, int):
        return Distribution({end: 1}), Fraction(end)
    return turns_taken(end, _one_turn, LISTED_TURNS)


@lru_cache(maxsize=1024)
def _one_turn(state: Recovery) -> Distribution[Recovery | None]:
    return Distribution(dict(exactly(lambda table: state.turn(table)[1], {})))
