"""Starting with a double click: any free port, the host's page in a browser, and only one server."""

import contextlib
import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from gamenight.server.connections.listener import CannotServe, listen
from gamenight.store.locations import Location
from gamenight.store.sqlite_files import beside

_PORTS_TO_TRY = 20
_SECONDS_TO_START = 5


def is_desktop() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def listen_from(host: str, first: int) -> socket.socket:
    """In order, so that the next start is likely to have the same address, where phones keep their seats."""
    for port in range(first, first + _PORTS_TO_TRY):
        with contextlib.suppress(CannotServe):
            # Windows and macOS would let us share a port with a program that has it on loopback alone.
            listen("127.0.0.1", port).close()
            return listen(host, port)
    return listen(host, 0)


def open_browser(url: str) -> None:
    # Some browsers' commands last as long as their window.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


@contextlib.contextmanager
def leave_link(database: Location, url: str) -> Iterator[None]:
    """For a second start by the same user. The link holds the secret, so nobody else may read it."""
    if not isinstance(database, Path):
        yield
        return
    file = beside(database, "-host")
    file.unlink(missing_ok=True)
    file.touch(0o600, exist_ok=False)
    file.write_text(url, "utf-8")
    try:
        yield
    finally:
        file.unlink(missing_ok=True)


def find_link(database: Path) -> str | None:
    """That of the running server, which may still be starting. A killed one's leads nowhere."""
    deadline = time.monotonic() + _SECONDS_TO_START
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, ValueError):
            url = beside(database, "-host").read_text("utf-8")
            socket.create_connection(("127.0.0.1", urlsplit(url).port or 0), timeout=1).close()
            return url
        time.sleep(0.1)
    return None
