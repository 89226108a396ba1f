"""The routes."""

import json
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from unawares import limits
from unawares.errors import UnawaresError
from unawares.readers.files import size_limit
from unawares.readers.schema import definitions, record_schema
from unawares.report.data import comparison_data, odds_data, ruling_data, sweep_data
from unawares.web import page, responses
from unawares.web.guard import LOOPBACK, Guard, TooLarge, body_of
from unawares.web.requests import (
    CompareRequest,
    Defaults,
    OddsRequest,
    RollRequest,
    SweepRequest,
    parse_json,
)
from unawares.web.scheduler import Busy, Scheduler

_API: dict[str, tuple[Any, Any, type[responses.Shape], str]] = {
    "roll": (RollRequest, ruling_data, responses.Ruling, "Rule on an encounter"),
    "odds": (OddsRequest, odds_data, responses.Odds, "Give its exact odds"),
    "compare": (CompareRequest, comparison_data, responses.Comparison, "Compare rulesets"),
    "sweep": (SweepRequest, sweep_data, responses.Sweep, "Give the odds over many values"),
}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": responses.Refusal, "description": why}
    for status, why in {413: "Too large", 422: "Bad input, or too much work", 503: "Busy"}.items()
}
_IMAGES = {"png": "image/png", "svg": "image/svg+xml"}


def _json(data: object, status: int = 200) -> Response:
    # With no bare angle brackets, a name is harmless even if someone takes this for HTML.
    text = json.dumps(data).replace("<", "\\u003c").replace(">", "\\u003e")
    return Response(text, status, media_type="application/json")


def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, UnawaresError):
        return Response(status_code=400)  # the client has hung up
    status = 413 if isinstance(error, TooLarge) else 503 if isinstance(error, Busy) else 422
    problems = [{"message": p.message, "path": p.path, "where": p.where} for p in error.problems]
    return _json({"detail": str(error), "problems": problems}, status)


def _for_openapi(schema: object) -> Any:
    return json.loads(json.dumps(schema).replace("#/$defs/", "#/components/schemas/"))


def make_app(
    defaults: Defaults, hosts: tuple[str, ...] = LOOPBACK, *, any_address: bool = False
) -> FastAPI:
    # The stock documentation pages load from a CDN, so they are off.
    app = FastAPI(title="Unawares", version=version("unawares"), docs_url=None, redoc_url=None)
    app.add_middleware(Guard, hosts=hosts, any_address=any_address)
    app.add_exception_handler(UnawaresError, _refuse)
    app.add_exception_handler(ClientDisconnect, _refuse)
    scheduler, start = Scheduler(), page.start(defaults)

    def route(answer: Callable[[Any], Response]) -> Callable[[Request], Awaitable[Response]]:
        async def handle(request: Request) -> Response:
            body = await body_of(request, limits.REQUEST_BYTES)
            return await scheduler.run(lambda: answer(parse_json(body)))

        return handle

    def add_api(
        name: str, kind: Any, as_data: Any, shape: type[responses.Shape], does: str
    ) -> None:
        def answer(data: Any) -> Response:
            request = kind.from_data(data)
            return _json(as_data(request.answer(defaults), request.exact))

        content = {"application/json": {"schema": _for_openapi(record_schema(kind))}}
        app.post(
            f"/api/{name}",
            operation_id=name,
            summary=does,
            response_model=shape,
            responses=_REFUSALS,
            openapi_extra={"requestBody": {"required": True, "content": content}},
        )(route(answer))

    def add_page(path: str, answer: Callable[[Any, Defaults], Any]) -> None:
        app.post(path, include_in_schema=False)(route(lambda data: _json(answer(data, defaults))))

    def add_chart(kind: str) -> None:
        def answer(data: Any) -> Response:
            return Response(page.chart(data, defaults, kind), media_type=_IMAGES[kind])

        app.post(f"/page/chart.{kind}", include_in_schema=False)(route(answer))

    for name, parts in _API.items():
        add_api(name, *parts)
    for name, answer in page.ANSWERS.items():
        add_page(f"/page/{name}", answer)
    for kind in _IMAGES:
        add_chart(kind)

    @app.get("/api/rulesets", operation_id="rulesets", response_model=responses.Rulesets)
    async def list_the_rulesets() -> Response:
        return _json({"rulesets": start["rulesets"]})

    @app.get("/page/start", include_in_schema=False)
    async def page_start() -> Response:
        return _json(start)

    @app.post("/page/read", include_in_schema=False)
    async def page_read(request: Request) -> Response:
        name = request.query_params.get("name", "the file")[-limits.NAME_LENGTH :]
        body = await body_of(request, size_limit(name))
        return await scheduler.run(lambda: _json(page.read(body, name, defaults)))

    described = app.openapi

    def openapi() -> dict[str, Any]:
        document = described()
        document["components"]["schemas"].update(_for_openapi(definitions()))
        return document

    app.openapi = openapi  # type: ignore[method-assign]
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
