"""Real dice, one at a time: the next question as data, and figures that are out."""

import json

import pytest
from click.testing import CliRunner
from gurps_helpers import DRIVE_BY, caught, encounter, example, figure, losses, play, turns

import unawares
from unawares.cli import main

PAIR = (figure("Ann", speed=6), figure("Bob"))


@pytest.mark.parametrize(
    ("given", "question", "settled"),
    [
        (0, ("3d6", "Vigilante", 1, 20), [None, None, None]),
        (1, ("3d6", "Sidekick", 1, 15), [1, None, None]),
        (2, ("d6", "Joe", 1, None), [1, None, None]),
        (3, ("3d6", "Sidekick", 2, 16), [1, None, None]),
        (4, ("3d6", "Joe", 4, 10), [1, 2, None]),
        (6, ("3d6", "Joe", 6, 10), [1, 2, None]),
    ],
)
def test_next_says_which_die_for_whom_and_against_what(given, question, settled):
    ruling = play(example("gurps-drive-by"), *(10, 16, 3, 9, 11, 12)[:given])
    ask = ruling.next
    assert (ask.die, ask.who, ask.turn, ask.target) == question
    assert (ask.lowest, ask.highest) == ((3, 18) if ask.die == "3d6" else (1, 6))
    assert ask.can_be_out
    assert losses(ruling) == settled


def test_the_command_line_gives_the_same_question_as_json():
    words = ["roll", str(DRIVE_BY), "--dice", "10", "--no-finish", "--format", "json"]
    data = json.loads(CliRunner().invoke(main, words).stdout)
    assert [data["next"][key] for key in ("die", "who", "target")] == ["3d6", "Sidekick", 15]
    assert [each["lost"] for each in data["sides"][0]["figures"]] == [1, None, None]


def test_the_program_rolls_whatever_the_table_leaves():
    ruling = unawares.roll(caught(*PAIR), dice=[10], seed=1)
    assert ruling.next is None
    assert [roll.by for roll in ruling.dice[:2]] == ["table", "program"]


def test_tied_figures_keep_their_order_as_the_list_of_dice_grows():
    scene = caught(*(figure(name) for name in ("Ann", "Bob", "Cy", "Di")))
    rulings = [unawares.roll(scene, dice=[10] * given, finish=False) for given in range(5)]
    assert len({ruling.turn_sequence for ruling in rulings}) == 1


@pytest.mark.parametrize("entry", [2, 19, "d6:4"])
def test_an_entry_that_cannot_answer_names_the_die_wanted(entry):
    with pytest.raises(unawares.UnawaresError, match="3d6 for Ann"):
        play(caught(*PAIR), entry)


def test_dice_left_over_are_an_error():
    with pytest.raises(unawares.UnawaresError, match="left over"):
        play(caught(*PAIR), 10, 10, 10)


def test_a_figure_that_is_out_rolls_no_more():
    ruling = play(caught(*PAIR), 17, 17, "out", 17, 3)
    assert ruling.next is None
    assert [roll.ask.who for roll in ruling.dice] == ["Ann", "Bob", "Bob", "Bob"]
    assert [each.out for each in ruling.sides[0].figures] == [True, False]
    assert losses(ruling)[1] == 3
    assert turns(ruling, "Ann") == ["stunned", "out", "out", "out"]


def test_out_takes_one_figure_of_an_entry_and_can_answer_a_freeze():
    ruling = play(caught(figure("Porter", count=2), unready=True), "out", 1, 10)
    assert ruling.next is None
    assert [each.out for each in ruling.sides[0].figures] == [True, False]
    assert losses(ruling)[1] == 2


def test_out_cannot_answer_a_sides_roll():
    assert not play(encounter()).next.can_be_out
    with pytest.raises(unawares.UnawaresError, match="d6 for Party"):
        play(encounter(), "out")


def test_a_frozen_figure_is_put_out_at_another_figures_roll():
    ruling = play(example("gurps-drive-by"), 10, 16, 3, "out:Joe", 9)
    assert (losses(ruling), ruling.next) == ([1, 2, 2], None)
    assert turns(ruling, "Joe")[:2] == ["frozen", "out"]
    assert "Joe out of the fight" in ruling.verdict


def test_a_frozen_figure_is_put_out_in_a_turn_that_had_no_roll():
    ruling = play(example("gurps-drive-by"), 10, 9, 6, "out@3")
    assert turns(ruling, "Joe")[:3] == ["frozen", "frozen", "out"]
    assert play(example("gurps-drive-by"), *ruling.entries).sides == ruling.sides
    with pytest.raises(unawares.UnawaresError, match="only from turn 2 to 7"):
        play(example("gurps-drive-by"), 10, 9, 6, "out@9")
