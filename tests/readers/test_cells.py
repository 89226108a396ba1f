"""What one cell of a sheet means, or why it is refused."""

import pytest
from sheet_helpers import figures, one_cell, read, refusal, sheet

from unawares.model.bestiary import Bestiary


@pytest.mark.parametrize("blank", ["", " ", "-", "—", "--", "n/a", "N/A"])
def test_marks_for_an_empty_cell(blank):
    assert figures(one_cell("Dex", blank)) == [{"name": "Grak"}]


@pytest.mark.parametrize(
    ("heading", "cell", "keys"),
    [
        ("Hit Points (HP)", "9", {"hp": 9}),
        ("Level", "5th", {"level": 5}),
        ("Combat Reflexes?", "x", {"traits": ["combat reflexes"]}),
        ("Leader", "FALSE", {}),
        ("Absent", "Y", {"absent": True}),
        ("Traits", "Silent; missile_ready", {"traits": ["silent", "missile ready"]}),
        ("Holding", "torch, sword", {"holding": ["torch", "sword"]}),
        (
            "Armor",
            "Chain mail +1 & shield",
            {"armour": "chain", "ac_bonus": 1, "traits": ["shield"]},
        ),
        ("Encumbrance", "Unencumbered", {"load": "light"}),
        ("MV", '9"', {"move": 9}),
        ("THAC0", "16 [+3]", {"thac0": 16}),
        ("HD", "3+1", {"thac0": 16}),
        ("HD", "½", {"thac0": 21}),
        ("HD", "1-Jan", {"thac0": 20}),
        ("No.", "2d4", {"count": "2d4"}),
        ("No.", "1 200", {"count": 1200}),
        ("#AT", "1,5", {"attacks": "3/2"}),
        ("#AT", "2026-02-03", {"attacks": "3/2"}),
        ("Att", "2 × claw (1d4), 1 × bite (1d8)", {"damage": "1d4/1d4/1d8"}),
        ("Dmg", "1–3/1–3/2–8", {"damage": "1-3/1-3/2-8"}),
        ("Dmg", "1/1/2", {"damage": "1/1/2"}),
        ("Dmg", "1d6 claw, 1d8 bite", {"damage": "1d6/1d8"}),
        ("Dmg", "08.02.2026", {"damage": "2-8"}),
        ("Dmg", "02/08/26", {"damage": "2-8"}),
        ("Dmg", "Feb 8, 2026", {"damage": "2-8"}),
        ("Dmg", "2026-04-01 00:00:00", {"damage": "1-4"}),
        ("Dmg", "Mar-18", {"damage": "3-18"}),
        ("Dmg", "1936-03-01", {"damage": "3-36"}),
        ("Surprises", "03. Jan", {"surprises": "3 in 6"}),
        ("Surprises", "46026.0", {"surprises": "4 in 6"}),
        ("Surprises", "0,95", {"surprises": "95%"}),
        ("Surprises", "50.00%", {"surprises": "50%"}),
        ("Surprises", "-3.0", {"surprises": "-3"}),
        ("Surprised", "+2", {"surprised": "+2"}),
        ("Surprised", "cannot be surprised", {"surprised": "never"}),
        ("Surprise", "surprised only on a 1", {"surprised": "1 in 6"}),
        ("SA", "paralysis, surprise on 1-4", {"surprises": "4 in 6"}),
        ("Type", "gnoll", {"is": "gnoll"}),
        ("Type", "NPC", {}),
        ("Notes", "x" * 2000, {"notes": ["x" * 997 + "..."]}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_forms_of_cell(heading, cell, keys):
    assert figures(one_cell(heading, cell)) == [{"name": "Grak", **keys}]


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("Dex", "high", "not a whole number"),
        ("Dex", "17,5", "not a whole number"),
        ("Dex", "=B1+1", "formula with no value"),
        ("Dex", "#N/A", "shows the error '#N/A'"),
        ("Count", "50000", "limit of 10,000 figures"),
        ("Dmg", "1E+99", "not dice"),
        ("Level", "5-Apr", "could have been 4/5 or 5/4"),
        ("Absent", "maybe", "neither yes nor no"),
        ("Traits", "invisable", "Did you mean 'invisible'?"),
        ("Move", "30 ft", "not in inches"),
        ("HD", "2-Jan", "is a date"),
        ("Dmg", "2016-02-01", "could have been 1-2 or 2-16"),
        ("Dmg", "2002-01-01", "Format the column as text"),
        ("Dmg", "1/4/26", "Format the column as text"),
        ("Dmg", "1,4", "not damage"),
        ("Dmg", "8-2", "runs backwards"),
        ("Surprises", "6-Apr", "as in 4 in 6"),
        ("Surprises", "0.6667", "no whole percentage"),
        ("Surprises", "1", "1 in 6 or 100%"),
        ("Surprises", "sometimes", "4 in 6"),
        ("Surprise", "1-4", "does not say who is surprised"),
    ],
)
def test_a_cell_with_no_single_reading_is_named(heading, cell, cause):
    message = refusal(one_cell(heading, cell))
    assert message.startswith("party.csv, cell B2: ")
    assert cause in message


def test_a_name_stays_text():
    names = ["=1+1", "4-Jan", "007", "Nan", "Aldo, the Bold"]
    assert figures(sheet(["Name"], *([name] for name in names))) == [{"name": n} for n in names]


def test_notes_on_many_cells_are_summed_up():
    side = read("Name,Dmg\n" + "orc,8-Feb\n" * 100)
    assert len(side.notes) == 13
    assert "in all, 100 cells" in side.notes[-1]


@pytest.mark.parametrize(
    ("heading", "cell", "keys"),
    [
        ("Class", "Ranger 5", {"is": "Ranger", "level": 5}),
        ("Level", "Lvl 3", {"level": 3}),
        ("Dex", "18 (+3)", {"dex": 18}),
        ("Qty", "x6", {"count": 6}),
        ("Qty", "six", {"count": 6}),
        ("MV", "3, Fl 18", {"move": 3}),
        ("Level", "0", {"level": 0}),
        ("Level", "0-level", {"level": 0}),
        ("Armour", "Unarmored", {"armour": "none"}),
        ("Armour", "Leather armor", {"armour": "leather"}),
        ("Armour", "plate/shield", {"armour": "plate", "traits": ["shield"]}),
        ("No.", "3d10x10", {"count": "3d10x10"}),
        ("No. Enc.", "1d6 (3d6)", {"count": "1d6"}),
        ("AAC", "14", {"aac": 14}),
        ("Ascending AC", "14 [5]", {"aac": 14}),
        ("AC (descending)", "11", {"ac": 11}),
        ("Attack Bonus", "+3", {"attack_bonus": 3}),
        ("To Hit", "+3", {"attack_bonus": 3}),
        ("Move Silently", "47%", {"move_silently": 47}),
        ("Hide in Shadows", "0,37", {"hide": 37}),
        ("Infravision", "60'", {"traits": ["infravision"]}),
        ("Asleep?", "yes", {"traits": ["asleep"]}),
        ("Monster", "Hydra 5", {"is": "Hydra 5"}),
    ],
)
def test_cells_as_players_fill_them(heading, cell, keys):
    assert figures(one_cell(heading, cell)) == [{"name": "Grak"} | keys]


@pytest.mark.parametrize(
    "rows",
    [
        "Race,Class,Level\nelf,F/MU,4/4",
        "Level,Class,Race\n4/4,Fighter/Magic-User,elf",
        "Race,Class,Level\nelf,F/MU,4-Apr",
        "Race,Class\nelf,F/MU 4/4",
        "Race,Class,Level\nelf,F4/MU4,8",
        "Race/Class\nelf F/MU 4/4",
    ],
)
def test_several_classes(rows):
    (figure,) = read(rows).figures
    assert (figure.level, figure.levels) == (4, {"fighter": 4, "magic-user": 4})
    assert {"elf", "fighter", "magic-user"} <= {kind.name for kind in Bestiary().kinds_of(figure)}


@pytest.mark.parametrize("heading", ["Name", "Monster"])
def test_a_name_turned_about_is_one_creature(heading):
    (figure,) = read(sheet([heading, "No."], ["Weasel, Giant", 3])).figures
    assert Bestiary().kinds_of(figure)[0].name == "giant weasel"


def test_a_line_break_in_a_cell_is_a_space():
    text = sheet(["Name", "Notes", "Story"], ["Aldo\nthe Red", "one\ntwo", "never\nsurprised"])
    assert figures(text) == [{"name": "Aldo the Red", "notes": ["one two"]}]
    assert "'never surprised'" in read(text).warnings[0]
