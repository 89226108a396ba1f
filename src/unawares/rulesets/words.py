"""The traits, conditions and added figure keys that the built-in rules read."""

from unawares.model import values as v
from unawares.model.vocabulary import condition, figure_key, trait

trait("silent", "It makes no sound.")
trait("hidden", "It is hiding.")
trait("invisible", "It cannot be seen.")
trait("odour", "It can be smelt.")
trait("undead", "It is undead.")
trait("intelligent", "It can think.")
trait("watch", "It is on watch.")
trait("missile ready", "It has a missile in hand.")
trait("crossbow of speed", "It holds one.")
trait("leader", "It leads its side.")
trait("combat reflexes", "It has the GURPS advantage.")
trait("enhanced time sense", "It has the GURPS advantage.")
trait("animal", "It is an animal.")
trait("mindless", "It has no mind.")
trait("unstunnable", "It cannot be stunned.")
trait("slow", "It always loses initiative.")
trait("infravision", "It sees in the dark.", "darkvision")
trait("asleep", "It is asleep.", "sleeping")
trait("ahead", "It scouts ahead, and meets the opponents alone.")
trait("backstab", "It strikes from behind.")
trait("shield", "It carries a shield.")
for _name in (
    *("door", "outmatched", "detects invisible", "unready", "fleeing", "panicked", "poor light"),
    *("darkness", "anticipating", "suspicious", "rain", "heavy fog", "still"),
    *("torchlit", "noisy", "sneaking"),
):
    condition(_name, "It is true of the side.")
figure_key("wis", v.whole(1, 30), "Wisdom, 10 by default.", 10, aliases=("wisdom",))
figure_key("cha", v.whole(1, 30), "Charisma, 10 by default.", 10, aliases=("charisma",))
figure_key("passive_perception", v.whole(-20, 60), "5e passive Perception.")
figure_key("stealth_bonus", v.whole(-20, 40), "5e Stealth bonus.")
figure_key("initiative_bonus", v.whole(-20, 40), "5e initiative bonus.")
figure_key("move_silently", v.PERCENT, "Its chance to move silently, in percent.")
figure_key("hide", v.PERCENT, "Its chance to hide, in percent.", aliases=("hide in shadows",))
figure_key("ac_bonus", v.whole(-10, 20), "The plus of its magic armour.")
