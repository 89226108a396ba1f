"""The slots of a ruleset, and the parts that fill them for one encounter."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import unawares.rulesets.parts as p
from unawares.model.scene import Scene
from unawares.rulesets.parts.part import Part
from unawares.words import counted


class Choice(NamedTuple):
    """The part for one slot, with the settings that were written for it and where they are from."""

    part: type[Part]
    values: Mapping[str, Any]
    source: str = ""
    checked: str = "no"
    rulings: tuple[str, ...] = ()


class Game:
    """A part in each slot. The parts reach one another through it."""

    light: p.Light
    scouts: p.Scouts
    sleep: p.Sleep
    chances: p.Chances
    surprise: p.Surprise
    lost: p.Lost
    places: p.Places
    distance: p.Distance
    order: p.Order
    closing: p.Closing
    attack: p.Attack
    armour: p.Armour
    classes: p.Classes
    reaction: p.Reaction

    def __init__(
        self, unit: str, choices: Mapping[str, Choice], options: Mapping[str, Mapping[str, Any]]
    ) -> None:
        """`options` has, by slot, the settings that the referee's options replace."""
        self.unit = unit
        self.parts: dict[str, Part] = {}
        for name, slot in p.SLOTS.items():
            part, values = choices[name][:2] if name in choices else (slot.empty, {})
            self.parts[name] = part(
                self, {**values, **options[name]} if name in options else values
            )
        vars(self).update(self.parts)

    def start(self, scene: Scene) -> None:
        for part in self.parts.values():
            part.scene = scene
        for part in self.parts.values():
            part.start()

    def time(self, units: int) -> str:
        return counted(units, self.unit) if units else "no time"
