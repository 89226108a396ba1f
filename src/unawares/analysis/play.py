"""One ruling, on seeded dice or on those of the table."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from unawares.analysis.counts import Counts
from unawares.analysis.exact import Fate, Group, certain
from unawares.analysis.stakes import Melee, World
from unawares.analysis.timeline import NO_TIMELINE, timeline
from unawares.analysis.transcript import TranscribingTable
from unawares.analysis.verdict import Gist, verdict
from unawares.dice.rolls import Ask
from unawares.dice.sources import OutOfDice, PlayedDice, split_entries
from unawares.errors import Problems
from unawares.model import values
from unawares.model.assumptions import notes_on
from unawares.model.encounter import Encounter
from unawares.model.ruling import FigureRuling, FreeAttacks, Ruling, SideRuling
from unawares.model.scene import Combatant, Force
from unawares.rulesets.base import NUMBERS, ROOM, Ruleset
from unawares.rulesets.choosing import Chosen, choose
from unawares.rulesets.parts.distance import DISTANCE

SEED = values.whole(0, 2**49)
# Ties in the turn sequence are drawn from the seed's last digits alone.
_LOTS = 100


def new_seed(*, real_dice: bool = False) -> int:
    """With real dice, ties always fall the same way, so that a longer list means the same."""
    seed = SystemRandom().randrange(10**7)
    return seed - seed % _LOTS if real_dice else seed


def roll(
    encounter: Encounter,
    *,
    seed: int | None,
    dice: str | Sequence[int | str],
    finish: bool,
    counts: str | Sequence[int | str] = (),
    ask_counts: bool = False,
) -> Ruling:
    entries = split_entries(dice)
    problems = Problems()
    with problems.at("seed"):
        seed = new_seed(real_dice=bool(entries) or not finish) if seed is None else SEED.read(seed)
    problems.raise_any()
    assert seed is not None
    chosen = choose(encounter)
    count = Counts(split_entries(counts), seed)
    ruleset = chosen.at(encounter, count)
    scene = ruleset.scene
    count.refuse_faults()
    table = TranscribingTable(scene, PlayedDice(entries, seed, finish=finish))
    play = _Play(ruleset, table)
    if ask_counts and count.unanswered:
        answered = count.faces[: len(split_entries(counts))]
        return replace(play.ruling(chosen, seed, answered, count.unanswered), understood="")
    for text in count.said:
        table.say(NUMBERS, text)
    if count.unanswered and not finish:
        scene.note(f"The number appearing was rolled for you, from seed {seed}.")
    ask = None
    try:
        play.run(Random(f"lots {seed % _LOTS}"))
        table.dice.refuse_leftovers()
    except OutOfDice as stop:
        ask = stop.ask
    return play.ruling(chosen, seed, count.faces, ask)


class _Play:
    """The stages of a ruling, and as much as they have settled."""

    def __init__(self, ruleset: Ruleset[Any], table: TranscribingTable) -> None:
        self.ruleset, self.table, self.scene = ruleset, table, ruleset.scene
        self.opened = self.measured = self.first_is_settled = False
        self.state: Hashable = None
        self.feet: int | None = None
        self.sequence: Sequence[Combatant] = ()
        self.reaction: str | None = None

    def run(self, lots: Random) -> None:
        ruleset, table = self.ruleset, self.table
        self.state, self.opened = ruleset.surprise(table), True
        table.settle_the_rest()
        self.feet, self.measured = self._distance(), True
        self._explain_closing()
        table.first = first = ruleset.first(table, self.state)
        self.first_is_settled = True
        self.sequence = ruleset.turn_sequence(table, first, lots.random)
        table.recover(self.sequence or list(table.singles))
        ruleset.afterwards(table, self.state, first)
        self.reaction = ruleset.roll_reaction(table, self.state)

    def _distance(self) -> int | None:
        if (feet := self.scene.distance) is not None:
            self.table.say(DISTANCE, f"They are {feet:,} ft apart, as given.")
        elif (feet := self.ruleset.distance(self.table, self.state)) is None:
            return None
        if (room := self.scene.capped(feet)) < feet:
            self.table.say(ROOM, f"There is room for only {room:,} ft.")
        return room

    def _explain_closing(self) -> None:
        ruleset, table = self.ruleset, self.table
        for side in ruleset.sides if self.feet and ruleset.attack_model else ():
            longest = max(s.lost or 0 for f in side.other.figures for s in table.singles[f])
            for figure in side.figures:
                lead = longest - table.least_lost(figure)
                free = lead > 0 and ruleset.free_rounds(self.state, side, lead) > 0
                if free and not ruleset.slots.sleep.sleeps(figure):
                    ruleset.slots.closing.explain(table, figure, self.feet or 0)

    def ruling(self, chosen: Chosen, seed: int, counts: Sequence[int], ask: Ask | None) -> Ruling:
        ruleset, table = self.ruleset, self.table
        attacks = self.opened and ruleset.attack_model
        world = World(self.state, *map(self._fate, self.scene.sides)) if attacks else None
        sides = tuple(self._side(side, world) for side in self.scene.sides)
        order = self.sequence or list(table.singles)
        drawn = (
            timeline(ruleset, self.state, table, order, self.feet) if self.opened else NO_TIMELINE
        )
        ranked = sorted(table.ranks, key=lambda f: table.ranks[f]) if self.first_is_settled else []
        gist = Gist(ruleset, table, sides, drawn, self.feet, self.first_is_settled, self.reaction)
        # Until the last die is in, an unread key may yet be read.
        situational = ruleset.situational if self.opened else frozenset()
        if ask:
            situational -= {"dex", *ruleset.slots.reaction.situational()}
        return Ruling(
            rules=chosen.name,
            unit=ruleset.unit,
            seed=seed,
            verdict=verdict(gist, finished=ask is None),
            distance_ft=self.feet,
            first=table.first.name if table.first else None,
            sides=sides,
            turn_sequence=tuple(figure.called for figure in self.sequence or ranked),
            dice=tuple(table.dice.rolls),
            entries=tuple(table.dice.used),
            steps=tuple(table.steps),
            timeline=drawn,
            next=ask,
            reaction=self.reaction,
            counts=tuple(counts),
            **notes_on(self.scene, ruleset.uses, situational, chosen.notes),
        )

    def _side(self, side: Force, world: World | None) -> SideRuling:
        singles = (single for figure in side.figures for single in self.table.singles[figure])
        return SideRuling(
            side.name,
            tuple(
                FigureRuling(s.name, s.lost, s.out, bool(s.lost or s.startled or s.recovery))
                for s in singles
            ),
            self.ruleset.degree(self.state, side) if self.opened else None,
            self._free_attacks(side, world) if world else None,
        )

    def _free_attacks(self, side: Force, world: World) -> FreeAttacks | None:
        melee = Melee(self.ruleset, side, lambda _: ((self.feet or 0, 1),))
        return melee.in_play(world) if self.measured or not melee.waits_on_distance(world) else None

    def _fate(self, side: Force) -> Fate:
        return Fate(
            Group(figure, number, certain(lost or 0))
            for figure in side.figures
            for lost, number in Counter(s.lost for s in self.table.singles[figure]).items()
        )
