"""Listening on a port and running the application."""

import errno
import socket
from collections.abc import Callable

import sqlalchemy as sa
import uvicorn

from gamenight.server.addresses import network_urls
from gamenight.server.app import create_app
from gamenight.server.static_files import BUILT_APP
from gamenight.tables import limits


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
    def __init__(
        self, listener: socket.socket, engine: sa.Engine, timing: limits.Timing, on_ready: Callable[[], None]
    ) -> None:
        if not (BUILT_APP / "index.html").is_file():
            raise CannotServe("The web app has not been built. Run `make run`, or install gamenight again.")
        host, port = listener.getsockname()[:2]
        # Looked up each time, since a laptop may change networks while it serves.
        app = create_app(engine, lambda: next(iter(network_urls(host, port)), None), timing)
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="on",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                ws_max_size=limits.REQUEST_BYTES,
                ws_per_message_deflate=False,
                ws_ping_interval=timing.ping,
                ws_ping_timeout=2 * timing.ping,
                timeout_graceful_shutdown=5,
            )
        )
        self._listener = listener
        self._on_ready = on_ready

    def serve_until_stopped(self) -> None:
        self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()
