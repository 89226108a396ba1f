"""Charts as they are drawn and saved."""

import os
import stat
import subprocess
import sys
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import font_manager
from matplotlib.image import imread
from support import COMMAND, EXAMPLES, tool

import unawares
from unawares.report.charts.canvas import LIGHT, Text
from unawares.report.charts.layout import lay_out
from unawares.report.charts.plan import plan
from unawares.report.charts.png import png
from unawares.report.charts.saving import save_chart
from unawares.report.charts.svg import estimated_width, svg

HAG = EXAMPLES / "add1e-greenhag.yaml"
KINDS = ("odds", "gurps", "nobody", "comparison", "curve", "curves", "names", "heat", "named heat")


@cache
def result(kind):
    hag, delvers = unawares.load(HAG), unawares.load(EXAMPLES / "margins-delvers.yaml")
    damage = {"show": "foes.stakes.mean_damage", "target": 10}
    return {
        "odds": lambda: unawares.odds(hag),
        "gurps": lambda: unawares.odds(delvers),
        "nobody": lambda: unawares.odds(
            unawares.load({"sides": ["elf surprised never", "orc surprised never"]})
        ),
        "comparison": lambda: unawares.compare(hag, ["add1e", "add1e-revised", "gurps"]),
        "curve": lambda: unawares.sweep(hag, {"cap": "1..4"}, **damage),
        "curves": lambda: unawares.sweep(hag, {"cap": "1..4", "foes.count": "1..3"}),
        "names": lambda: unawares.sweep(hag, {"rules": "add1e,bx"}, **damage),
        "heat": lambda: unawares.sweep(hag, {"cap": "1..5", "foes.count": "1..5"}, **damage),
        "named heat": lambda: unawares.sweep(
            hag, {"rules": "add1e,add1e-revised,add2e,bx,odnd", "foes.count": "1..6"}, **damage
        ),
    }[kind]()


def renamed(comparison, names):
    rows = zip(comparison.results, names, strict=False)
    return replace(comparison, results=tuple(replace(odds, rules=name) for odds, name in rows))


def texts(drawing):
    return [each.text for each in ElementTree.fromstring(drawing).findall("{*}text")]


def bounds(text):
    length = estimated_width(text.text, text.bold) * text.size
    if text.turned:
        return text.x - 0.75 * text.size, text.y - length, text.x + 0.2 * text.size, text.y
    left = text.x - length * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return left, text.y - 0.75 * text.size, left + length, text.y + 0.2 * text.size


def assert_readable(found, width):
    picture = lay_out(plan(found), width, LIGHT, estimated_width)
    words = {shape: bounds(shape) for shape in picture.shapes if isinstance(shape, Text)}
    for text, (left, top, right, bottom) in words.items():
        assert text.size >= 12
        assert 0 <= left < right <= width and 0 <= top < bottom <= picture.height, text
    for (one, a), (other, b) in combinations(words.items(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)


@pytest.mark.parametrize("kind", KINDS)
def test_no_text_is_tiny_or_outside_or_on_other_text(kind):
    for width in (300, 358, 390, 560, 720, 800, 1600):
        assert_readable(result(kind), width)


@settings(max_examples=25)
@given(st.lists(st.text("Wil 李-", min_size=1, max_size=200), min_size=3), st.integers(300, 900))
def test_the_name_of_every_row_is_whole_at_every_width(names, width):
    comparison = renamed(result("comparison"), names)
    assert_readable(comparison, width)
    written = "".join(texts(svg(comparison, width))).replace(" ", "")
    assert all(name.replace(" ", "") in written for name in names[:3])


def test_a_bar_that_gathers_the_rest_says_so_on_a_phone():
    assert "more" in texts(svg(result("gurps"), 300))


def test_a_name_stays_text_and_nothing_needs_a_looser_content_policy():
    name = "</text><script>&amp;\x1b"
    drawing = svg(replace(result("odds"), name=name), 1600, dark=True)
    assert texts(drawing)[0] == "</text><script>&amp;\\x1b, under add1e"
    elements = list(ElementTree.fromstring(drawing).iter())
    tags = {each.tag.partition("}")[2] for each in elements}
    assert tags == {"svg", "title", "rect", "polyline", "polygon", "text"}
    assert not any("style" in each.attrib for each in elements)


def test_an_svg_needs_no_matplotlib(tmp_path):
    script = "import sys; sys.modules['matplotlib'] = None; from unawares.cli import main; main()"
    words = ["odds", HAG, "--chart", tmp_path / "c.svg"]
    subprocess.run([sys.executable, "-c", script, *words], check=True, capture_output=True)
    assert "Free damage by Hag" in texts((tmp_path / "c.svg").read_text(encoding="utf-8"))


def test_a_png_is_the_same_whatever_the_users_settings_for_matplotlib(tmp_path):
    (tmp_path / "matplotlibrc").write_text(
        "text.color: white\ntext.usetex: True\nfont.style: italic\ntext.antialiased: False\n"
        "image.origin: lower\nno.such.key: 1\n"
    )
    ran = subprocess.run(
        [*COMMAND, "odds", HAG, "--chart", "c.png"],
        cwd=tmp_path,
        env=os.environ | {"MPLBACKEND": "no such backend"},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, "matplotlib" in ran.stderr) == (0, False)
    drawn = (tmp_path / "c.png").read_bytes()
    assert drawn == png(result("odds")).data
    pixels = imread(BytesIO(drawn))[:, :, :3]
    assert pixels[0, 0].min() == 1
    assert pixels[:80].min() < 0.2  # the title's ink


def test_a_png_uses_an_installed_font_for_chinese_and_korean():
    listed = subprocess.run([tool("fc-list"), ":lang=ko:lang=zh-cn"], capture_output=True)
    if not listed.stdout:
        tool("a font for Chinese and Korean")
    # Boxes would make the two alike.
    one, other = (png(replace(result("odds"), name=name)) for name in ("李小龙 김", "冒険者 철"))
    assert one.missing == other.missing == ""
    assert one.data != other.data


def test_letters_that_no_font_has_bring_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    odds = replace(result("odds"), name="दीपक")
    (warning,) = save_chart(odds, tmp_path / "c.png")
    assert "No installed font has 'दीपक'" in warning
    assert save_chart(odds, tmp_path / "c.svg") == []


def test_a_chart_is_written_through_a_link_and_the_file_keeps_its_mode(tmp_path):
    real, link = tmp_path / "real.svg", tmp_path / "link.svg"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to("real.svg")
    save_chart(result("odds"), link)
    assert link.is_symlink()
    assert real.read_text(encoding="utf-8").startswith("<svg")
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_a_loop_of_links_is_refused_and_left_as_it_was(tmp_path):
    link = tmp_path / "c.svg"
    link.symlink_to("c.svg")
    with pytest.raises(unawares.UnawaresError, match="cannot be written"):
        save_chart(result("odds"), link)
    assert link.is_symlink()
