"""One HTTP route: letting the request in, reading its body, and wording the answer or the refusal."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from aiohttp import web

from gamenight.common.refusal import Code, Refusal
from gamenight.server.access.visitors import check_origin, identify
from gamenight.server.api import bodies
from gamenight.server.api.reading import read_json, too_large
from gamenight.server.config import REQUEST_BYTES
from gamenight.server.connections.guard import Guard
from gamenight.server.context import CONTEXT
from gamenight.tables.table import Table

T = TypeVar("T")

_STATUS: dict[Code, int] = {
    "bad_request": 400,
    "bad_name": 400,
    "bad_options": 400,
    "bad_list": 400,
    "bad_record": 400,
    "bad_sheet": 400,
    "unprintable": 400,
    "filtered": 400,
    "kept_out": 403,
    "bad_token": 403,
    "forbidden": 403,
    "password_needed": 403,
    "no_table": 404,
    "not_found": 404,
    "too_large": 413,
    "too_fast": 429,
    "busy": 429,
    "failed": 500,
    "not_saved": 503,
}
_CONFLICT = 409
_HEADERS = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
}


class Call:
    """A request, and who made it."""

    def __init__(self, request: web.Request) -> None:
        self.request = request
        self.server = request.app[CONTEXT]
        self.guard = Guard.of(request)
        self.visitor = identify(self.guard.config, request.remote or "", request.headers)
        self.answer_headers: dict[str, str] = {}

    def check_origin(self) -> None:
        check_origin(self.guard.config, self.request.remote or "", self.request.headers)

    async def table(self) -> Table:
        return await self.server.find_table(self.visitor, self.request.match_info["code"])

    async def work_on_file(self, work: Callable[[], T]) -> T:
        """The work runs in another process, so it must pickle."""
        self.server.limiter.count_file(self.visitor)
        return await self.server.workers.files.run(work)


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Awaitable[object]]
    answer: type
    status: int = 200
    body: type | None = None
    """With `bytes`, a file as it is."""
    query: tuple[str, ...] = ()
    lasting: bool = False
    """The answer changes only with the release, so browsers may keep it for a while."""

    async def respond(self, request: web.Request) -> web.Response:
        call = Call(request)
        answer = await self.handler(call, *await self._arguments(call))
        if isinstance(answer, bodies.File):
            headers = _HEADERS | {"content-type": answer.content_type()}
            return web.Response(body=bytes(answer), status=self.status, headers=headers)
        response = json_response(answer, self.status)
        response.headers.update(call.answer_headers)
        if self.lasting:
            response.headers["cache-control"] = "private, max-age=3600"
            response.enable_compression()
        return response

    async def _arguments(self, call: Call) -> list[object]:
        if self.body is None:
            call.server.limiter.count_request(call.visitor)
            return []
        call.check_origin()
        data = await _read_body(call)
        call.server.limiter.count_request(call.visitor, len(data))
        return [data if self.body is bytes else read_json(data, self.body)]


def json_response(body: object, status: int = 200) -> web.Response:
    text = msgspec.json.encode(body)
    return web.Response(body=text, status=status, headers=_HEADERS, content_type="application/json")


def refusal_response(refusal: Refusal, status: int | None = None) -> web.Response:
    status = status or _STATUS.get(refusal.code, _CONFLICT)
    problem = bodies.Problem(refusal.code, refusal.reason.english, refusal.reason.wording)
    response = json_response(problem, status)
    if status in (429, 503):
        response.headers["retry-after"] = "6"
    return response


async def _read_body(call: Call) -> bytes:
    if (call.request.content_length or 0) > REQUEST_BYTES:
        raise too_large()
    try:
        return await call.guard.read_body(call.request)
    except web.HTTPRequestEntityTooLarge:
        raise too_large() from None
