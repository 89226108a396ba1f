import pytest
from hypothesis import given
from hypothesis import strategies as st

from unawares.errors import UnawaresError
from unawares.model.values import DAMAGE
from unawares.readers.text.damage import read_damage, thac0_from_hit_dice

THAC0 = {
    21: ["1/2", "½", "1d4 hp", "1-4 hit points", "1 hp", "1-2"],
    20: ["1-1", "1−1"],
    19: ["1", "1d8", "1*"],
    18: ["1+1", "1 + 2"],
    16: ["2", "3+1", "3+1 (14hp)", "2d8"],
    15: ["4", "5+3", "4**"],
    13: ["6", "7+7", "7 to 9"],
    12: ["8", "9+1"],
    10: ["10", "11+2"],
    9: ["12", "13+4", "12+1d6+1"],
    8: ["14", "15+1"],
    7: ["16", "36"],
}


@pytest.mark.parametrize(("text", "thac0"), [(t, n) for n, texts in THAC0.items() for t in texts])
def test_thac0_from_hit_dice(text, thac0):
    assert thac0_from_hit_dice(text) == thac0


@pytest.mark.parametrize("text", ["", "special", "45-75 hit points", "50 hp"])
def test_what_is_not_hit_dice(text):
    with pytest.raises(UnawaresError, match="is not a number of hit dice"):
        thac0_from_hit_dice(text)


@pytest.mark.parametrize(
    ("text", "damage", "attacks"),
    [
        ("2–8", "2-8", None),
        ("1-3/1-3/1-6", "1-3/1-3/1-6", None),
        ("1d8 + 1", "1d8+1", None),
        ("1d6 claw, 1d8 bite", "1d6/1d8", None),
        ("2 × claw (1d4), 1 × bite (1d8)", "1d4/1d4/1d8", 3),
        ("2 claws (1d3) and bite (1d6)", "1d3/1d3/1d6", 3),
        ("1-4 (x2)/2-12", "1-4/1-4/2-12", 3),
        ("2 points", "2", None),
        ("Nil", None, 0),
    ],
)
def test_a_whole_routine_needs_no_note(text, damage, attacks):
    assert read_damage(text) == (damage, attacks, ())


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("2d4 or by weapon", "2d4"),
        ("by weapon or 1-6", "1-6"),
        ("1 + poison", "1"),
        ("3-18 (+1-4 acid)", "3-18"),
        ("1d6 + 1d4 fire", "1d6"),
        ("1d6+1 plus paralysis for 2-8 turns", "1d6+1"),
        ("[2 × claw (1d8), 1 × bite (4d8)] or breath", "1d8/1d8/4d8"),
    ],
)
def test_what_is_left_out_is_noted(text, damage):
    found = read_damage(text)
    assert (found.damage, found.notes) == (damage, (f"damage '{text}' is taken as {damage}.",))


def test_damage_without_dice():
    assert read_damage("by weapon") == (
        None,
        None,
        ("no dice were found in the damage 'by weapon'.",),
    )


TEXTS = st.text() | st.text("0123d-+/x×(), or½", max_size=20)


@given(TEXTS)
def test_any_damage_is_read_or_refused(text):
    try:
        damage = read_damage(text).damage
    except UnawaresError as error:
        assert error.problems
    else:
        assert damage is None or DAMAGE.read(damage) == damage


@given(TEXTS)
def test_any_hit_dice_are_read_or_refused(text):
    try:
        assert thac0_from_hit_dice(text) in THAC0
    except UnawaresError as error:
        assert error.problems
