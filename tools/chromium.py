"""Finds the Chromium that the browser tests need. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The headless shell comes first because it is lighter.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

MISSING = "The browser tests need Chromium. Install it or Chrome, or set CHROMIUM to the program's path."


def find_chromium() -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, (*_NAMES, _MAC_CHROME))), None) or _playwrights_own()


def _playwrights_own() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def main() -> None:
    if find_chromium():
        return
    if os.environ.get("CHROMIUM"):
        sys.exit(f"CHROMIUM is set to {os.environ['CHROMIUM']}, which is not a program.")
    print("No Chromium was found. Installing one for the browser tests...", flush=True)
    # Ubuntu's package only points to a snap, so this is for Debian itself.
    if shutil.which("apt-get") and os.geteuid() == 0 and not shutil.which("snap"):
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        for package in _NAMES[:2]:
            install = [
                "apt-get",
                "install",
                "-y",
                "-qq",
                "--no-install-recommends",
                package,
                "fonts-dejavu-core",
            ]
            if subprocess.call(install, env=quiet, stdout=subprocess.DEVNULL) == 0:
                break
    if not find_chromium():
        subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
    if not find_chromium():
        sys.exit(MISSING)


if __name__ == "__main__":
    main()
