"""The shapes of the API's answers, for OpenAPI. A test holds them to what is really sent."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

Number = Annotated[float | str, Field(description="With `exact`, a fraction as a string.")]
Chances = Annotated[dict[str, Number], Field(description="Each outcome that can happen.")]
# Stands for "$ref", which pydantic would refuse for a schema that is not one of its own.
AS_IN_A_FILE = "x-input-ref"


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class FigureOdds(Shape):
    name: str
    count: int = Field(description="With `count_dice`, the most that can appear.")
    count_dice: str | None
    lost: Chances
    mean_lost: Number


class WorstCase(Shape):
    attacks: Number
    mean_damage: Number


class Stakes(Shape):
    mean_attacks: Number
    mean_damage: Number
    worst: WorstCase
    target_down: Number | None = None
    damage: Chances | None = None


class SideOdds(Shape):
    name: str
    any_surprised: Number
    all_surprised: Number
    first: Number
    surprise: Chances | None
    figures: list[FigureOdds]
    stakes: Stakes | None


class Odds(Shape):
    rules: str
    name: str | None
    unit: str
    seconds: int | None
    notes: list[str]
    warnings: list[str]
    understood: str
    reaction: Chances | None
    distance_ft: Chances
    sides: list[SideOdds]


class Comparison(Shape):
    notes: list[str]
    results: list[Odds]


class Point(Odds):
    values: dict[str, Any]
    shown: Number | None


class Sweep(Shape):
    show: str | None
    target: Number | None
    notes: list[str]
    results: list[Point]


class Modifier(Shape):
    label: str
    value: float


class Die(Shape):
    die: str
    who: str
    purpose: str
    rule: str
    against: str
    target: int | None
    modifiers: list[Modifier]
    turn: int | None


class Roll(Die):
    face: int
    by: Literal["table", "program"]


class Next(Die):
    lowest: int
    highest: int
    must_name: bool
    can_be_out: bool


class FigureRuling(Shape):
    name: str
    lost: int | None
    out: bool
    surprised: bool


class FreeAttacks(Shape):
    attacks: int
    mean_damage: Number
    target: str | None


class SideRuling(Shape):
    name: str
    surprise: str | None
    figures: list[FigureRuling]
    stakes: FreeAttacks | None


class Step(Shape):
    rule: str
    text: str
    modifiers: list[Modifier]
    die: str | None
    face: int | None


class Span(Shape):
    state: str
    start: int
    end: int
    roll: int | None
    target: int | None


class Row(Shape):
    side: str
    name: str
    count: int
    spans: list[Span]


class Timeline(Shape):
    length: int
    rows: list[Row]
    legend: dict[str, str]


class Ruling(Shape):
    rules: str
    unit: str
    seed: int
    verdict: str
    distance_ft: int | None
    first: str | None
    sides: list[SideRuling]
    turn_sequence: list[str]
    dice: list[Roll]
    entries: list[str]
    steps: list[Step]
    timeline: Timeline
    notes: list[str]
    warnings: list[str]
    understood: str
    reaction: str | None
    counts: list[int]
    next: Next | None


class Rule(Shape):
    name: str
    book: str
    rulings: list[str]
    source: str
    checked: str


class Option(Shape):
    name: str
    help: str
    default: Any
    json_schema: dict[str, Any] = Field(alias="schema")


class Ruleset(Shape):
    name: str
    title: str
    family: str
    group: str
    unit: str
    seconds: int | None
    procedure: list[Rule]
    options: list[Option]
    parts: dict[str, dict[str, Any]] = Field(description="Each slot's `part`, with its settings.")
    uses: list[str]


class Rulesets(Shape):
    rulesets: list[Ruleset]


def _as_in_a_file(*names: str) -> Any:
    """Inputs have their schemas from their own keys, and the app adds those to OpenAPI."""
    return WithJsonSchema({"anyOf": [{AS_IN_A_FILE: f"#/$defs/{name}"} for name in names]})


class Shown(Shape):
    kind: Literal["encounter", "roster"]
    data: Annotated[dict[str, Any], _as_in_a_file("Encounter", "Roster")]
    understood: str
    warnings: list[str]


class Kinds(Shape):
    creatures: list[Annotated[dict[str, Any], _as_in_a_file("Creature")]]


class Problem(Shape):
    message: str
    path: list[str | int]
    where: str


class Refusal(Shape):
    detail: str
    problems: list[Problem]


ANSWERS: dict[str, type[Shape]] = {
    "roll": Ruling,
    "odds": Odds,
    "compare": Comparison,
    "sweep": Sweep,
    "show": Shown,
}
