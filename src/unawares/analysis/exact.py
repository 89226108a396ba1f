"""The table that follows every way the dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from unawares.dice.distribution import Distribution, mix, tally
from unawares.dice.notation import Dice
from unawares.dice.walk import Branches, Walk, differences, every_way, extreme, readings
from unawares.model.scene import Combatant, Force
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import STARTLED, Recovery, Table, Thrower

T = TypeVar("T", bound=Hashable)


class Loss:
    """One figure's lost time, as weights. Equal ones are one object, so that they hash fast.

    `ways` keeps `STARTLED` apart from 0, as `weights` does not.
    """

    def __init__(self, ways: Branches[Any]) -> None:
        self.ways = self.weights = dict(ways)
        if STARTLED in self.ways:
            merged = tally((0 if lost == STARTLED else lost, weight, 1) for lost, weight in ways)
            self.weights = dict(merged.weights)
        self.total = sum(self.weights.values())
        self._at_most: dict[int, int] = {}

    def at_most(self, lost: int) -> int:
        if lost not in self._at_most:
            self._at_most[lost] = sum(w for each, w in self.weights.items() if each <= lost)
        return self._at_most[lost]


_loss = lru_cache(maxsize=4096)(Loss)


def certain(lost: int) -> Loss:
    return _loss(((lost, 1),))


class Group(NamedTuple):
    """Figures of one entry whose losses are alike, and independent of all others."""

    figure: Combatant
    number: int
    loss: Loss


class Fate:
    """What befalls a side's figures, once the sides' own dice are known."""

    def __init__(self, groups: Iterable[Group] = ()) -> None:
        self.groups = tuple(groups)
        self._amounts: list[int] = []
        self.numbers: dict[Loss, int] = {}
        for _, number, loss in self.groups:
            self.numbers[loss] = self.numbers.get(loss, 0) + number

    def ways_that_all(self, weight_of: Callable[[Loss], int]) -> tuple[int, int]:
        """The chance, as a numerator and a denominator, that something holds for every figure."""
        numerator = denominator = 1
        for loss, number in self.numbers.items():
            if not (weight := weight_of(loss)):
                return 0, 1
            numerator *= weight**number
            denominator *= loss.total**number
        return numerator, denominator

    def amounts(self) -> list[int]:
        """Every amount of time that any figure may lose, from the least up."""
        if not self._amounts:
            self._amounts = sorted({lost for loss in self.numbers for lost in loss.weights})
        return self._amounts


_UNSETTLED = Fate()


class Ending:
    """Stands for a stage's result, where that is a whole distribution that is already known."""

    def __init__(self, function: Callable[..., Any], *values: Hashable) -> None:
        self.ways = exactly(function, {}, *values)


_ending = lru_cache(maxsize=1024)(Ending)


class ExactTable(Table):
    """One path of a walk. All the paths of an encounter share a `memo`."""

    def __init__(self, walk: Walk, memo: dict[Hashable, Any], *, settles: bool = False) -> None:
        self._walk, self._memo, self._settles = walk, memo, settles
        self.fates: dict[Force, Fate] = {}

    def _roll(
        self,
        dice: Dice,
        who: str,
        purpose: str,
        rule: Rule,
        read: Callable[[int], Any] | None,
        how: dict[str, Any],
    ) -> Any:
        return self._walk.choose(readings, dice.ways(), read)

    def opposed(
        self, dice: Dice, rule: Rule, one: Thrower, other: Thrower, read: Callable[[int], T]
    ) -> T:
        chosen: T = self._walk.choose(readings, differences(dice), read)
        return chosen

    def with_edge(
        self, edge: int, dice: Dice, who: str, purpose: str, rule: Rule, **how: Any
    ) -> int:
        face: int = self._walk.choose(
            lambda: extreme({dice.ways(): 2 if edge else 1}, lowest=edge <= 0)
        )
        return face

    def _extreme(
        self,
        pick: Callable[[list[Any]], Any],
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        args: tuple[Hashable, ...],
        singly: bool,
    ) -> T:
        asked = pick is min, tuple(figures), procedure, args, singly
        chosen: T = self._walk.choose(self._once, self._extreme_ways, *asked)
        return chosen

    def _extreme_ways(
        self,
        lowest: bool,
        figures: Sequence[Combatant],
        procedure: Callable[..., T],
        args: tuple[Hashable, ...],
        singly: bool,
    ) -> Branches[T]:
        rolls: Counter[Branches[T]] = Counter()
        for figure in figures:
            rolls[self._ways(procedure, figure, *args)] += figure.count if singly else 1
        return extreme(rolls, lowest=lowest)

    def _once(self, method: Callable[..., Any], *args: Hashable) -> Any:
        key = (method.__name__, args)
        if (found := self._memo.get(key)) is None:
            found = self._memo[key] = method(*args)
        return found

    def _ways(self, procedure: Callable[..., T], *args: Hashable) -> Branches[T]:
        return exactly(procedure, self._memo, *args)

    def part(self, procedure: Callable[..., T], *args: Hashable) -> T:
        chosen: T = self._walk.choose(self._once, self._ways, procedure, *args)
        return chosen

    def end_with(self, function: Callable[..., T], *values: Hashable) -> T:
        return cast(T, _ending(function, *values))

    def _fate(self, side: Force) -> Fate:
        if not self._settles:
            raise RuntimeError("lost time is settled in `surprise` itself, not in a part of it")
        return self.fates.get(side, _UNSETTLED)

    def each(
        self, side: Force, procedure: Callable[..., int | Recovery | None], *args: Hashable
    ) -> None:
        self.fates[side] = self._once(self._settled, self._fate(side), side, procedure, *args)

    def _settled(
        self, before: Fate, side: Force, procedure: Callable[..., Any], *args: Hashable
    ) -> Fate:
        groups = {group.figure: group for group in before.groups}
        for figure in side.figures:
            ways = self._ways(procedure, figure, *args)
            if any(lost is None for lost, _ in ways):
                ways = _or_as_before(ways, groups[figure].loss if figure in groups else None)
            if ways:
                groups[figure] = Group(figure, figure.count, _loss(ways))
        # Rolls that come to the same get one Fate, so that their worlds merge.
        fate: Fate = self._once(Fate, tuple([groups[f] for f in side.figures if f in groups]))
        return fate

    def all_lose(self, side: Force, lost: int) -> bool:
        return self._all(side, lost, True)

    def none_lose(self, side: Force, lost: int) -> bool:
        return self._all(side, lost, False)

    def _all(self, side: Force, lost: int, equal: bool) -> bool:
        branches = self._once(self._all_or_not, self._fate(side), lost, equal)
        answer, self.fates[side] = self._walk.choose(lambda: branches)
        return bool(answer)

    def _all_or_not(self, fate: Fate, lost: int, equal: bool) -> Branches[tuple[bool, Fate]]:
        """Whether every figure that is settled loses this much or, if not `equal`, some other."""

        def fitting(loss: Loss) -> Branches[Any]:
            return tuple((n, w) for n, w in loss.ways.items() if n is None or (n == lost) == equal)

        ways, every = fate.ways_that_all(lambda loss: sum(weight for _, weight in fitting(loss)))
        if ways in (0, every):
            return [((bool(ways), fate), 1)]
        given = {loss: _lowest_terms(fitting(loss)) for loss in fate.numbers}
        alike = Fate(group._replace(loss=given[group.loss]) for group in fate.groups)
        # "Not all" would tie the figures' dice together. Written as every case less the case of
        # all, it is two branches, one of negative weight, in which they stay independent.
        return [((True, alike), ways), ((False, fate), every), ((False, alike), -ways)]

    def whole_fate(self, side: Force) -> Fate:
        """A side's fate, with no loss for any figure that was never settled."""
        fate = self._fate(side)
        if len(fate.groups) == len(side.figures) and all(None not in n.ways for n in fate.numbers):
            return fate
        filled: Fate = self._once(self._filled, fate, side)
        return filled

    def _filled(self, fate: Fate, side: Force) -> Fate:
        ways = {group.figure: tuple(group.loss.ways.items()) for group in fate.groups}
        return Fate(
            Group(f, f.count, _loss(_or_as_before(ways.get(f, ((None, 1),)), certain(0))))
            for f in side.figures
        )


def _lowest_terms(ways: Branches[Any]) -> Loss:
    return _loss(ways) if len(ways) > 1 else certain(ways[0][0])


def _or_as_before(ways: Branches[Any], before: Loss | None) -> Branches[Any]:
    """A figure's loss, where None leaves it as it was. One that is still unsettled keeps None."""
    if before is None:
        return ways if len(ways) > 1 else ()
    shares = [(lost, weight, 1) for lost, weight in ways if lost is not None]
    for weight in (weight for lost, weight in ways if lost is None):
        shares += [(lost, weight * n, before.total) for lost, n in before.ways.items()]
    return tuple(tally(shares).weights.items())


def exactly(procedure: Callable[..., T], memo: dict[Hashable, Any], *args: Any) -> Branches[T]:
    """The results of `procedure(table, *args)`."""
    ways = every_way(lambda walk: procedure(ExactTable(walk, memo), *args))
    if Ending not in [type(result) for result, _ in ways]:
        return ways
    ends = [
        (result.ways if isinstance(result, Ending) else ((result, 1),), n) for result, n in ways
    ]
    if len(ends) == 1:
        return ends[0][0]
    return tuple(mix((weight, Distribution(dict(end))) for end, weight in ends).weights.items())
