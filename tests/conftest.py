import contextlib

import pytest

from tests.support.clients import Party
from tests.support.servers import threaded_server


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """Only the model's own tests fetch it."""
    monkeypatch.setenv("GAMENIGHT_MODEL", "off")


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def timing():
    """A module or a test may override this, to shorten or stretch the server's delays."""
    return {}


@pytest.fixture
def url(database, timing, caplog):
    with threaded_server(database, **timing) as url:
        yield url
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def party(url):
    """Makes tables, and closes their clients after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(Party(url, *arguments, **settings))


@pytest.fixture(params=["krazywordz", "knuknfutz"])
def game(request):
    return request.param
