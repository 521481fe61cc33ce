"""The wheel plays on Python for Windows, under Wine, with the locked libraries' Windows builds."""

import platform
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builds.building import run, uv
from tools import programs
from tools.app.smoke import Program, smoke_test

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="Wine is set up only on x86-64 Linux."
)
VERSION = "3.13"


@pytest.fixture
def python(tmp_path):
    folder = tmp_path / "python"
    create = ("create", "--quiet", "--yes", "--channel", "conda-forge", "--platform", "win-64")
    run(programs.provide(programs.MICROMAMBA), *create, "--prefix", folder, f"python={VERSION}")
    # Wine 8 cannot answer this module, which Python can do without.
    (folder / "DLLs/_wmi.pyd").unlink()
    # Nor has it the library that Rust's random numbers come from. An older function does the same job.
    exports = tmp_path / "random.def"
    exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    linker = programs.provide(programs.WINDOWS_LINKER)
    run(linker, "--shared", "--entry", "0", exports, "--output", folder / "bcryptprimitives.dll")
    return folder / "python.exe"


@pytest.fixture
def wine(tmp_path):
    """Its path, and the settings of a Windows of its own."""
    path = programs.provide(programs.WINE)
    settings = {
        "WINEPREFIX": str(tmp_path / "windows"),
        "WINEDEBUG": "-all",
        # Python's own C runtime, no downloads of Mono or Gecko, and no entries in the user's menus.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        "LANG": "C.UTF-8",
    }
    # Windows' services would otherwise start with the first program, and hold on to its pipes.
    server = [Path(path).with_name("wineserver")]
    quietly = {"env": settings | {"TMPDIR": str(tmp_path)}, "stdout": subprocess.DEVNULL}
    (tmp_path / "windows").mkdir()
    subprocess.run([*server, "--persistent"], check=True, **quietly)
    try:
        subprocess.run([path, "cmd", "/c", "exit"], check=True, **quietly)
        yield path, quietly["env"]
    finally:
        subprocess.run([*server, "--kill"], check=False, **quietly)


@pytest.mark.timeout(900)
def test_the_wheel_plays_under_wine(wheel, wine, python, tmp_path):
    target = ("--target", python.parent / "Lib/site-packages", "--python", sys.executable)
    windows = (*target, "--python-platform", "windows", "--python-version", VERSION)
    uv("pip", "install", *windows, "--only-binary", ":all:", "-r", "requirements/run.txt", wheel)
    path, settings = wine
    # Under Wine 8 a ProcessPoolExecutor waits for ever on an empty message. The server's workers use none.
    smoke_test(
        Program([path, str(python), "-m", "gamenight"], tmp_path / "home", settings), simulation_jobs=1
    )
