"""Light and noise, which give a side away."""

from collections.abc import Iterable

from unawares.model.scene import Force
from unawares.model.vocabulary import condition
from unawares.rulesets.parts.part import DND, Part
from unawares.rulesets.parts.words import DARKNESS, DOOR
from unawares.rulesets.rule import Rule
from unawares.words import fold

TORCHLIT = condition("torchlit", "It carries a light, which gives it away in the dark.")
NOISY = condition("noisy", "It makes a noise, which gives it away.")
LIGHT = Rule("Light and noise", "")
_LIGHTS = {"torch", "torches", "lantern", "lanterns"}


class Light(Part):
    def giveaway(self, side: Force) -> str | None:
        """What gives a side away, if anything does."""
        return None


class GivesAway(Light):
    """A side with lights or making a noise cannot surprise."""

    name = "gives away"

    @property
    def alerts(self) -> bool:
        return self.game.surprise.family == DND

    def situational(self) -> Iterable[str]:
        return TORCHLIT, NOISY, DOOR, DARKNESS, "place"

    def rules(self) -> Iterable[Rule]:
        yield LIGHT.saying(
            "Light and noise give a side away.",
            "The opponents of a side that is `torchlit` or `noisy` are aware of it."
            if self.alerts
            else "A side that is `torchlit` or `noisy` cannot win a Quick Contest to surprise. "
            "Initiative is unchanged.",
            "`torchlit` counts only in a dungeon or with `darkness`, and not if the side has a "
            "`door`, which screens it.",
        )

    def giveaway(self, side: Force) -> str | None:
        if side.has(NOISY):
            return f"{side.name} can be heard"
        if not side.has(TORCHLIT):
            return None
        if self.scene.outdoors and not (side.has(DARKNESS) or side.other.has(DARKNESS)):
            self.scene.note(
                f"The lights of {side.name} do not show by day. Add darkness for night."
            )
        elif side.has(DOOR):
            self.scene.note(f"The door screens the lights of {side.name}.")
        else:
            return f"the lights of {side.name} give it away"
        return None

    def start(self) -> None:
        for side in self.scene.sides:
            if self.alerts and not side.other.roused and (why := self.giveaway(side)):
                side.other.alert(why)
                if side.behind:
                    self.scene.warn(
                        f"The light or noise of {side.name} gives away those who are ahead too. "
                        "Leave it out if it is only with those behind."
                    )
            if TORCHLIT not in side.given and TORCHLIT not in self.scene.given:
                self._offer(side)

    def _offer(self, side: Force) -> None:
        for figure in side.figures:
            for item in figure.figure.holding:
                if _LIGHTS.intersection(fold(item).split()):
                    self.scene.warn(
                        f"{figure.name} holds a light ({item}), but {side.name} is not torchlit. "
                        "Add torchlit if the light gives it away."
                    )
                    return
