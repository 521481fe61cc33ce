"""Installs WebKit, Firefox and Chromium 83, where they are missing.

It needs Debian's apt, and micromamba for geckodriver and for the older Python that Qt's Chromium 83 runs in.
"""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.programs import apt

HOME = Path(sys.prefix) / "other-browsers"
GECKODRIVER = HOME / "bin/geckodriver"
QT_PYTHON = HOME / "bin/python"

_PROGRAMS = ("WebKitWebDriver", "firefox-esr", "Xvfb")
_PACKAGES = ("webkit2gtk-driver", "firefox-esr", "xvfb", "fonts-dejavu-core")
# Qt links to these, and its wheel leaves them out.
_QT_LIBRARIES = ("libnss3", "libxtst6", "libxdamage1", "libxcomposite1", "libxkbcommon0", "libgl1")


def _install_packages() -> None:
    if not all(map(shutil.which, _PROGRAMS)) and not apt(*_PACKAGES, *_QT_LIBRARIES):
        raise FileNotFoundError(f"These tests need Debian's packages {', '.join(_PACKAGES)}.")


def _install_environment() -> None:
    done = HOME / "installed"
    if done.exists():
        return
    if not shutil.which("micromamba"):
        raise FileNotFoundError("These tests need micromamba, to install geckodriver and Python 3.10.")
    shutil.rmtree(HOME, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(HOME), "--channel", "conda-forge"]
    subprocess.run([*create, "python=3.10", "pip", "geckodriver"], check=True)
    subprocess.run([QT_PYTHON, "-m", "pip", "install", "--quiet", "PySide2==5.15.2.1"], check=True)
    done.touch()


def install() -> None:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(_install_packages), pool.submit(_install_environment)]:
            job.result()
