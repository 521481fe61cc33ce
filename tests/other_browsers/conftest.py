import contextlib
import fcntl

import pytest

from tests.other_browsers import programs


@pytest.fixture(scope="session", autouse=True)
def installed():
    # pytest's workers each come here, and only one may install.
    with programs.HOME.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        programs.install()


@pytest.fixture
def open_window(url):
    with contextlib.ExitStack() as stack:

        def open_window(engine, size, route=""):
            window = stack.enter_context(engine())
            window.start(size)
            window.goto(f"{url}/{route}")
            return window

        yield open_window
