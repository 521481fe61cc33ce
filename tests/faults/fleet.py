"""Server processes on one database, to be killed and started again."""

import asyncio
import contextlib
import os
import threading
import time
from dataclasses import dataclass, field

from tests.faults.history import History
from tests.support.servers import server_process


@dataclass
class Kill:
    at: float
    moves_before: int
    """Acknowledged since the last restart."""
    unanswered: int = 0
    """Requests that were sent to the victim, and that it never answered."""
    returns: list[tuple[History, int, float]] = field(default_factory=list)
    """For each client that was cut off: its table, and the `seq` and time of its next state."""


class Server:
    """One process, from its start to its kill."""

    def __init__(self, database, port, printed):
        self.killed = None
        self._stack = contextlib.ExitStack()
        flags = ("--database", database, "--port", str(port))
        environment = {**os.environ, "GAMENIGHT_MODEL": "off"}
        self.process = self._stack.enter_context(server_process(*flags, env=environment))
        self.url = self.process.url
        for pipe in (self.process.stdout, self.process.stderr):
            drain = threading.Thread(target=lambda pipe=pipe: [printed.append(line) for line in pipe])
            drain.start()
            self._stack.callback(drain.join)

    def close(self):
        self.process.kill()
        self._stack.close()


class Fleet:
    def __init__(self, database, size):
        self.database, self.size = database, size
        self.servers, self.kills, self.printed = [], [], []
        self.moves = 0
        """Acknowledged since the last restart."""
        self.abandoned = False
        self._sent = None

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            for _ in range(self.size):
                self.servers.append(Server(self.database, 0, self.printed))
            on_failure.pop_all()
        return self

    def __exit__(self, *error):
        for server in self.servers:
            server.close()

    def note_request(self, server):
        if self._sent:
            self._sent.put_nowait(server)

    async def next_request(self):
        """Wait until a client sends something, and return the server that it went to."""
        self._sent = asyncio.Queue()
        try:
            return await self._sent.get()
        finally:
            self._sent = None

    async def kill_and_restart(self, server):
        assert server.process.poll() is None, "a server ended by itself"
        server.process.kill()
        server.killed = Kill(time.monotonic(), self.moves)
        self.kills.append(server.killed)
        await asyncio.to_thread(self._restart, server)
        self.moves = 0

    def _restart(self, server):
        server.close()
        port = server.url.rpartition(":")[2]
        self.servers[self.servers.index(server)] = Server(self.database, port, self.printed)
