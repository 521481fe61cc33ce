"""Builds the program in dist/app, and its archive in dist. It needs Python and the package indexes."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from .archive import pack

ROOT = Path(__file__).resolve().parents[2]
WORK, DIST = ROOT / "build/app", ROOT / "dist"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: object) -> None:
    # With -E, nothing gets into the program by way of PYTHONPATH.
    if subprocess.call([str(PYTHON), "-E", *map(str, arguments)], cwd=ROOT):
        sys.exit("The program was not built. The lines above say why.")


def pip(*arguments: object) -> None:
    python("-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def build_wheel() -> Path:
    print("Building the wheel...", flush=True)
    pip("wheel", "--no-deps", "--wheel-dir", WORK, ROOT)
    (wheel,) = WORK.glob("*.whl")
    return Path(shutil.copy(wheel, DIST))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.app", description=__doc__)
    parser.add_argument("--wheel", type=Path, help="gamenight's wheel. By default one is built, in dist.")
    parser.add_argument("--release", action="store_true", help="Fail if a licence is not permissive.")
    options = parser.parse_args()
    if options.wheel and not options.wheel.is_file():
        parser.error(f"there is no wheel at {options.wheel}")

    # A new environment holds only what is locked, so no extra that the developer has is bundled.
    for stale in WORK, DIST / "app":
        if stale.exists():
            shutil.rmtree(stale)
    DIST.mkdir(exist_ok=True)
    venv.create(WORK / "venv", symlinks=os.name != "nt", with_pip=True)
    wheel = options.wheel.resolve() if options.wheel else build_wheel()
    print("Installing what goes in the program...", flush=True)
    pip("install", "--no-compile", "-r", "requirements/run.txt", "-r", "requirements/app.txt")
    pip("install", "--no-compile", "--no-deps", wheel)
    print("Bundling it...", flush=True)
    python("-m", "tools.app.freeze", DIST / "app", WORK, *["--release"] * options.release)
    print(f"Built {DIST / 'app'}, and packed it as {pack(DIST / 'app', DIST).name}.")


main()
