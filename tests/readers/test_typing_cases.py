"""Inputs in the shapes that referees bring. The expected values are model-labelled."""

import json
from pathlib import Path

import pytest
from text_helpers import read

CASES = json.loads((Path(__file__).parents[1] / "data" / "typing.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:30])
def test_what_is_typed_or_pasted_is_what_is_read(case):
    figures = read(case["text"]).figures
    assert len(figures) == len(case["want"]), case["kind"]
    for figure, want in zip(figures, case["want"], strict=True):
        kinds = set((figure.is_ or "").lower().split())
        assert kinds >= set(want.get("is", "").split())
        assert not kinds & set(want.get("is not", "").split())
        keys = {key: value for key, value in want.items() if key not in ("is", "is not")}
        assert {key: getattr(figure, key) for key in keys} == keys
