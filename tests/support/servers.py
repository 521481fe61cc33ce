"""Real servers on loopback: in a thread, to start at once, or in a process, to be killed."""

import asyncio
import contextlib
import re
import socket
import subprocess
import sys
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from gamenight.server.config import Config
from gamenight.server.connections.listener import listen
from gamenight.server.process import run
from gamenight.server.serving import serve
from gamenight.store.locations import locate
from gamenight.tables.limits import Timing
from gamenight.workers.queues import Pools

# Servers in threads share their worker processes, which take half a second each to start.
POOLS = Pools()


def database_url(database):
    """A database is a SQLite file's path, or a PostgreSQL URL."""
    return database if isinstance(database, str) else f"sqlite:///{database}"


def plain_socket(url):
    return socket.create_connection(("127.0.0.1", int(url.rsplit(":", 1)[1])), timeout=20)


def upgrade_request(path):
    return (
        f"GET {path} HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()


@contextlib.contextmanager
def threaded_server(database, port=0, config=None, **timing):
    config = Config(locate(database_url(database)), timing=Timing(**timing), **(config or {}))
    stop, started = asyncio.Event(), Future()
    with listen("127.0.0.1", port) as listener, ThreadPoolExecutor(1) as thread:
        serving = serve(listener, config, POOLS, stop, lambda: started.set_result(asyncio.get_running_loop()))
        stopped = thread.submit(run, serving)
        wait([started, stopped], 30, FIRST_COMPLETED)
        assert started.done(), stopped.result(0)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            started.result().call_soon_threadsafe(stop.set)
            stopped.result()


@contextlib.contextmanager
def server_process(*arguments, command=(sys.executable, "-m", "gamenight"), bare=False, **popen):
    """Yields the process, with its address as `.url` and what it printed as `.welcome`."""
    line = command if bare else [*command, "--host", "127.0.0.1", "--port", "0", *arguments]
    with subprocess.Popen(
        line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen
    ) as process:
        try:
            process.welcome = ""
            while "Ctrl+C" not in process.welcome:
                printed = process.stdout.readline()
                assert printed, process.stderr.read()
                process.welcome += printed
            process.url = re.search(r"http://[\d.:]+", process.welcome)[0]
            yield process
        finally:
            process.kill()
