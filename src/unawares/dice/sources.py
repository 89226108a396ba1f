"""The dice of play: those on the table first, then a seeded generator."""

import re
from collections.abc import Sequence
from random import Random

from unawares import limits
from unawares.dice.notation import Dice, parse_dice
from unawares.dice.rolls import Ask, Roll
from unawares.errors import Problem, UnawaresError
from unawares.words import counted, plain, quote, series

OUT = "out"
ROLL_FOR_ME = "roll"


class OutOfDice(Exception):
    """The table has given all its dice, and this one is next."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask


class OutOfTheFight(Exception):
    """The figure that was to roll has been taken out instead."""


def throw(dice: Dice, random: Random) -> int:
    # Of the generator's methods, only random() is promised to repeat in later Pythons.
    return sum(int(random.random() * dice.sides) for _ in range(dice.number)) + dice.lowest


def split_entries(dice: str | Sequence[int | str]) -> list[str]:
    if isinstance(dice, str):
        text = re.sub(r":\s+", ":", " ".join(plain(dice).split()).replace(" :", ":"))
        return [entry for entry in re.split(r"[,; ]+", text) if entry]
    return [
        plain(entry).strip() if isinstance(entry, str) else quote(entry)[1:-1] for entry in dice
    ]


def read_face(entry: str, ask: Ask) -> int:
    """The face that an entry gives, if it can answer `ask`."""
    wanted = f"{ask.die} for {ask.who} ({ask.purpose})"
    found = re.fullmatch(r"(?:([^:]+):)? ?(-?\d{1,6})", entry, re.ASCII)
    if not found:
        raise UnawaresError(
            f"{quote(entry)} is not a roll. Give the {wanted} as a number, or as "
            f"{ask.die}:{ask.highest}."
        )
    named, face = found[1], int(found[2])
    if named and _die_named(named) != ask.die:
        raise UnawaresError(f"{quote(entry)} is the wrong die. The next roll is {wanted}.")
    if not ask.lowest <= face <= ask.highest:
        zero = face == 0 and ask.die in ("d10", "d100")
        raise UnawaresError(
            f"{face} cannot be rolled on the {wanted}. Give {ask.lowest} to {ask.highest}"
            + (f": a die that shows 0 counts as {ask.highest}." if zero else ".")
        )
    if ask.must_name and not named:
        raise UnawaresError(
            f"the next roll is {wanted}, which is not the usual die. Roll that, and name it, "
            f"as in {ask.die}:{face}."
        )
    return face


def _die_named(text: str) -> str | None:
    try:
        return parse_dice(text).name
    except UnawaresError:
        return None


class PlayedDice:
    """Answers each roll from the table's entries; after them it rolls, or stops to ask."""

    def __init__(self, entries: Sequence[str], seed: int, *, finish: bool) -> None:
        self._entries = entries
        self._random = Random(seed)
        self._finish = finish
        self.rolls: list[Roll] = []
        self.used: list[str] = []

    def departure(self) -> tuple[str, int | None] | None:
        """The name and the turn in the next entry, if it is such as `out:Bree` or `out:Bree@3`."""
        entry = "".join(self._entries[len(self.used) : len(self.used) + 1])
        found = re.fullmatch(r"(?i)out(?:: ?(.+?))?(?:@(\d{1,6}))?", entry)
        if not found or not (found[1] or found[2]):
            return None
        return found[1] or "", int(found[2]) if found[2] else None

    def roll(self, dice: Dice, ask: Ask) -> Roll:
        place = len(self.used)
        if place >= limits.DICE_IN_A_RULING:
            raise UnawaresError(
                f"this ruling is past the limit of {limits.DICE_IN_A_RULING:,} dice. Roll for "
                "fewer figures, or ask for the odds."
            )
        # Thrown even when the table answers, so that a seed's later dice stay the same.
        face, by = throw(dice, self._random), "program"
        if place >= len(self._entries):
            if not self._finish:
                raise OutOfDice(ask)
        elif (entry := self._entries[place].lower()) == OUT or self.departure():
            if not ask.can_be_out:
                raise self.error(
                    f"'out' answers only a stunned figure's own roll. The next roll is {ask.die} "
                    f"for {ask.who} ({ask.purpose})."
                )
            self.used.append(OUT)
            raise OutOfTheFight
        elif entry != ROLL_FOR_ME:
            try:
                face, by = read_face(entry, ask), "table"
            except UnawaresError as error:
                raise self.error(str(error)) from None
        self.used.append(f"{ask.die}:{face}")
        self.rolls.append(Roll(ask, face, by))
        return self.rolls[-1]

    def pass_over(self, dice: Dice, number: int, bare: bool) -> list[str]:
        """Take the next entries, if they are these needless rolls, and give them."""
        for _ in range(number):
            throw(dice, self._random)  # so that a seed's later dice stay the same
        entries = self._entries[len(self.used) : len(self.used) + number]
        faces = map(str, range(dice.lowest, dice.highest + 1))
        fitting = {form for face in faces for form in (f"{dice.name}:{face}", face if bare else "")}
        # `roll` could be meant for any die, and is taken here only where no other can follow.
        fitting |= (
            {ROLL_FOR_ME} if bare and len(self.used) + number == len(self._entries) else set()
        )
        if not all(entry and entry.lower() in fitting for entry in entries):
            return []
        self.used += entries
        return list(entries)

    def refuse_leftovers(self) -> None:
        if left := self._entries[len(self.used) :]:
            wanted = [f"{roll.ask.die} for {roll.ask.who}" for roll in self.rolls]
            needs = f"only {counted(len(wanted), 'roll')}: {series(wanted, most=6)}"
            raise self.error(
                f"{series([quote(entry) for entry in left], most=5)} left over. This ruling "
                f"needs {needs if wanted else 'no dice'}. Leave the rest out."
            )

    def error(self, message: str) -> UnawaresError:
        place = len(self.used)
        return UnawaresError(Problem(message, ("dice", place), f"entry {place + 1}"))
