"""The sheets of an .xlsx workbook as grids."""

import datetime
from collections.abc import Iterator
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from unawares.errors import UnawaresError
from unawares.readers.spreadsheets.archive import damaged, repack, unpack
from unawares.readers.spreadsheets.grid import CELLS, Cell, Fault, Grid, Row, too_many
from unawares.readers.spreadsheets.workbook_size import Sheet, survey

_TIME = Fault(
    "the spreadsheet has turned this into a time. Format the column as text and type it again."
)


def read_workbook(data: bytes, name: str) -> list[Grid]:
    parts = unpack(data)
    surveyed = survey(parts)
    grids = []
    try:
        workbook = CalamineWorkbook.from_filelike(repack(parts))
        tabs = [tab for tab in workbook.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        for tab in tabs:
            facts = surveyed[tab.name]
            rows = _rows(workbook.get_sheet_by_name(tab.name), facts) if facts.cells else []
            hidden = tab.visible != SheetVisibleEnum.Visible
            label = tab.name if len(tabs) > 1 else None
            grids.append(Grid(name, rows, label, hidden, facts.hidden_rows))
    except (UnawaresError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine is no Exception
        raise damaged() from None
    return grids


def _rows(sheet: CalamineSheet, facts: Sheet) -> list[Row]:
    rows = dict(_filled(sheet))
    for (number, column), fault in facts.faults.items():
        rows.setdefault(number, {})[column] = fault
    steps = 0
    # A cell merged down over several figures holds for each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if column in rows.get(top + 1, ()):
            steps += abs(bottom - top)
            if steps > CELLS:
                raise too_many("merged cells", CELLS)
            for number in range(top + 2, bottom + 2):
                if number in rows:
                    rows[number].setdefault(column, rows[top + 1][column])
    return [Row(number, dict(sorted(rows[number].items()))) for number in sorted(rows)]


def _filled(sheet: CalamineSheet) -> Iterator[tuple[int, dict[int, Cell]]]:
    top, left = sheet.start or (0, 0)
    for number, values in enumerate(sheet.to_python(), top + 1):
        if values.count("") < len(values):
            cells = ((column, _cell(value)) for column, value in enumerate(values, left))
            if filled := {column: cell for column, cell in cells if cell != ""}:
                yield number, filled


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, datetime.datetime):
        return _TIME if value.time() != datetime.time() else value.date()
    if isinstance(value, bool | datetime.date):
        return value
    return float(value) if isinstance(value, int | float) else _TIME
