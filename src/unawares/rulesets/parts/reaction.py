"""The foes' reaction."""

from collections.abc import Iterable, Mapping, Sequence

from unawares.dice.notation import Dice
from unawares.dice.rolls import Modifier
from unawares.errors import UnawaresError
from unawares.model import values as v
from unawares.model.encounter import MANNERS
from unawares.model.vocabulary import figure_key
from unawares.rulesets.parts.part import Part
from unawares.rulesets.parts.words import LEADER, MINDLESS
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import (
    SMALL_DICE,
    at_step,
    by_score,
    rows,
    score_rows,
    scores_text,
    setting,
    steps,
)
from unawares.rulesets.table import Table

CHA = figure_key(
    "cha", v.whole(1, 30), "Charisma, 10 by default.", 10, aliases=("charisma",), says="Charisma {}"
)
REACTION = Rule("Reaction", "")
_USUAL_MANNER = "indifferent"
_RESULTS = steps(v.TEXT, "total")

Results = tuple[tuple[int, str], ...]


class Reaction(Part):
    """With no part here, the game has no reaction roll, and says so when asked for one."""

    def reads(self) -> Iterable[str]:
        return ("reaction",)

    def start(self) -> None:
        if self.scene.typed("reaction"):
            self.scene.warn("These rules have no reaction roll. The foes' mood is yours to decide.")

    def words(self) -> Sequence[str]:
        """All that it can give, in the order of its table."""
        return ()

    def roll(self, table: Table, *, anyway: bool = False) -> str | None:
        """The reaction, if it is asked for, or if another rule calls for it `anyway`."""
        return None


class ReactionRoll(Reaction):
    """One roll, with the speaker's Charisma, read on a table."""

    name = "roll"
    reaction_dice: Dice = setting(SMALL_DICE, "What the foes roll.", Dice(2, 6))
    results: Results = setting(_RESULTS, "Each result, by the total that it starts at.", ())
    manners: Mapping[str, Results] = rows(
        _RESULTS, "Other results, for each `manner` of the party.", dict.fromkeys(MANNERS, ())
    )
    charisma: Mapping[str, int] = score_rows("What the speaker's Charisma is worth.")
    low_is_friendly: bool = setting(v.FLAG, "Whether bonuses are taken off the roll.", False)

    def check(self) -> None:
        if not (self.results or all(self.manners.values())):
            raise UnawaresError(
                "a reaction roll needs its results, as in {2: hostile, 7: friendly}."
            )

    def reads(self) -> Iterable[str]:
        return "reaction", MINDLESS, *([LEADER] if self.charisma else [])

    def situational(self) -> Iterable[str]:
        yield "reaction_modifier"
        yield from [CHA] if self.charisma else ()
        yield from ["manner"] if any(self.manners.values()) else ()

    def rules(self) -> Iterable[Rule]:
        text = f"The foes roll {self.reaction_dice.name}"
        if self.charisma:
            verb = "less" if self.low_is_friendly else "plus"
            text += f", {verb} what the speaker's Charisma is worth ({scores_text(self.charisma)})"
        tables = [f" If the `manner` is {m}: {_listed(r)}." for m, r in self.manners.items() if r]
        yield REACTION.saying(
            f"{text}{f': {_listed(self.results)}' if self.results else ''}.{''.join(tables)}",
            "It is rolled last, if `reaction` is set, and not by `mindless` foes. A positive "
            "`reaction_modifier` is friendlier."
            + (
                " The speaker is the party's `leader`, or else its first figure."
                if self.charisma
                else ""
            ),
        )

    def start(self) -> None:
        pass

    def _results(self) -> Results:
        if not any(self.manners.values()):
            return self.results
        party = self.scene.party
        if not (manner := party.typed("manner")):
            party.assumed["manner"] = f"an {_USUAL_MANNER} manner"
        return self.manners[manner or _USUAL_MANNER] or self.results

    def words(self) -> Sequence[str]:
        return [word for _, word in self._results()]

    def roll(self, table: Table, *, anyway: bool = False) -> str | None:
        party, foes = self.scene.sides
        if not (anyway or self.scene.typed("reaction")):
            return None
        if not anyway and all(figure.has(MINDLESS) for figure in foes.figures):
            table.say(REACTION, f"{foes.name}: mindless, so there is no reaction to roll.")
            foes.assumed["reaction"] = "no reaction, being mindless"
            return None
        worth = {"the referee's modifier": self.scene.typed("reaction_modifier") or 0}
        if self.charisma:
            speaker = next((f for f in party.figures if f.has(LEADER)), party.figures[0])
            if len(party.figures) > 1 and not speaker.has(LEADER):
                party.assumed["speaker"] = f"{speaker.name} as speaker"
            cha = speaker.value(CHA)
            worth[f"{speaker.name}'s Charisma of {cha}"] = by_score(self.charisma)[cha]
        sign, results = -1 if self.low_is_friendly else 1, self._results()
        added = sign * sum(worth.values())
        mood: str = table.roll(
            *(self.reaction_dice, foes.name, "reaction", REACTION),
            lambda face: at_step(results, face + added),
            modifiers=[Modifier(why, sign * value) for why, value in worth.items() if value],
        )
        table.so(mood)
        return mood


def _listed(results: Results) -> str:
    ends = [start - 1 for start, _ in results[1:]]
    spans = [
        f"up to {end}" if not n else f"{start}" if start == end else f"{start}-{end}"
        for n, ((start, _), end) in enumerate(zip(results, ends, strict=False))
    ]
    spans.append(f"{results[-1][0]} or more")
    return ", ".join(f"{span} {word}" for span, (_, word) in zip(spans, results, strict=True))
