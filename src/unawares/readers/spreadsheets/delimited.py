"""CSV and TSV text as a grid."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from unawares.errors import Problem, UnawaresError
from unawares.readers.spreadsheets.grid import CELLS, COLUMNS, ROWS, Cell, Grid, Row, too_many
from unawares.readers.spreadsheets.headings import keys_in
from unawares.readers.spreadsheets.layout import TITLE_ROWS

_SEP_LINE = re.compile(r'(?i)"?sep=([^\w\n"])"?[,;\t ]*\n')
_SAMPLE = 2**16


def read_delimited(text: str, name: str, separator: str | None = None) -> Grid:
    # DOS ends a file with Ctrl-Z, and a second save can add a second byte-order mark.
    text = text.removesuffix("\x1a").lstrip("\ufeff")
    if declared := _SEP_LINE.match(text):
        # A spreadsheet hides this line, so it has no row number.
        separator, text = declared[1], text[declared.end() :]
    elif separator is None:
        usual = "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
        sample = text.lstrip()[:_SAMPLE]
        separator = max(usual, key=lambda each: _header_score(sample, each))
    rows, filled = [], 0
    for row in _rows(text, separator, name):
        rows.append(row)
        filled += len(row.cells)
        if filled > CELLS:
            raise too_many("filled cells", CELLS)
        if len(rows) > ROWS:
            raise too_many("filled rows", ROWS)
    return Grid(name, rows)


def tabbed_lines(text: str, name: str) -> Grid:
    """The first lines, split at tabs. Unlike reading them properly, this cannot fail."""
    rows = []
    for number, line in enumerate(text[:_SAMPLE].splitlines(), 1):
        cells = enumerate(field.strip(' "\ufeff') for field in line.split("\t"))
        if filled := dict[int, Cell]((column, cell) for column, cell in cells if cell):
            rows.append(Row(number, filled))
    return Grid(name, rows[:TITLE_ROWS])


def _header_score(sample: str, separator: str) -> tuple[int, int]:
    """How good a header this separator gives. Counting separators is fooled by decimal commas."""
    best = (0, 0)
    # Line by line, so that a stray quote in a title hides nothing.
    for line in islice(filter(str.strip, sample.split("\n")), TITLE_ROWS):
        with suppress(csv.Error):
            fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            if keys := keys_in(fields[:COLUMNS]):
                best = max(best, (len(keys), len(fields)))
    return best


def _rows(text: str, separator: str, name: str) -> Iterator[Row]:
    lines: list[str] = []

    def source() -> Iterator[str]:
        for line in StringIO(text + "\n\n"):
            lines.append(line)
            yield line

    number = 1
    try:
        for fields in csv.reader(source(), delimiter=separator, skipinitialspace=True):
            if len(lines) > 1:
                # A quote left open swallows the rows after it, which only strict reading sees.
                next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
                # Two ditto marks close each other.
                if any(field.startswith(separator) and "\n" in field for field in fields):
                    raise csv.Error
            lines.clear()
            if len(fields) - fields.count("") > CELLS:
                raise too_many("filled cells", CELLS)
            if any(fields):
                cells: dict[int, Cell] = {
                    column: field.strip() for column, field in enumerate(fields) if field.strip()
                }
                if cells:
                    yield Row(number, cells, len(fields))
            number += 1
    except csv.Error:
        message = (
            "a cell here opens a double quote and does not close it, or is past the limit of "
            f"{csv.field_size_limit():,} characters. Close the quote, or shorten the cell."
        )
        raise UnawaresError(Problem(message, where=f"{name}, row {number}")) from None
