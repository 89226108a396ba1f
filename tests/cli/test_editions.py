"""What only some rules give: reactions, surprise that costs no time, and files of rules."""

import csv
import io
import json

import pytest
from support import as_json, output, refusal

AMBUSH = ["Ann wis 6, Bob wis 20", "goblin, ambush", "--rules", "dnd5e-2024"]
# Stealth 12+6 beats both; 5" apart; then two dice each for initiative.
AMBUSH_DICE = ["--dice", "12,5,9,14,16,2,3,11"]
BX = ["fighter", "orc", "--rules", "bx", "--reaction"]


def table(*words):
    return list(csv.DictReader(io.StringIO(output(*words, "--format", "csv", "--exact"))))


@pytest.mark.parametrize("form", ["text", "markdown"])
@pytest.mark.parametrize("command", [["odds"], ["compare"], ["sweep", "--vary", "foes.count=1"]])
def test_the_odds_of_a_reaction_are_shown_when_asked_for(command, form):
    # 2d6 comes to 6, 7 or 8 in 16 ways of 36.
    text = output(*command, *BX, "--format", form)
    assert "uncertain" in text
    assert "44.4%" in text
    assert "uncertain" not in output(*command, *BX[:-1], "--format", form)


def test_a_reaction_is_in_every_csv():
    (row,) = [row for row in table("odds", *BX) if row["outcome"] == "uncertain"]
    assert (row["measure"], row["value"]) == ("reaction", "4/9")
    assert [row["reaction.uncertain"] for row in table("compare", *BX)] == ["", "4/9"]
    assert table("sweep", *BX, "--vary", "foes.count=1")[0]["reaction.uncertain"] == "4/9"
    assert table("roll", *BX, "--dice", "6,6,7,1,2,12")[0]["reaction"] == "friendly"


def test_two_dice_for_one_roll_share_a_line():
    text = output("roll", *AMBUSH, *AMBUSH_DICE)
    assert "Ann rolled 9 and 14 for initiative with disadvantage: 9 counts" in " ".join(
        text.split()
    )
    assert "of 2" not in text


def test_surprise_that_costs_no_time_has_no_table_of_time_but_is_in_the_csv():
    assert "Time lost" not in output("odds", *AMBUSH)
    rows = table("roll", *AMBUSH, *AMBUSH_DICE)
    assert [(row["lost"], row["surprised"]) for row in rows] == [("0", "1"), ("0", "1"), ("0", "0")]


def test_odds_show_a_count_in_dice_as_dice_and_weigh_it_by_its_mean():
    who = ["fighter", "2d4 orcs, 5 goblins dex 18"]
    assert all("Orc ×2d4" in half for half in output("odds", *who).split("Time lost"))
    # Five orcs on average lose half a segment each, and the five goblins none.
    assert table("compare", *who, "--rules", "add1e")[1]["mean_lost"] == "1/4"


def test_a_ruleset_printed_as_yaml_rules_as_it_does(folder):
    folder({"ours.yaml": output("rules", "bx", "--format", "yaml")})
    ours, theirs = (as_json("odds", "elf", "6 bugbears", "--rules", r) for r in ("ours.yaml", "bx"))
    assert ours["sides"] == theirs["sides"]
    assert "name the ruleset" in refusal("rules", "--format", "yaml")


def test_the_schema_of_a_ruleset_has_its_parts():
    assert "parts" in json.loads(output("schema", "ruleset"))["properties"]


def test_the_bestiary_gives_a_kind_under_the_rules_asked_for():
    assert "surprises 3 in 6" in output("bestiary", "bugbear", "--rules", "ose")
    assert "Stealth +6" in output("bestiary", "bugbear", "--rules", "dnd5e-2014")
    assert "Stealth" not in output("bestiary", "bugbear", "--rules", "bx")
