"""Bundles the gamenight that is installed beside PyInstaller, and adds what a host sees in the folder."""

import argparse
import json
import shutil
import sys
from pathlib import Path

from PyInstaller.__main__ import run as pyinstaller

from .archive import SYSTEM
from .licences import write_licences

HERE = Path(__file__).parent
STARTERS = {"macos": "Start gamenight.command", "linux": "Start gamenight.sh"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="The folder to make, which must be named app.")
    parser.add_argument("work", type=Path)
    parser.add_argument("--release", action="store_true")
    options = parser.parse_args()
    program: Path = options.program

    folders = ["--distpath", str(program.parent), "--workpath", str(options.work)]
    pyinstaller([str(HERE / "gamenight.spec"), "--noconfirm", "--log-level", "ERROR", *folders])
    shutil.copy(HERE / "extras/read-me.txt", program / "Read me.txt")
    if starter := STARTERS.get(SYSTEM):
        shutil.copy(HERE / f"extras/start-{SYSTEM}.sh", program / starter)
        (program / starter).chmod(0o755)

    sources = json.loads((options.work / "gamenight/sources.json").read_text())
    if doubts := write_licences(map(Path, sources), program / "licences"):
        (program / "licences/not-for-release.txt").write_text("\n".join(doubts) + "\n", encoding="utf-8")
        print("Use this build yourself, but do not pass it on:", *doubts, sep="\n  ", file=sys.stderr)
        sys.exit(1 if options.release else 0)


if __name__ == "__main__":
    main()
