"""The conversation on the socket at which a client follows a table and plays."""

import asyncio

import msgspec
from aiohttp import web

from gamenight.common.codes import read_code
from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server.access.rate_limiter import TokenBucket
from gamenight.server.api.endpoint import Call
from gamenight.server.api.failures import as_refusal
from gamenight.server.api.reading import read_json
from gamenight.server.connections.websocket import WebSocket
from gamenight.tables.decisions import arranging
from gamenight.tables.protocol.frames import Error, Pong
from gamenight.tables.protocol.requests import ClientFrame, Hello, Ping, Play, Start, WatchLink
from gamenight.tables.registry import WATCH_INITIAL
from gamenight.tables.state.changes import RequestId
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Table

PATH = "/api/tables/{code}/live"
_ROOM_TABLE = 1 / 4


class _Identified(msgspec.Struct):
    id: RequestId | None = None


async def serve(request: web.Request) -> web.StreamResponse:
    call = Call(request)
    call.check_origin()
    socket = WebSocket(call.guard, call.server.sender)
    try:
        await socket.open(request, call.visitor)
    except ConnectionError:
        # The client left before it was answered, as when a page is reloaded.
        return web.Response()
    release = None
    try:
        async with socket.timeout:
            release = call.server.limiter.sockets.take(call.visitor)
            if table := await _greet(call, socket):
                try:
                    await _converse(call, socket, table)
                finally:
                    table.disconnect(socket)
    except Refusal as refusal:
        socket.send(_error(b"", refusal))
    except (TimeoutError, ConnectionError):
        pass
    finally:
        if release:
            release()
    await socket.finish()
    return socket.response


async def _greet(call: Call, socket: WebSocket) -> Table | None:
    """The table that the client has joined, or None if it has been told why not."""
    server, table = call.server, None
    socket.timeout.reschedule(asyncio.get_running_loop().time() + server.config.timing.hello)
    if (text := await socket.receive()) is None:
        return None
    socket.timeout.reschedule(None)
    try:
        server.limiter.count_request(call.visitor, len(text))
        hello = read_json(text, ClientFrame)
        if not isinstance(hello, Hello):
            raise Refusal("bad_request", phrase("The first frame must be a hello."))
        code = call.request.match_info["code"]
        socket.by_link = hello.token is None and read_code(code).startswith(WATCH_INITIAL)
        if socket.by_link:
            table = await server.limiter.look_up(call.visitor, code, server.tables.find_watched)
        else:
            table = await server.find_table(call.visitor, code, hello.token)
        if table.state.in_room and hello.token and not table.holder_of(hello.token):
            await server.tables.catch_up_with_room(table)
        socket.hidden = hello.hidden
        socket.tv = hello.tv and hello.token is None and not socket.by_link
        await table.connect(socket, hello.token)
    except Exception as error:
        socket.send(_error(text, error))
        socket.close()
    return table


async def _converse(call: Call, socket: WebSocket, table: Table) -> None:
    limiter, visitor = call.server.limiter, call.visitor
    frames = None if visitor.unlimited else TokenBucket(call.server.config.per_address.frames)
    while (text := await socket.receive()) is not None:
        try:
            if frames:
                frames.spend()
                limiter.count_request(visitor, len(text))
            if isinstance(await _answer(call, table, socket, text), Play) and frames:
                await limiter.slow_down(visitor, frames)
        except Exception as error:
            socket.send(_error(text, error))
        # A large one should not stay in memory while the socket is idle.
        del text


async def _answer(call: Call, table: Table, socket: WebSocket, text: bytes) -> ClientFrame:
    frame: ClientFrame = read_json(text, ClientFrame)
    if isinstance(frame, Hello):
        raise Refusal("bad_request", phrase("This connection has said hello already."))
    if isinstance(frame, Ping):
        socket.send(Pong())
    else:
        made = _codes_made(table.state, frame)
        if made and socket.member and socket.member in table.presence.hosts():
            call.server.limiter.count_tables(call.visitor, made)
        await table.handle(socket, frame)
    return frame


def _codes_made(state: TableState, frame: ClientFrame) -> float:
    """A room's tables count for less, since a school's classes make new ones for every game."""
    if isinstance(frame, Start) and state.settings.room and not state.in_play:
        return (len(arranging.plan(state)) or arranging.table_counts(state)[0]) * _ROOM_TABLE
    return 1 if isinstance(frame, WatchLink) else 0


def _error(text: bytes, error: Exception) -> Error:
    """The refusal of a frame, with its id if that much of it can be read."""
    refusal = as_refusal(error)
    try:
        request_id = msgspec.json.decode(text, type=_Identified).id
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        request_id = None
    return Error.of(refusal, request_id)
