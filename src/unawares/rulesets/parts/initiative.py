"""Initiative, by side or by figure."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from unawares.dice.notation import Dice, d
from unawares.dice.rolls import Modifier
from unawares.model import values as v
from unawares.model.scene import Combatant, Force
from unawares.model.vocabulary import figure_key, trait
from unawares.rulesets.parts.part import DND, Opening, Part
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import (
    POINTS,
    SMALL_DICE,
    by_score,
    rows,
    score_rows,
    scores_text,
    setting,
)
from unawares.rulesets.table import Table
from unawares.words import fold, series


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def trained(figure: Combatant, key: str, ability: str) -> int:
    """A 5e bonus. Its kind's moves with an ability score that is typed in place of its kind's."""
    bonus: int = figure.value(key)
    if key in figure.looked_up and (usual := figure.known(ability)) and ability in figure.given:
        return bonus + ability_modifier(figure.typed(ability)) - ability_modifier(usual)
    return bonus


SLOW = trait("slow", "It always loses initiative, as a zombie does.")
INITIATIVE_BONUS = figure_key(
    "initiative_bonus",
    v.whole(-20, 40),
    "5e initiative bonus, by default the Dexterity modifier.",
    lambda figure: ability_modifier(figure.dex),
    says="initiative {:+d}",
)
INITIATIVE = Rule("Initiative", "")
_WHO_ROLLS = {"by side": "side", "group": "side", "by figure": "figure", "individual": "figure"}


def total_of(
    table: Table, dice: Dice, purpose: str, rule: Rule, modifiers: tuple[Modifier, ...], edge: int
) -> int:
    """One figure's own roll, with what it adds."""
    face = table.with_edge(edge, dice, "", purpose, rule, modifiers=modifiers)
    return face + int(sum(each.value for each in modifiers))


def side_initiative(
    table: Table,
    dice: Dice,
    rule: Rule,
    added: Mapping[Force, Sequence[Modifier]],
    wins: str,
    tie: Force | None = None,
) -> Force | None:
    party, foes = added

    def winner(lead: int) -> tuple[Force | None, bool]:
        return (party if (lead > 0) == (wins == "high") else foes, False) if lead else (tie, True)

    first, tied = table.initiative(dice, rule, added, winner)
    if not first:
        table.so("a tie, so both sides act at once")
        table.at_once()
    else:
        table.so(f"a tie goes to {first.name}" if tied else f"{wins} wins, so {first.name} first")
    return first


class Order(Part):
    """With no part here, neither side is first."""

    first_wording = "{} first"
    reads_least = False

    @property
    def reads_caught(self) -> bool:
        return False

    def approach(self, table: Table, opening: Opening) -> Opening:
        """Settle whatever the free time and the order both hang on."""
        return opening

    def first(self, table: Table, opening: Opening) -> Force | None:
        return opening.first

    def turn_sequence(
        self, table: Table, first: Force | None, tie: Callable[[], float]
    ) -> Sequence[Combatant]:
        return ()

    def afterwards(self, table: Table, opening: Opening, first: Force | None) -> None:
        """Rule, in play, on what has no bearing on the odds."""

    def no_free_time(self, opening: Opening) -> str | None:
        """The timeline's word for the unsurprised, where they get no free attacks."""
        return None


class Initiative(Order):
    """Each side rolls, or each figure, and the better roll is first."""

    name = "initiative"
    family = DND
    initiative: str = setting(
        v.choice("way to roll", ("side", "figure"), _WHO_ROLLS),
        "Whether each `side` rolls for initiative, or each `figure`.",
        "side",
    )
    die: Dice = setting(SMALL_DICE, "What is rolled for initiative.", d(6))
    wins: str = setting(v.choice("winner", ("high", "low")), "Which roll is first.", "high")
    ties: str = setting(
        v.choice("tie", ("together", "party", "foes")), "Who is first on a tie.", "together"
    )
    dex_initiative: Mapping[str, int] = score_rows("By figure: what Dexterity is worth.")
    kind_initiative: Mapping[str, int] = rows(POINTS, "By figure: what a kind is worth.", {}, fold)
    own_bonus: bool = setting(v.FLAG, "By figure: whether each has an `initiative_bonus`.", False)
    surprise_edge: bool = setting(
        v.FLAG,
        "By figure: whether surprise gives disadvantage, and surprising all advantage.",
        False,
    )
    side_dexterity: bool = setting(v.FLAG, "By side: whether high or low Dexterity counts.", False)
    high_dex: int = setting(v.whole(1, 26), "The least Dexterity that counts as high.", 13)
    low_dex: int = setting(v.whole(0, 25), "The most Dexterity that counts as low.", 8)
    low_dex_penalty: bool = setting(v.FLAG, "Whether low Dexterity costs 1 on initiative.", False)

    @property
    def reads_caught(self) -> bool:
        return self.surprise_edge and self.initiative == "figure"

    def reads(self) -> Iterable[str]:
        yield SLOW
        yield from ["dex"] if self.dex_initiative or self.own_bonus or self.side_dexterity else ()
        yield from [INITIATIVE_BONUS] if self.own_bonus else ()

    def situational(self) -> Iterable[str]:
        # Where the figures roll only by an option, Dexterity may well go unread.
        return ["dex"] if self.dex_initiative else ()

    def rules(self) -> Iterable[Rule]:
        tie = (
            "a tie is simultaneous" if self.ties == "together" else f"a tie goes to the {self.ties}"
        )
        by_side = self.initiative == "side"
        text = f"Each {self.initiative} rolls {self.die.name}. The {self.wins}er is first; {tie}."
        rulings = []
        if by_side and self.side_dexterity:
            text += " High Dexterity adds 1 and, as an option, low Dexterity takes off 1."
            rulings.append(
                f"Dexterity counts only if every figure of the side has {self.high_dex} or more, "
                f"or every one {self.low_dex} or less."
            )
        if own := self._own_text():
            text += f" {'With `initiative: figure`, each figure rolls. ' if by_side else ''}{own}"
        if own or not by_side:
            rulings.append(
                "Each entry rolls once, and its figures share the roll. The side with the best "
                "total is first, in the first round in which all can act."
            )
        if self.surprise_edge:
            rulings.append("A hidden side that surprises every opponent rolls with advantage.")
        text += " A side that is wholly `slow`, as zombies are, is second unless both are."
        yield INITIATIVE.saying(text, *rulings)

    def _own_text(self) -> str:
        worth = [f"Dexterity ({scores_text(self.dex_initiative)})"] if self.dex_initiative else []
        worth += [f"being {kind} ({n:+d})" for kind, n in self.kind_initiative.items()]
        worth += ["its `initiative_bonus`"] if self.own_bonus else []
        text = f"A figure's roll is bettered by {series(worth)}." if worth else ""
        return f"{text} The surprised roll with disadvantage." if self.surprise_edge else text

    def first(self, table: Table, opening: Opening) -> Force | None:
        return None if opening.afar else self.rolled(table, opening)

    def rolled(self, table: Table, opening: Opening) -> Force | None:
        if self.initiative == "side":
            return table.part(self._by_side)
        return table.part(self._by_figure, opening.party.caught, opening.foes.caught)

    def _quicker(self, table: Table) -> Force | None:
        """The side that is first because the other is slow."""
        slow = [s for s in self.scene.sides if all(figure.has(SLOW) for figure in s.figures)]
        for figure in (f for s in self.scene.sides if s not in slow for f in s.figures):
            figure.pass_over(SLOW)
        if len(slow) != 1:
            return None
        table.say(INITIATIVE, f"{slow[0].name}: slow, and so always second.")
        return slow[0].other

    def _tie(self) -> Force | None:
        return {"party": self.scene.party, "foes": self.scene.foes}.get(self.ties)

    def _better(self, worth: Mapping[str, int]) -> tuple[Modifier, ...]:
        sign = 1 if self.wins == "high" else -1
        return tuple(Modifier(why, sign * value) for why, value in worth.items() if value)

    def _by_side(self, table: Table) -> Force | None:
        if quicker := table.part(self._quicker):
            # An old list has no reaction roll, so with one a bare face is meant for that.
            table.needless(
                self.die, INITIATIVE, self.scene.sides, "reaction" not in self.scene.given
            )
            return quicker
        added = {side: self._better(self._dexterity(side)) for side in self.scene.sides}
        return side_initiative(table, self.die, INITIATIVE, added, self.wins, self._tie())

    def _dexterity(self, side: Force) -> dict[str, int]:
        if not self.side_dexterity:
            return {}
        scores = [figure.dex for figure in side.figures]
        if min(scores) >= self.high_dex:
            return {"high Dexterity": 1}
        return {"low Dexterity": -1} if self.low_dex_penalty and max(scores) <= self.low_dex else {}

    def _by_figure(
        self, table: Table, party_caught: frozenset[Combatant], foes_caught: frozenset[Combatant]
    ) -> Force | None:
        party, foes = self.scene.sides
        quicker, caught = table.part(self._quicker), {party: party_caught, foes: foes_caught}
        unseen = {
            side: len(caught[side.other]) == len(side.other.figures)
            and self.game.surprise.hides(side)
            for side in caught
        }
        ours, theirs = (table.part(self._best, s, caught[s], unseen[s], quicker) for s in caught)
        if quicker or ours != theirs:
            return quicker or (party if (ours > theirs) == (self.wins == "high") else foes)
        if not self._tie():
            table.at_once()
        return self._tie()

    def _best(
        self,
        table: Table,
        side: Force,
        caught: frozenset[Combatant],
        unseen: bool,
        quicker: Force | None,
    ) -> int:
        best = table.highest if self.wins == "high" else table.lowest
        return best(side.figures, self._own, caught, unseen, quicker is side.other, singly=False)

    def _own(
        self,
        table: Table,
        figure: Combatant,
        caught: frozenset[Combatant],
        unseen: bool,
        slow: bool,
    ) -> int:
        worth = {f"being {k}": n for k, n in self.kind_initiative.items() if figure.is_a(fold(k))}
        if self.dex_initiative:
            worth[f"Dexterity {figure.dex}"] = by_score(self.dex_initiative)[figure.dex]
        if self.own_bonus:
            worth["its bonus"] = trained(figure, INITIATIVE_BONUS, "dex")
        edge = unseen - (figure in caught)
        total = table.end_with(
            total_of, self.die, "initiative", INITIATIVE, self._better(worth), edge
        )
        if isinstance(total, int):  # in the odds it stands for a whole distribution
            behind = self._tie() is figure.side.other
            table.rank(figure, slow, -total if self.wins == "high" else total, behind)
        return total
