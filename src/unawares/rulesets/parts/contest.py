"""GURPS Quick Contests, by which a side steals up on the other or is noticed."""

from collections.abc import Iterable

from unawares.model import values as v
from unawares.model.scene import Combatant, Force
from unawares.rulesets.parts.check import Surprise
from unawares.rulesets.parts.light import LIGHT
from unawares.rulesets.parts.part import GURPS, Opening, Shock
from unawares.rulesets.parts.recovery import THREE_DICE
from unawares.rulesets.parts.stun import DEGREES, NONE, PARTIAL, Stun
from unawares.rulesets.parts.words import WATCH
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import setting
from unawares.rulesets.table import Table, Thrower

CONTEST = Rule(
    "Quick Contest",
    "A Quick Contest of Stealth against Perception decides whether a side is surprised. Those in "
    "ambush may use Tactics.",
    "Who rolls is our reading. The side rolls against its best Per (of its `watch`, if it has "
    "one) plus its `modifier`. Its opponents roll against their worst Stealth, or in ambush their "
    "best Tactics if that is higher.",
    "The side is surprised only if its opponents do better: a tie is no surprise.",
)
SURPRISE = Rule(
    "Surprise",
    "There is no initiative roll and no freezing. A side that is not aware is partially surprised "
    "if it loses a Quick Contest. If just one is, the other has the initiative.",
    "With `contest: each`, each such side faces a contest of its own, and both can lose.",
    "With `contest: one`, two unaware sides roll a single contest of their worst Per-based "
    "Stealth (Stealth - DX + Per) plus their `modifier`. The loser is surprised, and a tie "
    "surprises both. This rests on one referee's account of the book.",
)


class Contests(Surprise):
    """What the GURPS checks share."""

    family = GURPS

    @property
    def stuns(self) -> Stun:
        assert isinstance(self.game.lost, Stun)
        return self.game.lost

    def reads(self) -> Iterable[str]:
        return "iq", "dx", WATCH

    def situational(self) -> Iterable[str]:
        return "modifier", "per", "stealth", "tactics"

    def degree(self, opening: Opening, side: Force) -> str:
        return DEGREES[opening.of(side).level]

    def doing(self, figure: Combatant, time: int, free: bool) -> str:
        return "acts"

    def unopposed(self, party: int, foes: int) -> Opening:
        """With no initiative roll, a side is first if only the other is surprised."""
        first = None if bool(party) == bool(foes) else self.scene.sides[bool(party)]
        return Opening(Shock(party), Shock(foes), first=first)

    def awake(self, side: Force) -> list[Combatant]:
        return [figure for figure in side.figures if not self.game.sleep.sleeps(figure)]

    def given_away(self, table: Table, side: Force) -> bool:
        if why := self.game.light.giveaway(side):
            table.say(LIGHT, f"{side.other.name}: not surprised, as {why}.")
        return bool(why)

    def loses_contest(self, table: Table, side: Force) -> bool:
        """Whether the other side steals up on this one."""
        if self.given_away(table, side.other):
            return False
        if not (awake := self.awake(side)):
            table.say(CONTEST, f"{side.name}: nobody is awake to notice, so surprised.")
            return True
        lookout = max([f for f in awake if f.has(WATCH)] or awake, key=lambda figure: figure.per)
        sneak = min(side.other.figures, key=lambda figure: figure.stealth)
        skill, named = sneak.stealth, f"{sneak.name}'s Stealth"
        for figure in side.other.figures if side.other.ambush else ():
            if figure.tactics is not None and figure.tactics > skill:
                skill, named = figure.tactics, f"{figure.name}'s Tactics"
        helped = f" {lookout.per}, modifier {side.modifier:+d}" if side.modifier else ""
        skills = {
            side: (lookout.per + side.modifier, f"{lookout.name}'s Per{helped}", "noticing"),
            side.other: (skill, named, "stealing up"),
        }
        lost = self.winner(table, skills) is side.other
        upshot = "surprised, having lost the contest" if lost else "noticed them in time"
        table.say(CONTEST, f"{side.name}: {upshot}.")
        return lost

    def winner(self, table: Table, skills: dict[Force, tuple[int, str, str]]) -> Force | None:
        """Roll a contest. Each side has its skill, the name of that, and its purpose."""
        party, foes = self.scene.sides
        ours, theirs = (
            Thrower(who.name, purpose, {"against": f"{level} ({name})", "target": level})
            for who in (party, foes)
            for level, name, purpose in [skills[who]]
        )
        better = skills[party][0] - skills[foes][0]

        def read(faces: int) -> Force | None:
            return None if faces == better else party if faces < better else foes

        return table.opposed(THREE_DICE, CONTEST, ours, theirs, read)


class QuickContest(Contests):
    """A side that loses a Quick Contest is partially surprised, as in Dungeon Fantasy."""

    name = "quick contest"
    contest: str = setting(
        v.choice("setting", ("each", "one")),
        "Whether two unaware sides face a contest `each`, or `one` between them.",
        "each",
    )

    def situational(self) -> Iterable[str]:
        return *super().situational(), WATCH

    def rules(self) -> Iterable[Rule]:
        return SURPRISE, CONTEST

    def open(self, table: Table) -> Opening:
        self.game.scouts.explain(table)
        sides = self.scene.sides
        single = self.contest == "one" and all(not s.aware and self.awake(s) for s in sides)
        losers = table.part(self._one_contest) if single else ()
        degrees = []
        for side in sides:
            if side.aware:
                table.say(SURPRISE, f"{side.name}: aware, so no contest.")
            lost = (
                side in losers
                if single
                else not side.aware and table.part(self.loses_contest, side)
            )
            degrees.append(PARTIAL if lost else NONE)
            table.each(side, self.stuns.stun, degrees[-1])
        return self.unopposed(*degrees)

    def _one_contest(self, table: Table) -> tuple[Force, ...]:
        liable = [side for side in self.scene.sides if not self.given_away(table, side.other)]
        if not liable:
            return ()
        skills = {}
        for side in self.scene.sides:
            levels = {f: f.stealth - f.dx + f.per for f in self.awake(side)}
            worst = min(levels, key=lambda figure: levels[figure])
            helped = f", modifier {side.modifier:+d}" if side.modifier else ""
            named = f"{worst.name}'s Per-based Stealth{helped}"
            skills[side] = levels[worst] + side.modifier, named, "stealing up"
        winner = self.winner(table, skills)
        losers = tuple(side for side in liable if side is not winner)
        for side in losers:
            table.say(CONTEST, f"{side.name}: {'beaten' if winner else 'a tie'}, and so surprised.")
        return losers
