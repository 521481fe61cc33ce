"""Serving the built web app."""

import re
from pathlib import Path

from aiohttp import web

from gamenight.server.api.endpoint import Call

BUILT_APP = Path(__file__).with_name("static")
BESIDE_PAGE = r"/{name:manifest\.webmanifest|service-worker\.js|icon-[a-z0-9]{1,20}\.png}"

_TYPES = {".webmanifest": "application/manifest+json", ".js": "text/javascript", ".png": "image/png"}
_HOST = re.compile(r"([A-Za-z0-9.-]{1,253})(:\d+)?")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)


async def page(request: web.Request) -> web.FileResponse:
    response = _file(request, BUILT_APP / "index.html", "no-cache")
    response.headers["content-security-policy"] += f"; connect-src {' '.join(_own_sockets(request))}"
    return response


def _own_sockets(request: web.Request) -> list[str]:
    """Safari before 15.4 does not take `'self'` to cover WebSockets. A proxy may leave the port out."""
    hosts = [request.headers.get(name, "") for name in ("host", "x-forwarded-host")]
    hosts += [origin.partition("//")[2] for origin in Call(request).server.config.origins]
    names = {found[1] for host in hosts if (found := _HOST.fullmatch(host.split(",")[0].strip()))}
    return ["'self'", *(f"{scheme}://{name}:*" for name in sorted(names) for scheme in ("ws", "wss"))]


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
