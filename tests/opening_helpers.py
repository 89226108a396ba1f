"""The D&D rulesets by sort, and ways to read one rule's effect from a ruling or from the odds."""

from fractions import Fraction

from dnd_helpers import ODND, PLAIN, aware, exact, finish, odds, play

SEGMENTS = ["add1e", "add1e-revised", "osric"]
ADVANCED = [*SEGMENTS, "add2e"]
BASIC = ["bx", "becmi", "basic-fantasy", "acks"]
FIFTH = ["dnd5e-2014", "dnd5e-2024"]
EVERY_DND = [*ODND, *ADVANCED, *BASIC, *FIFTH]
WITH_FREE_ATTACKS = EVERY_DND[:-1]
OUTDOORS = {"place": "wilderness"}
# Near enough that nobody has to close, and no distance is rolled.
IN_REACH = {"distance": 10}
# What the rules add to an attack on the surprised.
BONUS_TO_HIT = {"add2e": 1, "acks": 2}


def whole(rules, dice, party=PLAIN, foes=PLAIN, **keys):
    """A ruling that needs exactly these dice."""
    ruling = play(rules, dice, party, foes, **keys)
    assert ruling.next is None
    return ruling


def lurking(rules, *figures):
    """Aware foes who are sure to surprise."""
    if rules in FIFTH:
        unheard = ({"stealth_bonus": 40, **each} for each in figures or [PLAIN])
        return aware(*unheard, conditions=["sneaking"])
    return aware(*({"surprises": "always", **each} for each in figures or [PLAIN]))


def pounce(rules, party, *foes, face=1, **keys):
    """The ruling when lurking foes catch the party, which rolls `face` if its die sets its loss."""
    dice = [face] if rules in (*ODND, *SEGMENTS) else []
    return finish(rules, dice, party, lurking(rules, *foes), **IN_REACH | keys)


def blows(rules, party, *foes, **keys):
    return pounce(rules, party, *foes, **keys).sides[1].stakes


def faces_that_hit(rules, target, attacker):
    """How many faces of a d20 hit, from the mean damage of a d3. The odds must say the same."""
    attacker = {**attacker, "damage": "1d3", "attacks": 1}
    played = blows(rules, target, attacker)
    expected = odds(rules, target, lurking(rules, attacker), **IN_REACH).foes.stakes
    each = played.mean_damage / played.attacks
    assert expected.mean_damage == each * expected.mean_attacks
    critical = 1 if rules in FIFTH else 0
    return each * 10 - critical


def chances(result):
    """The chance that each entry of the party loses time."""
    return [1 - each.lost.chance(0) for each in result.party.figures]


def distances(rules, party=PLAIN, foes=PLAIN, **keys):
    return dict(odds(rules, party, foes, **keys).distance_ft)


def firsts(result):
    return result.party.first, result.foes.first


def higher(ours, theirs):
    """The chances that each of two icepool dice beats the other."""
    return tuple(exact(wins).get(True, Fraction(0)) for wins in (ours > theirs, ours < theirs))


def asked(ruling):
    return [roll.ask.die for roll in ruling.dice]


def told(ruling):
    """All that a ruling says, in lower case."""
    steps = (step.text for step in ruling.steps)
    return " ".join([ruling.verdict, *steps, *ruling.notes, *ruling.warnings]).lower()


def warned(result, word):
    return any(word in warning for warning in result.warnings)
