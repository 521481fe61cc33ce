"""Running the tools that build and install the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, text=True, stdout=subprocess.PIPE, **options
    ).stdout


def uv(*arguments, **environment):
    return run(
        sys.executable,
        "-m",
        "uv",
        "--quiet",
        *arguments,
        cwd=ROOT,
        env=os.environ | {"UV_PYTHON_DOWNLOADS": "never"} | environment,
    )


def snapshot(source):
    """A repository with what a clone of the work tree would have, and nothing that was built."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Snapshot"]):
        run("git", *arguments, cwd=source)
    return source
