import datetime
import io
import struct
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from unawares import limits
from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.readers.spreadsheets import read_spreadsheet

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Name", "Dex"], ["Aldo", 17]]
ALDO = [{"name": "Aldo", "dex": 17}]


def book(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return workbook


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    return file.getvalue()


def parts_of(rows=ROWS):
    with zipfile.ZipFile(io.BytesIO(saved(book(Party=rows)))) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def edited(old, new, strings=None):
    parts = parts_of()
    assert old in parts[SHEET]
    parts[SHEET] = parts[SHEET].replace(old, new)
    return zipped(parts | ({"xl/sharedStrings.xml": strings} if strings else {}))


def read(data):
    return read_spreadsheet(
        data if isinstance(data, bytes) else saved(data), "party.xlsx", Bestiary()
    )


def figures(data):
    return [figure.to_data() for figure in read(data).figures]


def refusal(data):
    with pytest.raises(UnawaresError) as caught:
        read(data)
    return str(caught.value)


@pytest.mark.parametrize(
    ("heading", "value", "read_as"),
    [
        ("surprises", datetime.date(2026, 1, 4), "4 in 6"),
        ("surprises", datetime.datetime(2026, 4, 1), "4 in 6"),
        ("surprises", 0.57, "57%"),
        ("surprises", -3, "-3"),
        ("damage", datetime.date(2024, 1, 4), "1-4"),
        ("damage", 46061, "2-8"),
        ("attacks", datetime.date(2026, 3, 2), "3/2"),
        ("dex", 17.0, 17),
        ("level", 0, 0),
        ("speed", 6.25, 6.25),
        ("absent", True, True),
    ],
)
def test_typed_cells(heading, value, read_as):
    rows = [["Name", heading], ["Grak", value]]
    assert figures(book(Party=rows)) == [{"name": "Grak", heading: read_as}]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("#DIV/0!", "shows the error '#DIV/0!'"),
        ("=1+1", "no stored value"),
        (datetime.time(1, 6), "into a time"),
        (datetime.date(2026, 1, 4), "is a date"),
    ],
)
def test_a_cell_with_no_value_is_named_where_it_stands(value, cause):
    message = refusal(book(Party=[[], [], [None, "Name", "Dex"], [None, "Aldo", value]]))
    assert message.startswith("party.xlsx, cell C4: dex: ")
    assert cause in message


def test_an_error_in_a_skipped_column_does_no_harm():
    assert figures(book(Party=[["Name", "Dex", "Gold"], ["Aldo", 17, "#REF!"]])) == ALDO


def test_a_formula_is_read_by_its_stored_value():
    assert figures(edited(b"<v>17</v>", b"<f>16+1</f><v>17</v>")) == ALDO
    assert figures(edited(b't="n"><v>17</v>', b't="str"><f>""</f><v></v>')) == [{"name": "Aldo"}]


def test_the_first_visible_roster_is_read_and_other_sheets_are_noted():
    other = [["Name", "Dex"], ["Brom", 9]]
    workbook = book(Loot=[["Name", "Qty"], ["gem", 2]], Old=other, Party=ROWS, Foes=other, Empty=[])
    workbook["Old"].sheet_state = "hidden"
    assert figures(workbook) == ALDO
    assert (
        "read the sheet 'Party' and skipped 'Loot', 'Old' and 'Foes'" in read(workbook).warnings[0]
    )
    del workbook["Foes"]
    assert "skipped 'Loot' and 'Old'" in read(workbook).notes[0]


def test_an_error_names_the_sheet_when_there_are_several():
    workbook = book(Cover=[["Our campaign"]], Party=[["Name", "Dex"], ["Aldo", 99]])
    assert refusal(workbook).startswith("party.xlsx, sheet 'Party', cell B2")


def test_a_merged_cell_holds_for_each_row():
    workbook = book(Party=[["Name", "Race"], ["Aldo", "elf"], ["Brom"], ["Cy"]])
    workbook["Party"].merge_cells("B2:B3")
    assert [figure.is_ for figure in read(workbook).figures] == ["elf", "elf", None]


def test_a_hidden_row_is_read_with_a_warning():
    workbook = book(Party=ROWS)
    workbook["Party"].row_dimensions[2].hidden = True
    assert figures(workbook) == ALDO
    assert "hidden rows were read too: 2" in read(workbook).warnings[0]


def test_a_huge_declared_dimension_is_harmless():
    assert figures(edited(b'ref="A1:B2"', b'ref="A1:XFD1048576"')) == ALDO


def test_a_far_off_cell_is_named_unless_it_is_only_formatted():
    workbook = book(Party=ROWS)
    workbook["Party"]["XFD1048576"].number_format = "0.0"
    assert figures(workbook) == ALDO
    workbook["Party"]["XFD1048576"] = "x"
    assert "'Party' reaches to XFD1048576" in refusal(workbook)


def test_a_false_count_of_shared_strings_is_harmless():
    strings = b'<sst uniqueCount="99999999999"><si><t>17</t></si></sst>'
    assert figures(edited(b't="n"><v>17</v>', b't="s"><v>0</v>', strings)) == ALDO


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (b"<row><c><v>1</v></c></row>", 20_000, "20,000 filled rows"),
        (b"<c><v>1</v></c>", 400_000, "400,000 filled cells"),
        (b"<c/>", 2_000_000, "2,000,000 XML tags"),
    ],
)
def test_limits(piece, times, limit):
    assert limit in refusal(edited(b"</sheetData>", piece * times + b"</sheetData>"))


def test_one_long_string_in_many_cells_is_refused():
    strings = b"<sst><si><t>" + b"x" * 2**20 + b"</t></si></sst>"
    rows = b'<row><c t="s"><v>0</v></c></row>' * 40 + b"</sheetData>"
    assert "characters in a workbook" in refusal(edited(b"</sheetData>", rows, strings))


def test_unpacked_size_is_limited_whatever_the_archive_declares():
    data = bytearray(zipped(parts_of() | {"big.xml": b" " * limits.UNPACKED_BYTES}))
    assert "32 MiB in a workbook, unzipped" in refusal(bytes(data))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    assert "damaged" in refusal(bytes(data))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old .xls workbook, or one with a password"),
        (lambda: zipped({"content.xml": b"<a/>"}), "OpenDocument"),
        (lambda: zipped({"word/document.xml": b"<a/>"}), "not an .xlsx workbook"),
        (lambda: saved(book(Party=ROWS))[:900], "damaged or cut short"),
        (lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'), "damaged"),
        (lambda: edited(b't="n"><v>17', b't="s"><v>17'), "damaged"),
        (lambda: book(Party=[]), "workbook is empty"),
    ],
)
def test_other_files_are_refused_with_their_cause(make, cause):
    assert cause in refusal(make())


def test_text_does_not_load_calamine():
    code = "import sys, unawares.readers.spreadsheets; print('python_calamine' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


PARTS = parts_of()


@given(
    st.sampled_from([SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"]),
    st.integers(0, 700),
    st.binary(max_size=3) | st.sampled_from([b"0", b"999999999", b"ZZ", b"-"]),
)
def test_any_damaged_workbook_is_read_or_refused_by_name(path, place, noise):
    part = PARTS[path]
    try:
        assert read(zipped(PARTS | {path: part[:place] + noise + part[place + 1 :]})).figures
    except UnawaresError as error:
        assert error.problems[0].where.startswith("party.xlsx")
