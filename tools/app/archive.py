"""The one file that a host downloads, which unpacks to a folder named gamenight."""

import platform
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

FOLDER = "gamenight"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROGRAM = "gamenight.exe" if SYSTEM == "windows" else "gamenight"


def pack(program: Path, into: Path) -> Path:
    if SYSTEM == "windows":
        path = into / f"gamenight-windows-{_processor()}.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for file in sorted(program.rglob("*")):
                zipped.write(file, FOLDER / file.relative_to(program))
    else:
        # Every program that opens a tar file keeps its executable bits and its links.
        path = into / f"gamenight-{SYSTEM}-{_processor()}.tar.gz"
        with tarfile.open(path, "w:gz", compresslevel=6) as tar:
            tar.add(program, FOLDER, filter=_without_owner)
    return path


def unpack(path: Path, into: Path) -> Path:
    """Returns the program."""
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as zipped:
            zipped.extractall(into)
    else:
        with tarfile.open(path) as tar:
            tar.extractall(into, filter="data")
    return into / FOLDER / PROGRAM


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def _processor() -> str:
    # On Windows the machine may be Arm while this Python, and so the program, is not.
    machine = sysconfig.get_platform().removeprefix("win-") if SYSTEM == "windows" else platform.machine()
    if SYSTEM == "macos":
        return "apple-silicon" if machine == "arm64" else "intel"
    return {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
