"""Reads what names the rules: a ruleset's name, or a house rule, inline or in a file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from unawares.errors import Problems, UnawaresError
from unawares.model.bestiary import Bestiary, Creature
from unawares.model.located import where_in
from unawares.model.rules import FORMAT, RULES, HouseRule
from unawares.readers.documents import read_json, read_yaml
from unawares.readers.encoding import decode
from unawares.readers.files import Files, looks_like_a_file
from unawares.rulesets import registry
from unawares.rulesets.choosing import check_options, check_ruleset_names, layered, ruleset_of
from unawares.words import fold, quote, unknown


def read_document(data: bytes, name: str) -> Any:
    text = decode(data, name)
    return read_json(text, name) if name.lower().endswith(".json") else read_yaml(text, name)


def read_rules(typed: object, files: Files) -> HouseRule | str:
    """A ruleset's own name, or a house rule whose base is one."""
    rules: HouseRule | str = RULES.read(typed)
    if isinstance(rules, HouseRule):
        problems = Problems()
        with problems.at("base", where=where_in(typed, "base")):
            base = read_rules(rules.base, files)
        problems.raise_any()
        if isinstance(base, HouseRule):
            rules = replace(rules, options=layered(base.options, rules.options))
        ruleset = ruleset_of(base)
        check_options(rules.options, ruleset)
        return replace(rules, base=ruleset.name)
    if registry.exists(rules):
        return registry.spelled(rules)
    if not (files.exists(rules) or looks_like_a_file(rules)):
        raise UnawaresError(unknown("ruleset", rules, registry.names()))
    path, problems = files.path(rules), Problems()
    with files.inside(path):
        data = read_document(files.read(path), str(path))
        with problems.at(where=str(path)):
            if not isinstance(data, Mapping):
                raise UnawaresError(
                    "a house rule needs a base, as in {base: add1e, options: {cap: 3}}."
                )
            house = read_rules(data, files)
    problems.raise_any()
    assert isinstance(house, HouseRule)
    return replace(house, name=house.name or path.stem)


def read_creatures(typed: object, files: Files) -> tuple[Creature, ...]:
    """A referee's own kinds: a list of them, or of the files that hold them."""
    problems, found, listed = Problems(), list[Creature](), set[str]()
    for index, item in enumerate(typed if isinstance(typed, list | tuple) else [typed]):
        with problems.at(index, where=where_in(typed, index)):
            if isinstance(item, str):
                found += _creature_file(item, files)
            else:
                found.append(Creature.from_data(item))
                check_ruleset_names(found[-1].by_rules)
                if fold(found[-1].name) in listed:
                    raise UnawaresError(f"{quote(found[-1].name)} is listed twice. Keep one.")
                listed.add(fold(found[-1].name))
    problems.raise_any()
    bestiary = Bestiary(found)
    for creature in found:
        for kin in creature.counts_as:
            if not bestiary.find(kin):
                problems.add(
                    f"{quote(creature.name)} counts as {quote(kin)}, which is not a known kind. "
                    f"The nearest is {quote(bestiary.nearest(kin))}.",
                    where=where_in(typed),
                )
    problems.raise_any()
    return tuple(found)


def _creature_file(typed: str, files: Files) -> tuple[Creature, ...]:
    path, problems = files.path(typed), Problems()
    with files.inside(path), problems.at(where=str(path)):
        found = creatures_in(read_document(files.read(path), str(path)), files)
    problems.raise_any()
    return found


def creatures_in(document: object, files: Files) -> tuple[Creature, ...]:
    """The kinds in a file of creatures: a list, alone or under `creatures`."""
    problems, listed = Problems(), document if isinstance(document, list) else None
    for key, value in document.items() if isinstance(document, Mapping) else ():
        with problems.at(key, where=where_in(document, key)):
            if fold(key) == "creatures":
                listed = value
            elif fold(key) == "format":
                FORMAT.read(value)
            else:
                raise UnawaresError("a file of creatures holds only a list under `creatures`.")
    if not listed and not problems.found:
        problems.add("there are no creatures here. List them under `creatures`.")
    problems.raise_any()
    return read_creatures(listed, files)
