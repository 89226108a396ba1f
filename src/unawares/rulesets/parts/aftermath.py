"""What follows a surprise in OD&D: flight, dropped items and being surrounded."""

from collections.abc import Mapping, Sequence

from unawares.dice.notation import d
from unawares.model.scene import Combatant, Force, Scene
from unawares.rulesets.rule import Rule
from unawares.rulesets.table import Table
from unawares.words import series

HOLDING_BACK = Rule(
    "Holding back",
    "Foes who are the surpriser but would have to close hold back if they are `outmatched` and "
    "any of them is `intelligent`. Neither side is first. They roll for reaction, and "
    "on a negative one may shoot. They may also stay hidden or slip away.",
)
FLIGHT = Rule(
    "Flight",
    "A surpriser that had to close has two moves in which to run its victims down.",
    "Its fastest figure reaches twice its move less the gap as rolled, in inches, and catches "
    "each runner whose move is no more than that.",
)
DROPPED = Rule(
    "Dropped items",
    "Each surprised figure of the party has a 25% chance to drop one thing that it holds.",
    "Nobody drops anything for foes who hold back.",
)
SURROUNDED = Rule("Surrounded", "Outdoors, three or more foes who surprise the party surround it.")
RULES = (HOLDING_BACK, FLIGHT, DROPPED, SURROUNDED)

_UNNAMED = "something in hand"
MAY_AVOID = "may try to avoid the encounter: flee, cast a spell or drop food."


def chase(table: Table, chasers: Force, gap: float) -> None:
    fastest = max(chasers.figures, key=lambda figure: figure.move)
    reach = 2 * fastest.move - gap
    runners = chasers.other.figures
    caught = [figure.name for figure in runners if figure.move <= reach]
    clear = [figure.name for figure in runners if figure.move > reach]
    ends = [f"catches {series(caught, most=6) or 'nobody'}"]
    if clear and caught:
        ends.append(f"is outrun by {series(clear, most=6)}")
    table.say(
        FLIGHT,
        f'If they run, {fastest.name} reaches {reach:g}" (2 × {fastest.move:g}" - {gap:g}") and '
        f"{', but '.join(ends)}.",
    )


def drop_items(table: Table, scene: Scene, hands: Mapping[Combatant, Sequence[str]]) -> None:
    dropped = [
        name if item == _UNNAMED else f"{name} ({item})"
        for figure, items in hands.items()
        for name in scene.names[figure]
        if (item := _dropped(table, name, items))
    ]
    if len(dropped) > 1:
        table.say(DROPPED, f"{series(dropped, most=6)} each drop something.")


def _dropped(table: Table, name: str, items: Sequence[str]) -> str | None:
    if table.roll(d(100), name, "dropping", DROPPED, against="25 or less", target=25) > 25:
        table.so("drops nothing")
        return None
    item = items[0] if items else _UNNAMED
    if len(items) > 1:
        table.so("drops something")
        item = items[table.roll(d(len(items)), name, "which item", DROPPED) - 1]
    table.so(f"drops {item}")
    return item
