"""Serving the built web app."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from gamenight.server.endpoint import Call

BUILT_APP = Path(__file__).with_name("static")

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)


class WebApp(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=BUILT_APP, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        call = Call(Request(scope))
        call.gate.count_request(call.visitor)
        response = await super().get_response(path, scope)
        # An asset's name holds its hash, so only the page that names them can go stale.
        hashed = path.startswith("assets")
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
        response.headers["content-security-policy"] = _POLICY
        response.headers["x-content-type-options"] = "nosniff"
        response.headers["referrer-policy"] = "no-referrer"
        return response
