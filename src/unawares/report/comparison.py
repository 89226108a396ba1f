"""Comparisons and sweeps, laid out for people."""

from collections.abc import Sequence
from fractions import Fraction

from unawares.analysis.paths import is_chance
from unawares.model.odds import Comparison, Odds, Point, SideOdds, Sweep
from unawares.report.bands import mean_lost
from unawares.report.data import varied_value
from unawares.report.document import Bar, Block, Cell, Grid, Paragraph, Title, notes_section
from unawares.report.numbers import amount, percent
from unawares.words import series

_MOST_SWEEP_NOTES = 12
_MOST_NEAREST = 20


def _short_unit(odds: Odds) -> str:
    if not odds.seconds:
        return odds.unit
    length = f"{odds.seconds // 60} min" if odds.seconds % 60 == 0 else f"{odds.seconds} s"
    return f"{length} {odds.unit}"


def _stakes(side: SideOdds, exact: bool, down: bool) -> list[str]:
    stakes = side.stakes
    if not stakes or not stakes.mean_attacks:
        return ["0" if stakes else "-"] * 2 + ["-"] * down

    def brief(number: Fraction) -> str:
        return amount(number if exact or number < 1 else round(number, 1), exact)

    return [
        f"{brief(stakes.mean_attacks)} ({stakes.worst.attacks:,})",
        f"{brief(stakes.mean_damage)} ({amount(stakes.worst.mean_damage, exact)})",
        *["-" if stakes.target_down is None else percent(stakes.target_down, exact)] * down,
    ]


def comparison_grid(comparison: Comparison, exact: bool = False) -> Grid:
    stakes = [side.stakes for odds in comparison.results for side in odds.sides if side.stakes]
    down = any(each.target_down is not None for each in stakes)
    header: list[Cell] = [("Rules,", "unit"), "Side", "Surprised", ("Mean", "lost"), "First"]
    header += [("Free", "attacks"), "Damage", *[("Target", "down")] * down] * bool(stakes)
    rows = [
        (
            label,
            side.name,
            percent(side.any_surprised, exact),
            amount(mean_lost(side), exact),
            percent(side.first, exact),
            *(_stakes(side, exact, down) if stakes else ()),
        )
        for odds in comparison.results
        for label, side in zip((odds.rules, f"  {_short_unit(odds)}"), odds.sides, strict=True)
    ]
    return Grid(header, rows, "lw" + "r" * (len(header) - 2))


def comparison_key(comparison: Comparison) -> str:
    key = "Time is in each ruleset's own unit, for an average figure."
    if any(odds.party.stakes for odds in comparison.results):
        key += " Attacks and damage are what the side deals out: the mean, then the worst case."
    return key


def comparison_notes(comparison: Comparison) -> list[str]:
    """Each note once, with the rulesets that it holds for."""
    rules_of: dict[str, list[str]] = {}
    for odds in comparison.results:
        for note in odds.notes:
            shared = note.replace(f"Not used by {odds.rules},", "Not used,")
            rules_of.setdefault(shared, []).append(odds.rules)
    everywhere = len(comparison.results)
    notes = [n if len(r) == everywhere else f"{series(r)}: {n}" for n, r in rules_of.items()]
    return [*comparison.notes, *notes]


def comparison_document(comparison: Comparison, exact: bool = False) -> list[Block]:
    first = comparison.results[0]
    title = Title(first.name or f"{first.party.name} against {first.foes.name}")
    blocks: list[Block] = [title, comparison_grid(comparison, exact)]
    return [
        *blocks,
        Paragraph(comparison_key(comparison)),
        *notes_section(comparison_notes(comparison)),
    ]


def measures(sweep: Sweep, point: Point) -> dict[str, Fraction]:
    """What a sweep tabulates at a point: the figure asked for, or else the headline ones."""
    if sweep.show and point.shown is not None:
        return {sweep.show: point.shown}
    party, foes = point.odds.sides
    return {
        "party.any_surprised": party.any_surprised,
        "party.mean_lost": mean_lost(party),
        "foes.any_surprised": foes.any_surprised,
        "foes.mean_lost": mean_lost(foes),
    }


def shown_text(path: str, number: Fraction, exact: bool = False) -> str:
    return percent(number, exact) if is_chance(path) else amount(number, exact)


def sweep_notes(sweep: Sweep) -> list[str]:
    points: dict[str, int] = {}
    for point in sweep.results:
        for note in point.odds.notes:
            points[note] = points.get(note, 0) + 1
    everywhere = [note for note, number in points.items() if number == len(sweep.results)]
    # Options that change from point to point are in the table already.
    some = [n for n in points if points[n] < len(sweep.results) and not n.startswith("Options:")]
    notes = [*sweep.notes, *everywhere, *(f"At some points: {n}" for n in some[:_MOST_SWEEP_NOTES])]
    if rest := len(some[_MOST_SWEEP_NOTES:]):
        notes.append(f"{rest:,} more notes are listed in the JSON.")
    return notes


def sweep_rules(sweep: Sweep) -> str:
    return series(list(dict.fromkeys(point.odds.rules for point in sweep.results)), most=4)


def _values(point: Point) -> list[str]:
    return [str(varied_value(value)) for value in point.values.values()]


def sweep_document(sweep: Sweep, exact: bool = False) -> list[Block]:
    points: Sequence[Point] = sweep.results
    title = f"Sweep of {series(list(sweep.varied))} under {sweep_rules(sweep)}"
    blocks: list[Block] = [Title(title)]
    if sweep.show and sweep.target is not None:
        best = points[0]
        at = ", ".join(f"{n}={v}" for n, v in zip(best.values, _values(best), strict=True))
        aim, got = (
            shown_text(sweep.show, n, exact) for n in (sweep.target, best.shown or Fraction(0))
        )
        blocks = [Title(f"Nearest to {aim}: {at}, at {got}."), Paragraph(f"{title}.")]
        points = points[:_MOST_NEAREST]
    paths = list(measures(sweep, points[0]))
    top = max((point.shown or 0 for point in points), default=0)
    scale = 1 if is_chance(paths[0]) or not top else top
    rows: list[tuple[Cell, ...]] = [
        (
            *_values(point),
            *(shown_text(path, n, exact) for path, n in measures(sweep, point).items()),
            *([Bar(Fraction(point.shown) / scale)] if point.shown is not None else []),
        )
        for point in points
    ]
    header: list[Cell] = [*sweep.varied]
    header += [sweep.show, ""] if sweep.show else [tuple(path.split(".")) for path in paths]
    blocks.append(Grid(header, rows, ("r" * len(header))[:-1] + ("l" if sweep.show else "r")))
    if rest := len(sweep.results) - len(points):
        blocks.append(Paragraph(f"{rest:,} points further off are listed in the JSON and the CSV."))
    return blocks + notes_section(sweep_notes(sweep))
