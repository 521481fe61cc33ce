"""Running the `gamenight` command."""

import subprocess
import sys


def gamenight(*arguments):
    command = [sys.executable, "-m", "gamenight", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def complaint(*arguments):
    result = gamenight(*arguments)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    assert result.stdout == ""
    return result.stderr
