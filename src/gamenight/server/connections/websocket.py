"""A table's connection over one of aiohttp's WebSockets."""

import asyncio
import sys
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from gamenight.common.refusal import Refusal
from gamenight.server.access.visitors import Visitor
from gamenight.server.config import LINGER_SECONDS, REQUEST_BYTES
from gamenight.server.connections.guard import Guard
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Error

_MESSAGES_A_TURN = 8
_KEEP_READING = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)

_Response = web.WebSocketResponse[Literal[False]]


class Sender:
    """Sends every socket's frames from one task, since a task for each would cost more than the sending."""

    def __init__(self) -> None:
        self._queue: list[tuple[_Response, bytes, WSMsgType]] = []
        self._task: asyncio.Task[None] | None = None

    def send(self, socket: _Response, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        self._queue.append((socket, data, kind))
        if self._task is None:
            self._task = asyncio.create_task(self._send_queued())

    async def flush(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def _send_queued(self) -> None:
        queue, self._queue, self._task = self._queue, [], None
        for socket, data, kind in queue:
            try:  # noqa: SIM105, since `suppress` costs a tenth of a send.
                await socket.send_frame(data, kind)
            except ConnectionError:
                pass


class WebSocket(Connection):
    __slots__ = ("_close_code", "_guard", "_read", "_sender", "_waiting", "response", "timeout")

    def __init__(self, guard: Guard, sender: Sender) -> None:
        super().__init__()
        self.response: _Response = web.WebSocketResponse(
            timeout=LINGER_SECONDS,
            max_msg_size=REQUEST_BYTES + 1,
            compress=False,
            decode_text=False,
            # Sending never waits for a client. One that does not read is stalled, and gets no pongs either.
            writer_limit=sys.maxsize,
            autoping=False,
        )
        self.timeout = asyncio.timeout(None)
        """Ends the conversation."""
        self._guard, self._sender = guard, sender
        self._close_code = WSCloseCode.POLICY_VIOLATION
        self._waiting = False
        self._read = 0

    async def open(self, request: web.Request, visitor: Visitor) -> None:
        await self.response.prepare(request)
        self._guard.upgraded(self, visitor)

    async def receive(self) -> bytes | None:
        """The next message, or None once there will be no more. A binary one reads as empty."""
        while not self.closed:
            self._read += 1
            if self._read % _MESSAGES_A_TURN == 0:
                # aiohttp hands over what it has without a break, and a flood must not keep others waiting.
                await asyncio.sleep(0)
                continue
            self._waiting = True
            try:
                kind, data, _ = await self.response.receive()
            finally:
                self._waiting = False
            if self.closed or kind not in _KEEP_READING:
                break
            self._guard.consumed(len(data))
            if kind is WSMsgType.TEXT:
                if _is_utf8(data):
                    return bytes(data)
                self._close_code = WSCloseCode.INVALID_TEXT
                break
            if kind is WSMsgType.BINARY:
                return b""
            if kind is WSMsgType.PING and not self._guard.stalled:
                await self.response.pong(data)
        return None

    async def finish(self) -> None:
        """Send what is left, and wait a little for the client to see the close."""
        self.close()
        await self._sender.flush()
        await self.response.close(code=self._close_code, drain=False)

    def write(self, text: bytes) -> None:
        self._sender.send(self.response, text)

    def ping(self) -> None:
        self._sender.send(self.response, b"", WSMsgType.PING)

    def hang_up(self) -> None:
        # A request that is in hand is finished first, since it may be half way to the disk.
        if self._waiting and not self.timeout.expired():
            self.timeout.reschedule(0)

    def refuse(self, refusal: Refusal) -> None:
        self.send(Error.of(refusal))
        self.close()

    def shut_down(self) -> None:
        self._close_code = WSCloseCode.SERVICE_RESTART
        self.close()


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True
