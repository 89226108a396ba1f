import csv
import io

import pytest

from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.readers.spreadsheets import read_spreadsheet


def read(data):
    return read_spreadsheet(
        data.encode() if isinstance(data, str) else data, "party.csv", Bestiary()
    )


def figures(data):
    return [figure.to_data() for figure in read(data).figures]


def notes(data):
    return "\n".join(read(data).notes)


def warnings(data):
    return "\n".join(read(data).warnings)


def refusal(data):
    with pytest.raises(UnawaresError) as caught:
        read(data)
    return str(caught.value)


def sheet(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def one_cell(heading, cell):
    return sheet(["Name", heading], ["Grak", cell])
