"""A Cloudflare quick tunnel: running `cloudflared`, and running it again when it fails."""

import asyncio
import contextlib
import multiprocessing
import os
import re
import shutil
import signal
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from typing import Literal

import psutil

State = Literal["off", "missing", "connecting", "open", "failed"]

DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/"

# A failure names api.trycloudflare.com, which is not the link.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?::\d+)?")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOST = re.compile(r"Unregistered tunnel connection|Connection terminated|Retrying connection")
_COMPLAINT = re.compile(r"^(?:\S+ (?:ERR|FTL) |(?=failed))(.+)")
_SECONDS_TO_CONNECT = 120
"""It retries for ever, even once Cloudflare has forgotten the tunnel, as after a laptop's sleep."""
_SECONDS_TO_END = 2
_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60
_SECONDS_TO_PROVE_ITSELF = 60


def find_cloudflared() -> str | None:
    """Also beside this program, and where Windows's installer puts it, which changes only later PATHs."""
    folders = [os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)]
    installs = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    folders += [f"{folder}/cloudflared" for folder in installs]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


class Tunnel:
    def __init__(
        self,
        open_port: Callable[[], contextlib.AbstractAsyncContextManager[int]],
        on_change: Callable[["Tunnel"], None],
    ) -> None:
        """`open_port` gives a loopback port for the tunnel alone, which marks its guests as strangers."""
        self.state: State = "off"
        self.url: str | None = None
        self.complaint = ""
        """The last error that cloudflared printed."""
        self._open_port, self._on_change = open_port, on_change
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._task is None or self._task.done():
            self._change("connecting")
            self._task = asyncio.create_task(self._keep_open())

    async def stop(self) -> None:
        task, self._task = self._task, None
        self.state, self.url, self.complaint = "off", None, ""
        if task:
            task.cancel()
            await asyncio.wait([task])

    def _change(self, state: State, url: str | None = None) -> None:
        if (state, url) != (self.state, self.url):
            self.state, self.url = state, url
            self._on_change(self)

    async def _keep_open(self) -> None:
        pause, clock = _FIRST_PAUSE, asyncio.get_running_loop().time
        async with self._open_port() as port:
            while program := find_cloudflared():
                began = clock()
                try:
                    async with _cloudflared(program, port) as output:
                        await self._follow(output)
                except Exception as error:
                    # Whatever went wrong, the host is told, and play at home goes on.
                    self.complaint = str(error) or self.complaint
                self._change("failed")
                pause = _FIRST_PAUSE if clock() - began > _SECONDS_TO_PROVE_ITSELF else pause
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
        self._change("missing")

    async def _follow(self, output: asyncio.StreamReader) -> None:
        link, clock = None, asyncio.get_running_loop().time
        async with asyncio.timeout(_SECONDS_TO_CONNECT) as deadline:
            async for printed in output:
                line = printed.decode(errors="replace").strip()
                if complaint := _COMPLAINT.match(line):
                    self.complaint = complaint[1][:300]
                if not link and (found := _LINK.search(line)):
                    link = f"{found[0]}/"
                elif link and _CONNECTED.search(line):
                    deadline.reschedule(None)
                    self.complaint = ""
                    self._change("open", link)
                elif self.state == "open" and _LOST.search(line):
                    deadline.reschedule(clock() + _SECONDS_TO_CONNECT)
                    # The link stays, since it works again if the connection comes back.
                    self._change("connecting", link)


@contextlib.asynccontextmanager
async def _cloudflared(program: str, port: int) -> AsyncIterator[asyncio.StreamReader]:
    """Gives what it prints, and ends it afterwards."""
    with _blank_settings() as settings:
        process = await asyncio.create_subprocess_exec(
            *(program, "tunnel", "--url", f"http://127.0.0.1:{port}", "--config", str(settings)),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        )
        watchdog = multiprocessing.get_context("spawn").Process(
            target=_end_after_the_server, args=(process.pid,), daemon=True
        )
        try:
            watchdog.start()
            assert process.stdout is not None
            yield process.stdout
        finally:
            if watchdog.is_alive():
                watchdog.kill()
                watchdog.join()
            family = _family(process.pid) if process.returncode is None else []
            _signal(family, psutil.Process.terminate)
            # Left to itself it waits half a minute for open sockets.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _SECONDS_TO_END)
            _signal(family, psutil.Process.kill)
            await process.communicate()


@contextlib.contextmanager
def _blank_settings() -> Iterator[Path]:
    """The user's own could send the tunnel's guests to another service."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "config.yml")
        settings.write_text("no-autoupdate: true\n", "utf-8")
        yield settings


def _end_after_the_server(pid: int) -> None:
    """A tunnel that outlived a killed server would lead to whichever program takes the port next."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    family, server = _family(pid), multiprocessing.parent_process()
    assert server is not None
    server.join()
    _signal(family, psutil.Process.kill)


def _family(pid: int) -> list[psutil.Process]:
    """Some installers put a launcher on the PATH, whose child is the real program."""
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _signal(processes: list[psutil.Process], send: Callable[[psutil.Process], None]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            send(process)
