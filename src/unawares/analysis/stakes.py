"""What surprise costs: the free attacks of each side, in play and in the odds alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from unawares import limits
from unawares.analysis.damage import (
    Blow,
    Flurry,
    Prospect,
    Volley,
    damage_and_down,
    measure,
    within_limits,
)
from unawares.analysis.exact import Fate, Loss
from unawares.dice.distribution import Distribution, mean_of, tally
from unawares.dice.notation import Dice
from unawares.dice.walk import Branches
from unawares.model.scene import Combatant, Force
from unawares.rulesets.base import Ruleset
from unawares.rulesets.parts.attack import BACKSTAB_BONUS, Routine

if TYPE_CHECKING:  # a ruling loads the one, and the odds the other
    from unawares.model.odds import Stakes
    from unawares.model.ruling import FreeAttacks

# No attacks, and so no target: the outcome of every world, less the share that has some.
_NOTHING: tuple[Volley, None] = frozenset(), None

_NO_DAMAGE = Dice(0, 1, 0)

# For each pace among the attackers, the free time that it spends in closing.
Delays = tuple[int, ...]


class World(NamedTuple):
    """One result of the sides' own dice."""

    state: Hashable
    party: Fate
    foes: Fate


class Targets:
    """Those of one armour class who may be the target, with the ways for each `hp`."""

    def __init__(self, out_of: int) -> None:
        self.out_of = out_of
        self.names: dict[str, None] = {}
        self.ways: dict[int | None, int] = defaultdict(int)

    def within(self, damage: int) -> Mapping[int | None, int]:
        """All that this much damage cannot put down are one, for these numbers can be huge."""
        found: dict[int | None, int] = defaultdict(int)
        for hp, ways in self.ways.items():
            found[hp and min(hp, damage + 1)] += ways
        return found


class Band:
    """Attackers that lose time alike and close alike. Routines are read only if they strike."""

    def __init__(self, ruleset: Ruleset[Any]) -> None:
        self._ruleset = ruleset
        self.members: list[tuple[Combatant, int]] = []

    @cached_property
    def routines(self) -> Counter[Routine]:
        found: Counter[Routine] = Counter()
        for figure, number in self.members:
            found[self._ruleset.routine(figure)] += number
        return found


@lru_cache(maxsize=4096)
def _blows(
    damage: tuple[Dice, ...], attacks: int, hits: int, criticals: int, backstab: int, surer: int
) -> Flurry:
    """A figure's attacks take their damage from its list in turn, over and over."""
    laps, over = divmod(attacks, len(damage))
    blows = [(Blow(hits, d, 1, criticals), laps + (i < over)) for i, d in enumerate(damage)]
    if backstab and attacks:
        first, number = blows[0]
        blows[:1] = (first._replace(hits=surer, times=backstab), 1), (first, number - 1)
    # A touch that does no damage at all, such as one that paralyses, is not raised to 1.
    return tuple((b._replace(hits=0) if b.damage == _NO_DAMAGE else b, n) for b, n in blows if n)


class Melee:
    """One side's free attacks. `distances` gives the ways for the feet in a state, rising."""

    def __init__(
        self, ruleset: Ruleset[Any], side: Force, distances: Callable[[Hashable], Branches[int]]
    ) -> None:
        assert ruleset.attack_model
        self.ruleset, self.side, self._distances = ruleset, side, distances
        self._attack, self._closing = ruleset.attack_model, ruleset.slots.closing
        self._paces: dict[Hashable, int] = {}
        self._bands: dict[Fate, dict[tuple[Loss, int], Band]] = {}
        self._targets: dict[tuple[Fate, int], dict[int, Targets]] = {}
        self._needs: dict[int, Delays] = {}
        self._delays: dict[Hashable, tuple[Branches[Delays], int]] = {}
        self._volleys: dict[Hashable, Volley] = {}

    @cached_property
    def _attackers(self) -> dict[Combatant, int]:
        """Each figure that is awake, with the place of its pace among the `Delays`."""
        awake = [f for f in self.side.figures if not self.ruleset.slots.sleep.sleeps(f)]
        return {f: self._paces.setdefault(self._closing.pace(f), len(self._paces)) for f in awake}

    def _find_targets(self, fate: Fate, lost: int) -> dict[int, Targets]:
        """Who is the target, by its AC while helpless, when `lost` is the most that any loses."""
        # The chance that nobody loses more, and that no group so far loses as much.
        left, out_of = fate.ways_that_all(lambda loss: loss.at_most(lost))
        liable = [group for group in fate.groups if lost in group.loss.weights] if left else []
        found: dict[int, Targets] = {}
        for figure, number, loss in sorted(
            liable, key=lambda group: -self._attack.ac(group.figure)
        ):
            after = left * loss.at_most(lost - 1) ** number // loss.at_most(lost) ** number
            alike = found.setdefault(self.ruleset.ac_hit(figure), Targets(out_of))
            alike.names[figure.name] = None
            alike.ways[figure.hp] += left - after
            if not (left := after):
                break
        return found

    def _find_delays(self, distances: Branches[int], most: int) -> tuple[Branches[Delays], int]:
        """The delays that leave some of `most` free units, with their ways, out of how many."""
        paces = self._attackers and self._paces
        ways: dict[Delays, int] = defaultdict(int)
        for feet, weight in distances:
            if (delays := self._needs.get(feet)) is None:
                delays = self._needs[feet] = tuple([self._closing.needs(p, feet) for p in paces])
            if not delays or min(delays) >= most:
                break  # and so it is for all that are further off
            ways[delays if max(delays) <= most else tuple([min(most, n) for n in delays])] += weight
        return tuple(ways.items()), sum(weight for _, weight in distances)

    def _bands_of(self, fate: Fate) -> dict[tuple[Loss, int], Band]:
        if fate not in self._bands:
            bands = self._bands[fate] = defaultdict(lambda: Band(self.ruleset))
            for figure, number, loss in fate.groups:
                if figure in self._attackers:
                    bands[loss, self._attackers[figure]].members.append((figure, number))
        return self._bands[fate]

    def _find_volley(
        self, fate: Fate, rounds: tuple[tuple[int, int], ...], delays: Delays, ac: int
    ) -> Volley:
        """`rounds` gives the free time for each amount of time that an attacker may lose."""
        free = dict(rounds)
        volley: dict[Prospect, int] = defaultdict(int)
        for (loss, pace), band in self._bands_of(fate).items():
            left = [(max(0, free[lost] - delays[pace]), w) for lost, w in loss.weights.items()]
            for routine, number in band.routines.items() if any(n for n, _ in left) else ():
                flurries: dict[Flurry, int] = defaultdict(int)
                for units, weight in left:
                    flurries[self._flurry(routine, units, ac)] += weight
                if len(flurries) > 1:
                    volley[tuple(flurries.items())] += number
                    continue
                # Certain blows are pooled, so that a horde is one power of one polynomial.
                for blow, times in next(iter(flurries)):
                    volley[((((blow, 1),), 1),)] += times * number
        return frozenset(volley.items())

    def _flurry(self, routine: Routine, units: int, ac: int) -> Flurry:
        attacks = units * routine.attacks.numerator // routine.attacks.denominator
        hits = surer = self.ruleset.hits(routine.thac0 - ac)
        if routine.backstab:
            surer = self.ruleset.hits(routine.thac0 - ac - BACKSTAB_BONUS)
        criticals = int(self._attack.criticals)
        return _blows(routine.damage, attacks, hits, criticals, routine.backstab, surer)

    def _leads(self, world: World) -> Iterator[tuple[Fate, Fate, int, tuple[tuple[int, int], ...]]]:
        """For each time that a target may lose: the free time, by what an attacker loses."""
        ours = self.side is self.ruleset.party
        own, other = (world.party, world.foes) if ours else (world.foes, world.party)
        own_losses = own.amounts()
        for lost in other.amounts():
            if lost > own_losses[0]:
                rounds = tuple([(mine, self._rounds(world, lost - mine)) for mine in own_losses])
                if rounds[0][1]:
                    yield own, other, lost, rounds

    def _rounds(self, world: World, lead: int) -> int:
        return max(0, self.ruleset.free_rounds(world.state, self.side, lead)) if lead > 0 else 0

    def volleys(self, world: World) -> Iterator[tuple[Volley, Targets, int, int]]:
        """Each volley and its targets, with the ways for a distance to allow it, and in all."""
        for own, other, lost, rounds in self._leads(world):
            if (asked := (self._distances(world.state), rounds[0][1])) not in self._delays:
                self._delays[asked] = self._find_delays(*asked)
            spread, whole = self._delays[asked]
            if spread and (other, lost) not in self._targets:
                self._targets[other, lost] = self._find_targets(other, lost)
            for delays, weight in spread:
                for ac, targets in self._targets[other, lost].items():
                    if (volley := self._volleys.get(key := (own, rounds, delays, ac))) is None:
                        volley = self._volleys[key] = self._find_volley(*key)
                    if volley:
                        yield volley, targets, weight, whole

    def waits_on_distance(self, world: World) -> bool:
        """Whether the free attacks of a world hang on how far apart the sides are."""
        return any(self._leads(world)) and bool(self._attackers) and set(self._paces) != {None}

    def in_play(self, world: World) -> "FreeAttacks":
        from unawares.model.ruling import FreeAttacks

        for volley, targets, _, _ in self.volleys(world):
            found = measure(volley)
            return FreeAttacks(found.most_attacks, found.damage, next(iter(targets.names)))
        return FreeAttacks(0, Fraction(0), None)

    def stakes(self, worlds: Distribution[World]) -> "Stakes":
        from unawares.model.odds import Stakes, WorstCase

        # By distance first, so that the long fractions of the targets are multiplied seldom.
        met: dict[tuple[Volley, Targets, int], int] = defaultdict(int)
        for world, weight in worlds.weights.items():
            for volley, targets, ways, whole in self.volleys(world):
                met[volley, targets, whole] += weight * ways
        shares: list[tuple[tuple[Volley, int | None], int, int]] = [
            (_NOTHING, worlds.denominator, 1)
        ]
        for (volley, targets, whole), weight in met.items():
            by_hp, out_of = targets.within(measure(volley).degree), whole * targets.out_of
            shares += [((volley, hp), weight * ways, out_of) for hp, ways in by_hp.items()]
            shares.append((_NOTHING, -weight * sum(by_hp.values()), out_of))
        volleys: dict[Volley, dict[int | None, int]] = {}
        for (volley, hp), weight in tally(shares).weights.items():
            volleys.setdefault(volley, {})[hp] = weight
        names = {name: None for targets in {t: None for _, t, _ in met} for name in targets.names}

        measures = [(measure(volley), sum(by_hp.values())) for volley, by_hp in volleys.items()]
        damage, attacks = max((m.best_damage, m.most_attacks) for m, w in measures if w > 0)
        wanted, fits = self._wants_down(volleys), within_limits([m for m, _ in measures])
        if not fits:
            self.ruleset.scene.note(
                f"The distribution of damage by {self.side.name} was left out, being past the "
                f"limit of {limits.ATTACKS:,} attacks or as much work. The means are exact."
            )

        def work_out() -> tuple[Distribution[int] | None, Fraction | None]:
            return damage_and_down(volleys) if fits else (None, None)

        return Stakes(
            mean_of([(m.attacks, weight) for m, weight in measures]),
            mean_of([(m.damage, weight) for m, weight in measures]),
            WorstCase(attacks, damage),
            work_out,
            tuple(names),
            wanted,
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
