"""The conversation on the socket at which a client follows a table and plays."""

import asyncio
import contextlib
import re
from typing import Protocol
from urllib.parse import unquote

import msgspec

from gamenight.server.failures import as_refusal
from gamenight.server.gate import Bucket, Gate
from gamenight.server.reading import read_json
from gamenight.server.visitors import Visitor
from gamenight.tables.changes import RequestId
from gamenight.tables.connection import Connection
from gamenight.tables.frames import Error, Pong
from gamenight.tables.refusal import Refusal
from gamenight.tables.requests import ClientFrame, Hello, Ping, Play
from gamenight.tables.table import Table

PATH = "/api/tables/{code}/live"
_PATTERN = re.compile(PATH.format(code="([^/]+)"))


class Socket(Protocol):
    connection: Connection
    visitor: Visitor

    async def receive(self) -> bytes | None: ...


class _Identified(msgspec.Struct):
    id: RequestId | None = None


def code_in(target: str) -> str | None:
    found = _PATTERN.fullmatch(unquote(target.partition("?")[0]))
    return found[1] if found else None


async def serve(gate: Gate, socket: Socket, code: str) -> None:
    connection, visitor, first = socket.connection, socket.visitor, None
    with contextlib.ExitStack() as leaving:
        leaving.callback(connection.close)
        try:
            leaving.callback(gate.sockets.take(visitor))
            async with asyncio.timeout(gate.config.timing.hello):
                first = await socket.receive()
            if first is None:
                return
            gate.count_request(visitor, len(first))
            hello = read_json(first, ClientFrame)
            if not isinstance(hello, Hello):
                raise Refusal("bad_request", "The first frame must be a hello.")
            table = await gate.find(visitor, code, hello.token)
            leaving.callback(table.disconnect, connection)
            await table.connect(connection, hello.token)
        except TimeoutError:
            return
        except Exception as error:
            connection.send(_error(first or b"", error))
            return
        del first, hello
        frames = None if visitor.unlimited else Bucket(gate.config.allowance.frames)
        while (text := await socket.receive()) is not None:
            try:
                if frames:
                    frames.spend()
                    gate.count_request(visitor, len(text))
                if isinstance(await _answer(table, connection, text), Play) and frames:
                    await gate.pace(visitor, frames)
            except Exception as error:
                connection.send(_error(text, error))
            # A large one should not stay in memory while the socket is idle.
            del text


def turn_away(connection: Connection, refusal: Refusal) -> None:
    connection.send(_error(b"", refusal))
    connection.close()


async def _answer(table: Table, connection: Connection, text: bytes) -> ClientFrame:
    frame: ClientFrame = read_json(text, ClientFrame)
    if isinstance(frame, Hello):
        raise Refusal("bad_request", "This connection has said hello already.")
    if isinstance(frame, Ping):
        connection.send(Pong())
    else:
        await table.handle(connection, frame)
    return frame


def _error(text: bytes, error: Exception) -> Error:
    """The refusal of a frame, with its id if that much of it can be read."""
    refusal = as_refusal(error)
    try:
        request_id = msgspec.json.decode(text, type=_Identified).id
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        request_id = None
    return Error(request_id, refusal.code, refusal.message)
