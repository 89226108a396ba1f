"""The families of rulesets, as `compare --rules` names them."""

import os
import re
from collections.abc import Iterable

from unawares.model.encounter import Encounter
from unawares.model.rules import HouseRule
from unawares.rulesets import registry
from unawares.rulesets.choosing import ruleset_of
from unawares.words import series

ALL = "all"


def _families() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for ruleset in registry.available()[0]:
        found.setdefault(ruleset.group, []).append(ruleset.name)
    return found


def _typed(family: str) -> str:
    """A family's name with nothing in it for the shell, and unlike any ruleset's."""
    name = family.lower().replace("&", "n").replace(" ", "-")
    return f"{name}-family" if registry.exists(name) else name


def _key(name: str) -> str:
    return re.sub(r"family$", "", re.sub(r"[\W_]", "", name.lower().replace("&", "n")))


def expanded(names: Iterable[str]) -> list[str]:
    """These names, with each family's rulesets in its place. A ruleset or a file comes first."""
    found = []
    for name in names:
        members = [name]
        if not (registry.exists(name) or os.path.isfile(name)):  # noqa: PTH113 (never raises)
            families = _families()
            named = {_key(n): each for f, each in families.items() for n in (f, f.split()[0])}
            named[ALL] = [ruleset for each in families.values() for ruleset in each]
            named[_key("D&D")] = [r.name for r in registry.available()[0] if r.family == "dnd"]
            members = named.get(_key(name), members)
        found += members
    return list(dict.fromkeys(found))


def own_family(encounter: Encounter) -> tuple[list[str | HouseRule], str]:
    """The rules of the encounter's family, and how to ask for the rest."""
    families, own = _families(), ruleset_of(encounter.rules).group
    rules: list[str | HouseRule] = [*families.get(own, ())]
    if isinstance(encounter.rules, HouseRule):
        rules.append(encounter.rules)
    others = series([_typed(family) for family in families if family != own], "or")
    shown = f"This is the {own} family. " if own in families else ""
    return rules, f"{shown}For the rest, give --rules {ALL}, or {others}."
