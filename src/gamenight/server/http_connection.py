"""uvicorn's HTTP connection, with a bound on how many may be open and on how long one may dawdle."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec
from starlette.datastructures import Headers
from uvicorn.protocols.http.h11_impl import H11Protocol

from gamenight.server.bodies import Problem
from gamenight.server.gate import Gate
from gamenight.server.visitors import identify, is_proxy
from gamenight.tables.refusal import Refusal

_TURNED_AWAY = (
    b"HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nretry-after: 5\r\n"
    b"connection: close\r\ncontent-length: %d\r\n\r\n%s"
)


def peer_of(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])


class HttpConnection(H11Protocol):
    _give_back: Callable[[], None] | None = None
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        gate: Gate = self.app_state["gate"]
        peer = peer_of(transport)
        visitor = identify(gate.config, peer, Headers())
        try:
            self._give_back = gate.http_connections.take(
                visitor._replace(unlimited=visitor.unlimited or is_proxy(gate.config, peer))
            )
        except Refusal as refusal:
            body = msgspec.json.encode(Problem(refusal.code, refusal.message))
            transport.write(_TURNED_AWAY % (len(body), body))
            transport.close()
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
        super().handle_websocket_upgrade(*arguments)

    def _watch(self, earlier_request: object, seconds: float) -> None:
        if self.cycle is earlier_request:
            self.transport.abort()
        else:
            self._timer = self.loop.call_later(seconds, self._watch, self.cycle, seconds)

    def _let_go(self) -> None:
        if self._give_back and self._timer:
            self._give_back()
            self._timer.cancel()
        self._give_back = self._timer = None
