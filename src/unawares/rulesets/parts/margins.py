"""Two GURPS house rules that change what the initiative roll means, and let the winner go first."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from unawares.dice.rolls import Modifier
from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.scene import Combatant, Force
from unawares.rulesets.parts.leaders import INITIATIVE, Leaders, total
from unawares.rulesets.parts.part import Opening, Shock
from unawares.rulesets.parts.recovery import roll_against
from unawares.rulesets.parts.sequence import TIES, in_turn
from unawares.rulesets.parts.stun import DEGREES, NONE, PARTIAL, TOTAL, Stun
from unawares.rulesets.parts.words import MINDLESS, WATCH
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table
from unawares.words import series

NO_MIND = Rule(
    "Mindless sides",
    "A wholly `mindless` side loses initiative with no roll, and nobody is surprised. If both "
    "are, neither is first. The trait serves for mentally slow foes too. A side that is only "
    "`unstunnable` rolls as usual.",
)
SEQUENCE = Rule(
    "Turn sequence",
    "The side that is first takes its turns before the other. Within a side: Enhanced Time Sense, "
    "then higher Basic Speed, higher DX, and a die.",
    "Mindless figures go last of all, unless their side is first by readiness.",
    TIES,
)
MARGIN = Rule("Margin", "")
NERVE = Rule(
    "Second step",
    "The winner is first. The loser's leader then rolls against IQ, and on a failure the side is "
    "partially surprised.",
    "Combat Reflexes adds to that roll as to recovery. With no leader, the figure with the best "
    "target rolls.",
    "A tie does nothing.",
)


class WinnerFirst(Leaders):
    first_wording = "{} first"

    def initiative(self, table: Table) -> Opening:
        thinking = [s for s in self.scene.sides if not all(f.has(MINDLESS) for f in s.figures)]
        if len(thinking) == 2:
            self.name_leaders(table)
            return self.contest(table)
        if not thinking:
            table.say(NO_MIND, "Both sides are mindless: no roll, and neither is first.")
            return Opening()
        table.say(NO_MIND, f"{thinking[0].other.name}: mindless, so initiative lost with no roll.")
        return Opening(first=thinking[0])

    def contest(self, table: Table) -> Opening:
        """Initiative between two sides that can both think."""
        raise NotImplementedError

    def turn_sequence(
        self, table: Table, first: Force | None, tie: Callable[[], float]
    ) -> Sequence[Combatant]:
        def rank(figure: Combatant) -> tuple[bool, bool]:
            mindless, second = figure.has(MINDLESS), figure.side is not first
            return (second, mindless) if self.by_readiness and first else (mindless, second)

        order = self.by_speed(table, tie, rank)
        why = [f"{first.name} first"] if first else []
        why += ["the mindless last"] if order[-1].has(MINDLESS) else []
        table.say(SEQUENCE, f"The order{', with ' if why else ''}{series(why)}: {in_turn(order)}.")
        return order


class Margins(WinnerFirst):
    """The margin of the initiative roll sets the surprise."""

    name = "margins"
    surprise_margin: int = setting(v.whole(1, 1000), "The least margin that surprises.", 3)
    total_margin: int | None = setting(
        v.or_none(v.whole(1, 1000)), "The least margin that surprises totally.", 5
    )
    max_net_bonus: int | None = setting(
        v.or_none(v.whole(0, 1000)), "The most by which the two sides' modifiers can differ."
    )
    tie: str = setting(v.choice("tie", ("both", "neither")), "Who is surprised on a tie.", "both")

    def check(self) -> None:
        if self.total_margin is not None and self.total_margin < self.surprise_margin:
            raise UnawaresError(
                f"total_margin ({self.total_margin}) is under surprise_margin "
                f"({self.surprise_margin}). Raise it, or set it to none."
            )

    def situational(self) -> Iterable[str]:
        # Here the dice decide whether there is total surprise, and so whether a watch counts.
        return set(super().situational()) - {WATCH}

    def rules(self) -> Iterable[Rule]:
        totally = "" if self.total_margin is None else f"; by {self.total_margin} or more, totally"
        tied = "both are partially surprised" if self.tie == "both" else "nobody is surprised"
        margin = MARGIN.saying(
            f"The winner is first. A side that loses by {self.surprise_margin} or more is "
            f"partially surprised{totally}. On a tie {tied}. If no roll can change the result, "
            "none is made."
        )
        return self.initiative_rule(), margin, NO_MIND, SEQUENCE

    def modifiers(self, side: Force, leaders: Mapping[Force, Combatant | None]) -> list[Modifier]:
        ours, most = super().modifiers(side, leaders), self.max_net_bonus
        if most is None:
            return ours
        excess = total(ours) - total(super().modifiers(side.other, leaders)) - most
        return [*ours, Modifier(f"held to a lead of {most}", -excess)] if excess > 0 else ours

    def result(self, margin: int) -> Opening:
        if not margin:
            return Opening(Shock(PARTIAL), Shock(PARTIAL)) if self.tie == "both" else Opening()
        if self.total_margin is not None and abs(margin) >= self.total_margin:
            return self.won(margin, TOTAL)
        return self.won(margin, PARTIAL if abs(margin) >= self.surprise_margin else NONE)

    def contest(self, table: Table) -> Opening:
        ours, theirs = map(total, self.bonuses.values())
        net, swing = ours - theirs, self.die.highest - self.die.lowest
        opening = self.result(net - swing)
        # Each result covers one run of margins, so equal ends leave nothing else between.
        if opening == self.result(net + swing):
            for side, modifiers in self.bonuses.items():
                table.say(INITIATIVE, f"{side.name}: {total(modifiers):+} in all.", modifiers)
            table.say(MARGIN, "No roll can change the result, so initiative needs no dice.")
        else:
            opening = self.roll_initiative(table, self.result)
        table.say(MARGIN, self.upshot(opening))
        return opening

    def upshot(self, opening: Opening) -> str:
        if not opening.first:
            return f"A tie: {'both sides' if opening.party.level else 'neither side'} surprised."
        loser = opening.first.other
        degree = opening.of(loser).level
        margin = self.total_margin if degree == TOTAL else self.surprise_margin
        if degree == NONE:
            return f"{loser.name}: lost by less than {margin}, which only means acting second."
        return f"{loser.name}: lost by {margin} or more, so {DEGREES[degree]} surprise."


class TwoStep(WinnerFirst):
    """The leader of the side that loses initiative rolls to keep the side's head."""

    name = "two step"

    def rules(self) -> Iterable[Rule]:
        return self.initiative_rule(), NERVE, NO_MIND, SEQUENCE

    def contest(self, table: Table) -> Opening:
        winner = self.roll_initiative(table, lambda margin: self.won(margin, NONE)).first
        if not winner:
            return Opening()
        table.has_won(winner)
        loser, stuns = winner.other, self.game.lost
        assert isinstance(stuns, Stun)
        leader = self.leaders[loser]
        wits = {f: stuns.wits(f) for f in ([leader] if leader else self.awake(loser))}
        if steady := bool(wits):
            roller = max(wits, key=lambda figure: total(wits[figure]))
            purpose, parts = "keeping the side's head", wits[roller]
            steady = roll_against(table, roller.name, purpose, NERVE, total(parts), parts)
            table.so(f"{loser.name} {'not surprised' if steady else 'partially surprised'}")
        return self.won(1 if winner is self.scene.party else -1, NONE if steady else PARTIAL)
