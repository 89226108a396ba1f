"""AD&D 1st edition, by the DMG."""

from fractions import Fraction as F

import icepool
import pytest
from dnd_helpers import (
    PLAIN,
    aware,
    check,
    d,
    doing,
    exact,
    fig,
    finish,
    having,
    lost,
    odds,
    play,
    purposes,
    said,
)

SURE = aware(fig(surprises="always"))
REACTIONS = {1: -3, 3: -3, 4: -2, 5: -1, 6: 0, 15: 0, 16: 1, 17: 2, 18: 3, 20: 3}
REACTIONS |= {21: 4, 23: 4, 24: 5, 25: 5}


def losses(face, party, **keys):
    return lost(play("add1e", [face], party, SURE, **keys))[0]


def test_a_figure_loses_the_surprise_number_less_its_reaction():
    party = [fig(dex=score) for score in REACTIONS]
    assert losses(6, party) == [6 - reaction for reaction in REACTIONS.values()]


def test_a_figure_never_loses_less_than_nothing():
    assert losses(1, fig(dex=18)) == [0]


@pytest.mark.parametrize("load", ["heavy", "encumbered"])
def test_a_load_cancels_a_bonus_but_not_a_penalty(load):
    assert losses(2, [fig(dex=score, load=load) for score in (17, 10, 4)]) == [2, 2, 4]


def test_dexterity_never_causes_surprise():
    assert lost(play("add1e", [3, 3], fig(dex=3))) == ([0], [0])


def test_option_cap_limits_each_loss_after_dexterity():
    party = [fig(dex=3), PLAIN, fig(dex=16), fig(dex=18)]
    assert losses(5, party, options={"cap": 3}) == [3, 3, 3, 2]


def test_option_dex_reaction_changes_only_the_scores_that_it_names():
    party = [fig(dex=score) for score in (13, 15, 17, 18, 19)]
    options = {"dex_reaction": {"13-15": 1, "18": 4}}
    assert losses(5, party, options=options) == [4, 4, 3, 1, 2]


@pytest.mark.parametrize(
    ("combine", "surprises", "surprised", "expected"),
    [
        ("percent", "9 in 10", "1 in 8", "69 in 100"),  # 90 + 12.5 - 33.3
        ("percent", "5 in 6", "1 in 6", "4 in 6"),
        ("percent", "9 in 10", "2 in 6", "9 in 10"),
        ("scale", "19 in 20", "1 in 6", "10 in 20"),  # 19 × 1/2, rounded up
        ("scale", "4 in 6", "1 in 8", "2 in 6"),  # 4 × 3/8, rounded up
        ("scale", "2 in 6", "1 in 8", "1 in 8"),
    ],
)
def test_option_combine(combine, surprises, surprised, expected):
    party, foes = fig(surprised=surprised), fig(surprises=surprises)
    assert check("add1e", party, foes, options={"combine": combine}) == expected


def test_a_free_segment_allows_melee_readied_missiles_or_a_quick_spell():
    ruling = finish("add1e", [2], PLAIN, aware(PLAIN, having("missile ready")), distance=10)
    assert doing(ruling, "F1") == ["free", "free"]
    assert all(word in ruling.timeline.legend["free"] for word in ("melee", "spell"))
    assert "3 times" in ruling.timeline.legend[doing(ruling, "F2")[0]]


def test_distance_in_a_dungeon_goes_by_the_dice_even_if_nobody_loses_time():
    neither = (d(6) > 2) & (d(6) > 2)
    result = odds("add1e", fig(dex=18), fig(dex=18))
    assert result.party.any_surprised == 0
    assert dict(result.distance_ft) == exact(neither.if_else(d(6) + 4, d(3)) * 10)


@pytest.mark.parametrize(
    ("terrain", "faces"),
    [
        ("open", [1, 2, 3, 4]),
        ("scrub", [1, 2, 2, 3]),
        ("marsh", [1, 1, 2, 3]),
        ("light forest", [0, 1, 2, 3]),
        ("forest", [0, 1, 2, 3]),
    ],
)
def test_distance_outdoors_is_6d4_by_terrain_less_the_higher_surprise_number(terrain, faces):
    number = icepool.Die([1, 2, 0, 0, 0, 0])
    inches = 6 @ icepool.Die(faces) - icepool.highest(number, number)
    result = odds("add1e", place="wilderness", terrain=terrain)
    assert dict(result.distance_ft) == exact(inches.map(lambda n: 30 * max(0, n)))


@pytest.mark.parametrize(("total", "feet"), [(6, 0), (9, 30), (10, 60)])
def test_an_inch_or_less_outdoors_is_a_confrontation(total, feet):
    ruling = finish("add1e", [2, 6, total], place="wilderness", terrain="forest")
    assert ruling.distance_ft == feet
    assert ("confrontation" in said(ruling)) == (feet <= 30)


def test_the_higher_d6_is_first_even_if_surprised():
    assert finish("add1e", [2, 6, 1, 5, 4]).first == "Party"


@pytest.mark.parametrize("rules", ["add1e", "add1e-revised"])
@pytest.mark.parametrize(("face", "seen"), [(3, False), (1, True)])
def test_a_fortress_is_far_off_short_of_a_two(rules, face, seen):
    ruling = play(rules, [face, 3], fig(dex=3), place="fortress")
    assert ruling.next is None
    assert (lost(ruling), ruling.first, ruling.distance_ft) == (([0], [0]), None, 3 * 2640)
    assert "seen" in ruling.verdict
    assert ("not seen" not in ruling.verdict) == seen


def test_on_a_two_the_occupants_of_a_fortress_are_outside():
    ruling = finish("add1e", [2, 3], place="fortress")
    assert (lost(ruling), ruling.distance_ft) == (([2], [0]), 90)
    assert purposes(ruling) == ["surprise", "distance", "initiative", "initiative"]


def test_a_settlement_is_a_fortress():
    result = odds("add1e", place="settlement")
    assert (result.party.any_surprised, result.foes.any_surprised) == (F(1, 6), 0)
    assert dict(result.distance_ft) == exact(
        d(6).map(lambda face: face == 2).if_else(d(3) * 30, d(10) * 2640)
    )
