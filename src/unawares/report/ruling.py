"""A ruling, laid out for people."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from unawares.dice.rolls import Ask, Modifier
from unawares.model.ruling import Ruling, Step
from unawares.report.document import (
    Block,
    Bullets,
    Cell,
    Grid,
    Heading,
    Paragraph,
    Title,
)
from unawares.report.numbers import amount
from unawares.report.remarks import foot, head, remarks_on
from unawares.report.timeline import laid_out
from unawares.words import counted

_MOST_STEPS_OF_A_RULE = 30
_SHOWN_OF_MANY = 4
_NAME_WIDTH = 24
_NO_SUCH_DIE = {"d2": " (a coin)", "d3": " (half a d6, rounded up)"}


def modifier_lines(modifiers: Iterable[Modifier]) -> tuple[str, ...]:
    return tuple(f"{each.value:+g} {each.label}" for each in modifiers)


def question(ask: Ask) -> str:
    """Which die, for whom and against what."""
    parts = [f"{ask.die}{_NO_SUCH_DIE.get(ask.die, '')} for {ask.who} ({ask.purpose})"]
    if ask.modifiers:
        parts.append(f"to which {sum(each.value for each in ask.modifiers):+g} will be added")
    if ask.against:
        parts.append(f"against {ask.against}")
    return (f"Turn {ask.turn}: " if ask.turn else "") + ", ".join(parts)


def summed_steps(steps: Sequence[Step]) -> Iterator[Step]:
    """The steps, but for a horde only the first few and the last under each rule."""
    totals, seen = Counter(step.rule for step in steps), Counter[str]()
    for step in steps:
        seen[step.rule] += 1
        total, place = totals[step.rule], seen[step.rule]
        if total <= _MOST_STEPS_OF_A_RULE or place <= _SHOWN_OF_MANY or place == total:
            yield step
        elif place == _SHOWN_OF_MANY + 1:
            more = total - _SHOWN_OF_MANY - 1
            yield Step(step.rule, f"{more:,} more steps like these are left out here.")


def steps_grid(steps: Sequence[Step]) -> Grid:
    rows = [
        (
            step.rule,
            f"{step.roll.ask.die}: {step.roll.face}" if step.roll else "",
            (step.text, *modifier_lines(step.modifiers)),
        )
        for step in summed_steps(steps)
    ]
    return Grid(("Rule", "Die", "Ruling"), rows, "lrw")


def _timeline(ruling: Ruling) -> Iterator[Block]:
    chart = laid_out(ruling.timeline)
    yield Heading("Timeline")
    names = min(_NAME_WIDTH, max(len(ruling.unit), *(len(line.name) for line in chart.lines)))
    widest = max((len(t) for line in chart.lines for c in line.cells for t in c.lines), default=5)
    across = max(1, (80 - names) // (widest + 2))
    for start in range(0, len(chart.columns), across):
        part = slice(start, start + across)
        # Later parts leave out the figures for whom nothing changes any more.
        lines = [line for line in chart.lines if not start or len(set(line.cells[start - 1 :])) > 1]
        rows: list[tuple[Cell, ...]] = [
            (line.name, *(cell.lines for cell in line.cells[part])) for line in lines
        ]
        columns = chart.columns[part]
        yield Grid((ruling.unit.capitalize(), *columns), rows, "w" + "l" * len(columns))
    if chart.cut:
        yield Paragraph(f"The timeline goes on after {ruling.unit} {chart.cut}.")
    yield Bullets([f"{word}: {meaning}" for word, meaning in ruling.timeline.legend.items()])


def free_attacks(ruling: Ruling, exact: bool = False) -> list[str]:
    return [
        f"{side.name}: {counted(stakes.attacks, 'free attack')} on {stakes.target}, for "
        f"{amount(stakes.mean_damage, exact)} damage on average."
        for side in ruling.sides
        if (stakes := side.stakes) and stakes.attacks
    ]


def _waiting(ruling: Ruling) -> list[Block]:
    return [Paragraph(f"Next: {question(ruling.next)}.")] if ruling.next else []


def ruling_in_brief(ruling: Ruling) -> list[Block]:
    return [Title(ruling.verdict), *_waiting(ruling)]


def ruling_document(ruling: Ruling, exact: bool = False, *, verbose: bool = False) -> list[Block]:
    remarks = remarks_on(ruling)
    blocks: list[Block] = [Title(ruling.verdict), *head(remarks, verbose=verbose)]
    blocks += [*_waiting(ruling), Heading(f"Under {ruling.rules}, with seed {ruling.seed}")]
    if ruling.steps:
        blocks.append(steps_grid(ruling.steps))
    if ruling.timeline.length:
        blocks += _timeline(ruling)
    blocks += map(Paragraph, free_attacks(ruling, exact))
    return blocks + foot(remarks, verbose=verbose)
