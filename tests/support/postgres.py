"""A real PostgreSQL cluster in a temporary folder, on loopback."""

import asyncio
import contextlib
import itertools
import os
import pwd
import secrets
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import asyncpg

from tools.programs import POSTGRES

PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.port = free_port()
        self._programs, self._folder = Path(POSTGRES.require()), folder
        self._password, self._numbers, self._process = secrets.token_hex(8), itertools.count(), None
        self._popen = {"cwd": folder, "env": {**os.environ, "LC_ALL": "C"}, "stderr": subprocess.STDOUT}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self._popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (folder / "password").write_text(self._password)
        (folder / "password").chmod(0o644)
        # --no-sync is about initdb's own files. The server syncs every commit.
        flags = "-D data -U gamenight --pwfile=password --auth=password -E UTF8 --locale=C --no-sync"
        made = subprocess.run(
            [self._programs / "initdb", *flags.split()], stdout=subprocess.PIPE, text=True, **self._popen
        )
        assert made.returncode == 0, made.stdout

    def start(self):
        """Start it if it is stopped, on the same port, and wait until it answers."""
        if self._process:
            return
        log = self._folder / "log"
        line = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        # Unlike pg_ctl's daemon, a child gets the signal that interrupts a test run.
        with log.open("a") as output:
            self._process = subprocess.Popen(line, stdout=output, **self._popen)
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(OSError, asyncpg.CannotConnectNowError):
                self.sql(self._url("postgres"), "SELECT 1")
                return
            assert self._process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    def stop(self):
        """Stop at once and with no checkpoint, as in a crash."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait(PATIENCE)
            self._process = None

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self.sql(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def sql(self, url, statement):
        """Run one statement, and return its rows as tuples."""

        async def fetch():
            connection = await asyncpg.connect(url, ssl=False)
            try:
                return [tuple(row) for row in await connection.fetch(statement)]
            finally:
                await connection.close()

        # Playwright keeps an event loop running in the main thread.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, fetch()).result()

    def _url(self, database):
        return f"postgresql://gamenight:{self._password}@127.0.0.1:{self.port}/{database}"


@contextlib.contextmanager
def throwaway_postgres():
    # Root's own temporary folder may be closed to other users.
    parent = "/tmp" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="gamenight-postgres-", dir=parent) as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
