"""What the page asks of the server: results already worded, so that its script holds no rule.

These answers serve only the page that ships with them, and are no part of the public API.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from unawares import api, budget
from unawares.budget import LIGHT_STEPS
from unawares.errors import Problems, UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.model.encounter import Encounter, Roster, Side
from unawares.model.figure import Figure
from unawares.model.record import keys_of
from unawares.model.rules import HouseRule
from unawares.model.strangers import strangers
from unawares.readers.documents import read_yaml
from unawares.readers.encounters import for_keeping
from unawares.readers.files import Files, within_size
from unawares.readers.rosters import has_key
from unawares.readers.rules import creatures_in, read_rules
from unawares.report import comparison, reference
from unawares.report.data import ruling_data
from unawares.report.document import Bar, Block, Grid
from unawares.report.files import as_yaml, file_data
from unawares.report.markdown import markdown
from unawares.report.numbers import percent
from unawares.report.odds import odds_document
from unawares.report.ruling import (
    free_attacks,
    modifier_lines,
    question,
    ruling_document,
    summed_steps,
)
from unawares.report.timeline import laid_out
from unawares.rulesets import registry
from unawares.web.requests import CompareRequest, Defaults, OddsRequest, RollRequest

Data = dict[str, Any]


def _blocks(blocks: Iterable[Block]) -> list[Data]:
    def cell(value: object) -> object:
        return {"bar": float(value.share)} if isinstance(value, Bar) else value

    return [
        {"kind": type(block).__name__, **block._asdict()}
        | ({"rows": [[*map(cell, row)] for row in block.rows]} if isinstance(block, Grid) else {})
        for block in blocks
    ]


def _keys(record: type) -> Data:
    return {k.name: {"help": k.help, "schema": k.value.schema} for k in keys_of(record).values()}


def start(defaults: Defaults) -> Data:
    """All that the page needs in order to draw its forms."""
    examples = Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8")
    rules = defaults.rules
    return {
        "rulesets": [reference.ruleset_data(each) for each in registry.available()[0]],
        "rules": rules.to_data() if isinstance(rules, HouseRule) else rules,
        "keys": {"encounter": _keys(Encounter), "side": _keys(Side), "figure": _keys(Figure)},
        "kinds": [creature.name for creature in Bestiary(defaults.creatures).creatures()],
        "examples": read_yaml(examples, "examples.yaml"),
    }


def odds(data: Any, defaults: Defaults) -> Data:
    encounter = defaults.encounter(OddsRequest.from_data(data).encounter)
    bestiary = Bestiary(encounter.creatures)
    found: Data = {
        "sides": [side.to_data() for side in encounter.sides],
        "doubts": [list(strangers(side.figures, bestiary))[:3] for side in encounter.sides],
    }
    if rolled := [f for s in encounter.sides for f in s.figures if isinstance(f.count, str)]:
        # It can still be played, so this is no error.
        return found | {"waiting": f"Odds need a number of {rolled[0].called}, not dice."}
    result = api.odds(encounter)
    chances = [{"name": s.name, "chance": percent(s.any_surprised)} for s in result.sides]
    return found | {"chances": chances, "blocks": _blocks(odds_document(result)[1:])}


def roll(data: Any, defaults: Defaults) -> Data:
    ruling = RollRequest.from_data(data).answer(defaults)
    plain, chart = ruling_data(ruling, exact=False), laid_out(ruling.timeline)
    steps = [
        {
            "rule": step.rule,
            "text": step.text,
            "modifiers": modifier_lines(step.modifiers),
            "die": step.roll and step.roll.ask.die,
            "face": step.roll and step.roll.face,
        }
        for step in summed_steps(ruling.steps)
    ]
    lines = [line._asdict() | {"cells": [c._asdict() for c in line.cells]} for line in chart.lines]
    return {
        **{key: plain[key] for key in ("verdict", "rules", "unit", "seed", "entries", "notes")},
        "next": ruling.next and {**plain["next"], "question": question(ruling.next)},
        "steps": steps,
        "timeline": {**chart._asdict(), "lines": lines, "legend": ruling.timeline.legend},
        "attacks": free_attacks(ruling),
        "markdown": markdown(ruling_document(ruling)),
    }


def compare(data: Any, defaults: Defaults) -> Data:
    from unawares.report.sheets import comparison_csv

    result = CompareRequest.from_data(data).answer(defaults)
    blocks = comparison.comparison_document(result)
    return {
        "blocks": _blocks(blocks[1:]),
        "md": markdown(blocks),
        "csv": comparison_csv(result, False),
    }


def chart(data: Any, defaults: Defaults, kind: str) -> bytes:
    budget.spend(LIGHT_STEPS)
    from unawares.report.charts.drawing import chart as draw

    request = CompareRequest.from_data(data)
    budget.spend(10_000 * len(request.rules or ()))
    return draw(request.answer(defaults), kind)


def _understood(data: Any, defaults: Defaults, name: str) -> Encounter | Roster | HouseRule:
    if not has_key(data, "base"):
        return for_keeping(defaults.reader().either(data), defaults.creatures)
    house = read_rules(data, Files(allowed=False))
    assert isinstance(house, HouseRule)
    return replace(house, name=house.name or Path(name).stem)


def read(body: bytes, name: str, defaults: Defaults) -> Data:
    """What a dropped file holds."""
    budget.spend(
        min(len(body) / 10, 2 * LIGHT_STEPS)
        if name.lower().endswith(".gcs")
        else LIGHT_STEPS + len(body) / 5
    )
    problems = Problems()
    with problems.at(where=name):
        data = defaults.reader().content(within_size(body, name), name)
        if has_key(data, "creatures") and not (has_key(data, "sides") or has_key(data, "figures")):
            creatures = creatures_in(data, Files(allowed=False))
            return {"kind": "creatures", "data": [creature.to_data() for creature in creatures]}
        found = _understood(data, defaults, name)
    problems.raise_any()
    return {"kind": found.WHAT, "data": file_data(found)}


def write(data: Any, defaults: Defaults) -> Data:
    """An encounter, a roster or a house rule, as the YAML that the command line reads."""
    if not isinstance(data, dict):
        raise UnawaresError("expected an encounter, a roster or a house rule.")
    return {"yaml": as_yaml(file_data(_understood(data, defaults, "house rule")))}


# Each is served at /page/NAME.
ANSWERS = {answer.__name__: answer for answer in (odds, roll, compare, write)}
