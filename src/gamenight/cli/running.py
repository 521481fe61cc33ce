"""Running a server until it is told to stop, from a terminal or from a desktop."""

import contextlib
import secrets
import socket
import webbrowser
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import typer

from gamenight.cli import desktop
from gamenight.cli.welcome import report_tunnel, welcome
from gamenight.server import process, serving
from gamenight.server.config import Config
from gamenight.server.connections.listener import listen
from gamenight.server.inviting.tunnel import DOWNLOADS
from gamenight.store.errors import InUse
from gamenight.workers.queues import Pools

GET_CLOUDFLARED = f"""--share needs Cloudflare's free program cloudflared, which is not on the PATH:
  Windows:  winget install Cloudflare.cloudflared
  macOS:    brew install cloudflared
  Any:      {DOWNLOADS}"""


def run(listener: socket.socket, config: Config, shown_key: str) -> None:
    _serve(listener, config, partial(welcome, config, listener, shown_key, None))


def run_on_desktop(listener: socket.socket, config: Config, shown_key: str) -> None:
    """Opens the host's page: that of this server, or of the one that is running already."""
    secret = secrets.token_urlsafe(32)
    with listen("127.0.0.1", 0) as private, contextlib.ExitStack() as stack:
        link = f"http://127.0.0.1:{private.getsockname()[1]}/#/host/{secret}"

        def on_ready() -> None:
            stack.enter_context(desktop.leave_link(config.database, link))
            welcome(config, listener, shown_key, link)
            desktop.open_browser(link)

        try:
            _serve(listener, config, on_ready, [(private, replace(config, host_secret=secret))])
        except InUse:
            listener.close()
            if not (isinstance(config.database, Path) and (running := desktop.find_link(config.database))):
                raise
            typer.echo(f"gamenight is running already. Its host's page is {running}")
            webbrowser.open(running)


def _serve(
    listener: socket.socket,
    config: Config,
    on_ready: Callable[[], None],
    others: Sequence[tuple[socket.socket, Config]] = (),
) -> None:
    with contextlib.closing(Pools()) as pools:
        process.run_until_signalled(
            lambda stop: serving.serve(listener, config, pools, stop, on_ready, report_tunnel, others)
        )
