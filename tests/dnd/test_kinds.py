"""The built-in chances of races, classes and creatures, edition by edition."""

from fractions import Fraction as F

import pytest
from dnd_helpers import ODND, PLAIN, chance, check, fig, having, side

ELF, HALFLING = fig("elf"), fig("halfling")
MAILED_ELF, MAILED_HALFLING = fig("elf", armour="chain"), fig("halfling", armour="studded")
DOOR = ["door"]

# The party's chance against each foe: in sixths up to Blackmoor and in B/X, then as a check.
# The revision has 75% halfway between 4 in 6 and 5 in 6, and so takes the lower.
SURPRISES = {
    # name: (foes, odnd, greyhawk, blackmoor, bx, add1e, revised, add2e in percent)
    "elf": (ELF, 2, 2, 2, 2, "4 in 6", "3 in 6", 70),
    "elf in leather": (fig("elf", armour="leather"), 2, 2, 2, 2, "4 in 6", "3 in 6", 70),
    "elf in metal": (MAILED_ELF, 2, 2, 2, 2, "2 in 6", "2 in 6", 30),
    "elf at a door": (side(ELF, conditions=DOOR), 2, 2, 2, 2, "2 in 6", "3 in 6", 50),
    "half-elf": (fig("half-elf"), 2, 2, 2, 2, "2 in 6", "2 in 6", 30),
    "halfling": (HALFLING, 2, 2, 3, 2, "4 in 6", "3 in 6", 70),
    "hobbit": (fig("hobbit"), 2, 2, 3, 2, "4 in 6", "3 in 6", 70),
    "halfling in metal": (MAILED_HALFLING, 2, 2, 3, 2, "2 in 6", "2 in 6", 30),
    "halfling at a door": (side(HALFLING, conditions=DOOR), 2, 2, 3, 2, "2 in 6", "3 in 6", 50),
    "ranger": (fig("ranger"), 2, 2, 2, 2, "3 in 6", "3 in 6", 30),
    "elf ranger": (fig("elf ranger"), 2, 2, 2, 2, "4 in 6", "3 in 6", 70),
    "mailed elf ranger": (fig("elf ranger", armour="plate"), 2, 2, 2, 2, "3 in 6", "3 in 6", 30),
    "monk": (fig("monk", level=9), 2, 2, 2, 2, "2 in 6", "2 in 6", 30),
    "bugbear": (fig("bugbear"), 2, 3, 3, 3, "3 in 6", "3 in 6", 60),
    "undead by trait": (having("undead"), 2, 2, 3, 2, "2 in 6", "3 in 6", 30),
    "undead by kind": (fig("skeleton"), 2, 2, 3, 2, "2 in 6", "3 in 6", 30),
    "golem": (fig("stone golem"), 2, 2, 2, 2, "2 in 6", "3 in 6", 30),
    "cat": (fig("cat"), 2, 2, 2, 2, "2 in 6", "3 in 6", 30),
    "any other cat": (fig("panther"), 2, 2, 2, 2, "2 in 6", "3 in 6", 30),
    "big cat": (fig("tiger"), 2, 2, 2, 4, "2 in 6", "3 in 6", 30),
    "silent": (having("silent"), 2, 2, 3, 2, "3 in 6", "3 in 6", 50),
    "troglodyte": (fig("troglodyte"), 2, 2, 2, 4, "4 in 6", "4 in 6", 60),
    "greenhag": (fig("greenhag"), 2, 2, 2, 2, "5 in 6", "5 in 6", 83),
    "unseen greenhag": (fig("greenhag", "invisible"), 2, 2, 2, 2, "19 in 20", "19 in 20", 95),
    "piercer": (fig("piercer"), 2, 2, 2, 2, "95 in 100", "19 in 20", 95),
    "aerial servant": (fig("aerial servant"), 2, 2, 2, 2, "4 in 6", "4 in 6", 67),
    "invisible stalker": (fig("invisible stalker"), 2, 2, 2, 5, "5 in 6", "5 in 6", 83),
    "drow": (fig("drow"), 2, 2, 2, 2, "75 in 100", "4 in 6", 75),
    "svirfneblin": (fig("svirfneblin"), 2, 2, 2, 2, "9 in 10", "9 in 10", 90),
    "duergar": (fig("duergar"), 2, 2, 2, 2, "3 in 6", "3 in 6", 50),
}


@pytest.mark.parametrize("name", SURPRISES)
def test_chance_to_surprise(name):
    foes, odnd, greyhawk, blackmoor, bx, first, revised, second = SURPRISES[name]
    sixths = [odnd, greyhawk, blackmoor, blackmoor, bx]
    assert [check(rules, PLAIN, foes) for rules in (*ODND, "bx")] == [f"{n} in 6" for n in sixths]
    assert check("add1e", PLAIN, foes) == first
    # Without this, an aerial servant needs no roll.
    assert check("add1e-revised", side(conditions=["detects invisible"]), foes) == revised
    assert chance("add2e", PLAIN, foes) == F(second, 100)


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("elf", "2 in 6", 30),
        ("ranger", "1 in 6", 30),
        ("greenhag", "1 in 20", 5),
        ("drow", "1 in 8", 10),
        ("svirfneblin", "1 in 12", 8),
        ("duergar", "1 in 10", 10),
        ("drow ranger", "1 in 8", 10),
    ],
)
def test_chance_to_be_surprised(kind, first, second):
    assert check("add1e", fig(kind)) == check("add1e-revised", fig(kind)) == first
    assert chance("add2e", fig(kind)) == F(second, 100)
    assert check("odnd-blackmoor", fig(kind)) == check("bx", fig(kind)) == "2 in 6"


@pytest.mark.parametrize(
    ("level", "expected"),
    [(2, "2 in 6"), (3, "1 in 6"), (4, "1 in 6"), (5, "1 in 8"), (6, "1 in 8"), (7, "1 in 10")],
)
def test_a_monk_is_hard_to_surprise_from_blackmoor_on(level, expected):
    assert check("odnd-blackmoor", fig("monk", level=level)) == expected
    assert check("odnd-greyhawk", fig("monk", level=level)) == "2 in 6"


@pytest.mark.parametrize(
    ("level", "expected"),
    [(1, "2 in 6"), (2, "32 in 100"), (9, "18 in 100"), (17, "2 in 100"), (20, "2 in 100")],
)
def test_a_1e_monk_gains_two_percent_a_level(level, expected):
    assert check("add1e", fig("monk", level=level)) == expected


@pytest.mark.parametrize(("level", "expected"), [(5, "2 in 6"), (6, "1 in 6"), (12, "1 in 8")])
def test_a_revised_monk_takes_the_nearest_rung(level, expected):
    # 26% is nearer a third, 24% nearer a sixth, and 12% nearest an eighth.
    assert check("add1e-revised", fig("monk", level=level)) == expected


def test_a_2e_monk_is_ordinary():
    assert chance("add2e", fig("monk", level=9)) == F(3, 10)


@pytest.mark.parametrize(
    ("foes", "place", "terrain", "expected"),
    [
        (ELF, "wilderness", "forest", "4 in 6"),
        (ELF, "wilderness", "light forest", "4 in 6"),
        (ELF, "wilderness", "scrub", "3 in 6"),
        (ELF, "dungeon", "forest", "3 in 6"),
        (MAILED_ELF, "wilderness", "forest", "2 in 6"),
        (HALFLING, "wilderness", "forest", "3 in 6"),
    ],
)
def test_a_revised_elf_is_also_unseen_in_a_forest(foes, place, terrain, expected):
    assert check("add1e-revised", PLAIN, foes, place=place, terrain=terrain) == expected


def test_typed_camouflage_replaces_the_troglodytes_own():
    assert chance("add2e", PLAIN, fig("troglodyte", camouflage=1)) == F(4, 10)
    assert chance("add2e", PLAIN, fig("troglodyte", camouflage=0)) == F(3, 10)
