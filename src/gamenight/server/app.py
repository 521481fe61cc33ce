"""The ASGI application."""

import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from gamenight.server import live, openapi
from gamenight.server.api import ENDPOINTS, json_response
from gamenight.server.bodies import Problem
from gamenight.server.static_files import WebApp
from gamenight.store.log import Log
from gamenight.tables.hall import Hall
from gamenight.tables.limits import Timing


def create_app(engine: sa.Engine, address: Callable[[], str | None], timing: Timing) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Any]]:
        hall = Hall(Log(engine), timing)
        try:
            yield {"hall": hall, "address": address}
        finally:
            await hall.close()

    # Windows reads media types from its registry, where these are often wrong, and browsers then refuse them.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    web_app = WebApp()
    return Starlette(
        routes=[
            *(Route(endpoint.path, endpoint.respond, methods=[endpoint.method]) for endpoint in ENDPOINTS),
            WebSocketRoute(live.PATH, live.live),
            Route("/openapi.json", lambda request: json_response(openapi.describe())),
            Route("/", web_app),
            Route("/assets/{name}", web_app),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={HTTPException: _refuse},
        lifespan=lifespan,
    )


def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    problem = Problem("not_found" if error.status_code == 404 else "bad_request", f"{error.detail}.")
    response = json_response(problem, error.status_code)
    response.headers.update(error.headers or {})
    return response
