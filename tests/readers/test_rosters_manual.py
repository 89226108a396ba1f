"""The manual's page on spreadsheets is true."""

import re
from pathlib import Path

import pytest
import yaml
from sheet_helpers import figures, one_cell, read, refusal, sheet

from unawares import limits
from unawares.model.encounter import Side
from unawares.readers.spreadsheets import archive, grid, layout, workbook_size

MANUAL = (Path(__file__).parents[2] / "docs" / "rosters.md").read_text(encoding="utf-8")


def manual_rows(after):
    rows = re.search(rf"{re.escape(after)}\n\|[-|]+\n((?:\|.*\n)+)", MANUAL)[1]
    return [line.strip("| ").split(" | ") for line in rows.splitlines()]


def test_the_manuals_example():
    text, same = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)
    assert read(text).figures == Side.from_data(yaml.safe_load(same)).figures


@pytest.mark.parametrize(("key", "headings"), manual_rows("| Key | Other headings |"))
def test_the_manuals_headings(key, headings):
    key = key.strip("`")
    cell = {"name": "Aldo", "is": "elf", "load": "heavy", "damage": "1d6"}.get(key, 7)
    for heading in re.findall("`(.*?)`", headings):
        beside = "Class" if key == "name" else "Name"
        assert figures(sheet([beside, heading], ["monk", cell]))[0][key] == cell


@pytest.mark.parametrize(("key", "cell", "reading"), manual_rows("| Column | Cell | Reading |"))
def test_the_manuals_cells(key, cell, reading):
    text = one_cell(key.strip("`"), cell.strip("`"))
    if reading.startswith("an error"):
        assert refusal(text).startswith("party.csv, cell B2")
    else:
        assert str(figures(text)[0][key.strip("`")]) == reading.strip("`")


def test_the_manuals_limits():
    stated = [int(most.replace(",", "")) for _, most in manual_rows("| What | At most |")]
    assert stated == [
        *(limits.FIGURES, grid.ROWS, grid.COLUMNS, layout.TITLE_ROWS, grid.CELLS, grid.AREA),
        *(limits.UNPACKED_BYTES // 2**20, workbook_size.TAGS, archive.PARTS),
    ]
