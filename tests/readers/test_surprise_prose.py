import pytest
from hypothesis import given
from hypothesis import strategies as st

from unawares.errors import UnawaresError
from unawares.model.values import CHANCE
from unawares.readers.text.prose import read_surprise


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("surprise on 1-4", "4 in 6"),
        ("Surprises on a 1–4 (of a d6)", "4 in 6"),
        ("surprising its prey on a roll of 1-4 on 1d6", "4 in 6"),
        ("3-in-6 chance to surprise", "3 in 6"),
        ("Stealth (surprises with 1-3 on 1d6)", "3 in 6"),
        ("sur- prise oppo- nents on a 1-3", "3 in 6"),
        ("gains surprise on 1-19 on d20", "19 in 20"),
        ("surprises 7 in 8", "7 in 8"),
        ("surprise foes 50% of the time", "50%"),
        ("surprises on 01-75", "75%"),
        ("surprises on a roll of 01-05 on d100", "5%"),
        ("90% surprise", "90%"),
        ("always surprises", "always"),
        ("−4 to opponents' surprise rolls", "-4"),
        ("Foes suffer a -2 penalty to their surprise rolls", "-2"),
        ("victims are surprised on 1-5", "5 in 6"),
        ("surprise on 1, 2 or 3", "3 in 6"),
        ("surprises others four times out of six", "4 in 6"),
        ("Surprise: on a 1 to 5", "5 in 6"),
        ("poison 50%, surprise on 1-4, bite 1-6", "4 in 6"),
        ("cannot surprise", "never"),
        ("gains surprise automatically", "always"),
        ("takes prey by surprise on 1-4", "4 in 6"),
        ("surprises on 1-3 on an eight-sided die", "3 in 8"),
        ("surprises on 1-5 out of ten", "5 in 10"),
        ("surprises on one to four", "4 in 6"),
    ],
)
def test_its_chance_to_surprise(text, chance):
    assert read_surprise(text) == (chance, None, ())


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("surprised only on a 1", "1 in 6"),
        ("rarely (1 on 1d6) surprised", "1 in 6"),
        ("can only be surprised on a roll of 1", "1 in 6"),
        ("only surprised 1 in 10 times", "1 in 10"),
        ("surprised 10% of the time", "10%"),
        ("cannot be surprised", "never"),
        ("+2 bonus to its own surprise rolls", "+2"),
        ("surprised on a 1 on a d10", "1 in 10"),
        ("surprised on 1 (d8)", "1 in 8"),
        ("surprised 3 in 6", "3 in 6"),
        ("immune to surprise", "never"),
        ("impossible to surprise", "never"),
        ("never taken by surprise", "never"),
        ("nothing can surprise it", "never"),
        ("the chance of surprising it is 1 in 6", "1 in 6"),
        ("surprised only on a one", "1 in 6"),
        ("can’t be taken by surprise", "never"),
        ("opponents have a 1 in 6 chance of surprising it", "1 in 6"),
    ],
)
def test_its_chance_to_be_surprised(text, chance):
    assert read_surprise(text) == (None, chance, ())


@pytest.mark.parametrize(
    "text",
    [
        "surprises on 1-5, surprised only on 1",
        "surprised 1 in 6 surprises 5 in 6",
        "has a 1 in 6 chance of being surprised and a 5 in 6 chance to surprise",
        "It surprises on 1-5. It is itself surprised on a 1.",
    ],
)
def test_both_directions(text):
    assert read_surprise(text) == ("5 in 6", "1 in 6", ())


@pytest.mark.parametrize("lead", ["many eyes make them", "it is effectively", "they are thus"])
def test_impossible_to_surprise_is_its_own_chance_whatever_leads_to_it(lead):
    assert read_surprise(f"{lead} impossible to surprise")[:2] == (None, "never")


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("surprise on 1-4 in woods", "4 in 6"),
        ("always surprises if invisible", "always"),
        ("in snow, surprises on 1-5", "5 in 6"),
        ("surprises on 1-4 (1-2 through a door)", "4 in 6"),
        ("foes take -4 on surprise rolls, or -2 if it opens a door", "-4"),
    ],
)
def test_a_condition_is_repeated_in_a_note(text, chance):
    note = f"surprises {chance} is taken from '{text}'. Check that it holds here."
    assert read_surprise(text) == (chance, None, (note,))


def test_a_chance_that_always_holds_wins():
    found = read_surprise("Surprises on 1-5 in fog. Surprises on 1-3.")
    assert found.surprises == "3 in 6"
    assert found.notes == ("surprises 3 in 6 is used, and not 'surprises on 1-5 in fog'.",)


def test_a_vague_sentence_beside_a_clear_one_is_only_noted():
    found = read_surprise("It is seldom surprised. It is surprised only on a 1.")
    assert found.surprised == "1 in 6"
    assert found.notes == (
        "'it is seldom surprised' gives no chance of surprise, and is not used.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "seldom surprised",
        "surprise on a 1d4",
        "+4 bonus to their chance of surprise",
        "almost never surprised",
        "not always surprised",
        "does not surprise on 1-4",
        "90% likely not to be surprised",
        "50% chance to avoid surprise",
        "reduces the chance of being surprised by 1 in 10",
        "surprised 25% less often",
        "negates surprise",
        "surprise only on 1",
        "any creature below is surprised on 1-5",
        "-2 to surprise rolls",
        "surprises on 5-6",
        "surprises on a 3",
        "surprises on 1-8",
        "on a d8, surprises on 1-5",
        "surprised on 1 on percentile dice",
        "cannot surprise or be surprised",
        "surprises and is surprised on 1-3",
        "the character cannot be surprised",
        "surprises on 1-3 on 2d6",
    ],
)
def test_unclear_wording_says_what_to_type(text):
    with pytest.raises(UnawaresError, match=r"is unclear\. Type surprises 4 in 6"):
        read_surprise(text)


@pytest.mark.parametrize(
    "text",
    [
        "prefers to attack by surprise",
        "always attacks by surprise",
        "attacks by surprise for 1-6 damage",
        "+4 to hit when surprising",
        "when surprised it flees on 1-3",
        "surprised opponents take double damage",
    ],
)
def test_no_chance_is_given(text):
    note = f"'{text}' gives no chance of surprise, and is not used."
    assert read_surprise(text) == (None, None, (note,))


WORDS = "surprise surprises surprised surprise: on a 1 1-4 in 6 d8 50% -4 +2"
WORDS += " never foes' rolls , . ( ) if"


@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        found = read_surprise(text)
    except UnawaresError as error:
        assert error.problems
    else:
        assert all(chance is None or CHANCE.read(chance) == chance for chance in found[:2])
