"""A die that is asked for, and a die that fell."""

from dataclasses import dataclass

from unawares.frozen import frozen


@dataclass(frozen=True)
class Modifier:
    """One bonus or penalty, with its reason."""

    label: str
    value: float


@frozen()
class Ask:
    """Which die to roll, for whom and against what.

    `modifiers` add to the face. `lowest` and `highest` bound the total that can be entered.
    With `must_name`, the entry has to name its die, as in `d20:17`.
    """

    die: str
    who: str
    purpose: str
    rule: str
    against: str
    target: int | None
    modifiers: tuple[Modifier, ...]
    lowest: int
    highest: int
    must_name: bool
    can_be_out: bool
    turn: int | None


@frozen()
class Roll:
    """The answer to an `Ask`. `by` is `table` for a real die, and `program` for a seeded one."""

    ask: Ask
    face: int
    by: str
