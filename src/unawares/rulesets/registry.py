"""Finds rulesets by name: ours, and those that other packages register."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from unawares.errors import UnawaresError
from unawares.model.vocabulary import LATE_SOURCES
from unawares.rulesets.base import Ruleset
from unawares.words import fold, quote, unknown

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT = "unawares.rulesets"

# Imported one at a time, so that a ruling loads only its own.
BUILT_IN = {
    "odnd": "dnd.odnd:Odnd",
    "odnd-greyhawk": "dnd.greyhawk:Greyhawk",
    "odnd-blackmoor": "dnd.blackmoor:Blackmoor",
    "odnd-eldritch": "dnd.eldritch:Eldritch",
    "add1e": "dnd.add1e:Add1e",
    "add1e-revised": "dnd.revised:Revised",
    "add2e": "dnd.add2e:Add2e",
    "bx": "dnd.bx:Bx",
    "gurps": "gurps.basic:Gurps",
    "dfrpg": "gurps.dfrpg:Dfrpg",
    "gurps-margins": "gurps.margins:Margins",
    "gurps-two-step": "gurps.two_step:TwoStep",
}


def spelled(name: str) -> str:
    return fold(name).replace(" ", "-")


@cache
def _plug_ins() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    found = {spelled(point.name): point for point in entry_points(group=ENTRY_POINT)}
    return {name: found[name] for name in sorted(found) if name not in BUILT_IN}


def names() -> list[str]:
    return [*BUILT_IN, *_plug_ins()]


def exists(name: str) -> bool:
    return spelled(name) in BUILT_IN or spelled(name) in _plug_ins()


def find(name: str) -> type[Ruleset[Any]]:
    if not exists(name):
        raise UnawaresError(unknown("ruleset", name, names()))
    return _load(spelled(name))


@cache
def _load(name: str) -> type[Ruleset[Any]]:
    if name in BUILT_IN:
        module, _, attribute = BUILT_IN[name].partition(":")
        found: type[Ruleset[Any]] = getattr(import_module(f"unawares.rulesets.{module}"), attribute)
        return found
    broken = f"the plug-in ruleset {quote(name)} cannot be used"
    try:
        found = _plug_ins()[name].load()
    except Exception as error:
        raise UnawaresError(f"{broken}: {error!r}. Mend or uninstall its package.") from error
    if not (isinstance(found, type) and issubclass(found, Ruleset)):
        raise UnawaresError(f"{broken}: its entry point must name a subclass of Ruleset.")
    if getattr(found, "name", None) != name or not hasattr(found, "title"):
        raise UnawaresError(f"{broken}: its class needs `name = {name!r}` and a `title`.")
    return found


def available() -> tuple[list[type[Ruleset[Any]]], list[str]]:
    """Every ruleset that loads, and what is wrong with any that does not."""
    sound, faults = [], []
    for name in names():
        try:
            sound.append(_load(name))
        except UnawaresError as error:
            faults.append(str(error))
    return sound, faults


LATE_SOURCES.append(available)
