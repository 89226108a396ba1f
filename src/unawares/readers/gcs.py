"""Character sheets from GCS, the GURPS Character Sheet program, in its file versions 2 to 5."""

import json
import re
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any

from unawares import limits
from unawares.errors import Problem, Problems, UnawaresError
from unawares.model.figure import Figure
from unawares.readers.encoding import decode
from unawares.readers.foreign import GURPS_EXAMPLE, refuse_foreign
from unawares.words import fold, printable, quote

Row = dict[str, Any]

OLDEST, NEWEST = 2, 5

_ATTRIBUTES = {"iq": "iq", "dx": "dx", "per": "per", "basic_speed": "speed"}
_APPLIED = ("combat reflexes", "enhanced time sense")
_WAR_LEADER = re.compile(r"(?:born war leader|talent \(born war leader\))(?: (\d{1,2}))?", re.ASCII)
_BY_HAND = "Allow for it yourself."
_UNAPPLIED = {
    "danger sense": "If it gives warning, make the side aware.",
    "precognition": "If it gives warning, make the side aware.",
    **dict.fromkeys(("automaton", "slave mentality"), "If it fits, add the trait mindless."),
    **dict.fromkeys(("wild animal", "domestic animal"), "If it fits, add the trait animal."),
    **dict.fromkeys(("combat paralysis", "confused", "unfazeable"), _BY_HAND),
    **dict.fromkeys(("chameleon", "invisibility", "silence"), "If it helps here, raise stealth."),
}
_LOOKALIKE = re.compile("combat reflexes|enhanced time sense|born war ?leader|surpris|initiative")
_MOST_DOUBTS = 10
_TYPE_IT = f"type the figure instead, as in: {GURPS_EXAMPLE}"
_SAVE_AGAIN = "Open it in GCS and save it again."


def read_sheet(data: bytes, name: str) -> Figure:
    """The figure on a sheet. `name` is the file's, which serves if the sheet gives none."""
    problems = Problems()
    with problems.at(where=name):
        text = decode(data, name)
        refuse_foreign(text, name)
        sheet = _parse(text)
        _check_kind(sheet)
        doubts: list[str] = []
        keys = _attributes(sheet) | _traits(sheet, doubts) | _skills(sheet, doubts)
        file = printable(PureWindowsPath(name).name[: limits.NAME_LENGTH])
        keys["warnings"] = [f"{file}: {doubt}" for doubt in doubts]
        figure = Figure.from_data({"name": _name(sheet, name), "written_for": "gurps", **keys})
    problems.raise_any()
    return figure


def _parse(text: str) -> Row:
    if not text.strip():
        raise UnawaresError("this file is empty. Save the sheet again from GCS.")
    if text.lstrip().startswith("<"):
        raise UnawaresError(
            "this is XML, as old releases of GCS wrote, and it stores no totals. Only sheets of "
            f"versions {OLDEST} to {NEWEST}, which are JSON, can be read, so {_TYPE_IT}"
        )
    # Counted before parsing, since each `[]` of three bytes would take sixty in memory.
    if sum(map(text.count, ",[{")) > limits.VALUES:
        raise UnawaresError(
            f"this is past the limit of {limits.VALUES:,} values in a file. Trim the sheet in GCS."
        )
    try:
        sheet = json.loads(text)
    except json.JSONDecodeError as error:
        raise UnawaresError(
            f"this is not a whole GCS sheet: its JSON breaks at line {error.lineno}, column "
            f"{error.colno}. Save the sheet again from GCS."
        ) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise UnawaresError(f"this holds a number too long to read. {_SAVE_AGAIN}") from None
    if not isinstance(sheet, dict):
        raise UnawaresError(f"this holds {quote(sheet)}, not a GCS sheet. Give a .gcs file.")
    return sheet


def _too_deep() -> UnawaresError:
    return UnawaresError(
        f"this is nested past the limit of {limits.NESTING} levels. Use fewer containers in GCS."
    )


def _quoted(key: str, number: str) -> UnawaresError:
    return UnawaresError(
        f"the {key} {quote(number)} is in quotes, where GCS writes a number, so another program "
        "has changed this sheet. Remove the quotes around its numbers, or give the original."
    )


def _check_kind(sheet: Row) -> None:
    kind, version = sheet.get("type", "character"), sheet.get("version")
    instead = "not a character sheet. Add it to a character in GCS, and give that .gcs file."
    if "rows" in sheet:
        raise UnawaresError(f"this is a GCS library, {instead}")
    if isinstance(version, str) and version.isdigit():
        raise _quoted("version", version)
    if type(version) not in (int, float):
        raise UnawaresError("this has no version number, so GCS did not save it. Give a .gcs file.")
    if kind != "character":
        raise UnawaresError(f"this is a GCS file of the type {quote(kind)}, {instead}")
    # Version 5 has no `type`.
    if not sheet.keys() & {"profile", "attributes", "IQ"}:
        raise UnawaresError(f"this is a GCS template or list, {instead}")
    if sheet["version"] > NEWEST:
        raise UnawaresError(
            f"this sheet is of version {quote(version)}, and the newest that can be read is "
            f"{NEWEST}. Upgrade Unawares, or {_TYPE_IT}"
        )
    if version not in range(OLDEST, NEWEST + 1):
        raise UnawaresError(
            f"this sheet is of version {quote(version)}, which stores no totals. Only versions "
            f"{OLDEST} to {NEWEST} can be read, so {_TYPE_IT}"
        )


def _name(sheet: Row, file: str) -> str | None:
    profile = sheet.get("profile")
    typed = profile.get("name") if isinstance(profile, dict) else None
    if not isinstance(typed, str) or not typed.strip():
        typed = PureWindowsPath(file).stem  # which takes either slash
    return typed.strip()[: limits.NAME_LENGTH] or None


def _listed(holder: Row, key: str) -> list[Row]:
    rows = holder.get(key)
    if rows is None:
        return []
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise UnawaresError(f"{quote(key)} is not a list of rows, as GCS writes. {_SAVE_AGAIN}")
    return rows


def _enabled(holder: Row, key: str, depth: int = 0) -> Iterator[tuple[str, Row]]:
    """Each row that is switched on, at any depth, with its folded name."""
    for row in _listed(holder, key):
        if depth >= limits.NESTING:
            raise _too_deep()
        if not row.get("disabled"):
            name = row.get("name")
            yield fold(name[: limits.NAME_LENGTH]) if isinstance(name, str) else "", row
            yield from _enabled(row, "children", depth + 1)


def _total(row: Row, key: str) -> Any:
    """What GCS worked out, which includes bonuses from traits and the penalty for load."""
    totals = row.get("calc")
    return totals.get(key) if isinstance(totals, dict) else None


def _attributes(sheet: Row) -> Row:
    rows = {str(row.get("attr_id")): row for row in _listed(sheet, "attributes")}
    found, problems = {}, []
    for attribute, key in _ATTRIBUTES.items():
        found[key] = _total(rows.get(attribute, {}), "value")
        if attribute not in rows:
            message = f"the sheet has no attribute {quote(attribute)}. Add it in GCS, or {_TYPE_IT}"
            problems.append(Problem(message))
        elif found[key] is None:
            problems.append(Problem(f"the sheet stores no total for this. {_SAVE_AGAIN}", (key,)))
    if problems:
        raise UnawaresError(*problems)
    return found


def _traits(sheet: Row, doubts: list[str]) -> Row:
    traits, levels, unapplied = set(), 0, {}
    for name, row in _enabled(sheet, "traits" if "traits" in sheet else "advantages"):
        bare = name.removeprefix("meta trait: ").partition("(")[0].strip()
        if name in _APPLIED:
            traits.add(name)
        elif (talent := _WAR_LEADER.fullmatch(name)) and (level := _level(row, talent[1])):
            levels += level
        elif bare in _UNAPPLIED:
            unapplied[row["name"]] = _UNAPPLIED[bare]
        elif _LOOKALIKE.search(name) and not row.get("children"):
            unapplied[row["name"]] = _BY_HAND
    for name, advice in list(unapplied.items())[:_MOST_DOUBTS]:
        trait = quote(" ".join(name.split()))
        doubts.append(f"{trait} can bear on surprise but is not applied. {advice}")
    if len(unapplied) > _MOST_DOUBTS:
        doubts.append(f"nor are {len(unapplied) - _MOST_DOUBTS:,} more traits of that sort.")
    return {
        "traits": [trait for trait in _APPLIED if trait in traits],
        "born_war_leader": levels or None,
    }


def _level(row: Row, in_name: str | None) -> int:
    """The level with other traits' bonuses, where GCS is new enough to store that."""
    if type(_total(row, "current_level")) in (int, float) and (row.get("levels") or not in_name):
        return max(0, int(_amount(row["calc"] | {"name": row["name"]}, "current_level")))
    return int(_amount(row, "levels") or in_name or 0)


def _amount(row: Row, key: str) -> float:
    # Version 2 writes levels as text.
    typed = str(row.get(key) or 0)
    if not re.fullmatch(r"-?\d{1,6}(\.\d+)?", typed, re.ASCII):
        raise UnawaresError(
            f"the {key} of {quote(row['name'])} are {quote(row[key])}, not a number. {_SAVE_AGAIN}"
        )
    return float(typed)


def _skills(sheet: Row, doubts: list[str]) -> Row:
    found: Row = {}
    for name, row in _enabled(sheet, "skills"):
        skill = name.partition(" (")[0]
        if skill not in ("stealth", "tactics") or "children" in row:
            continue
        # A row with no points is a default: anyone can sneak, but that is not having Tactics.
        if skill == "tactics" and _amount(row, "points") <= 0:
            continue
        level = _total(row, "level")
        if type(level) in (int, float):
            found[skill] = max(level, found.get(skill, level))
        elif isinstance(level, str) and level.isdigit():
            raise _quoted(f"{skill.title()} level", level)
        else:
            doubts.append(f"the sheet stores no level for {skill.title()}. {_SAVE_AGAIN}")
    return found
