"""Other programs' characters, which cannot be read but can be told by name."""

import re

from unawares.errors import Problem, UnawaresError

GURPS_EXAMPLE = "Orc: IQ 10; DX 12; Per 11; Speed 6; Combat Reflexes"


class ForeignFormat(UnawaresError):
    """A sound file of another program's. A folder passes over these."""


def refuse_foreign(text: str, name: str) -> None:
    """Say in one line what the text is, if it is a Foundry actor or a GCA character."""
    if re.match(r"\s*+(?:<\?xml[^>]*>\s*)?<gca5\b", text):
        message = (
            "this is a GURPS Character Assistant (GCA5) file, which cannot be read. Give a GCS "
            f"sheet, or type the figure, as in: {GURPS_EXAMPLE}"
        )
    elif _is_foundry_actor(text):
        message = (
            "this is a Foundry VTT actor, which cannot be read. Paste its stat block, or type the "
            "figure, as in: Aldo: elf ranger, level 5, dex 17"
        )
    else:
        return
    raise ForeignFormat(Problem(message, where=name))


def _is_foundry_actor(text: str) -> bool:
    if not re.match(r'\s*+(?:\[\s*)?\{\s*"', text):
        return False
    # Until Foundry 10 these were `token` and `data`.
    keys = set(re.findall(r'"(prototypeToken|token|system|data|items|img)"\s*:', text))
    return "prototypeToken" in keys or bool(
        keys & {"system", "data"} and "items" in keys and keys & {"token", "img"}
    )
