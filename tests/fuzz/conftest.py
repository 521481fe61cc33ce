"""Each run tries the same inputs. FUZZ_SCALE=20 runs every test twenty times, with fresh seeds."""

import atexit
import os
import random
import shutil
import tempfile

import pytest
from hypothesis.configuration import set_hypothesis_home_dir

SCALE = int(os.environ.get("FUZZ_SCALE") or 0)

# Hypothesis writes caches even with no database, and starts doing so before any fixture runs.
_home = tempfile.mkdtemp(prefix="hypothesis-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
set_hypothesis_home_dir(_home)


@pytest.fixture(params=range(SCALE or 1))
def rng(request):
    seed = random.getrandbits(64) if SCALE else request.node.name
    print(f"The seed is {seed!r}.")
    return random.Random(seed)
