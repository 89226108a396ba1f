"""`roll --ask`: a question for each die."""

import io
import json
import re
import shlex

import pytest
from click.testing import CliRunner
from gurps_helpers import DRIVE_BY, EXAMPLES

from unawares.cli import main

HEROES = [str(DRIVE_BY)]
ORCS = ["fighter", "6 orcs", "--rules", "add1e"]
# These cost the three heroes 1, 2 and 6 turns.
DICE = ["10", "16", "3", "9", "11", "12", "8"]
CTRL_C = "\x03"
BOTH_GAMES = pytest.mark.parametrize(
    ("who", "answer"), [(HEROES, "10"), (ORCS, "2")], ids=["gurps", "add1e"]
)


class Keyboard(io.BytesIO):
    """Gives one line to each read, and interrupts as a terminal does at Ctrl-C."""

    def isatty(self):
        return self.is_a_terminal

    def read1(self, size=-1):
        line = self.readline(size)
        if CTRL_C.encode() in line:
            raise KeyboardInterrupt
        return line


def run(words, *answers, terminal=False):
    typed = Keyboard("".join(f"{answer}\n" for answer in answers).encode())
    typed.is_a_terminal = terminal
    return CliRunner().invoke(main, words, input=typed, catch_exceptions=False)


def ask(who, *answers, **how):
    return run(["roll", *who, "--ask", "--format", "json"], *answers, **how)


def ruling(result):
    return json.loads(result.stdout)


def faces(result):
    return [roll["face"] for roll in ruling(result)["dice"]]


def losses(result, side=0):
    return [each["lost"] for each in ruling(result)["sides"][side]["figures"]]


def prompts(result):
    return re.findall(r"^(\w+)> ", result.stderr, re.MULTILINE)


def printed_command(result):
    (command,) = re.findall(r"^unawares (roll .*)$", result.output, re.MULTILINE)
    return shlex.split(command)


def test_the_drive_by_plays_out_from_typed_results():
    result = ask(HEROES, *DICE)
    assert result.exit_code == 0
    assert prompts(result) == ["3d6", "3d6", "d6", "3d6", "3d6", "3d6", "3d6"]
    assert losses(result) == [1, 2, 6]
    assert ruling(result)["next"] is None


def test_a_dnd_encounter_plays_out_from_typed_results():
    # The party's 2 costs it 2 segments, the orcs' 5 nothing, and 3" is 30 ft.
    result = ask(ORCS, "2", "5", "3", "1", "6")
    assert prompts(result) == ["d6", "d6", "d3", "d6", "d6"]
    assert (losses(result, 0), losses(result, 1)) == ([2], [0] * 6)
    assert [ruling(result)[key] for key in ("distance_ft", "first", "next")] == [30, "Foes", None]


@pytest.mark.parametrize(
    ("who", "words"), [(HEROES, ("3d6", "Vigilante", "20")), (ORCS, ("d6", "Party", "2 or less"))]
)
def test_a_question_says_which_die_for_whom_and_against_what(who, words):
    lines = ask(who).stderr.splitlines()
    assert any(all(word in line for word in words) for line in lines)


@pytest.mark.parametrize(
    "rules",
    [
        *("odnd", "odnd-greyhawk", "odnd-blackmoor", "odnd-eldritch"),
        *("add1e", "add1e-revised", "add2e", "bx"),
        *("gurps", "dfrpg", "gurps-margins", "gurps-two-step"),
    ],
)
def test_empty_lines_roll_the_seeds_own_dice_under_every_ruleset(rules):
    who = ["fighter", "2 orcs", "--rules", rules, "--seed", "7"]
    asked, rolled = ask(who, *[""] * 60), run(["roll", *who, "--format", "json"])
    assert len(prompts(asked)) == len(faces(asked)) > 0
    assert faces(asked) == faces(rolled)
    assert ruling(asked)["sides"] == ruling(rolled)["sides"]


@BOTH_GAMES
def test_an_empty_line_rolls_one_die_and_says_what_fell(who, answer):
    result = ask(who, answer, "")
    assert len(faces(result)) == 2
    assert f"Rolled {faces(result)[1]}" in result.stderr


def test_the_ruling_remembers_which_dice_the_program_rolled():
    result = ask(HEROES, "10", "", "3")
    assert [roll["by"] for roll in ruling(result)["dice"]] == ["table", "program", "table"]


def test_undo_takes_back_one_answer_at_a_time():
    result = ask(HEROES, "10", "4", "6", "undo", "UNDO", *DICE[1:])
    assert faces(result) == [int(each) for each in DICE]
    assert losses(result) == [1, 2, 6]


def test_undo_takes_back_a_dnd_surprise():
    result = ask(ORCS, "2", "undo", "6", "6")
    assert faces(result) == [6, 6]
    assert losses(result) == [0]


@BOTH_GAMES
def test_undo_with_nothing_to_take_back_asks_again(who, answer):
    assert faces(ask(who, "undo", answer)) == [int(answer)]


def test_undo_reaches_dice_given_on_the_command_line():
    assert faces(ask([*HEROES, "--dice", "10,16"], "undo", "5")) == [10, 5]


def test_out_ends_a_figures_rolls():
    result = ask(HEROES, "10", "out", "1", "10")
    assert ruling(result)["next"] is None
    assert [each["out"] for each in ruling(result)["sides"][0]["figures"]] == [False, True, False]


def test_undo_brings_back_a_figure_that_was_out():
    assert losses(ask(HEROES, "out", "undo", *DICE)) == [1, 2, 6]


def test_out_is_refused_for_a_sides_roll():
    result = ask(ORCS, "out", "2")
    assert prompts(result) == ["d6"] * 3
    assert faces(result) == [2]


@BOTH_GAMES
def test_rest_rolls_all_that_are_left(who, answer):
    result = ask(who, answer, "rest")
    assert len(prompts(result)) == 2
    assert ruling(result)["next"] is None
    first, *others = ruling(result)["dice"]
    assert (first["face"], first["by"]) == (int(answer), "table")
    assert {roll["by"] for roll in others} == {"program"}


@pytest.mark.parametrize(
    ("who", "mistake", "word"),
    [
        (HEROES, "2", "cannot"),
        (HEROES, "19", "cannot"),
        (HEROES, "d6:4", "wrong die"),
        (HEROES, "ten", "not a roll"),
        (HEROES, "4,4", "not a roll"),
        (ORCS, "0", "cannot"),
        (ORCS, "7", "cannot"),
        (ORCS, "d20:4", "wrong die"),
    ],
)
def test_a_mistake_is_explained_and_the_die_is_asked_for_again(who, mistake, word):
    result = ask(who, mistake, "5")
    assert result.exit_code == 0
    assert word in result.stderr
    assert faces(result) == [5]


@pytest.mark.parametrize("answer", ["6", "d20:6"])
def test_an_unusual_die_need_not_be_named_since_the_question_names_it(answer):
    result = ask([str(EXAMPLES / "add1e-greenhag.yaml")], answer)
    assert prompts(result)[0] == "d20"
    assert losses(result) == [6]


STOPS = pytest.mark.parametrize(
    ("stop", "status"), [([], 0), (["quit"], 0), ([CTRL_C], 130)], ids=["end", "quit", "ctrl-c"]
)


@STOPS
def test_stopping_prints_what_is_settled_and_the_next_die(stop, status):
    result = ask(HEROES, *DICE[:4], *stop)
    assert result.exit_code == status
    assert losses(result) == [1, 2, None]
    assert ruling(result)["next"]["who"] == "Joe"


@STOPS
def test_the_printed_command_resumes_the_drive_by(stop, status):
    resumed = run(printed_command(ask(HEROES, *DICE[:4], *stop)), *DICE[4:])
    assert len(prompts(resumed)) == 3
    assert losses(resumed) == [1, 2, 6]


def test_the_printed_command_keeps_the_rules_the_settings_and_rolled_counts():
    who = ["fighter", "2d4 orcs", "--rules", "bx", "--set", "place=wilderness"]
    stopped = ask(who, "7", "1", CTRL_C, terminal=True)
    resumed = run(printed_command(stopped), "5", "4", "6", "1")
    # Outdoors and surprised, 4" is 40 yd.
    assert [ruling(resumed)[key] for key in ("rules", "distance_ft", "next")] == ["bx", 120, None]
    assert losses(resumed) == [1]
    assert len(losses(resumed, 1)) == len(losses(stopped, 1)) == 7


def test_a_count_in_dice_is_asked_for_first_and_can_be_taken_back():
    result = ask(["fighter", "2d4 orcs, 1d3 kobolds"], "9", "5", "undo", "6", "2", terminal=True)
    assert re.findall(r"(\w+)> ", result.stderr) == ["2d4", "2d4", "d3", "2d4", "d3", "d6"]
    assert "9 cannot be rolled" in result.stderr
    assert len(losses(result, 1)) == 6 + 2


def test_answers_that_a_script_pipes_in_are_never_taken_for_a_count():
    assert faces(ask(["fighter", "2d4 orcs"], "5", "6")) == [5, 6]


def test_an_empty_line_rolls_the_seeds_own_count():
    who = ["fighter", "3d10 orcs", "--seed", "7"]
    rolled = run(["roll", *who, "--format", "json"])
    assert len(losses(ask(who, "", terminal=True), 1)) == len(losses(rolled, 1))


def test_the_printed_command_keeps_the_flags():
    flags = ["--reaction", "--brief", "--strict", "--exact", "--ask"]
    stopped = run(
        ["roll", "fighter", "2d4 orcs", "--format", "markdown", *flags], "3", "2", terminal=True
    )
    command = printed_command(stopped)
    assert {*flags, "markdown"} <= set(command)
    assert command[command.index("--counts") + 1] == "3"


def test_who_was_understood_and_any_warning_come_before_the_first_die():
    said = ask(["fighter", "3 blorps"]).stderr
    assert said.index("×3") < said.index("Warning: 'blorp") < said.index("d6>")


def test_strict_refuses_before_any_die_is_asked_for():
    result = ask(["fighter", "3 blorps", "--strict"], "2")
    assert (result.exit_code, prompts(result)) == (2, [])


@pytest.mark.parametrize(
    ("answers", "lost"),
    [
        (["out Joe", "9"], 2),
        (["9", "OUT  joe in turn 2"], 2),
        (["9", "out@3"], 3),
        (["9", "out"], 4),
    ],
)
def test_a_frozen_figure_can_be_put_out_at_any_turn(answers, lost):
    # Joe is frozen for 3 turns. Another rolls in turn 2, and then Joe in turn 4.
    result = ask(HEROES, "10", "16", "3", *answers)
    assert prompts(result) == ["3d6", "3d6", "d6", "3d6", "3d6"]
    assert losses(result) == [1, 2, lost]
    assert ruling(run(printed_command(result)))["sides"] == ruling(result)["sides"]


def test_putting_out_someone_unknown_names_the_helpless():
    result = ask(HEROES, "10", "16", "3", "out Jo")
    assert "Did you mean 'Joe'?" in " ".join(result.stderr.split())


def test_the_printed_command_keeps_ties_rolled_dice_and_figures_that_are_out():
    who = ["Ann, Bob, Cy, Di", "Zed", "--rules", "gurps", "--set", "party.conditions+=unready"]
    stopped = ask(who, "", "out", "4")
    resumed = run(printed_command(stopped))
    assert faces(resumed) == faces(stopped)
    for key in ("turn_sequence", "sides", "next"):
        assert ruling(resumed)[key] == ruling(stopped)[key]


def test_in_text_the_verdict_is_the_first_line_of_standard_output():
    result = run(["roll", *HEROES, "--ask"], "10", CTRL_C)
    assert "Heroes" in result.stdout.splitlines()[0]
    assert "3d6>" not in result.stdout
    finished = run(printed_command(result), *DICE[1:])
    assert "6 turns" in finished.stdout.split("\n\n")[0]


def test_a_finished_ruling_prints_the_command_that_repeats_it():
    result = ask(HEROES, "10", "rest")
    again = run(printed_command(result))
    assert prompts(again) == []
    assert (faces(again), losses(again)) == (faces(result), losses(result))


@pytest.mark.parametrize("who", [["-", "6 orcs"], [*ORCS, "--no-finish"]])
def test_asking_is_refused_where_it_cannot_work(who):
    result = ask(who, "fighter")
    assert result.exit_code == 2
    assert "--ask" in result.stderr
