"""Asks the bestiary about a kind."""

from unawares.model.bestiary import Bestiary, Creature
from unawares.model.figure import Figure


def kinds(phrase):
    return [kind.name for kind in Bestiary().kinds_of(Figure(is_=phrase))]


def kind(phrase, rules, *own):
    return Bestiary(map(Creature.from_data, own), rules).kinds_of(Figure(is_=phrase))[0]


def facts(phrase, rules, *own):
    return Bestiary(map(Creature.from_data, own), rules).facts(kind(phrase, rules, *own))


def known(phrase, rules, keys, *own):
    return [kind(phrase, rules, *own).known(key) for key in keys.split()]


def notes(phrase, rules):
    return " ".join(Bestiary((), rules).cautions(kind(phrase, rules))[0])


def warnings(phrase, rules, **typed):
    figure = Figure.from_data(typed)
    return " ".join(Bestiary((), rules).cautions(kind(phrase, rules), figure)[1])
