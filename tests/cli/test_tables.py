"""Text tables lose nothing, however narrow the screen."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from support import as_json, output

import unawares
from unawares.plugin import Dice, Rule, Ruleset
from unawares.report.bands import alike
from unawares.report.columns import Screen, table_lines
from unawares.report.document import Bar, Grid

WORDS = st.text("abXY019%.,()×é漢字", min_size=1, max_size=14)
PHRASES = st.lists(WORDS, max_size=3).map(" ".join)
PROSE = st.lists(WORDS, max_size=20).map(" ".join)
WIDE_SWEEP = ["sweep", "3 fighters", "greenhag invisible"] + [
    f"--vary={each}"
    for each in (
        *("cap=1,10", "party.dex=17", "foes.count=6"),
        *("party.load=light", "place=dungeon", "foes.modifier=0"),
    )
]
HAGS = ["3 fighters hp 20", "60 greenhags invisible"]


@st.composite
def grids(draw):
    align = draw(st.text("lrw", min_size=1, max_size=9))
    cells = [PROSE if how == "w" else PHRASES | st.tuples(PHRASES, PHRASES) for how in align]
    header = draw(st.tuples(*(PHRASES for _ in align)))
    rows = draw(st.lists(st.tuples(*cells), min_size=1, max_size=4))
    if draw(st.booleans()):
        return Grid((*header, ""), [(*row, Bar(Fraction(2, 3))) for row in rows], align + "l")
    return Grid(header, rows, align)


def words_in(cells):
    texts = (c if isinstance(c, str) else " ".join(c) for c in cells if not isinstance(c, Bar))
    return Counter(" ".join(texts).split())


@settings(max_examples=25)
@given(grids())
def test_every_cell_is_whole_at_every_width_from_30_up(grid):
    wanted = words_in(cell for row in grid.rows for cell in row)
    for width in range(30, 111):
        lines = table_lines(grid, Screen(width, runs_wide=False))
        assert wanted <= words_in(lines)
        # Only a word that is wider than the screen, with any number of its own, may pass the edge.
        assert all(
            cell_len(line) <= width or len(re.split(r" +(?!\(?×)", line.strip())) == 1
            for line in lines
        )


@settings(max_examples=25)
@given(grids())
def test_a_pipe_keeps_every_cell_and_heading(grid):
    wanted = words_in(cell for row in (grid.header, *grid.rows) for cell in row)
    assert wanted <= words_in(table_lines(grid, Screen()))


def test_wide_and_combining_letters_line_up():
    rows = [("Ann", "1"), ("美香", "2"), ("Zoe\u0308", "3")]
    assert table_lines(Grid(("", ""), rows, "lr"), Screen()) == [
        "Ann   1",
        "美香  2",
        "Zoe\u0308   3",
    ]


def test_a_wide_sweep_keeps_its_first_column_in_a_pipe():
    table = output(*WIDE_SWEEP).split("\n\n")[1].splitlines()
    assert [line.split()[0] for line in table[-3:]] == ["cap", "1", "10"]


@pytest.mark.parametrize("width", [30, 40, 60, 80])
def test_a_comparison_keeps_its_sides_and_digits(width):
    words = ["compare", *HAGS, "--rules", "add1e,bx"]
    text = output(*words, env={"COLUMNS": str(width)})
    table = text.split("\n\n")[1]
    assert [len(re.findall(word, table)) for word in ("Party", "Foes", r"41\.7%")] == [2, 2, 4]
    worst = as_json(*words)["results"][0]["sides"][1]["stakes"]["worst"]["attacks"]
    assert f"({worst:,.0f})" in table
    assert max(map(len, text.splitlines())) <= width


def test_figures_with_the_same_mean_but_other_losses_are_listed_apart():
    def lost(table, figure):
        high = table.roll(Dice(1, 2), "", "surprise", Rule("Surprise", "")) == 2
        return {"Al": (0, 4), "Bo": (1, 3), "Cy": (0, 4)}[figure.name][high]

    class Trial(Ruleset):
        name, title = "trial", "A trial"

        def surprise(self, table):
            table.each(self.party, lost)

    party = unawares.odds(unawares.load("Al, Bo, Cy", "orc", rules=Trial)).party
    assert [group.name for group in alike(party)] == ["Al and Cy", "Bo"]
