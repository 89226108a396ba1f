"""Exact odds, from the same code that rules on an encounter."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any

from unawares.analysis.exact import Ending, ExactTable, Fate, Loss, exactly
from unawares.analysis.stakes import Melee, World
from unawares.dice.chain import turns_taken
from unawares.dice.distribution import Distribution, in_order, mean_of, mix, tally
from unawares.dice.walk import Walk, every_way
from unawares.errors import Problem, UnawaresError
from unawares.model.assumptions import notes_on
from unawares.model.encounter import Encounter
from unawares.model.figure import Figure
from unawares.model.located import where_in
from unawares.model.odds import FigureOdds, Odds, SideOdds
from unawares.model.scene import Force, Scene
from unawares.rulesets.base import Ruleset
from unawares.rulesets.choosing import choose
from unawares.rulesets.dnd.family import DndRuleset
from unawares.rulesets.table import Recovery
from unawares.words import quote

LISTED_TURNS = 12

Lost = tuple[Distribution[int | str], Fraction]


def _number(figure: Figure) -> int:
    if isinstance(figure.count, str):
        message = (
            f"odds need a number, but the count of {quote(figure.called)} is {figure.count}. "
            "Type how many there are, or sweep over the count."
        )
        raise UnawaresError(Problem(message, where=where_in(figure)))
    return figure.count


def odds(encounter: Encounter) -> Odds:
    chosen = choose(encounter)
    scene = Scene(encounter, chosen.ruleset.name, chosen.ruleset.uses, _number)
    ruleset = chosen.ruleset(scene, chosen.options)
    memo: dict[Hashable, Any] = {}

    def open_one_way(walk: Walk) -> World:
        table = ExactTable(walk, memo, settles=True)
        state = ruleset.surprise(table)
        return World(state, table.whole_fate(scene.party), table.whole_fate(scene.foes))

    def over_states(stage: Callable[..., Any]) -> Distribution[Any]:
        shares = []
        for state, weight in states.items():
            ways = exactly(stage, memo, state)
            total = sum(number for _, number in ways)
            shares += [(result, weight * number, total) for result, number in ways]
        results = tally(shares)
        if not any(isinstance(result, Ending) for result in results):
            return results
        return mix(
            (weight, result.odds if isinstance(result, Ending) else Distribution({result: 1}))
            for result, weight in results.weights.items()
        )

    worlds = Distribution(dict(every_way(open_one_way)))
    states = tally((world.state, weight, 1) for world, weight in worlds.weights.items()).weights
    distance, first = over_states(ruleset.distance), over_states(ruleset.first)
    feet = tally((scene.capped(ft), w, 1) for ft, w in distance.weights.items() if ft is not None)
    sides = tuple(_side(ruleset, side, worlds, states, first.chance(side)) for side in scene.sides)
    notes = notes_on(scene, ruleset.uses, ruleset.situational, chosen.notes)
    unit, seconds = ruleset.unit, ruleset.seconds
    return Odds(chosen.name, encounter.name, unit, seconds, in_order(feet), sides, **notes)


def _side(
    ruleset: Ruleset[Any],
    side: Force,
    worlds: Distribution[World],
    states: Mapping[Hashable, int],
    first: Fraction,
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
        1 - chance_that_all(lambda loss: loss.weights.get(0, 0)),
        chance_that_all(lambda loss: loss.total - loss.weights.get(0, 0)),
        first,
        in_order(Distribution(named)) if named else None,
        _figures(side, fates),
        Melee(ruleset, side).stakes(worlds) if isinstance(ruleset, DndRuleset) else None,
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
