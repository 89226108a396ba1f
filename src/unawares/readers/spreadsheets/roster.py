"""A table's rows as figures."""

import re
from collections.abc import Iterator

from unawares import limits
from unawares.dice.notation import parse_dice
from unawares.errors import Problems, UnawaresError
from unawares.model import values as v
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.encounter import too_many_figures
from unawares.model.figure import Figure
from unawares.model.located import LocatedDict, placed
from unawares.model.vocabulary import TRAIT_LIST, TRAITS
from unawares.readers.spreadsheets import cells
from unawares.readers.spreadsheets.columns import WHO
from unawares.readers.spreadsheets.grid import Notes, Row, cell_name, shown
from unawares.readers.spreadsheets.layout import Column, Table, note_unapplied
from unawares.readers.text.damage import read_damage
from unawares.readers.text.draft import checked, clipped
from unawares.readers.text.hit_dice import thac0_from_hit_dice
from unawares.readers.text.prose import read_surprise
from unawares.readers.text.vocabulary import FASTEST, mentions_surprise
from unawares.words import fold, quote, series


def read_figures(table: Table, bestiary: Bestiary, notes: Notes) -> list[Figure]:
    problems, figures, present = Problems(), [], 0
    for row in table.rows:
        if row is table.rows[-1] and _is_sum(table):
            notes.add("rows were skipped", f"skipped row {row.number}, which holds totals.")
            continue
        entry = _Entry(table, row, bestiary, notes)
        for column in table.columns:
            try:
                entry.read(column)
            except UnawaresError as error:
                problems.take(error, column.key, where=entry.where(column))
        with problems.at(where=entry.keys.where):
            figures.append(figure := entry.figure())
            present += 0 if figure.absent else _most(figure.count)
        if present > limits.FIGURES:
            problems.take(too_many_figures(), where=entry.keys.where)
            break
    problems.raise_any()
    _note_columns(table, figures, notes)
    return figures


def _most(count: int | str) -> int:
    return parse_dice(count).highest if isinstance(count, str) else count


def _is_sum(table: Table) -> bool:
    """Whether the last row has no label and only adds up the rows above it."""
    *above, last = table.rows
    filled = [column for column in table.columns if column.place in last.cells]
    if not _has_who(table) or any(column.key in WHO for column in filled):
        return False
    for column in filled:
        numbers = [shown(row.cells.get(column.place, "0")) for row in (*above, last)]
        if not all(re.fullmatch(r"-?\d{1,9}", number, re.ASCII) for number in numbers):
            return False
        if sum(map(int, numbers[:-1])) != int(numbers[-1]):
            return False
    return len(above) > 1


def _has_who(table: Table) -> bool:
    return any(column.key in WHO for column in table.columns)


def _note_columns(table: Table, figures: list[Figure], notes: Notes) -> None:
    if special := [quote(column.heading) for column in table.columns if column.key == "special"]:
        notes.add("special", f"only chances of surprise were read from {series(special, most=8)}.")
    if high := [f.called for f in figures if f.ac is not None and f.ac > 10]:
        notes.add(
            "ac",
            f"AC is read as descending, so {series(high, most=4)} would be easier to hit than an "
            "unarmoured man. If the column is ascending, convert it.",
        )
    if fast := [f.called for f in figures if f.move is not None and f.move > FASTEST]:
        notes.add(
            "move",
            f"move is read in inches, which makes {series(fast, most=4)} very fast. For 120 feet "
            "a turn, type 12.",
        )


class _Entry:
    """One row's keys, as they are gathered from its cells."""

    def __init__(self, table: Table, row: Row, bestiary: Bestiary, notes: Notes) -> None:
        self.keys = LocatedDict(table.grid.where(row.number))
        self._table, self._row, self._bestiary, self._notes = table, row, bestiary, notes
        self._kinds: dict[str, list[str]] = {"race": [], "is": [], "class": []}
        self._lists: dict[str, list[str]] = {"traits": [], "holding": [], "notes": []}
        self._hit_dice: Column | None = None
        self._given: dict[str, Column] = {}
        self._filled: set[str] = set()

    def where(self, column: Column) -> str:
        return self._table.grid.where(self._row.number, column.place)

    def _cell_name(self, column: Column) -> str:
        return cell_name(self._row.number, column.place)

    def _sayer(self, column: Column) -> cells.Say:
        kind = "cells were read as what must have been meant"
        return lambda what: self._notes.add(kind, f"cell {self._cell_name(column)} {what}.")

    def read(self, column: Column) -> None:
        key, cell = column.key, self._row.cells.get(column.place, "")
        if cells.is_blank(cell):
            return
        self._filled.add(key)
        if key == "hit dice":
            self._hit_dice = column  # which matters only if no cell gives THAC0
        elif text := cells.typed_text(key, cell, self._sayer(column)):
            self._read_text(column, text)

    def _read_text(self, column: Column, text: str) -> None:
        key = column.key
        if key in WHO and "\n" in text and re.search("[,;\t]", text):
            raise UnawaresError(
                f"{quote(text)} looks like several rows. Remove the stray double quote before it."
            )
        if key == "class" and (found := re.fullmatch(r"(\D+) (\d{1,2})", text)):  # Ranger 5
            self._kinds[key].append(v.TEXT.read(found[1]))
            self._put("level", found[2], column)
        elif key in self._kinds:
            self._kinds[key].append(v.TEXT.read(text))
        elif key in TRAITS:
            self._lists["traits"] += [key] if cells.flag(text) else []
        elif key == "absent":
            self._put(key, cells.flag(text), column)
        elif key == "traits":
            self._lists[key] += TRAIT_LIST.read(cells.listed(text))
        elif key == "holding":
            self._lists[key] += map(v.TEXT.read, cells.listed(text))
        elif key == "notes":
            self._lists[key].append(text)
            if mentions_surprise(text):
                note_unapplied(self._cell_name(column), text, self._notes)
        elif key in ("surprises", "surprised"):
            self._read_chance(column, text)
        elif key in ("surprise", "special"):
            self._read_prose(column, text)
        elif key == "damage" or (key == "attacks" and re.search(r"\(.*\d[d-]\d", text[:200])):
            self._read_damage(column, text)
        elif (value := cells.single(key, text, self._sayer(column))) is not None:
            self._put(key, value, column)

    def _put(self, key: str, typed: object, column: Column) -> None:
        value = checked(key, typed)
        if self.keys.get(key, value) != value:
            raise UnawaresError(
                f"this gives {quote(value)}, but cell {self._cell_name(self._given[key])} gives "
                f"{quote(self.keys[key])}. Keep one, or give one column another heading."
            )
        self.keys.put(key, value, self.where(column))
        self._given[key] = column

    def _read_chance(self, column: Column, text: str) -> None:
        if fold(text) in ("normal", "normally", "standard", "usual"):
            return
        try:
            chance = checked(column.key, text)
        except UnawaresError:
            # The heading supplies the verb for a cell such as `only on a 1`.
            if not self._apply(column, text if mentions_surprise(text) else f"{column.key} {text}"):
                raise
        else:
            self._put(column.key, chance, column)

    def _read_prose(self, column: Column, text: str) -> None:
        if mentions_surprise(text):
            if not self._apply(column, text):
                note_unapplied(self._cell_name(column), text, self._notes)
        elif column.key == "surprise" and fold(text) not in ("normal", "standard", "none"):
            raise UnawaresError(
                f"{quote(text)} does not say who is surprised. Head the column Surprises (its "
                "chance to surprise others) or Surprised (its chance to be surprised)."
            )

    def _apply(self, column: Column, prose: str) -> bool:
        """Use the chances in some prose, if it gives any."""
        if len(prose) > 5 * limits.NOTE_LENGTH:
            return False
        found = read_surprise(prose)
        chances = {"surprises": found.surprises, "surprised": found.surprised}
        for key, chance in chances.items():
            if chance is not None:
                self._put(key, chance, column)
        self._lists["notes"] += found.notes
        return any(chance is not None for chance in chances.values())

    def _read_damage(self, column: Column, text: str) -> None:
        try:
            damage = checked("damage", text)
        except UnawaresError:
            # With no words in it, it is a slip rather than a routine to pick through.
            if not re.search(r"(?i)[a-z]{2}|[x×,(]", text):
                raise
            routine = read_damage(text)
            damage = routine.damage
            self._lists["notes"] += routine.notes
            if routine.attacks == 0 and "attacks" not in self.keys:
                self._put("attacks", 0, column)
        if damage is not None:
            self._put("damage", damage, column)

    def figure(self) -> Figure:
        if _has_who(self._table) and not self._filled & WHO:
            raise UnawaresError("this row does not say who it is. Give it a name, or delete it.")
        # Race comes before class, in whatever order the columns stand.
        kinds = {fold(kind): kind for typed in self._kinds.values() for kind in typed}
        if kinds:
            self.keys["is"] = " ".join(kinds.values())
        self._use_hit_dice()
        self.keys["traits"] = sorted(self._lists["traits"], key=[*TRAITS].index)
        self.keys["holding"] = self._lists["holding"]
        self.keys["notes"] = [clipped(note) for note in self._lists["notes"]]
        figure = placed(Figure.from_data(self.keys), self.keys.where)
        for doubt in self._doubts(figure):
            self._notes.add("rows may not be as meant", f"row {self._row.number} {doubt}")
        return figure

    def _is(self, group: str) -> bool:
        parts = self._bestiary.split(self.keys.get("is", self.keys.get("name", "")))
        return any(isinstance(part, Creature) and part.group == group for part in parts)

    def _use_hit_dice(self) -> None:
        column = self._hit_dice
        if column is None or "thac0" in self.keys:
            return
        if self._is("class"):
            self._notes.add(
                "hit dice were skipped",
                f"skipped the hit dice in cell {self._cell_name(column)}: a class takes its THAC0 "
                "from its level.",
            )
            return
        problems = Problems()
        with problems.at(column.key, where=self.where(column)):
            text = cells.typed_text(column.key, self._row.cells[column.place], self._sayer(column))
            self.keys["thac0"] = thac0_from_hit_dice(text)
        problems.raise_any()

    def _doubts(self, figure: Figure) -> Iterator[str]:
        if figure.name is None:
            return
        name, known = quote(figure.name), self._bestiary.find(figure.name)
        # A kind with no facts beside it is ordinary enough, but a bare name may head a section.
        if len(self._row.cells) == 1 and len(self._table.columns) > 1 and not known:
            yield f"holds only {name}, and is read as a figure. If it is a heading, delete it."
        if known and known.group == "creature" and figure.is_ and not self._is("creature"):
            yield (
                f"is named {name} but is read as {quote(figure.is_)} alone. If it is also of that "
                "kind, say so in a column headed Race."
            )
        numbered = re.fullmatch(r"\d+ ?[x×]? (.+)|(.+) (?:\(\d+\)|[x×] ?\d+)", figure.name)
        if (
            numbered
            and "count" not in self.keys
            and self._bestiary.find(numbered[1] or numbered[2])
        ):
            yield f"is read as one figure named {name}. Put its number in a column headed Count."
