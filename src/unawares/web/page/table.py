"""The answers for the Table screen: who was understood, and the ruling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from unawares import api
from unawares.analysis.play import SEED
from unawares.errors import Problems, UnawaresError
from unawares.model import values as v
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.encounter import Encounter, Side
from unawares.model.figure import Figure
from unawares.model.odds import Comparison, Odds, Sweep
from unawares.model.record import key
from unawares.model.ruling import Ruling
from unawares.model.strangers import strangers
from unawares.report import views
from unawares.report.numbers import percent
from unawares.report.ruling import (
    free_attacks,
    modifier_lines,
    question,
    summed_steps,
)
from unawares.rulesets.choosing import ruleset_of
from unawares.web.page.asked import NAMES, Asked, Data, with_rules_written_out
from unawares.web.page.files import self_contained
from unawares.web.page.labels import label, prose, worded
from unawares.web.page.players import for_players, timeline_data
from unawares.web.requests import Defaults
from unawares.words import fold, series

_MOST_TO_PUT_OUT = 24
_STAND_IN = {"figures": [{"name": "Somebody"}]}
_NOT_IN_A_SUMMARY = ("name", "count", "notes", "warnings", "by_rules", "traits", "is")


def _summary(figure: Figure) -> str:
    def said(key: str, value: Any) -> str:
        if isinstance(value, dict):
            value = [f"{kind} {level}" for kind, level in value.items()]
        shown = ", ".join(value) if isinstance(value, list) else value
        return key if value is True else f"{label(key)} {shown}"

    kind = [figure.is_] if figure.is_ and fold(figure.is_) != fold(figure.called) else []
    keys = [said(k, value) for k, value in figure.typed.items() if k not in _NOT_IN_A_SUMMARY]
    others = [f"differs under {series(list(figure.by_rules))}"] if figure.by_rules else []
    return " · ".join([*kind, *keys, *figure.traits, *others])


def _title(figure: Figure) -> str:
    return figure.called if figure.count == 1 else f"{figure.called} ×{figure.count}"


def _side(typed: Any, bestiary: Bestiary, creatures: Sequence[Creature]) -> Data:
    """A side read alone, so that it has just what its own text says."""
    side = Defaults(creatures=creatures).reader().data(typed, Side).side
    doubts = [*side.warnings, *(warning for f in side.figures for warning in f.warnings)]
    return {
        "data": self_contained(side),
        "figures": [
            {"name": f.called, "title": _title(f), "summary": _summary(f)} for f in side.figures
        ],
        "line": series([_title(f) for f in side.figures if not f.absent], most=8),
        "warnings": [*dict.fromkeys([*strangers(side.figures, bestiary), *doubts])],
    }


def _is_typed(side: Any) -> bool:
    return not isinstance(side, dict) or bool(side.get("figures"))


def understand(data: Any, defaults: Defaults) -> Data:
    """Each side as it was read, and every problem. A side may be still empty, or at fault."""
    asked = Asked.from_data(data)
    typed = asked.encounter
    if not isinstance(typed, dict) or not isinstance(sides := typed.get("sides"), list):
        raise UnawaresError("expected an encounter with its sides.")
    problems, warnings = Problems(), tuple[str, ...]()
    sound = [_is_typed(side) for side in sides]

    def read(keys: Data) -> Encounter | None:
        stood = [side if ok else _STAND_IN for side, ok in zip(sides, sound, strict=True)]
        with problems.at():
            return defaults.encounter(with_rules_written_out(keys | {"sides": stood}))
        return None

    if not (encounter := read(typed)):
        # What is sound is still shown.
        faulty = {problem.path[:2] for problem in problems.found}
        sound = [ok and ("sides", i) not in faulty for i, ok in enumerate(sound)]
        encounter = read({"creatures": typed.get("creatures", [])})
    else:
        with problems.at():
            opening = api.roll(asked.put_to_bed(encounter), seed=0, finish=False)
            warnings = opening.warnings if all(sound) else ()
    found: list[Data | None] = [None, None]
    if encounter:
        ruleset = ruleset_of(encounter.rules)
        own_kinds = [*map(Creature.from_data, ruleset.creatures), *encounter.creatures]
        bestiary = Bestiary(own_kinds, ruleset.edition or ruleset.name)
        found = [
            _side(side, bestiary, encounter.creatures) if ok else None
            for side, ok in zip(sides, sound, strict=True)
        ]
    own = (warning for side in found if side for warning in side["warnings"])
    return {
        "sides": found,
        "warnings": [*map(prose, warnings or own)],
        "problems": worded(dict.fromkeys(problems.found), typed),
        "ready": all(sound) and not problems.found,
    }


def glance(data: Any, defaults: Defaults) -> Data:
    sides = api.odds(Asked.from_data(data).read(defaults)).sides
    return {"chances": [[side.name, percent(side.any_surprised)] for side in sides]}


@dataclass(frozen=True, kw_only=True)
class _Play(Asked):
    seed: int | None = key(SEED, "Rolls whatever the table does not.")
    dice: tuple[str, ...] = key(NAMES, "The table's dice.", ())
    counts: tuple[str, ...] = key(NAMES, "The table's totals for counts in dice.", ())
    ask_counts: bool = key(v.FLAG, "Stop for those too.", False)
    finish: bool = key(v.FLAG, "Roll the rest.", True)

    def ruling(self, encounter: Encounter) -> Ruling:
        return api.roll(
            encounter,
            seed=self.seed,
            dice=self.dice,
            finish=self.finish,
            counts=self.counts,
            ask_counts=self.ask_counts,
        )


def _as_far_as_it_fits(play: _Play, encounter: Encounter) -> tuple[Ruling, list[str]]:
    """The ruling, and the entries that were left out since they answer no roll that is asked."""
    try:
        return play.ruling(encounter), []
    except UnawaresError as error:
        which, place, *_ = (*error.problems[0].path, 0, 0)
        if which not in ("dice", "counts") or not isinstance(place, int):
            raise
        entries = getattr(play, str(which))
        if place >= len(entries):
            raise
    # The rest are asked for, since rolling them would quietly give another ruling.
    fewer = play.with_key(str(which), entries[:place]).with_key("finish", False)
    ruling, unfit = _as_far_as_it_fits(fewer, encounter)
    return ruling, [*entries[place:], *unfit]


def remarks(result: Ruling | Odds | Comparison | Sweep) -> Data:
    said = views.remarks(result)
    heaps = {"warnings": said.warnings, "notes": said.notes, "routine": said.routine}
    return {name: [*map(prose, heap)] for name, heap in heaps.items()} | {
        "routineSummary": prose(said.summary)
    }


def _unfit(entries: Sequence[str]) -> str:
    dice = series([entry.replace(":", " showing ") for entry in entries], most=8)
    return f"These dice no longer fit this ruling, and are left out: {dice}."


def roll(data: Any, defaults: Defaults) -> Data:
    play = _Play.from_data(data)
    encounter = play.read(defaults)
    ruling, unfit = _as_far_as_it_fits(play, encounter)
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
    ask = ruling.next
    helpless = [f.name for side in ruling.sides for f in side.figures if f.lost is None]
    # Whoever is to roll comes first, so that a horde cannot crowd it out.
    helpless.sort(key=lambda name: not ask or name != ask.who)
    return {
        "verdict": ruling.verdict,
        "understood": ruling.understood,
        "unfit": _unfit(unfit) if unfit else None,
        "rules": ruling.rules,
        "unit": ruling.unit,
        "dice": ruling.entries,
        "counts": [str(count) for count in ruling.counts],
        "next": ask
        and {
            **{name: getattr(ask, name) for name in ("die", "who", "lowest", "highest")},
            "list": "counts" if ask.purpose == "number appearing" else "dice",
            "helpless": helpless[:_MOST_TO_PUT_OUT] if ask.can_be_out else [],
            "question": question(ask),
            "modifiers": modifier_lines(ask.modifiers),
        },
        "last": ruling.steps[-1].text if ruling.steps and ruling.entries else None,
        "steps": steps,
        "timeline": timeline_data(ruling.timeline),
        "attacks": free_attacks(ruling),
        "players": for_players(ruling),
        "markdown": views.to_markdown(ruling),
        **remarks(ruling),
    }
