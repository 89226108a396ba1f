"""Encounter and roster files: what is read, what is refused, and what is written back."""

import json
import re
from contextlib import suppress

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from strategies import encounters, figures, sides
from support import DATA, EXAMPLES, as_json, output, refusal

import unawares
from unawares import UnawaresError, limits
from unawares.readers.documents import read_json, read_yaml
from unawares.readers.encoding import decode
from unawares.readers.encounters import Content
from unawares.report.files import as_yaml, file_data

FOES = "\n- figures: [orc]\n"


def party(*words):
    return as_json("show", *words)["figures"]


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


def test_an_entry_can_be_text_or_a_file_with_keys_to_add(folder):
    folder(
        {
            "night/camp.yaml": "figures:\n- 2 elves\n- {file: more/a.txt, traits: [watch], dex: 9}",
            "night/more/a.txt": "thief silent dex 17",
        }
    )
    elves, thief = party("night/camp.yaml")
    assert (elves["count"], thief["traits"], thief["dex"]) == (2, ["silent", "watch"], 9)


def test_a_folder_is_all_its_files_and_notes_the_rest(folder):
    folder({"p/b.csv": "Name,Dex\nBo,9", "p/a.txt": "elf", "p/map.png": "", "p/.hidden.txt": "?"})
    folder({"p/README.txt": "Our heroes", "p/ours.yaml": "base: bx"})
    roster = as_json("show", "p")
    assert [figure["name"] for figure in roster["figures"]] == ["Elf", "Bo"]
    assert "map.png, ours.yaml and README.txt" in roster["notes"][0]


def test_standard_input_is_text_or_yaml():
    assert as_json("show", "-", stdin="3 orcs")["figures"][0]["count"] == 3
    encounter = (EXAMPLES / "odnd-orcs.yaml").read_text()
    assert as_json("odds", "-", stdin=encounter)["rules"] == "odnd"


def test_an_absent_figure_is_left_out_and_noted():
    odds = as_json("odds", "ranger absent, fighter", "orc", "--exact")
    assert [figure["name"] for figure in odds["sides"][0]["figures"]] == ["Fighter"]
    assert odds["sides"][0]["any_surprised"] == "1/3"
    assert any("Absent" in note and "Ranger" in note for note in odds["notes"])


def test_an_unknown_kind_is_ordinary_and_noted_with_the_nearest():
    odds = as_json("odds", "fighter", "6 bugbers", "--exact")
    assert odds["sides"][0]["any_surprised"] == "1/3"
    assert any("'bugbers'" in note and "'bugbear'" in note for note in odds["notes"])


BOMB = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no keys here"),
        ("figures: [elf]\nfigures: [orc]", "line 2: figures: this key is given twice"),
        ("figures: [{armor: none, armour: plate}]", "given twice"),
        ("figures:\n\t- elf", "spaces, not tabs"),
        ("figures: [elf\nname: x", "not YAML"),
        ("figures: [elf]\n---\nfigures: [orc]", "second document"),
        ("figures: !!python/object:os.system [x]", "tag"),
        ("figures: &a [*a]", "no finished &anchor"),
        ("figures: [{traits: silent, hidden}]", "traits: [hidden]"),
        ("creatures: [{name: x}, {name: X}]\nfigures: [x]", "listed twice"),
        ("figures: []", "at least one figure"),
        ("format: 2\nfigures: [elf]", "upgrade"),
        ("figures: [{by_rules: {add2: {dex: 9}}}]", "'add2e'"),
        ("figures:\n- Aldo: elf ranger", "quote it"),
        ("figures: [{file: p.yaml}]", "in a loop"),
        ("figures: [{file: q.yml}]", "there is no file"),
        ("sides:" + FOES * 3, "two sides"),
        ("figures: [{count: 6000}, {count: 4001}]", "limit of 10,000 figures"),
        ("figures: " + "[" * 5000, "levels of nesting"),
        (BOMB, "repeated by aliases"),
        ("#" * (limits.FILE_BYTES + 1), "limit of 4 MiB"),
        ("figures: [{name: " + "x" * 201 + "}]", "limit of 200 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_with_its_cause(folder, text, said):
    folder({"p.yaml": text})
    message = refusal("show", "p.yaml")
    assert said in message
    assert "p.yaml" in message


def test_files_that_multiply_each_other_stop_at_the_limit(folder, monkeypatch):
    monkeypatch.setattr(limits, "INCLUDED_FILES", 50)
    entries = {f"{n}.yaml": "figures:\n" + f"- file: {n + 1}.yaml\n" * 9 for n in range(9)}
    folder({**entries, "9.yaml": "figures: [{}]"})
    assert "limit of 50 files" in refusal("show", "0.yaml")


def test_a_folder_past_the_limit_is_refused_once(folder, monkeypatch):
    monkeypatch.setattr(limits, "INCLUDED_FILES", 5)
    folder({f"p/{n}.txt": "elf" for n in range(9)})
    (line,) = refusal("show", "p").splitlines()
    assert "limit of 5 files" in line


def test_a_long_file_stops_at_the_figure_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "FIGURES", 3)
    text = (
        "\n" * limits.VALUES + "notes: [a, b, c, d]\nfigures:\n" + "- {holding: [a, b, c, d]}\n" * 3
    )
    assert len(read_yaml(text, "f")["figures"]) == 3
    with pytest.raises(UnawaresError, match="limit of 3 figures a side"):
        read_yaml(text + "- orc\n- ]", "f")
    with pytest.raises(UnawaresError, match="limit of 3 figures a side"):
        read_json('{"figures": [{}, {}, {}, {}, oops', "f")


def values_in(data):
    items = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return sum(1 + values_in(item) for item in items)


WORDS = st.text('a,[]{}: "\\\n', max_size=4)
TREES = st.recursive(WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner))


@given(st.lists(TREES, min_size=1, max_size=3))
def test_the_quick_count_of_values_is_exact(data):
    texts = [(read_json, json.dumps(data, indent=1)), (read_yaml, yaml.safe_dump(data))]
    for read, text in [*texts, (read_yaml, json.dumps(data))]:
        text += "\n" * values_in(data)  # enough to have it counted first
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(limits, "VALUES", values_in(data))
            assert read(text + "\n", "f") == data
            patch.setattr(limits, "VALUES", values_in(data) - 1)
            with pytest.raises(UnawaresError, match=r"^f: this is past the limit"):
                read(text, "f")


def test_rosters_that_differ_on_the_rules_need_to_be_told(folder):
    folder({"a.yaml": "{rules: bx, figures: [elf]}", "b.yaml": "{rules: odnd, figures: [orc]}"})
    assert "--rules" in refusal("odds", "a.yaml", "b.yaml")
    assert as_json("odds", "a.yaml", "b.yaml", "--rules", "add2e")["rules"] == "add2e"
    assert as_json("odds", "a.yaml", "orc")["rules"] == "bx"


@given(st.text() | st.text("{}[]:,-&*<\"'# \n\\ab1", max_size=40))
def test_any_text_is_read_or_raises_our_error(text):
    for read in (read_yaml, read_json):
        with suppress(UnawaresError):
            assert isinstance(read(text, "f"), dict | list | str | int | float | None)


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
KEYS = ["sides", "figures", "rules", "options", "base", "cap", "count", "is", "by_rules", "bx"]
KEYS += ["traits", "damage", "attacks", "creatures", "name", "max_distance", "surprises", "file"]
ANYTHING = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner),
)


@given(st.sampled_from(KEYS), ANYTHING, st.integers(0, 2))
def test_any_value_anywhere_is_used_or_raises_our_error(key, value, depth):
    data = {"sides": [{"figures": [{}]}, {"figures": [{}]}]}
    [data, data["sides"][0], data["sides"][0]["figures"][0]][depth][key] = value
    with suppress(UnawaresError):
        assert unawares.roll(unawares.load(data, files=False), seed=1).next is None


NAMES = st.text(min_size=1, max_size=12).filter(str.strip) | st.sampled_from(
    ["no", "+2", "null", "1.5", "a: b", "<<", "*x", "\x1b[31m", "\u202e", "0x1F", "1e3", "Ω"]
)


@given(encounters(sides(figures(name=NAMES, holding=st.lists(NAMES, max_size=2)))))
def test_show_reads_back_the_same(data):
    written = file_data(unawares.load(data))
    for name, text in (("a.yaml", as_yaml(written)), ("a.json", json.dumps(written))):
        assert file_data(unawares.load(Content(text.encode(), name))) == written


def test_what_show_writes_has_the_same_odds_without_the_files_that_it_named(folder):
    source = DATA / "format-1" / "encounter.yaml"
    folder({"kept.yaml": output("show", source)})
    assert as_json("odds", "kept.yaml") == as_json("odds", source)


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_schema_accepts_each_example_and_what_show_makes_of_it(example):
    validator = jsonschema.Draft202012Validator(json.loads(output("schema")))
    data = yaml.safe_load(example.read_text(encoding="utf-8"))
    assert validator.is_valid(data)
    assert validator.is_valid(as_json("show", example))
    assert not validator.is_valid({**data, "plase": "ruins"})


def test_a_key_added_to_a_file_is_not_hidden_by_its_by_rules(folder):
    folder({"a.yaml": "figures: [{name: A, by_rules: {add1e: {dex: 3}}}]"})
    encounter = unawares.load({"figures": [{"file": "a.yaml", "dex": 18}]}, "orc")
    assert unawares.odds(encounter).party.any_surprised == 0


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.txt", "orc absent", "a.txt: figures: every"),
        ("a.csv", "Monster,Absent\norc,yes", "a.csv, row 2: figures: every"),
        ("a.yaml", "figures:\n- {is: orc, absent: true}", "a.yaml, line 2: figures: every"),
    ],
)
def test_a_fault_that_shows_only_under_the_rules_says_where(folder, name, text, said):
    assert said in refusal("odds", "fighter", folder({name: text}) / name)
