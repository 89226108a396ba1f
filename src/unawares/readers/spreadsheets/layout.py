"""Finding the roster in a sheet: its header, the columns to read and the rows that are figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from unawares import limits
from unawares.errors import Problems, UnawaresError
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.encounter import too_many_figures
from unawares.model.vocabulary import TRAITS
from unawares.readers.spreadsheets.cells import is_blank
from unawares.readers.spreadsheets.columns import WHO, is_second_best, key_of, keys_in, likely_meant
from unawares.readers.spreadsheets.grid import (
    COLUMNS,
    Cell,
    Grid,
    Notes,
    Row,
    cell_name,
    column_name,
    shown,
    too_many,
)
from unawares.readers.text.vocabulary import mentions_surprise
from unawares.words import fold, quote, series

TITLE_ROWS = 50  # filled rows in which the header is looked for

_TOTAL = re.compile(
    r"(?:(?:grand|sub|party) ?)?(?:totals?|sum|averages?|avg|mean)(?: (?:hp|xp|party|level))?"
    r"(?: ?\(.{0,20}\))?[ :.]*"
)
_REMARK = re.compile(r"^(?:#(?!\d)|\*|//|page \d|end of|(?:generated|exported|printed) )|:(?: |$)")
_ADVICE = "such as Name, Class, Level and Dex"


class Column(NamedTuple):
    place: int
    heading: str
    key: str


@dataclass(frozen=True)
class Table:
    grid: Grid
    columns: list[Column]
    rows: list[Row]


def choose_sheet(grids: list[Grid], notes: Notes) -> Grid:
    """The first sheet that is plainly a roster; failing that, the first that may be one."""
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise UnawaresError(f"this workbook is empty. Give it a header row, {_ADVICE}.")

    def rank(grid: Grid) -> tuple[bool, ...]:
        header = _find_header(grid)
        keys = set() if header in (None, len(grid.rows) - 1) else _keys(grid.rows[header or 0])
        # A list of treasure has names, counts and notes too.
        telling = keys - {"name", "count", "notes", "special", "is"}
        return bool(keys), not grid.hidden, bool(telling), "is" in keys, "name" in keys

    chosen = max(filled, key=rank)
    if others := [quote(grid.sheet) for grid in filled if grid is not chosen]:
        notes.add(
            "sheets",
            f"read the sheet {quote(chosen.sheet)} and skipped {series(others, most=8)}. To read "
            "another, move it to the front or save it alone.",
        )
    return chosen


def _keys(row: Row) -> set[str]:
    return keys_in(row.cells.values()) if len(row.cells) <= COLUMNS else set()


def _is_header(row: Row) -> bool:
    """Traits do not count, since they are also what cells say. Nor does `Level: 5` in a title."""
    keys = _keys(row).difference(TRAITS)
    numbers = (shown(cell)[:1].isdigit() for cell in row.cells.values())
    return len(keys) > 2 or (len(keys) == 2 and not any(numbers))


def _find_header(grid: Grid) -> int | None:
    rows = grid.rows[:TITLE_ROWS]
    for index, row in enumerate(rows):
        if _is_header(row):
            # Headings that group the columns may stand above the columns' own.
            below = rows[index + 1 : index + 2]
            better = below and _is_header(below[0]) and len(_keys(below[0])) > len(_keys(row))
            return index + 1 if better else index
    named = [index for index, row in enumerate(rows) if _keys(row) & WHO]
    if not named:
        return None
    # A title such as `Monsters` is a heading too, so take the widest, or the lower of a pair.
    first = max(named, key=lambda index: len(rows[index].cells))
    paired = first + 1 in named and len(rows[first + 1].cells) == len(rows[first].cells)
    return first + 1 if paired else first


def find_table(grid: Grid, bestiary: Bestiary, notes: Notes) -> Table:
    if not grid.rows:
        raise UnawaresError(f"this file is empty. Give it a header row, {_ADVICE}.")
    if len({column for row in grid.rows for column in row.cells}) > COLUMNS:
        raise too_many("filled columns", COLUMNS)
    start = _find_header(grid)
    if start is None:
        raise UnawaresError(
            f"no header row was found. Put one above the figures, with headings {_ADVICE}, parted "
            "by commas, semicolons or tabs."
        )
    header, below = grid.rows[start], grid.rows[start + 1 :]
    _refuse_sideways(grid, header)
    _note_title(grid.rows[:start], header, notes)
    rows = list(_figure_rows(grid, header, below, notes))
    if len(rows) > limits.FIGURES:
        raise too_many_figures()
    columns = _columns(grid, header, rows, bestiary, notes)
    read = {column.place for column in columns}
    kept = [row for row in rows if any(not is_blank(row.cells.get(place, "")) for place in read)]
    _note_skipped(header, read, rows, notes)
    for number in sorted({row.number for row in rows} - {row.number for row in kept}):
        notes.add("rows were skipped", f"skipped row {number}: it fills no column that is read.")
    if not kept:
        raise grid.error("no figures stand under this header. Add a row for each.", header.number)
    if hidden := [str(row.number) for row in kept if row.number in grid.hidden_rows]:
        notes.add(
            "hidden",
            f"hidden rows were read too: {series(hidden, most=12)}. To leave a figure out, type "
            "yes in a column headed Absent.",
        )
    return Table(grid, columns, kept)


def _refuse_sideways(grid: Grid, header: Row) -> None:
    first = min(header.cells)
    down = keys_in(row.cells.get(first, "") for row in grid.rows).difference(TRAITS)
    if len(_keys(header)) < 2 and (len(down) > 2 or down - WHO):
        message = (
            "the headings run down this column. Give each figure a row, under headings that run "
            "across: copy the table, and paste it transposed."
        )
        raise grid.error(message, grid.rows[0].number, first)


def _note_title(rows: list[Row], header: Row, notes: Notes) -> None:
    if rows:
        words = " ".join(shown(cell) for row in rows for cell in row.cells.values())
        notes.add("titles", f"skipped {quote(words)}, above the header in row {header.number}.")
    for row in rows:
        _note_surprise(row, set(), notes)


def _note_surprise(row: Row, read: set[int], notes: Notes) -> None:
    for place, cell in row.cells.items():
        if place not in read and mentions_surprise(cell):
            note_unapplied(cell_name(row.number, place), shown(cell), notes)


def note_unapplied(cell: str, text: str, notes: Notes) -> None:
    notes.add(
        "cells mention surprise but were not applied",
        f"cell {cell} mentions surprise but was not applied: {quote(text)}. To apply a chance, "
        "put it in a column headed Surprises or Surprised.",
    )


def _heading(cell: Cell) -> str:
    return key_of(cell) or fold(shown(cell))


def _repeats(row: Row, headings: dict[int, str]) -> bool:
    return row.cells.keys() == headings.keys() and all(
        _heading(cell) == headings[place] for place, cell in row.cells.items()
    )


def _figure_rows(grid: Grid, header: Row, below: list[Row], notes: Notes) -> Iterator[Row]:
    problems = Problems()
    headings = {place: _heading(cell) for place, cell in header.cells.items()}
    who = [place for place, key in headings.items() if key in WHO]
    for row in below:
        filled = {place: cell for place, cell in row.cells.items() if not is_blank(cell)}
        if not filled or _repeats(row, headings):
            continue
        first = min(filled)
        label = fold(shown(filled[first]))
        named = [fold(shown(filled[place])) for place in who if place in filled]
        if any(_TOTAL.fullmatch(text) for text in named or [label]) or (
            first <= min(headings) and _TOTAL.fullmatch(label)
        ):
            notes.add("rows were skipped", f"skipped row {row.number}, which holds totals.")
        elif label.startswith("# ") or (len(filled) == 1 and _is_remark(label)):
            remark = quote(shown(filled[first]))
            notes.add("rows were skipped", f"skipped row {row.number} as a remark: {remark}.")
        elif _is_header(row) and len(_keys(row)) * 2 >= len(filled):
            message = "a second table starts here. A file holds one side, under one header."
            raise grid.error(message, row.number)
        elif header.fields is not None and max(filled) >= header.fields:
            problems.add(
                "this row has more cells than the header, so its columns may have slipped. Put "
                "double quotes around any cell that holds the separator, or add a heading.",
                where=grid.where(row.number, max(filled)),
            )
            continue
        else:
            yield row
            continue
        _note_surprise(row, set(), notes)
    problems.raise_any()


def _is_remark(label: str) -> bool:
    return bool(_REMARK.search(label)) or label.count(" ") >= 7


def _columns(
    grid: Grid, header: Row, rows: list[Row], bestiary: Bestiary, notes: Notes
) -> list[Column]:
    found = []
    for place, cell in header.cells.items():
        if fold(shown(cell)) == "d" and "w" in map(fold, map(shown, header.cells.values())):
            found.append(Column(place, shown(cell), "dex"))  # S, I, W, D, C
        elif key := key_of(cell):
            found.append(Column(place, shown(cell), key))
        elif fold(shown(cell)) == "side" and len(sides := set(_texts(rows, place))) > 1:
            message = (
                f"this column names {len(sides)} sides, but a file holds one. Save each side alone."
            )
            raise grid.error(message, header.number, place)
    plain = {column.key for column in found if not is_second_best(column.heading)}
    kept = []
    for column in found:
        if column.key == "count" and _numbers_the_rows(grid, header, column, rows, notes):
            continue
        if is_second_best(column.heading) and (
            column.key in plain
            # `Type` may as well be `Humanoid` or `NPC`.
            or (column.key == "is" and not _names_kinds(_texts(rows, column.place), bestiary))
        ):
            continue
        kept.append(column)
    return kept


def _texts(rows: list[Row], place: int) -> list[str]:
    cells = (row.cells.get(place, "") for row in rows)
    return [fold(shown(cell)) for cell in cells if not is_blank(cell)]


def _names_kinds(texts: list[str], bestiary: Bestiary) -> bool:
    phrases = {text[: limits.NAME_LENGTH] for text in texts}
    return any(isinstance(part, Creature) for text in phrases for part in bestiary.split(text))


def _numbers_the_rows(
    grid: Grid, header: Row, column: Column, rows: list[Row], notes: Notes
) -> bool:
    """Whether `No.` or `#` is a serial number. If it may be either that or a count, refuse."""
    heading = fold(column.heading).rstrip(".")
    if heading not in ("#", "no", "nr", "num", "number"):
        return False
    if sum(key_of(cell) == "count" for cell in header.cells.values()) > 1:
        return True
    numbers = [re.sub(r"[.,]0*$", "", text) for text in _texts(rows, column.place)]
    if len(numbers) < 2 or set(numbers) != {str(n + 1) for n in range(len(numbers))}:
        return False
    if len(numbers) == 2:
        note = f"read {quote(column.heading)} as how many there are, not as row numbers."
        notes.add("counts", note)
        return False
    message = (
        f"{quote(column.heading)} runs from 1 to {len(numbers)}, so it could number the rows or "
        "count the figures. Head it Row or Count."
    )
    raise grid.error(message, header.number, column.place)


def _note_skipped(header: Row, read: set[int], rows: list[Row], notes: Notes) -> None:
    others = []
    for place in sorted({place for row in (header, *rows) for place in row.cells} - read):
        heading = shown(header.cells.get(place, ""))
        label = quote(heading) if heading else f"{column_name(place)} (no heading)"
        if mentions_surprise(heading):
            notes.add(
                "skipped columns mention surprise",
                f"skipped the column {label}, which mentions surprise. To apply it, head it "
                "Surprises (its chance to surprise) or Surprised (its chance to be).",
            )
        elif not key_of(heading) and (meant := likely_meant(heading)):
            note = f"skipped the column {label}. Did you mean {quote(meant)}?"
            notes.add("skipped columns look like known ones", note)
        else:
            others.append(label)
    if others:
        columns = "column" if len(others) == 1 else "columns"
        notes.add("columns", f"skipped the {columns} {series(others, most=40)}.")
    for row in rows:
        _note_surprise(row, read, notes)
