"""The project installs and plays outside the checkout. These tests download its dependencies."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path

import pytest

from tests.support.clients import Party, play
from tests.support.servers import server_process

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, text=True, stdout=subprocess.PIPE, **options
    ).stdout


@pytest.fixture
def source(tmp_path):
    """A repository with what a clone of the work tree would have, and nothing that was built."""
    source = tmp_path / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Snapshot"]):
        run("git", *arguments, cwd=source)
    return source


@pytest.fixture
def pip(tmp_path):
    """Installs into a new environment."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return partial(run, tmp_path / "venv/bin/pip", "install", "--no-compile")


def play_what_is_installed(folder):
    shutil.rmtree(folder / "source")
    flags = ("--database", f"sqlite:///{folder / 'tables.sqlite3'}")
    with server_process(*flags, command=[folder / "venv/bin/gamenight"], cwd=folder) as server:
        for game in ("krazywordz", "knuknfutz"):
            with Party(server.url, game, {"rounds": 1}) as table:
                assert play(table.start("Ada", bots=2))["view"]["winners"]
                assets = re.findall(r'"\./(assets/[^"]+)"', table.http.get("/").text)
                assert [table.http.get(asset).status_code for asset in assets] == [200] * len(assets) != []
                assert table.http.post(f"/api/games/{game}/print", json={}, timeout=60).content[:4] == b"%PDF"


@pytest.mark.timeout(600)
def test_from_a_wheel_built_from_the_sdist(source, pip, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    pinned = re.findall(r"^(\w.*?) \\$", (ROOT / "requirements/run.txt").read_text(), re.M)
    (tmp_path / "pinned.txt").write_text("\n".join(pinned))
    pip("--constraint", tmp_path / "pinned.txt", next((tmp_path / "dist").glob("*.whl")))
    play_what_is_installed(tmp_path)


@pytest.mark.timeout(600)
def test_from_a_git_url_where_node_is_too_old(source, pip, tmp_path):
    old_node = tmp_path / "old/node"
    old_node.parent.mkdir()
    old_node.write_text("#!/bin/sh\necho v12.0.0\n")
    old_node.chmod(0o755)
    path = f"{old_node.parent}{os.pathsep}{os.environ['PATH']}"
    pip("--no-deps", f"git+{source.as_uri()}", env=os.environ | {"PATH": path})
    # The other test proves the dependencies, so this one borrows them.
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    (installed / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    play_what_is_installed(tmp_path)
