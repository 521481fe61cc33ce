"""Finds the programs that the tests run. As a script, it installs those that are missing, where it can.

Name some of them, such as `chromium`, to leave the others alone. Those that only `make test-builds` runs are
installed by the tests that need them, through `provide`.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# Where programs go that the system has no package for.
_OWN = Path(sys.prefix, "programs")
# The headless shell comes first because it is lighter.
_CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Debian, Red Hat and Homebrew keep PostgreSQL's server off the PATH.
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


@dataclass(frozen=True)
class Program:
    name: str
    setting: str
    setting_names: str
    search: Callable[[str | None], str | None]
    install: Callable[[], object]

    def find(self) -> str | None:
        return self.search(os.environ.get(self.setting))

    def require(self) -> str:
        if path := self.find():
            return path
        raise FileNotFoundError(self.missing)

    @property
    def missing(self) -> str:
        if chosen := os.environ.get(self.setting):
            return f"{self.setting} is set to {chosen}, which is not {self.setting_names}."
        return f"The tests need {self.name}. Install it, or set {self.setting} to {self.setting_names}."


def _which(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _find_chromium(chosen: str | None) -> str | None:
    return _which(chosen) if chosen else _which(*_CHROMIUMS) or _playwrights_own()


def _playwrights_own() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def _find_postgres(chosen: str | None) -> str | None:
    if chosen:
        folders = [Path(chosen)]
    else:
        folders = [folder for pattern in _POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
        folders.sort(key=lambda folder: [int(n) for n in re.findall(r"\d+", str(folder))], reverse=True)
        if on_path := _which("initdb"):
            folders.insert(0, Path(on_path).resolve().parent)
    # Homebrew's libpq has an initdb and no server.
    whole = (f for f in folders if _which(str(f / "initdb")) and _which(str(f / "postgres")))
    return next(map(str, whole), None)


def _find_nginx(chosen: str | None) -> str | None:
    return _which(chosen) if chosen else _which("nginx", "/usr/sbin/nginx")


def _run(*command: str) -> bool:
    print("   ", *command, flush=True)
    return subprocess.call(command, stdout=subprocess.DEVNULL) == 0


def apt(*packages: str) -> bool:
    if not _which("apt-get"):
        return False
    sudo = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    if sudo and not (_which("sudo") and _run(*sudo, "true")):
        return False
    apt = (*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-oDPkg::Lock::Timeout=120")
    _run(*apt, "update")
    return _run(*apt, "install", "-y", "--no-install-recommends", *packages)


def _brew(formula: str) -> bool:
    return bool(_which("brew")) and _run("brew", "install", formula)


def _conda_forge(package: str) -> bool:
    create = ("micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge")
    return bool(_which("micromamba")) and _run(*create, "--prefix", str(_OWN / package), package)


def _command(name: str, setting: str, install: Callable[[], object]) -> Program:
    """A program that is found by its name alone."""
    places = (name, str(_OWN / name / "bin" / name))
    return Program(
        name, setting, f"the path of {name}", lambda path: _which(*[path] if path else places), install
    )


def _install_chromium() -> None:
    # Ubuntu's package only points to a snap, so apt is for Debian itself.
    if _which("snap") or not any(apt(package, "fonts-dejavu-core") for package in _CHROMIUMS[:2]):
        _run(sys.executable, "-m", "playwright", "install", "chromium")


def _install_server(package: str, formula: str) -> None:
    if apt(package):
        print(
            f"apt may also have started a service. The tests don't use it: systemctl disable --now {package}"
        )
    else:
        _brew(formula)


CHROMIUM = Program(
    "Chromium", "CHROMIUM", "the path of Chromium or Chrome", _find_chromium, _install_chromium
)
POSTGRES = Program(
    "PostgreSQL",
    "POSTGRES_BIN",
    "the folder that holds initdb and postgres",
    _find_postgres,
    lambda: _install_server("postgresql", "postgresql@17"),
)
NGINX = Program("nginx", "NGINX", "the path of nginx", _find_nginx, lambda: _install_server("nginx", "nginx"))
ACTIONLINT = _command("actionlint", "ACTIONLINT", lambda: _conda_forge("actionlint") or _brew("actionlint"))
STRACE = _command("strace", "STRACE", lambda: apt("strace"))
WINE = _command("wine", "WINE", lambda: apt("wine", "wine64"))
WINDOWS_LINKER = _command("x86_64-w64-mingw32-ld", "MINGW_LD", lambda: apt("binutils-mingw-w64-x86-64"))
# It fetches Python for Windows.
MICROMAMBA = _command("micromamba", "MICROMAMBA", lambda: _brew("micromamba"))


def provide(program: Program) -> str:
    """For a test that only some systems run: the program's path, after installing it if need be."""
    if not program.find() and not os.environ.get(program.setting):
        program.install()
    return program.require()


def main(names: list[str]) -> None:
    known = {program.name.lower(): program for program in (CHROMIUM, POSTGRES, NGINX)}
    if not set(names) <= set(known):
        sys.exit(f"Choose from: {', '.join(known)}.")
    absent = [known[name] for name in names or known if not known[name].find()]
    for program in absent:
        if not os.environ.get(program.setting):
            print(f"{program.name} was not found. Installing it for the tests...", flush=True)
            program.install()
    if complaints := [program.missing for program in absent if not program.find()]:
        sys.exit("\n".join(complaints))


if __name__ == "__main__":
    main(sys.argv[1:])
