"""The words that several parts read. A word that only one reads is declared beside it."""

from unawares.model import values as v
from unawares.model.vocabulary import condition, figure_key, trait

SILENT = trait("silent", "It makes no sound, as a thief who has made the roll.")
HIDDEN = trait("hidden", "It is in hiding.")
INVISIBLE = trait("invisible", "It cannot be seen.")
UNDEAD = trait("undead", "It is one of the undead, which some rules count as quiet.")
WATCH = trait("watch", "It keeps watch for its side.")
LEADER = trait("leader", "It leads its side, and speaks for it.")
ANIMAL = trait("animal", "It is a beast, which needs no leader.")
MINDLESS = trait("mindless", "It cannot be stunned, and has no reaction.")
ASLEEP = trait("asleep", "It is asleep.", "sleeping")
INFRAVISION = trait("infravision", "It sees in the dark.", "darkvision")
SHIELD = trait("shield", "It carries a shield.")

DOOR = condition("door", "It has to open a door to meet the other side.")
DETECTS_INVISIBLE = condition("detects invisible", "It can see what is invisible.")
POOR_LIGHT = condition("poor light", "It sees by twilight or the like.")
DARKNESS = condition("darkness", "It is in the dark.")
HEAVY_FOG = condition("heavy fog", "It is in heavy fog.")

WIS = figure_key("wis", v.whole(1, 30), "Wisdom, 10 by default.", 10, aliases=("wisdom",))
