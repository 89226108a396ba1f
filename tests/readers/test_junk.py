"""Text that is far too long is refused at a glance, and a long side is not taken for it."""

import base64
import random

import pytest
from text_helpers import refusal, said

from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary
from unawares.readers.junk import refuse_junk

BASE64 = base64.encodebytes(random.Random(0).randbytes(900_000)).decode()
LOG = "2026-01-05 10:42:07 status installed libfoo 1.2\n" * 15_001
STAT_LINE = 'Flumph: AC 0; MV 6"; HD 2; #AT 1; D 1-8\n'


def is_junk(text):
    try:
        refuse_junk(text, "party.txt", Bestiary())
    except UnawaresError:
        return True
    return False


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (BASE64, "15,000 lines"),
        (LOG, "15,000 lines"),
        ("AC 5\n" + LOG, "15,000 lines"),
        ("奇襲の規則\n" * 15_001, "15,000 lines"),
        (("Qwerty" * 100 + "\n") * 5_001, "3,000,000 characters"),
        ("The horse was hit down by a man of no name.\n" * 50_000, "30,000 words"),
        ("Aldo: fighter dex 12 hp 8\n" * 100_000, "30,000 words"),
    ],
    ids=["base64", "a log", "one score", "Japanese", "long lines", "a novel", "short text"],
)
def test_junk_is_refused_by_its_size_and_not_at_some_line(text, limit):
    assert refusal(text).startswith(f"party.txt: this is past the limit of {limit}")


@pytest.mark.parametrize(
    "text",
    [
        ("Qwert" * 40 + "\n") * 10_000,
        "Zorg\n\n\n# a comment\n-----\n" * 10_000,
        "gelatinous cube\nasleep\n" * 10_000,
        "Zorg\ndex 12\nhp 8\n" * 10_000,
        (STAT_LINE + "It floats about in the dark, and is said to be kind.\n" * 200) * 300,
    ],
    ids=["the longest names", "comments", "kinds", "scores", "long descriptions"],
)
def test_the_longest_sides_are_not_junk(text):
    assert not is_junk(text)


def test_a_row_of_a_table_may_be_padded_with_any_number_of_spaces():
    table = f"| name | dex |\n|---|---|\n| Aldo{' ' * 100_000}the Bold | 17 |"
    assert said(table) == [{"name": "Aldo the Bold", "dex": 17}]
