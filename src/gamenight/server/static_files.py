"""Serving the built web app."""

from pathlib import Path

from aiohttp import web

from gamenight.server.api.endpoint import Call

BUILT_APP = Path(__file__).with_name("static")
BESIDE_PAGE = r"/{name:manifest\.webmanifest|service-worker\.js|icon-[a-z0-9]{1,20}\.png}"

_TYPES = {".webmanifest": "application/manifest+json", ".js": "text/javascript", ".png": "image/png"}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)


async def page(request: web.Request) -> web.FileResponse:
    return _file(request, BUILT_APP / "index.html", "no-cache")


async def beside_page(request: web.Request) -> web.FileResponse:
    """The manifest, its icons and the service worker, whose addresses must stay the same."""
    path = BUILT_APP / request.match_info["name"]
    response = _file(request, path, "no-cache")
    # The system's own table of types may lack these, or have them wrong.
    response.content_type = _TYPES[path.suffix]
    return response


async def asset(request: web.Request) -> web.FileResponse:
    # Its name holds its hash, so only the page that names it can go stale.
    path = BUILT_APP / "assets" / request.match_info["name"]
    return _file(request, path, "public, max-age=31536000, immutable")


def _file(request: web.Request, path: Path, caching: str) -> web.FileResponse:
    call = Call(request)
    call.server.limiter.count_request(call.visitor)
    if not path.is_file():
        raise web.HTTPNotFound
    headers = {
        "cache-control": caching,
        "content-security-policy": _POLICY,
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
    }
    return web.FileResponse(path, headers=headers)
