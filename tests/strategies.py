"""Random small encounters, for property tests."""

from hypothesis import strategies as st

from unawares.model.encounter import PLACES, TERRAINS
from unawares.model.figure import ARMOUR, LOADS
from unawares.model.vocabulary import CONDITIONS, TRAITS

KINDS = ["elf", "halfling thief", "ranger", "monk", "fighter", "bugbear", "skeleton", "troglodyte"]
KINDS += ["greenhag", "piercer", "aerial servant", "drow", "wolf"]
SMALL_CHANCES = ["never", "always", "1 in 6", "4 in 6", "1 in 8", "-2", "+1"]


def some(words):
    return st.lists(st.sampled_from(words), max_size=2, unique=True)


def figures(kinds=KINDS, chances=(*SMALL_CHANCES, "19 in 20", "75%"), most=3, **more):
    keys = {
        "is": st.sampled_from(kinds),
        "count": st.integers(1, most),
        "level": st.sampled_from([1, 1, 3, 7]),
        "dex": st.sampled_from([3, 5, 13, 17, 18]),
        "load": st.sampled_from(LOADS),
        "armour": st.sampled_from(ARMOUR),
        "surprises": st.sampled_from(chances),
        "surprised": st.sampled_from(chances),
        "traits": some([*TRAITS]),
        "ac": st.integers(-5, 10),
        "hp": st.integers(1, 9),
        "attacks": st.sampled_from([1, 2, "3/2"]),
        "damage": st.sampled_from(["1d4", "2-5", "1-3/1"]),
        "move": st.sampled_from([0, 6, 15]),
        "move_silently": st.sampled_from([20, 47]),
        "iq": st.integers(0, 15),
        "speed": st.sampled_from([5, 5.25, 6]),
        "stealth": st.integers(5, 15),
        "tactics": st.integers(8, 14),
    }
    return st.fixed_dictionaries({}, optional=keys | more)


def sides(figure, most=3):
    optional = {
        "aware": st.sampled_from([False, False, True]),
        "ambush": st.sampled_from([False, False, True]),
        "conditions": some([*CONDITIONS]),
        "modifier": st.integers(-2, 2),
    }
    listed = st.lists(figure, min_size=1, max_size=most)
    return st.fixed_dictionaries({"figures": listed}, optional=optional)


def encounters(side=None):
    side = sides(figures()) if side is None else side
    optional = {
        "place": st.sampled_from(PLACES),
        "terrain": st.sampled_from(TERRAINS),
        "max_distance": st.sampled_from([15, "10 yd", '3"']),
    }
    optional["reaction"] = st.booleans()
    pair = st.lists(side, min_size=2, max_size=2)
    return st.fixed_dictionaries({"sides": pair}, optional=optional)
