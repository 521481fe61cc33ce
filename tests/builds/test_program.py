"""`make app` in a fresh clone, and the program that it builds, as a host unpacks it."""

import os
import pty
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builds.building import ROOT, run, snapshot
from tools import programs
from tools.app.archive import unpack
from tools.app.smoke import Program, play, smoke_test

pytestmark = [
    pytest.mark.skipif(
        sys.platform != "linux", reason="The release workflow plays the other systems' programs."
    ),
    # One process runs them all, so that there is one build.
    pytest.mark.xdist_group("program"),
    pytest.mark.timeout(900),
]
SPY = """
import subprocess

class Spy:
    def choose(self, view):
        with open("environment", "w") as file:
            subprocess.run(["/usr/bin/env"], stdout=file)
        raise ValueError("seen")
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return tmp_path_factory.mktemp("clone")


@pytest.fixture(scope="module")
def program(clone, tmp_path_factory):
    """From its archive, and with the clone gone."""
    outside_make = {name: value for name, value in os.environ.items() if not re.match("MAKE|ARGS$", name)}
    run("make", "app", f"PYTHON={sys.executable}", cwd=snapshot(clone), env=outside_make)
    assert "Usage: gamenight" in run(clone / "dist/app/gamenight", "--help")
    assert run("git", "status", "--porcelain", cwd=clone) == ""
    (archive,) = clone.glob("dist/*.tar.gz")
    unpacked = unpack(archive, tmp_path_factory.mktemp("downloads") / "Zoë's games")
    shutil.rmtree(clone)
    return unpacked


def test_it_plays_without_python_the_clone_or_the_network(program, clone, tmp_path):
    trace = tmp_path / "trace"
    strace = [programs.provide(programs.STRACE), "-f", "-qq", "--seccomp-bpf", "-A", "-o", str(trace)]
    smoke_test(Program([*strace, "-e", "trace=%file,connect,sendto", str(program)], tmp_path / "home", {}))

    calls = trace.read_text()
    paths = set(re.findall(r'^\d+ +\w+\((?:\w+, )?"(/[^"]*)"', calls, re.M))
    assert any(path.endswith("/_internal/base_library.zip") for path in paths)
    outside = {path for path in paths if not path.startswith(str(tmp_path.parent))}
    assert {path for path in outside if re.search(r"python|\.pyc?$|/node", path)} == set()
    folders = tuple(f"{folder}/" for folder in (clone, ROOT, sys.prefix))
    assert {path for path in paths if path.startswith(folders)} == set()
    started = {Path(path).name for path in re.findall(r'execve\("([^"]+)"', calls)}
    # ldconfig is the system's own, and says where libc is when the network adapters are listed.
    assert started - {"ldconfig"} == {"gamenight"}
    assert re.findall(r"(?:connect|sendto)\(.*sa_family=AF_INET.*", calls) == []


def test_it_keeps_games_in_the_users_folder_or_in_postgresql(program, postgres, tmp_path):
    for flags in [], ["--database", postgres.new_database()]:
        with Program([str(program)], tmp_path, {}).serving(*flags) as url:
            play(url, "knuknfutz")
    assert (tmp_path / ".local/share/gamenight/gamenight.sqlite3").exists()


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("settings", [{}, {"LD_LIBRARY_PATH": "/opt/mine"}])
def test_other_programs_get_the_users_own_environment(program, settings, jobs, tmp_path):
    (tmp_path / "spy.py").write_text(SPY)
    arguments = ("simulate", "knuknfutz", "--bots", "spy:Spy,easy", "--games", "2", "--jobs", jobs)
    assert "seen" in Program([str(program)], tmp_path, settings).run(*arguments, status=1)
    seen = dict(line.split("=", 1) for line in (tmp_path / "environment").read_text().splitlines())
    assert "HOME" in seen
    assert {name: value for name, value in seen.items() if re.match("LD_|_PYI", name)} == settings


def test_an_error_waits_in_the_window_until_it_is_read(program, tmp_path):
    keyboard, window = pty.openpty()
    line = [program.with_name("Start gamenight.sh"), "replay", tmp_path / "missing.json"]
    with subprocess.Popen(line, stdin=window, stdout=window, stderr=window) as script:
        os.close(window)
        shown = b""
        while b"Press Enter" not in shown:
            shown += os.read(keyboard, 1000)
        assert b"missing.json" in shown
        assert script.poll() is None
        os.write(keyboard, b"\n")
    os.close(keyboard)
    assert script.returncode == 1


def test_it_has_every_data_file(program):
    tracked = run("git", "ls-files", "gamenight", cwd=ROOT / "src").splitlines()
    data = [name for name in tracked if not name.endswith(".py") or "/migrations/" in name]
    assert [name for name in data if not (program.parent / "_internal" / name).exists()] == []


def test_it_carries_its_licences_and_leaves_out_what_it_should(program):
    licences = program.with_name("licences")
    credited = [line.split()[0] for line in (licences / "index.txt").read_text().splitlines()]
    assert {"Python", "gamenight", "aiohttp", "numpy", "pillow", "python-calamine"} < set(credited)
    assert [name for name in credited[1:] if not any((licences / name).iterdir())] == []
    assert (licences / "gamenight/NOTICES.md").read_text() == (ROOT / "NOTICES.md").read_text()
    unwanted = re.compile(r"readline|tinfo|gdbm|stdc\+\+|DarkGarden|onnxruntime")
    assert [path for path in program.parent.rglob("*") if unwanted.search(path.name)] == []


def test_a_release_would_be_refused_nothing(program):
    """Except libquadmath, which NumPy has only for Python 3.11."""
    doubts = program.with_name("licences") / "not-for-release.txt"
    lines = doubts.read_text().splitlines() if doubts.exists() else []
    assert [line for line in lines if sys.version_info >= (3, 12) or "libquadmath" not in line] == []
