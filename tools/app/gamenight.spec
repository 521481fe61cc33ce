# What PyInstaller puts in the program. freeze.py runs this.
# It makes a folder, since a single file would unpack itself at every start.

import json
import re
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

LEFT_OUT = [
    # readline is under the GPL, and the rest would each bring a native library that nothing here uses.
    *("readline", "curses", "_curses", "dbm", "tkinter", "_tkinter", "_uuid", "_bz2", "_lzma", "_zstd"),
    # ReportLab imports Pillow, but the kits have no photographs.
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("gamenight.envs", "setuptools", "pkg_resources", "_distutils_hack", "pip"),
]
# Every Linux desktop has these, and the wheels are built to use the system's.
SYSTEM_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|z)\.so.*")
# Part of Windows 10 and later.
WINDOWS_LIBRARIES = re.compile(r"api-ms-win-.*|ucrtbase\.dll", re.I)

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    hiddenimports=[
        *collect_submodules("gamenight", lambda name: not name.startswith("gamenight.envs")),
        # Compiled modules hide their imports.
        *collect_submodules("asyncpg", lambda name: "_testbase" not in name),
        *collect_submodules("chardet"),
    ],
    datas=[
        *collect_data_files("gamenight"),
        # Alembic and the launcher read these as files.
        *collect_data_files("gamenight", True, includes=["store/migrations/**/*.py", "**/calamine_process.py"]),
        *collect_data_files("chardet"),
        # gamenight asks for its own version, and pydantic for this one's.
        *copy_metadata("gamenight"),
        *copy_metadata("email-validator"),
    ],
    excludes=LEFT_OUT,
)
binaries = [
    entry
    for entry in analysis.binaries
    if not (SYSTEM_LIBRARIES.fullmatch(entry[0]) or WINDOWS_LIBRARIES.fullmatch(entry[0]))
]
# One of ReportLab's sample fonts is under the GPL, the kits use none, and direct_url names the builder's folder.
datas = [entry for entry in analysis.datas if not re.search(r"reportlab.fonts|direct_url", entry[0])]

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="gamenight", upx=False)
COLLECT(program, binaries, datas, name="app", upx=False)

sources = [source for _, source, kind in (*analysis.pure, *binaries, *datas) if source and kind != "SYMLINK"]
Path(workpath, "sources.json").write_text(json.dumps(sources))
