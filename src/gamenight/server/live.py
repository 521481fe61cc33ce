"""The WebSocket at which a client follows a table and plays."""

import asyncio
import contextlib

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamenight.server.reading import read_json
from gamenight.tables.changes import RequestId
from gamenight.tables.connection import Connection
from gamenight.tables.frames import Error, Pong
from gamenight.tables.hall import Hall
from gamenight.tables.refusal import Refusal
from gamenight.tables.requests import ClientFrame, Hello, Ping
from gamenight.tables.table import Table

PATH = "/api/tables/{code}/live"
_POLICY_VIOLATION = 1008
_FAREWELL_SECONDS = 5


class _Identified(msgspec.Struct):
    id: RequestId | None = None


async def live(socket: WebSocket) -> None:
    await socket.accept()
    hall: Hall = socket.state.hall
    connection, table, first = Connection(), None, ""
    writer = asyncio.create_task(_write(socket, connection))
    try:
        async with asyncio.timeout(hall.timing.hello):
            first = await _receive(socket)
        hello = read_json(first, ClientFrame)
        if not isinstance(hello, Hello):
            raise Refusal("bad_request", "The first frame must be a hello.")
        table = await hall.find(socket.path_params["code"])
        await table.connect(connection, hello.token)
        while not connection.closed:
            await _answer(table, connection, await _receive(socket))
    except Refusal as refusal:
        connection.send(_error(first, refusal))
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        if table:
            table.disconnect(connection)
        connection.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(writer, _FAREWELL_SECONDS)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    # A binary frame reads as no JSON at all.
    return message.get("text") or ""


async def _answer(table: Table, connection: Connection, text: str) -> None:
    try:
        frame = read_json(text, ClientFrame)
        if isinstance(frame, Hello):
            raise Refusal("bad_request", "This connection has said hello already.")
        if isinstance(frame, Ping):
            connection.send(Pong())
        else:
            await table.handle(connection, frame)
    except Refusal as refusal:
        connection.send(_error(text, refusal))
    # Frames that are already buffered would otherwise keep the writer and the other tables waiting.
    await asyncio.sleep(0)


def _error(text: str, refusal: Refusal) -> Error:
    """The refusal of a frame, with its id if that much of it can be read."""
    try:
        request_id = read_json(text, _Identified).id
    except Refusal:
        request_id = None
    return Error(request_id, refusal.code, refusal.message)


async def _write(socket: WebSocket, connection: Connection) -> None:
    # Starlette and uvicorn raise RuntimeError for a send on a socket that has closed.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while frame := await connection.next_frame():
            await socket.send_text(msgspec.json.encode(frame).decode())
        await socket.close(_POLICY_VIOLATION)
