"""Ending an HTTP connection whose client may still be sending (RFC 9112, section 9.6).

Closing with input unread resets the connection. The client then loses our answer, and a proxy reports a 502.
"""

import asyncio
from collections.abc import Callable
from typing import Any

FAREWELL_SECONDS = 5


class Farewell(asyncio.Protocol):
    """Takes a connection over, and throws away what comes until the client hangs up or time is up."""

    def __init__(
        self, transport: asyncio.Transport, connections: set[Any], give_back: Callable[[], None]
    ) -> None:
        self._transport, self._connections, self._give_back = transport, connections, give_back
        self._timer = asyncio.get_running_loop().call_later(FAREWELL_SECONDS, transport.abort)
        connections.add(self)
        transport.set_protocol(self)
        transport.resume_reading()
        try:
            transport.write_eof()
        except OSError:
            transport.abort()

    def shutdown(self) -> None:
        """uvicorn calls this when the server stops."""
        self._transport.close()

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._connections.discard(self)
        self._give_back()
