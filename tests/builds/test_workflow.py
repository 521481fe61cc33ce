"""The release workflow is well formed. Nothing here runs it."""

import subprocess

from tests.builds.building import ROOT
from tools import programs


def test_actionlint_finds_nothing():
    line = [programs.provide(programs.ACTIONLINT), ".github/workflows/release.yml"]
    result = subprocess.run(line, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")
