"""What `roll` gives back."""

from fractions import Fraction

from unawares.dice.rolls import Ask, Modifier, Roll
from unawares.frozen import frozen
from unawares.model.result import Result


@frozen()
class Step:
    """One step of a ruling: the rule that it applies, its die if it had one, and the upshot."""

    rule: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    roll: Roll | None = None


@frozen()
class Span:
    """What a figure does from `start` to `end`, both included, with any roll and its target."""

    state: str
    start: int
    end: int
    roll: int | None = None
    target: int | None = None


@frozen()
class Row:
    """`count` figures of one `entry` of a side, which spend their time alike."""

    side: str
    entry: str
    name: str
    count: int
    spans: tuple[Span, ...]


@frozen()
class Timeline:
    """Figures against time, which starts at 1. `legend` says what each state allows."""

    length: int
    rows: tuple[Row, ...]
    legend: dict[str, str]


@frozen()
class FigureRuling:
    """One single figure. `lost` is None while it waits on a die.

    In some games a figure is `surprised` and yet loses no time.
    """

    name: str
    lost: int | None
    out: bool = False
    surprised: bool = False


@frozen()
class FreeAttacks:
    """What a side deals out before its `target` can act."""

    attacks: int
    mean_damage: Fraction
    target: str | None


@frozen()
class SideRuling:
    """`surprise` belongs to the GURPS family, and `stakes` to the D&D family."""

    name: str
    figures: tuple[FigureRuling, ...]
    surprise: str | None
    stakes: FreeAttacks | None


@frozen()
class Ruling(Result):
    """How an encounter opened, or as much of that as is settled when `next` asks for a die.

    `entries` is every die so far as `roll` takes them. With `seed`, it replays the ruling.
    `counts` is what the dice showed for each count that is given as dice.
    """

    rules: str
    unit: str
    seed: int
    verdict: str
    distance_ft: int | None
    first: str | None
    sides: tuple[SideRuling, ...]
    turn_sequence: tuple[str, ...]
    dice: tuple[Roll, ...]
    entries: tuple[str, ...]
    steps: tuple[Step, ...]
    timeline: Timeline
    notes: tuple[str, ...]
    next: Ask | None
    counts: tuple[int, ...] = ()
    reaction: str | None = None
    warnings: tuple[str, ...] = ()
    understood: str = ""
    routine: tuple[str, ...] = ()
    routine_summary: str = ""
