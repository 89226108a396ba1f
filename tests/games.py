"""The built-in rulesets as one JSON file, which starts faster than their YAML would.

`uv run python tests/games.py` writes it again after a change to any of them.
"""

import json
from pathlib import Path

from unawares.readers.documents import read_yaml
from unawares.rulesets import registry


def as_json():
    games = {name: read_yaml(registry.text_of(f"{name}.yaml"), name) for name in registry.BUILT_IN}
    lines = [f"{json.dumps(name)}: {json.dumps(data)}" for name, data in games.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    Path(registry.GAMES, "all.json").write_text(as_json(), encoding="utf-8")
