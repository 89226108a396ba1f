"""Other programs' characters are told by name."""

import json

import pytest
from support import as_json, refusal

ACTOR = {"name": "Grak", "type": "npc", "img": "grak.webp", "items": []}
FOUNDRY = json.dumps(ACTOR | {"system": {"hp": {"value": 9}}, "prototypeToken": {}}, indent=2)
OLD_FOUNDRY = json.dumps(ACTOR | {"data": {"hp": {"value": 9}}, "token": {}})
GCA5 = '\ufeff<?xml version="1.0"?>\r\n<gca5 xmlns="gca5"><character></character></gca5>'


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("fvtt-Actor-grak.json", FOUNDRY, "Foundry VTT actor"),
        ("grak.json", OLD_FOUNDRY, "Foundry VTT actor"),
        ("actors.json", f"[{FOUNDRY}]", "Foundry VTT actor"),
        ("grak.txt", FOUNDRY, "Foundry VTT actor"),
        ("grak.gcs", FOUNDRY, "Foundry VTT actor"),
        ("grak.gca5", GCA5, "(GCA5) file"),
        ("grak.gcs", GCA5, "(GCA5) file"),
    ],
    ids=lambda value: value[:20],
)
def test_one_line_names_the_format_and_says_what_to_do(folder, name, text, said):
    folder({name: text})
    (line,) = refusal("odds", "elf", name).splitlines()
    assert name in line
    assert said in line
    assert "type the figure, as in" in line


def test_a_folder_passes_over_them(folder):
    folder({"p/a.txt": "elf", "p/grak.json": FOUNDRY, "p/grak.gca5": GCA5})
    roster = as_json("show", "p")
    assert len(roster["figures"]) == 1
    assert "grak.gca5 and grak.json" in json.dumps(roster)


def test_a_roster_may_speak_of_foundry(folder):
    folder({"p.json": json.dumps({"figures": [{"name": "A", "notes": [OLD_FOUNDRY, FOUNDRY]}]})})
    assert as_json("show", "p.json")["figures"][0]["name"] == "A"
