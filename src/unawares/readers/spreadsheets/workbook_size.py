"""A look through a workbook's XML before calamine loads it.

calamine allocates the whole rectangle around a sheet's cells, and a copy of a shared string for
each cell that uses it, so both are measured first. It also gives error cells and formulas with no
stored value as empty, and says nothing of hidden rows.
"""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from xml.parsers import expat

from unawares import limits
from unawares.errors import UnawaresError
from unawares.readers.spreadsheets.archive import damaged
from unawares.readers.spreadsheets.grid import (
    AREA,
    CELLS,
    ROWS,
    Fault,
    cell_name,
    error_cell,
    too_many,
)
from unawares.words import quote

TAGS = 5 * CELLS

_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,7})", re.ASCII)
_NO_VALUE = Fault(
    "this formula has no stored value. Open the workbook in a spreadsheet program and save it "
    "again, or type the value."
)


def _parse(
    part: bytes,
    start: Callable[[str, dict[str, str]], None],
    text: Callable[[str], None] | None = None,
) -> None:
    depth = 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > 5 * limits.NESTING:
            raise damaged()
        start(tag.rpartition(":")[2], attributes)

    def leave(_: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse(*_: object) -> None:
        raise damaged()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = refuse  # entities could multiply without limit
    try:
        parser.Parse(part, True)
    except UnawaresError:
        raise
    except (expat.ExpatError, ValueError, LookupError):
        raise damaged() from None


def _elements(part: bytes, name: str) -> list[dict[str, str]]:
    found = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag == name:
            found.append({key.rpartition(":")[2]: value for key, value in attributes.items()})
            if len(found) > limits.FIGURES:
                raise damaged()

    _parse(part, start)
    return found


def _string_lengths(part: bytes) -> list[int]:
    lengths: list[int] = []

    def start(tag: str, _: dict[str, str]) -> None:
        if tag == "si":
            lengths.append(0)

    def text(piece: str) -> None:
        if lengths:
            lengths[-1] += len(piece)

    _parse(part, start, text)
    return lengths


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    before = _column(letters[:-1]) + 1 if len(letters) > 1 else 0
    return before * 26 + ord(letters[-1].upper()) - ord("A")


class Sheet:
    """One sheet's size, and what calamine does not tell of it."""

    def __init__(self, part: bytes, string_lengths: list[int]) -> None:
        self.faults: dict[tuple[int, int], Fault] = {}
        self.hidden_rows: set[int] = set()
        self.cells = self.characters = 0
        self._lengths = string_lengths
        self.rows: set[int] = set()
        self._lowest_in: dict[int, int] = {}
        self._row, self._column = 0, -1
        self._place = (0, 0)
        self._tag = self._type = self._value = ""
        self._held: set[str] = set()
        _parse(part, self._start, self._text)
        self._end_cell()

    @property
    def area(self) -> int:
        rows, columns = self.rows, self._lowest_in
        return (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) if rows else 0

    def far_cells(self) -> str:
        right = max(self._lowest_in)
        low = max(self._lowest_in, key=lambda column: (self._lowest_in[column], column))
        names = (cell_name(self._lowest_in[column], column) for column in sorted({low, right}))
        return " and ".join(names)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag
        if tag == "c":
            self._end_cell()
            self._type = attributes.get("t", "")
            self._column += 1
            self._place = (self._row, self._column)
            if "r" in attributes:
                if not (found := _REFERENCE.fullmatch(attributes["r"])):
                    raise damaged()
                self._column = _column(found[1])
                self._place = (int(found[2]), self._column)
        elif tag == "row":
            self._end_cell()
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.add(self._row)
        elif tag in ("v", "f", "is"):
            self._held.add(tag)

    def _text(self, piece: str) -> None:
        if self._tag == "v":
            self._value += piece.strip()

    def _end_cell(self) -> None:
        if not self._held:
            return
        row, column = self._place
        self.rows.add(row)
        self._lowest_in[column] = row
        self.cells += 1
        if len(self.rows) > ROWS:
            raise too_many("filled rows", ROWS)
        # A formula can come to empty text, which is a value.
        is_text = "is" in self._held or (self._type == "str" and "v" in self._held)
        if self._type == "e":
            self.faults[self._place] = error_cell(self._value)
        elif self._type == "s":
            index = int(self._value or 0)
            self.characters += self._lengths[index] if self._value or self._lengths else 0
        elif "f" in self._held and not self._value and not is_text:
            self.faults[self._place] = _NO_VALUE
        self._value = ""
        self._held.clear()


def survey(parts: dict[str, bytes]) -> dict[str, Sheet]:
    """Each worksheet by its name, once the workbook is known to be of a size that can be loaded."""
    if sum(part.count(b"<") for part in parts.values()) > TAGS:
        raise too_many("XML tags in a workbook", TAGS)
    # A quick count, to spare parsing what is plainly too large.
    if sum(part.count(b"</v>") + part.count(b"</is>") for part in parts.values()) > CELLS:
        raise too_many("filled cells", CELLS)
    lengths = _string_lengths(parts.get("xl/sharedstrings.xml", b"<sst/>"))
    links = _elements(parts.get("xl/_rels/workbook.xml.rels", b""), "Relationship")
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    sheets: dict[str, Sheet] = {}
    seen = set()
    for entry in _elements(parts["xl/workbook.xml"], "sheet"):
        name, target = entry.get("name", ""), targets.get(entry.get("id"), "")
        path = target if target.startswith("xl/") else posixpath.join("/xl", target).lstrip("/")
        if path not in parts:
            continue
        if path in seen or name in sheets:
            raise damaged()
        seen.add(path)
        try:
            sheets[name] = Sheet(parts[path], lengths)
        except (IndexError, ValueError) as error:
            raise error if isinstance(error, UnawaresError) else damaged() from None
    _check_size(sheets)
    return sheets


def _check_size(sheets: dict[str, Sheet]) -> None:
    if sum(sheet.cells for sheet in sheets.values()) > CELLS:
        raise too_many("filled cells", CELLS)
    if sum(len(sheet.rows) for sheet in sheets.values()) > ROWS:
        raise too_many("filled rows", ROWS)
    if sum(sheet.characters for sheet in sheets.values()) > limits.UNPACKED_BYTES:
        raise too_many("characters in a workbook's cells", limits.UNPACKED_BYTES)
    if sum(sheet.area for sheet in sheets.values()) > AREA:
        name = max(sheets, key=lambda name: sheets[name].area)
        raise UnawaresError(
            f"the sheet {quote(name)} reaches to {sheets[name].far_cells()}, past the limit of "
            f"{AREA:,} cells, empty ones included. Delete what lies far from the roster."
        )
