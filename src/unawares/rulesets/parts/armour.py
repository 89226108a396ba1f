"""What a figure's armour implies, where its armour class and its load are not given."""

from collections.abc import Iterable, Mapping, Sequence

from unawares.model import values as v
from unawares.model.figure import ARMOUR
from unawares.model.scene import Combatant
from unawares.model.vocabulary import figure_key
from unawares.rulesets.parts.attack import D20
from unawares.rulesets.parts.part import DND, Part
from unawares.rulesets.parts.words import SHIELD
from unawares.rulesets.rule import Rule
from unawares.rulesets.settings import rows, setting
from unawares.words import series

AC_BONUS = figure_key("ac_bonus", v.whole(-10, 20), "The plus of its magic armour, as in chain +1.")
WORN = Rule("Armour", "")


class Armour(Part):
    """With no part here, armour implies nothing."""

    shield = 1

    def ac(self, figure: Combatant) -> int:
        """The descending armour class of a figure that is given none."""
        return figure.ac

    def load(self, figure: Combatant) -> str:
        return figure.load

    def unused(self, figure: Combatant, why: str) -> None:
        """Say that what a figure wears does not set its armour class."""


class ArmourWorn(Armour):
    """Armour gives the armour class, and heavy armour a heavy load."""

    name = "worn"
    family = DND
    armour_class: Mapping[str, int] = rows(
        v.whole(-30, 50),
        "What each armour gives, in the game's own direction.",
        dict.fromkeys(ARMOUR, 10),
    )
    shield: int = setting(v.whole(0, 10), "What a shield is worth.", 1)
    heavy: Sequence[str] = setting(
        v.several(v.choice("armour", ARMOUR)),
        "Armour that is a heavy load, unless it is magic.",
        (),
    )

    def reads(self) -> Iterable[str]:
        return "armour", SHIELD, AC_BONUS

    def rules(self) -> Iterable[Rule]:
        by_class: dict[int, list[str]] = {}
        for armour in ARMOUR:
            by_class.setdefault(self.armour_class[armour], []).append(armour)
        listed = "; ".join(f"{series(worn)} {ac}" for ac, worn in by_class.items())
        yield WORN.saying(
            f"Armour class by armour: {listed}. A `shield` is worth {self.shield}, and each point "
            "of `ac_bonus` 1.",
            "This serves where a figure has no armour class, typed or of its kind. Dexterity is "
            "left out, since the figure is caught flat.",
            f"With no `load` typed, {series(self.heavy, 'or')} armour with no `ac_bonus` is "
            "a heavy load."
            if self.heavy
            else "",
        )

    def ac(self, figure: Combatant) -> int:
        attack, listed = self.game.attack, self.armour_class[figure.armour]
        assert isinstance(attack, D20)
        better = (self.shield if figure.has(SHIELD) else 0) + (figure.value(AC_BONUS) or 0)
        own = listed + better if attack.ascending else listed - better
        figure.assumed["ac"] = f"AC {own}" + (
            " (from armour)" if figure.armour != "none" or better else ""
        )
        return attack.armour_sum - own if attack.ascending else own

    def load(self, figure: Combatant) -> str:
        heavy = "load" not in figure.given and figure.typed("armour") in self.heavy
        if not heavy or (figure.value(AC_BONUS) or 0) > 0:
            return figure.load
        figure.assumed["load"] = f"a heavy load (from {figure.armour} armour)"
        return "heavy"

    def unused(self, figure: Combatant, why: str) -> None:
        if figure.given.keys() & {"armour", SHIELD, AC_BONUS}:
            self.scene.warn(
                f"What {figure.name} wears is not counted: {why}. Type its AC to change that."
            )
