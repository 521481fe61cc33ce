"""Bounds that aiohttp has no setting for: how many connections, how much unread input, and how long."""

import asyncio
from collections.abc import Callable
from typing import Protocol, cast

from aiohttp import web

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server.access.rate_limiter import RateLimiter
from gamenight.server.access.visitors import Visitor, identify_peer
from gamenight.server.config import LINGER_SECONDS, SMALL_BYTES, Config

_LARGE_INPUT_SECONDS = 60
_SECONDS_TO_SHUT_DOWN = 1
_MOST_FRAMING_BYTES = 14
_BEATS_TO_PING, _BEATS_TO_DROP = 2, 3


class Socket(Protocol):
    def refuse(self, refusal: Refusal) -> None: ...

    def shut_down(self) -> None: ...

    def ping(self) -> None: ...

    def stall(self) -> None: ...

    def flow(self) -> None: ...


class Guard(asyncio.Protocol):
    """Passes one connection's events on to aiohttp's protocol, and counts them."""

    def __init__(
        self, inner: asyncio.Protocol, config: Config, limiter: RateLimiter, everyone: set["Guard"]
    ) -> None:
        self.refusal: Refusal | None = None
        """What every request on it is answered with."""
        self.stalled = False
        self._inner, self.config, self._limiter, self._all = inner, config, limiter, everyone
        self._socket: Socket | None = None
        self._reading: asyncio.Timeout | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._heartbeat: asyncio.TimerHandle | None = None
        self._free_connection: Callable[[], None] | None = None
        self._free_input: Callable[[], None] | None = None
        self._unread = self._silent_beats = 0
        self._in_request = self._stopping = False

    @staticmethod
    def of(request: web.BaseRequest) -> "Guard":
        if request.transport is None:
            raise Refusal("bad_request", phrase("The request was cut short."))
        return cast(Guard, request.transport.get_protocol())

    @property
    def ending(self) -> bool:
        return self._stopping or self.refusal is not None

    def request_begun(self) -> None:
        self._in_request = True
        self._raise_refusal()
        self._drop_after(None)

    async def read_body(self, request: web.Request) -> bytes:
        """Ends at once if there turns out to be no room for it."""
        self._raise_refusal()
        self._drop_after(self.config.timing.hello)
        try:
            async with asyncio.timeout(None) as self._reading:
                return await request.read()
        except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
            # The request keeps this error, and its traceback would keep the request and all that has come.
            error.__traceback__ = None
            self._raise_refusal()
            raise Refusal("bad_request", phrase("The request was cut short.")) from None
        finally:
            self._reading = None
            self._drop_after(None)

    def request_answered(self) -> None:
        self.consumed(self._unread)
        self._drop_after(LINGER_SECONDS if self._socket else self.config.timing.hello)
        self._socket, self._in_request = None, False

    def upgraded(self, socket: Socket, visitor: Visitor) -> None:
        """From here on it counts as a WebSocket, which has a limit and a heartbeat of its own."""
        self._socket, self.visitor = socket, visitor
        self._release_connection()
        self.consumed(self._unread)
        self._beat()
        if self._stopping:
            self.shut_down()

    def consumed(self, size: int) -> None:
        if self.refusal:
            return
        self._unread = max(0, self._unread - size - _MOST_FRAMING_BYTES)
        if self._free_input and self._unread <= SMALL_BYTES:
            self._free_input()
            self._free_input = None
            if self._socket:
                self._drop_after(None)

    def shut_down(self) -> None:
        self._stopping = True
        if self._socket:
            self._socket.shut_down()
            self._drop_after(_SECONDS_TO_SHUT_DOWN)
        elif not self._in_request:
            self.transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(SMALL_BYTES)
        self.visitor = identify_peer(self.config, (transport.get_extra_info("peername") or [""])[0])
        self._all.add(self)
        self._inner.connection_made(transport)
        self._drop_after(self.config.timing.hello)
        try:
            self._free_connection = self._limiter.connections.take(self.visitor)
        except Refusal as refusal:
            self._refuse(refusal)
            try:
                self._free_connection = self._limiter.refused_connections.take(self.visitor)
            except Refusal:
                self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._silent_beats = 0
        room, self._unread = SMALL_BYTES - self._unread, self._unread + len(data)
        if self._unread > SMALL_BYTES and not self._free_input:
            self._hold_large_input()
            if self.refusal:
                # Reading on and dropping it lets the client finish sending, and then read why.
                data = data[: max(0, room)]
        if data:
            self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self.stalled = True
        self._inner.pause_writing()
        if self._socket:
            self._socket.stall()

    def resume_writing(self) -> None:
        self.stalled = False
        self._inner.resume_writing()
        if self._socket:
            self._socket.flow()

    def connection_lost(self, error: Exception | None) -> None:
        self._all.discard(self)
        self.refusal = None
        self._drop_after(None)
        if self._heartbeat:
            self._heartbeat.cancel()
        self._heartbeat = None
        self.consumed(self._unread)
        self._release_connection()
        self._inner.connection_lost(error)

    def _beat(self) -> None:
        """aiohttp's own heartbeat ties each socket into a cycle, which only a full collection frees."""
        if self._socket is None or self not in self._all:
            return
        self._silent_beats += 1
        if self._silent_beats == _BEATS_TO_DROP:
            self.transport.abort()
            return
        if self._silent_beats == _BEATS_TO_PING and not self.stalled:
            self._socket.ping()
        self._heartbeat = asyncio.get_running_loop().call_later(self.config.timing.heartbeat / 2, self._beat)

    def _hold_large_input(self) -> None:
        if self.refusal:
            return
        try:
            self._free_input = self._limiter.large_inputs.take(self.visitor)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            if self._socket:
                self._drop_after(_LARGE_INPUT_SECONDS)

    def _refuse(self, refusal: Refusal) -> None:
        self._drop_after(LINGER_SECONDS)
        self.refusal = refusal.with_traceback(None)
        if self._socket:
            self._socket.refuse(refusal)
        elif self._reading:
            self._reading.reschedule(0)

    def _raise_refusal(self) -> None:
        if self.refusal:
            raise Refusal(self.refusal.code, self.refusal.reason)

    def _drop_after(self, seconds: float | None) -> None:
        """Replaces the deadline, but a refused client gets no more time."""
        if self.refusal:
            return
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
        if seconds is not None and self in self._all:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.transport.abort)

    def _release_connection(self) -> None:
        if self._free_connection:
            self._free_connection()
        self._free_connection = None
