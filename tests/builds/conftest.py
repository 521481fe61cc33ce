import shutil
import sys

import pytest

from tests.builds.building import run, snapshot


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the sdist, by a source that is gone before anything runs."""
    source, dist = snapshot(tmp_path_factory.mktemp("source")), tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, source)
    shutil.rmtree(source)
    return next(dist.glob("*.whl"))
