"""Listening on a port and running the application."""

import asyncio
import errno
import logging
import socket
import time
from collections.abc import Callable

import uvicorn

from gamenight.server import metrics
from gamenight.server.addresses import network_urls
from gamenight.server.app import create_app
from gamenight.server.config import HEADER_BYTES, Config
from gamenight.server.gate import Gate
from gamenight.server.http_connection import HttpConnection
from gamenight.server.process import Sweeper
from gamenight.server.static_files import BUILT_APP
from gamenight.server.websocket import WebSocket
from gamenight.store.log import Log
from gamenight.store.opening import open_database
from gamenight.tables.hall import Hall
from gamenight.tables.venue import Venue

logger = logging.getLogger(__name__)


class CannotServe(Exception):
    """The message says what to do about it."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is in use, perhaps by another gamenight. "
                f"Stop that program, or choose another port: gamenight serve --port {port % 65535 + 1}"
            ) from error
        if number == errno.EACCES:
            raise CannotServe(f"You may not use port {port}. Choose one above 1023 with --port.") from error
        raise CannotServe(
            f"Cannot listen on {host!r}. Give --host one of this computer's addresses, or leave it out."
        ) from error


class Server(uvicorn.Server):
    def __init__(self, listener: socket.socket, config: Config, on_ready: Callable[[], None]) -> None:
        if not (BUILT_APP / "index.html").is_file():
            raise CannotServe("The web app has not been built. Run `make run`, or install gamenight again.")
        super().__init__(
            uvicorn.Config(
                create_app(),
                http=HttpConnection,
                ws=WebSocket,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                h11_max_incomplete_event_size=HEADER_BYTES,
                timeout_graceful_shutdown=5,
            )
        )
        self._listener = listener
        self._own_config = config
        self._on_ready = on_ready
        self._sweeper = Sweeper()

    def serve_until_stopped(self) -> None:
        """Raises StoreError if the database cannot be opened."""
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        config = self._own_config
        log = Log(await open_database(config.database), metrics.committed)
        self._hall = Hall(Venue(log, config.timing), config.capacity)
        host, port = self._listener.getsockname()[:2]
        self.lifespan.state["gate"] = Gate(config, self._hall)
        # Looked up each time, since a laptop may change networks while it serves.
        self.lifespan.state["address"] = lambda: next(iter(network_urls(host, port)), None)
        await super().startup(sockets)
        logger.info("The server is ready.", extra={"port": port, "database": str(config.database)})
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        self._sweeper.tick()
        began = time.perf_counter()
        await asyncio.sleep(0)
        metrics.LAG.observe(time.perf_counter() - began)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._hall.close()
        logger.info("The server has stopped.")
