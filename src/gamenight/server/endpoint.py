"""One HTTP route: letting the request in, reading its body, and wording the answer or the refusal."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from gamenight.server import bodies
from gamenight.server.config import REQUEST_BYTES, SMALL_BYTES
from gamenight.server.failures import as_refusal
from gamenight.server.gate import Gate
from gamenight.server.reading import read_json, too_large
from gamenight.server.visitors import check_origin, identify
from gamenight.tables.refusal import Code, Refusal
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

    def __init__(self, request: Request) -> None:
        self.request = request
        self.gate: Gate = request.state.gate
        self.peer = request.client.host if request.client else ""
        self.visitor = identify(self.gate.config, self.peer, request.headers)

    async def table(self) -> Table:
        return await self.gate.find(self.visitor, self.request.path_params["code"])

    async def work_on_file(self, work: Callable[[], T]) -> T:
        self.gate.count_file(self.visitor)
        return await self.gate.hall.venue.workers.files.run(work)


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

    async def respond(self, request: Request) -> Response:
        try:
            with contextlib.ExitStack() as held:
                call = Call(request)
                answer = await self.handler(call, *await self._arguments(call, held))
        except Exception as error:
            return refusal_response(as_refusal(error))
        if isinstance(answer, bodies.File):
            return Response(answer, self.status, _HEADERS, answer.media_type)
        return json_response(answer, self.status)

    async def _arguments(self, call: Call, held: contextlib.ExitStack) -> list[object]:
        if self.body is None:
            call.gate.count_request(call.visitor)
            return []
        check_origin(call.gate.config, call.peer, call.request.headers)
        data = await _read_body(call, held)
        call.gate.count_request(call.visitor, len(data))
        return [data if self.body is bytes else read_json(data, self.body)]


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, _HEADERS, "application/json")


def refusal_response(refusal: Refusal, status: int | None = None) -> Response:
    status = status or _STATUS.get(refusal.code, _CONFLICT)
    response = json_response(bodies.Problem(refusal.code, refusal.message), status)
    if status in (429, 503):
        response.headers["retry-after"] = "6"
    return response


async def _read_body(call: Call, held: contextlib.ExitStack) -> bytes:
    if int(call.request.headers.get("content-length", 0)) > REQUEST_BYTES:
        raise too_large()
    body = bytearray()
    try:
        async for chunk in call.request.stream():
            if len(body) <= SMALL_BYTES < len(body) + len(chunk):
                held.callback(call.gate.large_inputs.take(call.visitor))
            body += chunk
            if len(body) > REQUEST_BYTES:
                raise too_large()
    except ClientDisconnect:
        raise Refusal("bad_request", "The request was cut short.") from None
    return bytes(body)
