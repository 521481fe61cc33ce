"""The project installs and plays outside the checkout. These tests download its dependencies."""

import os
import re
import shutil
import subprocess
import sys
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


def install_and_play(requirement, folder, environment):
    run(sys.executable, "-m", "venv", folder / "venv")
    pinned = folder / "pinned.txt"
    pinned.write_text(
        "\n".join(re.findall(r"^(\w.*?) \\$", (ROOT / "requirements/run.txt").read_text(), re.M))
    )
    run(
        folder / "venv/bin/pip",
        "install",
        "--no-compile",
        "--constraint",
        pinned,
        requirement,
        env=environment,
    )
    shutil.rmtree(folder / "source")
    flags = ("--database", f"sqlite:///{folder / 'tables.sqlite3'}")
    with server_process(*flags, command=[folder / "venv/bin/gamenight"], cwd=folder) as server:
        for game in ("krazywordz", "knuknfutz"):
            with Party(server.url, game, {"rounds": 1}) as table:
                assert play(table.start("Ada", bots=2))["view"]["winners"]
                assets = re.findall(r'"\./(assets/[^"]+)"', table.http.get("/").text)
                assert [table.http.get(asset).status_code for asset in assets] == [200, 200, 200]


@pytest.mark.timeout(600)
def test_from_a_wheel_built_from_the_sdist(source, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    install_and_play(next((tmp_path / "dist").glob("*.whl")), tmp_path, os.environ)


@pytest.mark.timeout(600)
def test_from_a_git_url_where_node_is_too_old(source, tmp_path):
    old_node = tmp_path / "old/node"
    old_node.parent.mkdir()
    old_node.write_text("#!/bin/sh\necho v12.0.0\n")
    old_node.chmod(0o755)
    path = f"{old_node.parent}{os.pathsep}{os.environ['PATH']}"
    install_and_play(f"git+{source.as_uri()}", tmp_path, os.environ | {"PATH": path})
