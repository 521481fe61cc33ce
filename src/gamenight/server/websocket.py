"""A WebSocket that uvicorn hands over after the upgrade request. The websockets library reads the frames.

It is used instead of ASGI so that a broadcast is a plain write to each socket, and so that what a client can
make the server hold in memory is bounded.
"""

import asyncio
import contextlib
import logging
import re
from collections import deque
from collections.abc import Callable
from struct import pack
from typing import Any, cast

from starlette.datastructures import Headers
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from gamenight.server import live
from gamenight.server.config import REQUEST_BYTES, SMALL_BYTES
from gamenight.server.farewell import FAREWELL_SECONDS
from gamenight.server.gate import Gate
from gamenight.server.http_connection import peer_of
from gamenight.server.visitors import Visitor, check_origin, identify
from gamenight.tables.connection import Connection
from gamenight.tables.refusal import Refusal

# At its most talkative the library logs every frame, and a hello holds a token.
_library_logger = logging.getLogger(f"{__name__}.library")
_library_logger.setLevel(logging.ERROR)

_SLICE = 2048
_MOST_UNSENT = 256 * 1024
_UNANSWERED_PINGS = 2
_PINGS_FOR_LARGE_INPUT = 8
# Other programs on the same host name can set more cookies than the library takes in a line.
_COOKIES = re.compile(rb"(?im)^cookie:.*\n")
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


def _text_header(size: int) -> bytes:
    """RFC 6455, section 5.2. The library's general way to a frame took a tenth of a move's time."""
    if size < 126:
        return pack("!BB", 0x81, size)
    return pack("!BBH", 0x81, 126, size) if size < 2**16 else pack("!BBQ", 0x81, 127, size)


class WebSocket(asyncio.Protocol):
    visitor: Visitor

    def __init__(self, server_state: ServerState, app_state: dict[str, Any], **others: object) -> None:
        self.connection = Connection(self)
        self._server = server_state
        self._gate: Gate = app_state["gate"]
        self._loop = asyncio.get_running_loop()
        self._codec = ServerProtocol(max_size=REQUEST_BYTES, logger=_library_logger)
        self._unsent: list[bytes] = []
        self._unread = bytearray()
        self._in_codec = 0
        self._fragments = bytearray()
        self._binary = False
        self._messages: deque[bytes] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._silent_pings = self._large_pings = 0
        self._free_large: Callable[[], None] | None = None
        self._opened = self._closing = self._paused = False

    async def receive(self) -> bytes | None:
        """The next message, or None once there will be no more. A binary one reads as empty."""
        while not self._messages:
            if self._unread and not self._closing:
                # A slice at a time, so that a flood of tiny frames does not keep the other tables waiting.
                await asyncio.sleep(0)
                self._read_slice()
            elif self._closing or self._transport.is_closing():
                return None
            else:
                self._caught_up()
                self._wake = self._loop.create_future()
                await self._wake
                self._read_slice()
        if len(self._messages) > 1:
            await asyncio.sleep(0)
        return self._messages.popleft()

    def write(self, text: bytes) -> None:
        if self._codec.state is State.OPEN:
            if not self._unsent:
                # So an ack and its state share a packet, and a commit's system calls come in one run.
                self._loop.call_soon(self._send_texts)
            self._unsent += (_text_header(len(text)), text)

    def hang_up(self, code: int = CloseCode.POLICY_VIOLATION) -> None:
        if not self._closing:
            self._closing = True
            self._messages.clear()
            if self._codec.state is State.OPEN:
                self._codec.send_close(code)
                self._flush()
            self._linger()

    def shutdown(self) -> None:
        """uvicorn calls this when the server stops."""
        self.hang_up(CloseCode.SERVICE_RESTART)
        self._transport.close()
        self._set_timer(1, self._transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(SMALL_BYTES)
        self._server.connections.add(cast(Any, self))

    def data_received(self, data: bytes) -> None:
        self._silent_pings = 0
        if not self._opened:
            self._open(data)
        elif self._closing:
            # Only the answer to our close matters now. It is small, and comes alone.
            if len(data) < _SLICE and not self._unread and not self._in_codec:
                self._codec.receive_data(data)
                self._codec.events_received()
                self._flush()
        else:
            self._unread += data
            if len(self._unread) + self._in_codec + len(self._fragments) > SMALL_BYTES:
                self._hold_large_input()
            self._wake_reader()

    def connection_lost(self, error: Exception | None) -> None:
        self._server.connections.discard(cast(Any, self))
        if self._timer:
            self._timer.cancel()
        self._wake_reader()

    def pause_writing(self) -> None:
        self.connection.stall()

    def resume_writing(self) -> None:
        self._loop.call_soon(self.connection.flow)

    def _open(self, handshake: bytes) -> None:
        self._opened = True
        self._codec.receive_data(_COOKIES.sub(b"", handshake))
        request = next(iter(self._codec.events_received()), None)
        if not isinstance(request, Request):
            self._transport.write(self._codec.reject(400, "That is not a WebSocket request.\n").serialize())
            self._transport.close()
            return
        config, peer = self._gate.config, peer_of(self._transport)
        raw = [(k.lower().encode(), v.encode(errors="replace")) for k, v in request.headers.raw_items()]
        self.visitor, code = identify(config, peer, Headers(raw=raw)), live.code_in(request.path)
        try:
            check_origin(config, peer, Headers(raw=raw))
            response = self._codec.accept(request) if code else self._codec.reject(404, "Not Found.\n")
        except Refusal as refusal:
            response = self._codec.reject(403, f"{refusal.message}\n")
        self._codec.send_response(response)
        self._flush()
        if code and self._codec.state is State.OPEN:
            self._set_timer(config.timing.ping, self._ping)
            task = self._loop.create_task(self._serve(code))
            self._server.tasks.add(task)
            task.add_done_callback(self._server.tasks.discard)
        else:
            self._transport.close()

    async def _serve(self, code: str) -> None:
        try:
            await live.serve(self._gate, self, code)
        finally:
            # This object is in a cycle, and may not be collected for a long time.
            self._unread.clear()
            self._fragments.clear()
            self._codec.reader.discard()
            if self._free_large:
                self._free_large()

    def _read_slice(self) -> None:
        if self._closing or not self._unread:
            return
        data = self._unread[:_SLICE]
        del self._unread[:_SLICE]
        self._in_codec += len(data)
        self._codec.receive_data(data)
        for frame in cast(list[Frame], self._codec.events_received()):
            self._in_codec = 0
            if frame.opcode in _DATA:
                self._binary = self._binary if frame.opcode is Opcode.CONT else frame.opcode is Opcode.BINARY
                self._fragments += frame.data
                # The library keeps hold of the last frame.
                frame.data = b""
                if frame.fin:
                    self._messages.append(b"" if self._binary else bytes(self._fragments))
                    self._fragments.clear()
        self._flush()
        if self._codec.state is not State.OPEN:
            self._closing = True
            self._linger()
        elif self._transport.get_write_buffer_size() > _MOST_UNSENT:
            # It sends pings, and does not read the pongs.
            self._closing = True
            self._transport.abort()

    def _hold_large_input(self) -> None:
        try:
            self._free_large = self._free_large or self._gate.large_inputs.take(self.visitor)
        except Refusal as refusal:
            self._unread.clear()
            live.turn_away(self.connection, refusal)
            return
        if not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def _caught_up(self) -> None:
        if self._free_large and not self._in_codec and not self._fragments:
            self._free_large()
            self._free_large, self._large_pings = None, 0
        if self._paused:
            self._paused = False
            self._transport.resume_reading()

    def _send_texts(self) -> None:
        data, self._unsent = b"".join(self._unsent), []
        if data and not self._transport.is_closing():
            self._transport.write(data)

    def _flush(self) -> None:
        """Send what the library has to say, after the texts that came before it."""
        if parts := self._codec.data_to_send():
            self._unsent += parts
            self._send_texts()
            if parts[-1] == SEND_EOF and not self._transport.is_closing():
                with contextlib.suppress(OSError):
                    self._transport.write_eof()

    def _linger(self) -> None:
        """Closing with input unread would reset the connection, and the client would not learn why."""
        self._wake_reader()
        if not self._transport.is_closing():
            self._transport.resume_reading()
            self._set_timer(FAREWELL_SECONDS, self._transport.abort)

    def _ping(self) -> None:
        self._silent_pings += 1
        self._large_pings += self._free_large is not None
        if self._silent_pings > _UNANSWERED_PINGS or self._large_pings > _PINGS_FOR_LARGE_INPUT:
            self._transport.abort()
            return
        self._codec.send_ping(b"")
        self._flush()
        self._set_timer(self._gate.config.timing.ping, self._ping)

    def _set_timer(self, seconds: float, ring: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, ring)

    def _wake_reader(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
