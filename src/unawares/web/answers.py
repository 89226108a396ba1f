"""From a request's bytes to its answer's, with no web framework: this is what a worker runs."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from unawares.errors import UnawaresError
from unawares.report.data import comparison_data, odds_data, ruling_data, sweep_data
from unawares.web import page
from unawares.web.requests import (
    CompareRequest,
    Defaults,
    OddsRequest,
    RollRequest,
    SweepRequest,
    parse_json,
    refusal,
)


class Question(NamedTuple):
    """A route of the API that is sent JSON."""

    request: Any
    as_data: Callable[[Any, bool], Any]
    summary: str


QUESTIONS = {
    "roll": Question(RollRequest, ruling_data, "Rule on an encounter"),
    "odds": Question(OddsRequest, odds_data, "Give its exact odds"),
    "compare": Question(CompareRequest, comparison_data, "Compare rulesets"),
    "sweep": Question(SweepRequest, sweep_data, "Give the odds over many values"),
}


def encoded(data: object) -> bytes:
    # With no bare angle brackets, a name is harmless even if someone takes this for HTML.
    return json.dumps(data).replace("<", "\\u003c").replace(">", "\\u003e").encode()


def _data(defaults: Defaults, path: str, body: bytes, query: Mapping[str, str]) -> object:
    _, part, name = path.split("/")
    if path == "/page/read":
        return page.read(body, query["name"], defaults)
    if part == "page":
        return page.ANSWERS[name](parse_json(body), defaults)
    request = QUESTIONS[name].request.from_data(parse_json(body))
    return QUESTIONS[name].as_data(request.answer(defaults), request.exact)


def answer(
    defaults: Defaults, path: str, body: bytes, query: Mapping[str, str] | None = None
) -> tuple[int, bytes]:
    """The HTTP status, and the JSON."""
    try:
        return 200, encoded(_data(defaults, path, body, query or {}))
    except UnawaresError as error:
        return 422, encoded(refusal(error))
