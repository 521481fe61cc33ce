"""Gathers the licence of everything in the program, and finds what is not known to be permissive."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

NATIVE_NOTICES = Path(__file__).with_name("extras") / "native-libraries.txt"
_PERMISSIVE = re.compile(r"MIT|BSD|Apache|ISC|Unlicense|PSF|Python Software Foundation")
_COPYLEFT = re.compile(r"GPL|MPL|Mozilla|EPL|EUPL")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|sboms/|.*(licen[cs]e|copying|notice))", re.I)
_LIBRARY = re.compile(r".*\.(dll|dylib|so(\.[\d.]+)?)", re.I)
_EXTENSION = re.compile(r".*\.(cpython-[^.]*|abi3)\.so")
# Those that Python's own modules link to. NATIVE_NOTICES covers each.
_PYTHONS_LIBRARIES = re.compile(
    r"(lib)?(python|ssl|crypto|sqlite|ffi|expat|mpdec|zlib|vcruntime|msvcp)(?![a-z])", re.I
)


def write_licences(sources: Iterable[Path], folder: Path) -> list[str]:
    """Takes the files that were bundled. Returns a line for each that a release may not hold."""
    owners = {Path(str(file.locate())).resolve(): one for one in distributions() for file in one.files or ()}
    bundled = {source.resolve() for source in sources}
    packages = {owners[path].name: owners[path] for path in bundled if path in owners}
    # Only their launcher and start-up hooks are bundled, on the terms that their licences give for those.
    packages.pop("pyinstaller-hooks-contrib", None)
    packages["pyinstaller"] = distribution("pyinstaller")

    folder.mkdir()
    shutil.copy(_pythons_licence(), folder / "Python.txt")
    shutil.copy(NATIVE_NOTICES, folder)
    index, doubts = [f"Python {platform.python_version()}: PSF-2.0"], []
    for name, package in sorted(packages.items(), key=lambda item: item[0].lower()):
        terms = _terms(package)
        index.append(f"{name} {package.version}: {terms}")
        if not _copy_texts(package, folder / name):
            doubts.append(f"{name} comes with no licence text.")
        if name != "pyinstaller" and (_COPYLEFT.search(terms) or not _PERMISSIVE.search(terms)):
            doubts.append(f"{name} is under {terms}.")
    (folder / "index.txt").write_text("\n".join(index) + "\n", encoding="utf-8")
    return [*doubts, *_doubtful_libraries(bundled, set(owners))]


def _terms(package: Distribution) -> str:
    if package.name == "pyinstaller":
        return "only its launcher (GPL-2.0-or-later WITH Bootloader-exception) and hooks (Apache-2.0)"
    about = package.metadata
    classified = [c.split(" :: ")[-1] for c in about.get_all("Classifier", []) if c.startswith("License")]
    stated = about.get_all("License-Expression") or classified or about.get_all("License") or ["no licence"]
    return ", ".join(line.partition("\n")[0] for line in stated)


def _copy_texts(package: Distribution, folder: Path) -> bool:
    texts = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    for file in texts:
        target = folder.joinpath(*(part for part in file.parts[1:] if part != "licenses"))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(file.read_binary())
    return bool(texts)


def _doubtful_libraries(bundled: set[Path], from_packages: set[Path]) -> Iterator[str]:
    for path in sorted(bundled):
        if path.name.startswith("libquadmath"):
            yield f"{path.name} is under the LGPL. With Python 3.12 or later, NumPy comes without it."
        elif path not in from_packages and _is_library(path) and not _PYTHONS_LIBRARIES.match(path.name):
            yield f"{path} has no notice in {NATIVE_NOTICES.name}."


def _is_library(path: Path) -> bool:
    return bool(_LIBRARY.fullmatch(path.name)) and not _EXTENSION.fullmatch(path.name)


def _pythons_licence() -> Path:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path
    sys.exit("This Python comes without its LICENSE.txt, which the program must carry.")
