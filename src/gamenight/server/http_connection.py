"""uvicorn's HTTP connection, with a bound on how many may be open and on how long one may dawdle."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any, cast

import h11
import msgspec
from starlette.datastructures import Headers
from uvicorn.protocols.http.h11_impl import H11Protocol

from gamenight.server.bodies import Problem
from gamenight.server.farewell import Farewell
from gamenight.server.gate import Gate
from gamenight.server.visitors import identify, is_proxy
from gamenight.tables.refusal import Refusal

_TURNED_AWAY = (
    b"HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nretry-after: 5\r\n"
    b"connection: close\r\ncontent-length: %d\r\n\r\n%s"
)


def peer_of(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])


class _Transport:
    """What uvicorn gets for a transport, since it has no hook for the many places where it closes one."""

    def __init__(self, real: asyncio.Transport, close: Callable[[], None]) -> None:
        self._real, self._close, self._closed = real, close, False

    def close(self) -> None:
        if not self.is_closing():
            self._closed = True
            self._close()

    def is_closing(self) -> bool:
        return self._closed or self._real.is_closing()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


class HttpConnection(H11Protocol):
    _give_back: Callable[[], None] | None = None
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, _Transport(transport, self._close)))
        self._real_transport = transport
        self._gate = gate = cast(Gate, self.app_state["gate"])
        peer = peer_of(transport)
        visitor = identify(gate.config, peer, Headers())
        self._visitor = visitor._replace(unlimited=visitor.unlimited or is_proxy(gate.config, peer))
        try:
            self._give_back = gate.http_connections.take(self._visitor)
        except Refusal as refusal:
            body = msgspec.json.encode(Problem(refusal.code, refusal.message))
            self.transport.write(_TURNED_AWAY % (len(body), body))
            self.transport.close()
            return
        self._watch(object(), gate.config.timing.hello)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        if self.cycle:
            # It is in a reference cycle, and may not be collected for a long time.
            self.cycle.body.clear()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, *arguments: Any) -> None:
        self._let_go()
        self.transport = self._real_transport
        super().handle_websocket_upgrade(*arguments)

    def send_400_response(self, msg: str) -> None:
        if self.conn.our_state not in (h11.IDLE, h11.SEND_RESPONSE):
            # This request has had its answer.
            self.transport.close()
        else:
            super().send_400_response(msg)

    def _close(self) -> None:
        turned_away = self._give_back is None
        if turned_away or self.conn.their_state in (h11.SEND_BODY, h11.ERROR):
            with contextlib.suppress(Refusal):
                give_back = self._give_back or self._gate.farewells.take(self._visitor)
                self._give_back = None
                Farewell(self._real_transport, self.connections, give_back)
                self.connection_lost(None)
                return
        self._real_transport.close()

    def _watch(self, earlier_request: object, seconds: float) -> None:
        if self.cycle is earlier_request:
            self.transport.abort()
        else:
            self._timer = self.loop.call_later(seconds, self._watch, self.cycle, seconds)

    def _let_go(self) -> None:
        if self._give_back:
            self._give_back()
        if self._timer:
            self._timer.cancel()
        self._give_back = self._timer = None
