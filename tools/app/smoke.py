"""Tries a built gamenight as a host would, on any system: `python -m tools.app.smoke ARCHIVE-OR-PROGRAM`.

The program runs in an empty home folder, with nothing on the PATH. This script plays the one human seat,
for which its own Python needs gamenight installed.
"""

import contextlib
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from websockets.sync.client import ClientConnection, connect

from gamenight import make_bot

from .archive import unpack

PATIENCE = 120
WORKBOOK = Path(__file__).parents[2] / "tests/krazywordz/workbooks/party.xlsx"
_http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    home: Path
    settings: Mapping[str, str]

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        folders = ("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP", "PATH")
        environment = dict.fromkeys(folders, str(self.home)) | {"GAMENIGHT_MODEL": "off", **self.settings}
        # Sockets need it on Windows.
        environment |= {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
        pipe, line = subprocess.PIPE, [*self.command, *arguments]
        return subprocess.Popen(line, stdin=pipe, stdout=pipe, stderr=pipe, cwd=self.home, env=environment)

    def run(self, *arguments: str, status: int = 0) -> str:
        with self.start(*arguments) as process:
            try:
                out, errors = process.communicate(timeout=PATIENCE)
            except subprocess.TimeoutExpired:
                # Its workers would keep the pipes open.
                for one in psutil.Process(process.pid).children(recursive=True):
                    one.kill()
                process.kill()
                raise
        assert process.returncode == status, (arguments, process.returncode, errors.decode(errors="replace"))
        return (errors if status else out).decode(errors="replace")

    @contextlib.contextmanager
    def serving(self, *flags: str) -> Iterator[str]:
        """Yields its address. It ends by being killed, which its workers must not outlive."""
        process = self.start("serve", "--host", "127.0.0.1", "--port", "0", *flags)
        assert process.stdout
        watchdog = threading.Timer(5 * PATIENCE, _kill, [process])
        watchdog.start()
        try:
            addresses = (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in process.stdout)
            address = next(filter(None, addresses), None)
            assert address, "The server did not start."
            yield address[0].decode()
        finally:
            watchdog.cancel()
            _kill(process)
            errors = process.communicate(timeout=PATIENCE)[1].decode(errors="replace")
            assert not errors, errors


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Whichever process listens, since the one that was started may be a wrapper."""
    with contextlib.suppress(psutil.NoSuchProcess):
        started = psutil.Process(process.pid)
        for one in started, *started.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if any(socket.status == psutil.CONN_LISTEN for socket in one.net_connections()):
                    return one.kill()
    return process.kill()


def fetch(url: str, body: object = None) -> bytes:
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
    with _http.open(urllib.request.Request(url, data, headers), timeout=PATIENCE) as answer:
        content: bytes = answer.read()
        return gzip.decompress(content) if answer.headers["Content-Encoding"] == "gzip" else content


class Seat:
    def __init__(self, socket: ClientConnection, token: str) -> None:
        self.socket, self.requests = socket, 0
        self.state: dict[str, Any] = {"seq": -1}
        socket.send(json.dumps({"type": "hello", "token": token}))

    def receive(self) -> Any:
        frame = json.loads(self.socket.recv(PATIENCE))
        assert frame["type"] != "error", frame
        if frame["type"] == "state":
            self.state = frame
        return frame

    def do(self, kind: str, **fields: object) -> None:
        self.requests += 1
        self.socket.send(json.dumps({"type": kind, "id": str(self.requests), **fields}))
        while (answer := self.receive())["type"] != "ack":
            pass
        while self.state["seq"] < answer["seq"]:
            self.receive()


def play(url: str, game: str, **options: object) -> str:
    """A match against two bots. Returns the path of its record."""
    table = {"game": game, "options": {"rounds": 1, **options}, "settings": {"pace": "instant"}}
    path = "/api/tables/" + json.loads(fetch(f"{url}/api/tables", table))["code"]
    token = json.loads(fetch(f"{url}{path}/seats", {"name": "Zoë"}))["token"]
    with connect(f"ws{url.removeprefix('http')}{path}/live", proxy=None) as socket:
        seat, player = Seat(socket, token), make_bot(game, "easy", seed=1)
        for level in "normal", "expert":
            seat.do("add_bot", level=level)
        seat.do("start")
        while not seat.state["finished"]:
            if seat.state["seat"] in seat.state["waiting_on"]:
                seat.do("move", prompt=seat.state["prompt"], move=player.choose(seat.state["view"]))
            else:
                seat.receive()
    assert seat.state["view"]["winners"]
    return f"{path}/record"


def try_the_server(program: Program, *flags: str) -> None:
    with program.serving(*flags) as url:
        assets = re.findall(r'"\./(assets/[^"]+)"', fetch(url).decode())
        assert assets
        assert all(fetch(f"{url}/{asset}") for asset in assets)
        assert json.loads(fetch(f"{url}/openapi.json"))["info"]["version"]
        records = [play(url, "knuknfutz"), play(url, "krazywordz"), play(url, "krazywordz", language="de")]
        assert json.loads(fetch(url + records[0].replace("/record", "/push-key")))["key"]
        assert fetch(f"{url}/api/games/knuknfutz/print", {}).startswith(b"%PDF")
        lists = {"party.xlsx": WORKBOOK.read_bytes(), "old.txt": "un café très sucré".encode("cp1252")}
        for name, data in lists.items():
            assert json.loads(fetch(f"{url}/api/games/krazywordz/read-list?filename={name}", data))["items"]
    with program.serving(*flags) as url:
        kept = [fetch(url + record) for record in records]
    assert json.loads(kept[-1])["options"]["language"] == "de"
    (program.home / "record.json").write_bytes(kept[-1])
    assert json.loads(program.run("replay", "record.json", "--json"))["finished"]
    program.run("backup", "backup.sqlite3", *flags)


def try_the_commands(program: Program, jobs: int) -> None:
    assert "--port" in program.run("serve", "--help")
    assert "Traceback" not in program.run("replay", "missing.json", status=1)
    program.run("print", "krazywordz", "--language", "de", "--output", "kit.pdf")
    assert (program.home / "kit.pdf").read_bytes().startswith(b"%PDF")
    (program.home / "party.xlsx").write_bytes(WORKBOOK.read_bytes())
    assert json.loads(program.run("topics", "check", "party.xlsx", "--json"))["topics"]
    match = ("knuknfutz", "--bots", "easy,expert", "--games", "2", "--jobs", str(jobs))
    assert "expert" in program.run("simulate", *match)


def smoke_test(program: Program, simulation_jobs: int = 2) -> None:
    program.home.mkdir(parents=True, exist_ok=True)
    # Windows names the user's data folder itself, whatever the environment says.
    try_the_server(program, "--database", "sqlite:///games.sqlite3")
    try_the_commands(program, simulation_jobs)


def main(path: Path) -> None:
    began = time.monotonic()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "Zoë's games")
        program = unpack(path, folder) if path.suffix in (".zip", ".gz") else shutil.which(str(path))
        assert program, f"There is no program named {path}."
        smoke_test(Program([str(Path(program).absolute())], folder / "home", {}))
    print(f"{path.name} played both games and ran its commands, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
