"""Where the bundled program starts: as itself, as one of its workers, or as the reader of a workbook."""

import contextlib
import multiprocessing
import os
import runpy
import sys
import traceback
from pathlib import Path

BUNDLE = Path(__file__).parent
WORKBOOK_READER = BUNDLE / "gamenight/games/krazywordz/topics/lists/calamine_process.py"


def restore_environment() -> None:
    """The browser and cloudflared must load the system's libraries, not the bundle's.

    This process has its search path already. A worker sets its own up again, as any new start does.
    """
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    if sys.platform == "win32":
        from ctypes import windll

        # Children inherit the second setting, and not the first.
        os.add_dll_directory(str(BUNDLE))
        windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform != "darwin":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            os.environ["LD_LIBRARY_PATH"] = original


def has_its_own_window() -> bool:
    """Windows closes a double-clicked program's window when it ends. Elsewhere a script holds it open."""
    if sys.platform == "win32":
        from ctypes import c_ulong, windll

        return bool(sys.stdin and sys.stdin.isatty()) and (
            windll.kernel32.GetConsoleProcessList((c_ulong * 2)(), 2) == 1
        )
    return False


def run_command() -> None:
    # Asked first, because workers join the window later.
    double_clicked = has_its_own_window()
    try:
        from gamenight.cli.main import main

        main()
        return
    except SystemExit as ending:
        status = ending.code
    except Exception:
        traceback.print_exc()
        status = 1
    if status and double_clicked:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window.")
    sys.exit(status)


if __name__ == "__main__":
    restore_environment()
    multiprocessing.freeze_support()
    # The reader is started as `python -P calamine_process.py`, and here this program stands for Python.
    if sys.argv[1:2] == ["-P"] and [Path(name).stem for name in sys.argv[2:3]] == [WORKBOOK_READER.stem]:
        del sys.argv[:2]
        runpy.run_path(str(WORKBOOK_READER), run_name="__main__")
    else:
        run_command()
