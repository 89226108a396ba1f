"""What surprise costs: the free attacks of each side, in play and in the odds alike."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from unawares import budget, limits
from unawares.analysis.damage import (
    Blow,
    Flurry,
    Prospect,
    Volley,
    damage_and_down,
    measure,
    within_limits,
)
from unawares.analysis.exact import Fate
from unawares.dice.distribution import Distribution, mean_of, tally
from unawares.model.odds import Stakes, WorstCase
from unawares.model.ruling import FreeAttacks
from unawares.model.scene import Combatant, Force
from unawares.rulesets.dnd.family import DndRuleset, Routine

# No attacks, and so no target: the outcome of every world, less the share that has some.
_NOTHING: tuple[Volley, None] = frozenset(), None


class World(NamedTuple):
    """One result of the sides' own dice."""

    state: Hashable
    party: Fate
    foes: Fate


class Target(NamedTuple):
    """A figure, its armour class while helpless, and its chance of being the target."""

    figure: Combatant
    ac: int
    ways: int
    out_of: int


class Melee:
    """One side's free attacks on the other."""

    def __init__(self, ruleset: DndRuleset[Any], side: Force) -> None:
        self.ruleset, self.side = ruleset, side
        self._routines: dict[Combatant, Routine] = {}
        self._targets: dict[tuple[Fate, int], list[Target]] = {}
        self._volleys: dict[Hashable, Volley] = {}

    def _find_targets(self, fate: Fate, lost: int) -> list[Target]:
        """Who is the target, and how often, when `lost` is the most that any opponent loses."""
        # The chance that nobody loses more, and that no group so far loses as much.
        left, out_of = fate.ways_that_all(lambda loss: loss.at_most(lost))
        liable = [group for group in fate.groups if lost in group.loss.weights] if left else []
        found: dict[tuple[int, int | None], Target] = {}
        for figure, number, loss in sorted(liable, key=lambda group: -group.figure.ac):
            budget.spend(1 + out_of.bit_length() / 2000)
            after = left * loss.at_most(lost - 1) ** number // loss.at_most(lost) ** number
            # Targets that fare alike are one, for in a long roster these numbers are huge.
            ac = self.ruleset.ac_hit(figure)
            alike = found.get((ac, figure.hp), Target(figure, ac, 0, out_of))
            found[ac, figure.hp] = alike._replace(ways=alike.ways + left - after)
            if not (left := after):
                break
        return list(found.values())

    def _find_volley(self, fate: Fate, rounds: tuple[tuple[int, int], ...], ac: int) -> Volley:
        """`rounds` gives the free rounds for each amount of time that an attacker may lose."""
        budget.spend(len(fate.groups))
        free = dict(rounds)
        volley: dict[Prospect, int] = defaultdict(int)
        for figure, number, loss in fate.groups:
            if not any(map(free.get, loss.weights)):
                continue
            if figure not in self._routines:
                self._routines[figure] = self.ruleset.routine(figure)
            routine = self._routines[figure]
            hits = self.ruleset.hits(routine.thac0 - ac)
            flurries: dict[Flurry, int] = defaultdict(int)
            for lost, weight in loss.weights.items():
                flurries[_flurry(routine, free[lost], hits)] += weight
            if len(flurries) > 1:
                volley[tuple(flurries.items())] += number
                continue
            # Certain blows are pooled, so that a horde is one power of one polynomial.
            for blow, times in next(iter(flurries)):
                volley[((((blow, 1),), 1),)] += times * number
        return frozenset(volley.items())

    def volleys(self, world: World) -> Iterator[tuple[Volley, Target]]:
        ours = self.side is self.ruleset.party
        own, other = (world.party, world.foes) if ours else (world.foes, world.party)
        own_losses = own.amounts()
        for lost in other.amounts():
            if lost <= own_losses[0]:
                continue
            rounds = tuple([(mine, self._rounds(world, lost - mine)) for mine in own_losses])
            if not rounds[0][1]:  # not even for those who lose least
                continue
            if (other, lost) not in self._targets:
                self._targets[other, lost] = self._find_targets(other, lost)
            budget.spend(len(self._targets[other, lost]))
            for target in self._targets[other, lost]:
                if (key := (own, rounds, target.ac)) not in self._volleys:
                    self._volleys[key] = self._find_volley(*key)
                yield self._volleys[key], target

    def _rounds(self, world: World, lead: int) -> int:
        return max(0, self.ruleset.free_rounds(world.state, self.side, lead)) if lead > 0 else 0

    def in_play(self, world: World) -> FreeAttacks:
        for volley, target in self.volleys(world):
            if volley:
                found = measure(volley)
                return FreeAttacks(found.most_attacks, found.damage, target.figure.name)
        return FreeAttacks(0, Fraction(0), None)

    def stakes(self, worlds: Distribution[World]) -> Stakes:
        shares: list[tuple[tuple[Volley, int | None], int, int]] = [
            (_NOTHING, worlds.denominator, 1)
        ]
        for world, weight in worlds.weights.items():
            for volley, target in self.volleys(world):
                share, whole = weight * target.ways, target.out_of
                shares += ((volley, target.figure.hp), share, whole), (_NOTHING, -share, whole)
        outcomes = tally(shares)
        volleys: dict[Volley, dict[int | None, int]] = {}
        for (volley, hp), weight in outcomes.weights.items():
            volleys.setdefault(volley, {})[hp] = weight

        measures = [(measure(volley), sum(by_hp.values())) for volley, by_hp in volleys.items()]
        damage, attacks = max((m.best_damage, m.most_attacks) for m, w in measures if w > 0)
        wanted, fits = self._wants_down(volleys), within_limits([m for m, _ in measures])
        if not fits:
            self.ruleset.scene.note(
                f"The distribution of damage by {self.side.name} was left out, being past the "
                f"limit of {limits.ATTACKS:,} attacks or as much work. The means are exact."
            )

        def work_out() -> tuple[Distribution[int] | None, Fraction | None]:
            distribution, down = damage_and_down(volleys) if fits else (None, None)
            return distribution, down if wanted else None

        return Stakes(
            mean_of([(m.attacks, weight) for m, weight in measures]),
            mean_of([(m.damage, weight) for m, weight in measures]),
            WorstCase(attacks, damage),
            work_out,
        )

    def _wants_down(self, volleys: Mapping[Volley, Mapping[int | None, int]]) -> bool:
        opponents = self.side.other
        if all(figure.hp is None for figure in opponents.figures):
            return False
        hit_points = {hp for volley, by_hp in volleys.items() if volley for hp in by_hp}
        if None in hit_points:
            upshot = (
                "counts only a target that has" if len(hit_points) > 1 else "needs a target with"
            )
            self.ruleset.scene.note(
                f"The chance that the target in {opponents.name} goes down {upshot} hp. The "
                "target is whoever loses most, then has the worst AC, then is listed first."
            )
        return hit_points != {None}


def _flurry(routine: Routine, rounds: int, hits: int) -> Flurry:
    """A figure's attacks take their damage from its list in turn, over and over."""
    attacks = rounds * routine.attacks.numerator // routine.attacks.denominator
    laps, over = divmod(attacks, len(routine.damage))
    numbers = [(Blow(hits, dice), laps + (i < over)) for i, dice in enumerate(routine.damage)]
    return tuple((blow, number) for blow, number in numbers if number)
