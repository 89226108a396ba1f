"""One encounter's odds, laid out for people."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from unawares.dice.distribution import Distribution
from unawares.model.odds import Odds, SideOdds
from unawares.report.bands import alike, bands
from unawares.report.document import (
    Bar,
    Block,
    Cell,
    Grid,
    Heading,
    Paragraph,
    Title,
)
from unawares.report.numbers import amount, percent, unit_text
from unawares.report.remarks import foot, head, remarks_on
from unawares.words import series

_MOST_IN_FULL = 6
_MOST_IN_BRIEF = 20


def chances_of(side: SideOdds) -> dict[str, Fraction]:
    """A side's headline chances, by their names."""
    found = {"Anyone surprised": side.any_surprised, "All surprised": side.all_surprised}
    if side.surprise is not None:
        # The degree is what the dice give a side, and means nothing if no figure can be stunned.
        found |= {
            f"{degree.capitalize()} surprise": side.any_surprised and side.surprise.chance(degree)
            for degree in ("partial", "total")
        }
    return found | {"First": side.first}


def _summary(odds: Odds, exact: bool) -> Grid:
    party, foes = map(chances_of, odds.sides)
    rows = [
        (
            name,
            percent(party[name], exact),
            Bar(party[name]),
            percent(foes[name], exact),
            Bar(foes[name]),
        )
        for name in party
    ]
    return Grid(("", odds.party.name, "", odds.foes.name, ""), rows, "lrlrl")


def _rows(odds: Distribution[Any], exact: bool) -> list[tuple[Cell, ...]]:
    return [(band.label, percent(band.chance, exact), Bar(band.chance)) for band in bands(odds)]


def _lost(side: SideOdds, exact: bool) -> Iterator[Block]:
    groups = alike(side)
    if len(groups) <= _MOST_IN_FULL:
        rows = [
            ("", "", *row) if n else (group.name, amount(group.odds.mean_lost, exact), *row)
            for group in groups
            for n, row in enumerate(_rows(group.odds.lost, exact))
        ]
        yield Grid((side.name, "Mean", "Loses", "Chance", ""), rows, "wrrrl")
        return
    brief = [
        (group.name, amount(group.odds.mean_lost, exact), percent(any_lost, exact), Bar(any_lost))
        for group in groups[:_MOST_IN_BRIEF]
        for any_lost in [1 - group.odds.lost.chance(0)]
    ]
    yield Grid((side.name, "Mean", "Loses any", ""), brief, "wrrl")
    if rest := sum(group.number for group in groups[_MOST_IN_BRIEF:]):
        yield Paragraph(f"{rest:,} more figures are left out here.")


def stakes_text(side: SideOdds, exact: bool = False) -> str | None:
    stakes = side.stakes
    if not stakes or not stakes.mean_attacks:
        return None
    text = (
        f"On average {amount(stakes.mean_attacks, exact)} free attacks, for "
        f"{amount(stakes.mean_damage, exact)} damage. At worst {stakes.worst.attacks:,}, for "
        f"{amount(stakes.worst.mean_damage, exact)} on average."
    )
    if stakes.target_down is not None:
        down = percent(stakes.target_down, exact)
        whom = series(stakes.targets, "or", most=3)
        target = whom if len(stakes.targets) == 1 else f"the target ({whom})"
        text += f" The chance that {target} is down before acting is {down}."
    return text


def headline(odds: Odds, exact: bool = False) -> str:
    """The chances that a referee asks for first, in a line."""

    def both(chances: Iterable[Fraction]) -> str:
        pairs = zip(odds.sides, chances, strict=True)
        return ", ".join(f"{side.name} {percent(chance, exact)}" for side, chance in pairs)

    surprised, first = both(s.any_surprised for s in odds.sides), both(s.first for s in odds.sides)
    text = f"Under {odds.rules}, surprised: {surprised}. First: {first}."
    return f"{text} Reaction: {reaction_text(odds, exact)}." if odds.reaction else text


def reaction_text(odds: Odds, exact: bool = False) -> str:
    return ", ".join(f"{word} {percent(p, exact)}" for word, p in (odds.reaction or {}).items())


def odds_in_brief(odds: Odds, exact: bool = False) -> list[Block]:
    return [Paragraph(headline(odds, exact))]


def odds_document(odds: Odds, exact: bool = False, *, verbose: bool = False) -> list[Block]:
    title, remarks = f"{odds.name}: odds" if odds.name else "Odds", remarks_on(odds)
    return [
        Title(f"{title} under {odds.rules}"),
        *head(remarks, verbose=verbose),
        *odds_tables(odds, exact),
        *foot(remarks, verbose=verbose),
    ]


def odds_tables(odds: Odds, exact: bool = False) -> list[Block]:
    blocks: list[Block] = [_summary(odds, exact)]
    if losing := [side for side in odds.sides if any(f.mean_lost for f in side.figures)]:
        blocks.append(Heading(f"Time lost, in {unit_text(odds.unit, odds.seconds)}s"))
        blocks += (block for side in losing for block in _lost(side, exact))
    if odds.distance_ft:
        blocks += [
            Heading("Distance"),
            Grid(("Feet", "Chance", ""), _rows(odds.distance_ft, exact), "rrl"),
        ]
    if odds.reaction:
        rows = [(word, percent(p, exact), Bar(p)) for word, p in odds.reaction.items()]
        blocks += [
            Heading(f"Reaction of {odds.foes.name}"),
            Grid(("Result", "Chance", ""), rows, "lrl"),
        ]
    for side in odds.sides:
        if side.stakes and (text := stakes_text(side, exact)):
            blocks += [Heading(f"Free attacks by {side.name}"), Paragraph(text)]
            if side.stakes.damage:
                blocks.append(
                    Grid(("Damage", "Chance", ""), _rows(side.stakes.damage, exact), "rrl")
                )
    return blocks
