"""Starts the servers under test on loopback, and reads what they have used."""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import psutil

from bench.server.table import HOST, BenchError

START_SECONDS, STOP_SECONDS = 60, 10
PEER = Path(__file__).with_name("peer")
_ADDRESS = re.compile(rb"http://(?:127\.0\.0\.1|localhost):(\d+)")


@dataclass
class Server:
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """User and system time, on all of its threads."""
        try:
            times = self.process.cpu_times()
        except psutil.NoSuchProcess:
            raise BenchError(f"process {self.process.pid} ended by itself") from None
        return float(times.user + times.system)

    def peak_rss(self) -> int:
        """In bytes. Only Linux keeps the peak, so elsewhere it is the present size."""
        if sys.platform != "linux":
            return int(self.process.memory_info().rss)
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def named(servers: list[Server]) -> str:
    """For whoever wants to attach a profiler."""
    return "process " + ", ".join(str(server.process.pid) for server in servers)


@contextlib.asynccontextmanager
async def running(command: list[str], env: Mapping[str, str] | None = None) -> AsyncIterator[Server]:
    """Runs a server that prints its address when it is ready."""
    with tempfile.TemporaryFile() as log:
        # The log goes to a file, so that the generator spends nothing on reading it.
        process = await asyncio.create_subprocess_exec(*command, stdout=log, stderr=log, env=env)

        def output() -> bytes:
            return os.pread(log.fileno(), 4000, max(0, os.fstat(log.fileno()).st_size - 4000))

        try:
            deadline = perf_counter() + START_SECONDS
            while not (address := _ADDRESS.search(output())):
                if process.returncode is not None or perf_counter() > deadline:
                    raise BenchError("the server did not start")
                await asyncio.sleep(0.002)
            yield Server(int(address[1]), psutil.Process(process.pid))
        except BenchError as error:
            error.add_note(
                f"The last output of {' '.join(command[:3])}:\n{output().decode(errors='replace')}"
            )
            raise
        finally:
            await _stop(process)


async def _stop(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.wait(), STOP_SECONDS)
    except TimeoutError:
        process.kill()
        await process.wait()


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}"


@contextlib.asynccontextmanager
async def gamenight(
    database: str | None = None, count: int = 1, env: Mapping[str, str] | None = None
) -> AsyncIterator[list[Server]]:
    """Servers that share a database, by default a new SQLite file. PYTHONPATH can choose their code."""
    async with contextlib.AsyncExitStack() as stack:
        url = database or sqlite_url(Path(stack.enter_context(tempfile.TemporaryDirectory()), "bench.db"))
        serve = [sys.executable, "-m", "gamenight", "serve", "--host", HOST, "--port", "0", "--database", url]
        yield [await stack.enter_async_context(running(serve, env)) for _ in range(count)]


@contextlib.asynccontextmanager
async def boardgame_io(flat_file: bool) -> AsyncIterator[list[Server]]:
    _install_peer()
    env = {**os.environ, "NODE_ENV": "production"}
    # It would choose the store.
    env.pop("FLATFILE_DIR", None)
    with tempfile.TemporaryDirectory() as folder:
        async with running(
            ["node", str(PEER / "server.js"), *([folder] if flat_file else [])], env
        ) as server:
            yield [server]


def _install_peer() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise BenchError("boardgame.io needs node and npm. Install them, or pass --only gamenight")
    installed = PEER / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= (PEER / "package-lock.json").stat().st_mtime:
        return
    install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    if subprocess.run(install, cwd=PEER, stdout=sys.stderr).returncode:
        raise BenchError("npm could not install boardgame.io")
