"""Results as the JSON that programs read. The command line and the HTTP API both send this."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from unawares.dice.distribution import Distribution
from unawares.dice.rolls import Ask, Modifier, Roll
from unawares.model.odds import Comparison, Odds, SideOdds, Stakes, Sweep
from unawares.model.rules import HouseRule
from unawares.model.ruling import Row, Ruling, SideRuling
from unawares.report.numbers import exactly, fraction_text

Data = dict[str, Any]


def number(value: Fraction | int | None, exact: bool) -> str | float | None:
    if value is None:
        return None
    return exactly(value) if exact else value if isinstance(value, int) else float(value)


def _distribution(odds: Distribution[Any] | None, exact: bool) -> Data | None:
    if odds is None:
        return None
    whole = odds.denominator
    return {
        str(outcome): fraction_text(weight, whole) if exact else weight / whole
        for outcome, weight in odds.weights.items()
    }


def _stakes(stakes: Stakes, exact: bool, damage: bool) -> Data:
    found: Data = {
        "mean_attacks": number(stakes.mean_attacks, exact),
        "mean_damage": number(stakes.mean_damage, exact),
        "worst": {
            "attacks": number(stakes.worst.attacks, exact),
            "mean_damage": number(stakes.worst.mean_damage, exact),
        },
    }
    if damage:
        found["target_down"] = number(stakes.target_down, exact)
        found["damage"] = _distribution(stakes.damage, exact)
    return found


def _side_odds(side: SideOdds, exact: bool, damage: bool) -> Data:
    return {
        "name": side.name,
        "any_surprised": number(side.any_surprised, exact),
        "all_surprised": number(side.all_surprised, exact),
        "first": number(side.first, exact),
        "surprise": _distribution(side.surprise, exact),
        "figures": [
            {
                "name": figure.name,
                "count": figure.count,
                "count_dice": figure.count_dice,
                "lost": _distribution(figure.lost, exact),
                "mean_lost": number(figure.mean_lost, exact),
            }
            for figure in side.figures
        ],
        "stakes": side.stakes and _stakes(side.stakes, exact, damage),
    }


def odds_data(odds: Odds, exact: bool, *, damage: bool = True) -> Data:
    return {
        "rules": odds.rules,
        "name": odds.name,
        "unit": odds.unit,
        "seconds": odds.seconds,
        "notes": list(odds.notes),
        "warnings": list(odds.warnings),
        "understood": odds.understood,
        "reaction": _distribution(odds.reaction, exact),
        "distance_ft": _distribution(odds.distance_ft, exact),
        "sides": [_side_odds(side, exact, damage) for side in odds.sides],
    }


def comparison_data(comparison: Comparison, exact: bool) -> Data:
    results = [odds_data(odds, exact) for odds in comparison.results]
    return {"notes": list(comparison.notes), "results": results}


def varied_value(value: object) -> Any:
    if isinstance(value, HouseRule):
        return value.name or value.base
    return value if value is None or isinstance(value, str | int | float) else str(value)


def sweep_data(sweep: Sweep, exact: bool) -> Data:
    results = [
        {
            "values": {name: varied_value(value) for name, value in point.values.items()},
            "shown": number(point.shown, exact),
            **odds_data(point.odds, exact, damage=False),
        }
        for point in sweep.results
    ]
    target = number(sweep.target, exact)
    return {"show": sweep.show, "target": target, "notes": list(sweep.notes), "results": results}


def _modifiers(modifiers: Iterable[Modifier]) -> list[Data]:
    return [{"label": each.label, "value": each.value} for each in modifiers]


def _ask(ask: Ask) -> Data:
    return {
        "die": ask.die,
        "who": ask.who,
        "purpose": ask.purpose,
        "rule": ask.rule,
        "against": ask.against,
        "target": ask.target,
        "modifiers": _modifiers(ask.modifiers),
        "turn": ask.turn,
    }


def _next(ask: Ask) -> Data:
    limits = {"lowest": ask.lowest, "highest": ask.highest}
    return {**_ask(ask), **limits, "must_name": ask.must_name, "can_be_out": ask.can_be_out}


def _roll(roll: Roll) -> Data:
    return {**_ask(roll.ask), "face": roll.face, "by": roll.by}


def _side_ruling(side: SideRuling, exact: bool) -> Data:
    return {
        "name": side.name,
        "surprise": side.surprise,
        "figures": [
            {"name": f.name, "lost": f.lost, "out": f.out, "surprised": f.surprised}
            for f in side.figures
        ],
        "stakes": side.stakes
        and {
            "attacks": side.stakes.attacks,
            "mean_damage": number(side.stakes.mean_damage, exact),
            "target": side.stakes.target,
        },
    }


def _row(row: Row) -> Data:
    spans = [
        {"state": s.state, "start": s.start, "end": s.end, "roll": s.roll, "target": s.target}
        for s in row.spans
    ]
    return {"side": row.side, "name": row.name, "count": row.count, "spans": spans}


def ruling_data(ruling: Ruling, exact: bool) -> Data:
    timeline = ruling.timeline
    return {
        "rules": ruling.rules,
        "unit": ruling.unit,
        "seed": ruling.seed,
        "verdict": ruling.verdict,
        "distance_ft": ruling.distance_ft,
        "first": ruling.first,
        "sides": [_side_ruling(side, exact) for side in ruling.sides],
        "turn_sequence": list(ruling.turn_sequence),
        "dice": [_roll(roll) for roll in ruling.dice],
        "entries": list(ruling.entries),
        "counts": list(ruling.counts),
        "steps": [
            {
                "rule": step.rule,
                "text": step.text,
                "modifiers": _modifiers(step.modifiers),
                "die": step.roll and step.roll.ask.die,
                "face": step.roll and step.roll.face,
            }
            for step in ruling.steps
        ],
        "timeline": {
            "length": timeline.length,
            "rows": [_row(row) for row in timeline.rows],
            "legend": timeline.legend,
        },
        "reaction": ruling.reaction,
        "notes": list(ruling.notes),
        "warnings": list(ruling.warnings),
        "understood": ruling.understood,
        "next": ruling.next and _next(ruling.next),
    }
