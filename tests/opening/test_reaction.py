"""The foes' reaction, by each game's own table."""

from fractions import Fraction as F

import gurps_helpers as g
import pytest
from dnd_helpers import ODND, PLAIN, aware, d, exact, fig, finish, having, meet, odds, side
from opening_helpers import FIFTH, SEGMENTS, asked, told

import unawares

TOP = 999
TWO_D6, THREE_D6, TWO_D10 = ("2d6", 2 @ d(6)), ("3d6", 3 @ d(6)), ("2d10", 2 @ d(10))
# Each word, under the highest total that gives it.
FIRST_EDITION = {5: "very hostile", 25: "hostile", 45: "unfavourable", 55: "neutral"}
FIRST_EDITION |= {75: "favourable", 95: "friendly", TOP: "very friendly"}
GURPS = {0: "disastrous", 3: "very bad", 6: "bad", 9: "poor", 12: "neutral", 15: "good"}
GURPS |= {18: "very good", TOP: "excellent"}
BY_MANNER = {
    "friendly": {7: "friendly", 11: "indifferent", 15: "cautious", 18: "threatening"},
    "indifferent": {6: "friendly", 11: "indifferent", 14: "cautious", 18: "threatening"},
    "threatening": {3: "friendly", 9: "cautious", 15: "threatening"},
    "hostile": {5: "flight", 8: "cautious", 12: "threatening"},
}
BY_MANNER = {manner: bands | {TOP: "hostile"} for manner, bands in BY_MANNER.items()}
TABLES = {
    **dict.fromkeys(ODND, (TWO_D6, {5: "negative", 8: "uncertain", TOP: "positive"})),
    **dict.fromkeys(SEGMENTS, (("d100", d(100)), FIRST_EDITION)),
    "add2e": (TWO_D10, BY_MANNER["indifferent"]),
    "bx": (
        TWO_D6,
        {2: "attacks", 5: "hostile", 8: "uncertain", 11: "indifferent", TOP: "friendly"},
    ),
    "becmi": (
        TWO_D6,
        {3: "attacks", 6: "aggressive", 9: "cautious", 11: "neutral", TOP: "friendly"},
    ),
    "basic-fantasy": (
        TWO_D6,
        {2: "attacks", 7: "unfavourable", 11: "favourable", TOP: "very favourable"},
    ),
    "acks": (
        TWO_D6,
        {2: "hostile", 5: "unfriendly", 8: "neutral", 11: "indifferent", TOP: "friendly"},
    ),
    **dict.fromkeys(g.ALL_RULES, (THREE_D6, GURPS)),
}
# For Charisma 3 to 18.
BY_ABILITY = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
CHARISMA = {
    **{r: [-25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 25, 30, 35] for r in SEGMENTS},
    "add2e": [-5, -4, -3, -2, -1, 0, 0, 0, 0, 0, 1, 2, 3, 5, 6, 7],
    "bx": [-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2],
    "basic-fantasy": BY_ABILITY,
    "acks": BY_ABILITY,
}


def word(bands, total):
    return next(result for highest, result in bands.items() if total <= highest)


def expected(rules, friendlier=0, bands=None):
    (_, die), usual = TABLES[rules]
    shift = -friendlier if rules == "add2e" else friendlier
    return exact(die.map(lambda total: word(bands or usual, total + shift)))


def reactions(rules, *party, manner=None, **keys):
    party = aware(*party, **({"manner": manner} if manner else {}))
    return dict(odds(rules, party, aware(), reaction=True, distance=60, **keys).reaction)


@pytest.mark.parametrize("rules", TABLES)
def test_the_reaction_is_the_last_die_and_joins_the_verdict(rules):
    (name, die), bands = TABLES[rules]
    scene = meet(rules, reaction=True)
    before = finish(rules, [])
    edges = {n for top in bands for n in (top, top + 1) if n in die}
    for total in edges:
        ruling = unawares.roll(scene, dice=[*before.entries, f"{name}:{total}"], seed=0)
        assert asked(ruling) == [*asked(before), name]
        assert ruling.reaction == word(bands, total)
        assert ruling.reaction in ruling.verdict.lower()


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("modifier", [-4, 0, 3])
def test_the_odds_of_each_reaction_and_a_positive_modifier_is_friendlier(rules, modifier):
    assert reactions(rules, reaction_modifier=modifier) == expected(rules, modifier)


def test_a_bx_party_is_attacked_once_in_36():
    thirty_sixths = {"attacks": 1, "hostile": 9, "uncertain": 16, "indifferent": 9, "friendly": 1}
    assert reactions("bx") == {result: F(n, 36) for result, n in thirty_sixths.items()}


@pytest.mark.parametrize("rules", CHARISMA)
def test_charisma_adjusts_the_reaction(rules):
    for score, bonus in enumerate(CHARISMA[rules], 3):
        assert reactions(rules, fig(cha=score)) == expected(rules, bonus), score


@pytest.mark.parametrize("rules", [*ODND, "becmi", *g.ALL_RULES])
def test_charisma_does_not_count_in_odnd_becmi_or_gurps(rules):
    assert reactions(rules, fig(cha=18)) == expected(rules)


@pytest.mark.parametrize("manner", BY_MANNER)
def test_in_2e_the_partys_manner_picks_the_column(manner):
    assert reactions("add2e", manner=manner) == expected("add2e", bands=BY_MANNER[manner])


def test_the_speaker_is_the_leader_or_else_the_first_figure():
    assert reactions("bx", fig(cha=3), having("leader", cha=18)) == expected("bx", 2)
    assert reactions("bx", fig(cha=3), fig(cha=18)) == expected("bx", -2)


@pytest.mark.parametrize("rules", ["odnd", "add1e", "bx", "gurps"])
def test_there_is_no_reaction_unless_it_is_asked_for(rules):
    assert (odds(rules).reaction, finish(rules, []).reaction) == (None, None)


@pytest.mark.parametrize("rules", TABLES)
def test_mindless_foes_do_not_roll(rules):
    foes = having("mindless")
    ruling = finish(rules, [], PLAIN, foes, reaction=True)
    assert (ruling.reaction, odds(rules, PLAIN, foes, reaction=True).reaction) == (None, None)
    assert asked(ruling) == asked(finish(rules, [], PLAIN, foes))


def test_odnd_foes_who_hold_back_have_already_rolled():
    foes = side(having("intelligent"), conditions=["outmatched"])
    ruling = finish("odnd", [1, 6, 3, 9], PLAIN, foes, reaction=True)
    assert (asked(ruling), ruling.reaction) == (["d6", "d6", "d3", "2d6"], "positive")
    assert dict(odds("odnd", PLAIN, foes, reaction=True).reaction) == expected("odnd")


@pytest.mark.parametrize("rules", FIFTH)
def test_5e_has_no_reaction_roll_and_says_so(rules):
    ruling = finish(rules, [], reaction=True)
    assert (ruling.reaction, odds(rules, reaction=True).reaction) == (None, None)
    assert "reaction" in told(ruling)
