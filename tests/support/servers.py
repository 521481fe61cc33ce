"""Real servers on loopback: in a thread, to start at once, or in a process, to be killed."""

import contextlib
import re
import socket
import subprocess
import sys
import threading

from gamenight.server.config import Config
from gamenight.server.serving import Server, listen
from gamenight.store.locations import locate
from gamenight.tables.limits import Timing


def database_url(database):
    """A database is a SQLite file's path, or a PostgreSQL URL."""
    return database if isinstance(database, str) else f"sqlite:///{database}"


def plain_socket(url):
    return socket.create_connection(("127.0.0.1", int(url.rsplit(":", 1)[1])), timeout=20)


@contextlib.contextmanager
def threaded_server(database, port=0, config=None, **timing):
    ready = threading.Event()
    config = Config(locate(database_url(database)), timing=Timing(**timing), **(config or {}))
    with listen("127.0.0.1", port) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = Server(listener, config, ready.set)
        thread = threading.Thread(target=server.serve_until_stopped)
        thread.start()
        try:
            assert ready.wait(30), "the server did not start"
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextlib.contextmanager
def server_process(*arguments, command=(sys.executable, "-m", "gamenight"), **popen):
    """Yields the process, with its address as `.url` and what it printed as `.welcome`."""
    line = [*command, "--host", "127.0.0.1", "--port", "0", *arguments]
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
