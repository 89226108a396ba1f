"""The routes."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import cache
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
from unawares.report import reference
from unawares.rulesets import registry
from unawares.web import page, responses
from unawares.web.answers import QUESTIONS, encoded
from unawares.web.guard import Guard, body_of
from unawares.web.requests import BestiaryRequest, Defaults, TooLarge, once_each, refusal
from unawares.web.scheduler import Busy, Scheduler

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": responses.Refusal, "description": why}
    for status, why in {413: "Too large", 422: "Bad input, or too much work", 503: "Busy"}.items()
}


def _json(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, UnawaresError):
        return Response(status_code=400)  # the client has hung up
    status = 413 if isinstance(error, TooLarge) else 503 if isinstance(error, Busy) else 422
    return _json(encoded(refusal(error)), status)


async def _while_wanted(request: Request, work: Awaitable[tuple[int, bytes]]) -> Response:
    # With the body read, all that can still be received is word that the client has hung up.
    working, hung_up = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, hung_up), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        status, body = working.result()
        return _json(body, status)
    finally:
        working.cancel()
        hung_up.cancel()


def _for_openapi(schema: object) -> Any:
    text = json.dumps(schema).replace(responses.AS_IN_A_FILE, "$ref")
    return json.loads(text.replace("#/$defs/", "#/components/schemas/"))


def _in_the_query(request: type) -> dict[str, Any]:
    keys = record_schema(request)["properties"]
    return {"parameters": [{"name": n, "in": "query", "schema": s} for n, s in keys.items()]}


def make_app(
    defaults: Defaults, scheduler: Scheduler, hosts: tuple[str, ...], *, any_address: bool
) -> FastAPI:
    # The stock documentation pages load from a CDN, so they are off.
    app = FastAPI(title="Unawares", version=version("unawares"), docs_url=None, redoc_url=None)
    app.add_middleware(Guard, hosts=hosts, any_address=any_address)
    app.add_exception_handler(UnawaresError, _refuse)
    app.add_exception_handler(ClientDisconnect, _refuse)
    start = encoded(page.start(defaults))
    rulesets = encoded({"rulesets": [*map(reference.ruleset_data, registry.available()[0])]})

    def route(path: str) -> Callable[[Request], Awaitable[Response]]:
        async def handle(request: Request) -> Response:
            body = await body_of(request, limits.REQUEST_BYTES)
            work = scheduler.run(path, body, heavy=path == "/api/sweep")
            return await _while_wanted(request, work)

        return handle

    for name, question in QUESTIONS.items():
        content = {"application/json": {"schema": record_schema(question.request)}}
        app.post(
            f"/api/{name}",
            operation_id=name,
            summary=question.summary,
            response_model=responses.ANSWERS[name],
            responses=_REFUSALS,
            openapi_extra={"requestBody": {"required": True, "content": content}},
        )(route(f"/api/{name}"))
    for name in page.ANSWERS:
        app.post(f"/page/{name}", include_in_schema=False)(route(f"/page/{name}"))

    @app.get("/api/rulesets", operation_id="rulesets", response_model=responses.Rulesets)
    async def list_the_rulesets() -> Response:
        return _json(rulesets)

    @app.get(
        "/api/bestiary",
        operation_id="bestiary",
        response_model=responses.Kinds,
        responses=_REFUSALS,
        openapi_extra=_in_the_query(BestiaryRequest),
    )
    async def search_the_kinds_that_are_known(request: Request) -> Response:
        given = request.query_params.multi_items()
        query = {name: value for name, value in once_each(given).items() if value.strip()}
        body = await body_of(request, limits.REQUEST_BYTES)
        return await _while_wanted(request, scheduler.run("/api/bestiary", body, query))

    @app.get("/page/start", include_in_schema=False)
    async def page_start() -> Response:
        return _json(start)

    @app.post("/page/read", include_in_schema=False)
    async def page_read(request: Request) -> Response:
        name = request.query_params.get("name", "the file")[-limits.NAME_LENGTH :]
        body = await body_of(request, size_limit(name))
        return await _while_wanted(request, scheduler.run("/page/read", body, {"name": name}))

    described = app.openapi

    @cache
    def openapi() -> Any:
        document = described()
        document["components"]["schemas"].update(definitions())
        return _for_openapi(document)

    app.openapi = openapi  # type: ignore[method-assign]
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
