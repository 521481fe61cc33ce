"""What is finished with is freed at once. A cycle waits for a full collection, which stops every table."""

import gc

import pytest
from aiohttp.web import Request, WebSocketResponse

from gamenight.common.refusal import Refusal
from gamenight.server.connections.guard import Guard
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Table
from tests.support.clients import Party, play
from tests.support.databases import both_databases
from tests.support.servers import plain_socket
from tests.support.waiting import eventually


@pytest.fixture
def alive():
    """Counts objects of some classes, with the collector off."""

    def count(*classes):
        return sum(issubclass(type(thing), classes) for thing in gc.get_objects())

    gc.collect()
    gc.disable()
    yield count
    gc.enable()


@both_databases
@pytest.mark.parametrize("timing", [{"idle": 0.1}])
def test_a_table_and_its_sockets_are_freed_without_the_collector(url, game, alive):
    kinds = (Table, TableState, Connection, Guard, Request, WebSocketResponse)
    before = alive(*kinds)
    with Party(url, game, {"rounds": 1}, timer=100) as table:
        (ada,) = table.start("Ada", bots=2)
        assert ada.refused("start") == "in_progress"
        assert table.connect("not a token").frames[0]["code"] == "bad_token"
        assert table.record().status_code == 409
        play([ada])
        assert alive(*kinds) > before
    eventually(lambda: alive(*kinds) <= before)


@pytest.mark.parametrize("timing", [{"idle": 0.1, "tally": 0.02}])
def test_a_room_with_its_tables_and_their_crowd_is_freed_without_the_collector(url, alive):
    kinds = (Table, TableState, Connection, Refusal)
    before = alive(*kinds)
    with Party(url, "knuknfutz", room=True) as room:
        ada, di = room.sit("Ada"), room.join("Di")
        ada.do("start")
        with Party(url, code=ada.state["go_to"]) as table:
            table.connect(ada.token)
            di = table.connect(di.token)
            di.guess(0)
            di.do("react", feeling="wow")
            assert di.refused("crowd_guess", prompt="old", numbers=[0]) == "stale_prompt"
            ada.latest("overview")
    eventually(lambda: alive(*kinds) <= before, seconds=5)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nowhere", 404),
        ("/healthz", 405),
        ("/api/tables", 400),
        ("/api/replay", 400),
        ("/api/games/krazywordz/read-list", 400),
    ],
)
def test_a_refused_request_and_its_body_are_freed_without_the_collector(http, alive, path, status):
    kinds = (Request, Refusal, ValueError)
    http.post(path, content=b"%PDF" * 100_000)
    gc.collect()
    before = alive(*kinds)
    for _ in range(5):
        assert http.post(path, content=b"%PDF" * 100_000).status_code == status
    # An open connection keeps its latest request.
    eventually(lambda: alive(*kinds) <= before + 2, seconds=5)


def test_a_request_that_is_cut_short_is_freed_without_the_collector(url, alive):
    before = alive(Request)
    with plain_socket(url) as client:
        client.sendall(
            b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\n" + b"x" * 800_000
        )
        eventually(lambda: alive(Request) > before)
    eventually(lambda: alive(Request) <= before, seconds=5)
