"""The aiohttp application: its routes, and what is done around every request."""

from aiohttp import web
from aiohttp.typedefs import Handler

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import as_phrase, phrase
from gamenight.server import static_files
from gamenight.server.api import host_page, live, openapi
from gamenight.server.api.endpoint import Call, Endpoint, refusal_response
from gamenight.server.api.failures import as_refusal
from gamenight.server.api.routes import ENDPOINTS
from gamenight.server.config import HEADER_BYTES, REQUEST_BYTES
from gamenight.server.connections.guard import Guard
from gamenight.server.context import CONTEXT, Context

_WORTH_COMPRESSING = 500
_CONDITIONS = ("range", "if-match", "if-none-match", "if-modified-since", "if-unmodified-since")


def create_app(context: Context) -> web.Application:
    app = web.Application(middlewares=[_around], client_max_size=REQUEST_BYTES)
    app[CONTEXT] = context
    endpoints = (*ENDPOINTS, host_page.ENDPOINT, Endpoint("GET", "/openapi.json", _describe, dict))
    app.add_routes(web.route(endpoint.method, endpoint.path, endpoint.respond) for endpoint in endpoints)
    app.router.add_get(live.PATH, live.serve, allow_head=False)
    app.router.add_get("/", static_files.page)
    app.router.add_get(static_files.BESIDE_PAGE, static_files.beside_page)
    app.router.add_get(r"/assets/{name:\w[\w.-]{0,100}}", static_files.asset)
    return app


async def _describe(call: Call) -> object:
    return openapi.describe()


@web.middleware
async def _around(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Whatever goes wrong is answered as a refusal."""
    guard = None
    try:
        guard = Guard.of(request)
        guard.request_begun()
        _require_short_head(request)
        response = await handler(request)
    except web.HTTPException as error:
        if error.status == 404:
            refusal = Refusal("not_found", phrase("Not Found."))
        else:
            refusal = Refusal("bad_request", as_phrase(f"{error.reason}."))
        response = refusal_response(refusal, error.status)
        if allowed := error.headers.get("allow"):
            response.headers["allow"] = allowed
        # The request holds the router's error, whose traceback would hold the request.
        error.__traceback__ = None
    except Exception as error:
        response = refusal_response(as_refusal(error))
    finally:
        if guard:
            guard.request_answered()
    if not response.prepared:
        _finish(request, response)
        if (guard and guard.ending) or not request.content.is_eof():
            response.force_close()
    return response


def _require_short_head(request: web.Request) -> None:
    """aiohttp bounds only each line."""
    size = len(request.raw_path) + sum(len(name) + len(value) + 4 for name, value in request.raw_headers)
    if size > HEADER_BYTES:
        raise Refusal(
            "bad_request",
            phrase("That request's headers are over {kibibytes} KiB.", kibibytes=HEADER_BYTES // 1024),
        )


def _finish(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["server"] = "gamenight"
    if isinstance(response, web.FileResponse) or (response.content_length or 0) >= _WORTH_COMPRESSING:
        response.headers["vary"] = "accept-encoding"
        # aiohttp would send a compressed nothing after an answer that must have no body.
        whole = request.method != "HEAD" and not any(name in request.headers for name in _CONDITIONS)
        if whole and "gzip" in request.headers.get("accept-encoding", ""):
            response.enable_compression(web.ContentCoding.gzip)
