"""The ASGI application, which serves all but the WebSocket."""

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gamenight.server import openapi
from gamenight.server.api import ENDPOINTS
from gamenight.server.endpoint import Call, Endpoint, refusal_response
from gamenight.server.static_files import WebApp
from gamenight.tables.refusal import Refusal


def create_app() -> Starlette:
    # Windows reads media types from its registry, where these are often wrong, and browsers then refuse them.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    web_app = WebApp()
    endpoints = (*ENDPOINTS, Endpoint("GET", "/openapi.json", _describe, dict))
    app = Starlette(
        routes=[
            *(Route(endpoint.path, endpoint.respond, methods=[endpoint.method]) for endpoint in endpoints),
            Route("/", web_app),
            Route("/assets/{name}", web_app),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={HTTPException: _refuse, Refusal: _refuse},
    )
    # Under a proxy's path, a redirect would lead out of it.
    app.router.redirect_slashes = False
    return app


async def _describe(call: Call) -> object:
    return openapi.describe()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(error)
    assert isinstance(error, HTTPException)
    refusal = Refusal("not_found" if error.status_code == 404 else "bad_request", f"{error.detail}.")
    response = refusal_response(refusal, error.status_code)
    response.headers.update(error.headers or {})
    return response
