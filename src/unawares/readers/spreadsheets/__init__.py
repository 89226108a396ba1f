"""Rosters kept in spreadsheets: CSV, TSV and XLSX.

Bytes become grids of cells (`delimited`, `workbook`). `layout` finds the table in a grid, and
`roster` reads its rows as figures.
"""

from unawares.errors import Problems
from unawares.model.bestiary import Bestiary
from unawares.model.encounter import Side
from unawares.readers.spreadsheets.delimited import read_delimited
from unawares.readers.spreadsheets.grid import Notes
from unawares.readers.spreadsheets.layout import choose_sheet, find_table
from unawares.readers.spreadsheets.roster import read_figures

__all__ = ["read_table"]

# A zip archive, and the container of an .xls or of any workbook with a password.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")


def read_table(data: bytes, name: str, bestiary: Bestiary) -> Side:
    """The side in a spreadsheet. Its content, not its `name`, says which format it is in."""
    problems, notes = Problems(), Notes(name)
    with problems.at(where=name):
        if data.startswith(_WORKBOOK_MARKS):
            from unawares.readers.spreadsheets.workbook import read_workbook

            grid = choose_sheet(read_workbook(data, name), notes)
        else:
            grid = read_delimited(data, name)
        figures = read_figures(find_table(grid, bestiary, notes), bestiary, notes)
        side = Side(figures=figures, notes=notes.written())
    problems.raise_any()
    return side
