"""YAML and JSON as people write and save them."""

import re

import pytest
from support import as_json, party, refusal

import unawares
from unawares import UnawaresError
from unawares.readers.documents import read_yaml
from unawares.readers.encoding import decode
from unawares.readers.encounters import Content


def test_every_error_comes_at_once_with_its_file_line_and_nearest_word(folder):
    folder(
        {
            "bad.yaml": """rules: add1d
plase: ruins
options: {capp: 3}
sides:
- conditions: [darknes]
  figures:
  - name: Aldo
    dexx: 17
    traits:
    - leader
    - silnt
    surprises: 3
- figures: [{file: foes.yaml}]
""",
            "foes.yaml": "figures:\n- {is: orc, load: hevy}",
        }
    )
    lines = refusal("roll", "bad.yaml").splitlines()
    expected = {1: "'add1e'", 2: "'place'", 3: "'cap'", 5: "'darkness'", 8: "'dex'"}
    expected |= {11: "'silent'", 12: "ambiguous"}
    for number, word in expected.items():
        assert any(f"bad.yaml, line {number}:" in line and word in line for line in lines)
    assert any("foes.yaml, line 2:" in line and "'heavy'" in line for line in lines)
    assert len(lines) == 8


def test_json_errors_have_lines_too(folder):
    folder({"a.json": '{"figures": [\n{"name": "A"},\n{"dexx": 3}]}', "b.json": '{\n"figures" 1}'})
    assert "a.json, line 3: " in refusal("show", "a.json")
    assert "b.json, line 2: this is not JSON" in refusal("show", "b.json")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" \n", "this file is empty"),
        ('// ours\n{"figures": ["elf"]}', "line 1: JSON has no comments"),
        ('{"figures": ["elf",]}', "line 1: JSON allows no comma before a closing bracket"),
        ('{"figures": ["elf"], }', "line 1: JSON allows no comma before a closing bracket"),
    ],
)
def test_the_usual_slips_in_json_are_named(folder, text, said):
    folder({"p.json": text})
    assert said in refusal("show", "p.json")


@pytest.mark.parametrize("suffix", ["json", "yaml"])
def test_a_file_may_keep_the_fence_that_it_was_posted_in(folder, suffix):
    text = f'```{suffix}\n{{"figures": [{{"dex": 9}}]}}\n```\n'
    folder({f"a.{suffix}": text, f"b.{suffix}": text.replace("9", "99")})
    assert party(f"a.{suffix}")[0]["dex"] == 9
    assert "line 2: dex" in refusal("show", f"b.{suffix}")


def test_keys_and_values_are_read_in_any_spelling(folder):
    text = "FIGURES: [{Name: A, Armor: Chain-Mail, Born War-Leader: 2,"
    text += " traits: [ODOR, Missile_Ready]}]"
    folder({"p.yaml": text})
    traits = ["odour", "missile ready"]
    expected = {"name": "A", "count": 1, "armour": "chain", "born_war_leader": 2, "traits": traits}
    assert party("p.yaml") == [expected]


def test_yaml_does_not_turn_words_into_other_things(folder):
    text = "options: {born_war_leader: off}\nfigures:\n- {name: No, surprised: +2, damage: 1-12}"
    folder({"p.yaml": text})
    roster = as_json("show", "p.yaml")
    assert roster["options"] == {"born_war_leader": "off"}
    assert roster["figures"] == [{"name": "No", "count": 1, "surprised": "+2", "damage": "1-12"}]


@pytest.mark.parametrize("name", ["1.10", "2.50", "007", "-0", "1e3", "1.5E+03", "0.10", "3.0"])
def test_a_name_that_looks_like_a_number_stays_as_typed(folder, name):
    folder({"p.yaml": f"name: {name}\nfigures: [{{name: {name}, holding: [{name}]}}]"})
    roster = as_json("show", "p.yaml")
    (figure,) = roster["figures"]
    assert (roster["name"], figure["name"], figure["holding"]) == (name, name, [name])


@pytest.mark.parametrize("word", ["null", "~", "true", "12"])
def test_the_tag_str_makes_anything_text(word):
    assert read_yaml(f"name: !!str {word}", "f") == {"name": word}


@pytest.mark.parametrize("suffix", ["json", "yaml"])
@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("speed", "5.25E+00", 5.25),
        ("speed", "525e-2", 5.25),
        ("speed", "5.2500000000000000000", 5.25),
        ("dex", "1.7e1", 17),
        ("dex", "17.00", 17),
        ("count", "1E+2", 100),
        ("attacks", "1.50", "3/2"),
        ("damage", "2.00", "2"),
    ],
)
def test_a_number_is_read_however_it_is_written(folder, suffix, key, typed, value):
    folder({f"p.{suffix}": f'{{"figures": [{{"{key}": {typed}}}]}}'})
    assert party(f"p.{suffix}")[0][key] == value


def test_a_bare_exponent_is_a_number_in_json_and_a_slip_elsewhere(folder):
    folder({"p.json": '{"figures": [{"hp": 1e2}]}', "p.yaml": "figures: [{damage: 1e6}]"})
    assert party("p.json")[0]["hp"] == 100
    assert "not dice" in refusal("show", "p.yaml")


def test_a_distance_can_have_an_exponent():
    text = b'{"max_distance": 3.0E+01, "sides": ["elf", "orc"]}'
    assert unawares.load(Content(text, "e.json")).max_distance == 30


def test_anchors_and_merges_are_followed(folder):
    folder({"p.yaml": "figures:\n- &a {name: A, dex: 9}\n- {<<: *a, name: B}"})
    assert [(f["name"], f["dex"]) for f in party("p.yaml")] == [("A", 9), ("B", 9)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_and_line_end_reads_alike(folder, encoding):
    folder({"p.yaml": "figures:\r\n- name: Zoë\r\n".encode(encoding)})
    assert party("p.yaml")[0]["name"] == "Zoë"


ODD_NAMES = ["Björn", "€5", "×2", "ÀÉÎÕÜ", "™", "—", "“Red”", "1–4", "☐", "李雷", "🐉", "\x1b[31m"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("form", ["{}{}", "Name;;;;;\n;;;;;\n{};;;;;{}", "# coding: cp1252\n{} {}"])
def test_short_text_that_is_no_prose_is_not_garbled(encoding, form):
    names = ODD_NAMES[:8] if encoding == "cp1252" else ODD_NAMES
    for text in (form.format(one, other) for one in names for other in ("", *names)):
        # A few pairs of Windows-1252 characters are also one character of UTF-8.
        if encoding != "cp1252" or not re.search("[×Ü][€™—“]", text):
            assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"\x81\x8d", "elf".encode("utf-16-le")])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(UnawaresError, match="f: this is not text"):
        decode(data, "f")
