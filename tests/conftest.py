import contextlib
import gc

import httpx
import pytest

from tests.support.clients import PATIENCE, Party
from tests.support.postgres import throwaway_postgres
from tests.support.servers import POOLS, threaded_server


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no process is left alone with them at the end."""
    items.sort(key=lambda item: item.path.name != "test_whole_games.py")


def pytest_collection_finish():
    """As in the server: what has been imported stays, so the collector need not look at it again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """Only the model's own tests fetch it."""
    monkeypatch.setenv("GAMENIGHT_MODEL", "off")


@pytest.fixture(scope="session", autouse=True)
def pools():
    with contextlib.closing(POOLS):
        yield


@pytest.fixture(scope="session")
def postgres():
    with throwaway_postgres() as cluster:
        yield cluster


@pytest.fixture
def database(request, tmp_path):
    """A SQLite file's path or, under the `both_databases` or `on_postgres` mark, a PostgreSQL URL."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def config():
    """A module or a test may override this, to set fields of the server's Config."""
    return {}


@pytest.fixture
def timing():
    """A module or a test may override this, to shorten or stretch the server's delays."""
    return {}


@pytest.fixture
def url(database, config, timing, caplog):
    with threaded_server(database, config=config, **timing) as url:
        yield url
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def http(url):
    # Loading the certificates would take longer than many a test.
    with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture
def party(url):
    """Makes tables, and closes their clients after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(Party(url, *arguments, **settings))


@pytest.fixture(params=["krazywordz", "knuknfutz"])
def game(request):
    return request.param
