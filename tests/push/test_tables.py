"""From a move at a real table to the decrypted message, and the key that signs it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight.store.copying import back_up, restore
from gamenight.store.locations import locate
from tests.push.stand_in import TEXTS
from tests.support.clients import Party, play
from tests.support.databases import both_databases, on_postgres, run, sql, with_log
from tests.support.servers import database_url, threaded_server


@pytest.fixture
def config(service):
    return {"push": service.services()}


@pytest.fixture
def timing():
    return {"notify": 0}


def key_at(table):
    return table.http.get(f"/api/tables/{table.code}/push-key").raise_for_status().json()["key"]


def key_of(url):
    with Party(url, "knuknfutz") as table:
        return key_at(table)


def test_a_move_tells_the_next_player_until_the_service_says_that_they_are_gone(party, service):
    table = party("knuknfutz")
    ada, bo = table.start("Ada", "Bo")
    play([ada, bo], until=lambda state: state["waiting_on"] == [0])
    bo.do("subscribe", subscription=service.subscribe(key_at(table)) | TEXTS)
    bo.socket.close()
    play([ada], until=lambda state: state["waiting_on"] == [1])
    assert service.receive().message == {"code": table.code, "title": TEXTS["title"], "body": TEXTS["turn"]}

    service.answers.append(410)
    ada.do("nudge", member=bo.member)
    assert service.receive().message["body"] == TEXTS["nudge"]
    table.connect(bo.token).until(lambda state: not state.get("subscribed"))
    assert service.requests.empty()
    assert "secret" not in str(ada.frames)


def test_a_table_refuses_an_endpoint_elsewhere(party, service, database):
    ada = party("knuknfutz").sit("Ada")
    subscription = service.subscribe("") | TEXTS
    subscription["endpoint"] = subscription["endpoint"].replace("https", "http")
    assert ada.refused("subscribe", subscription=subscription) == "bad_request"
    assert not ada.sync().get("subscribed")
    assert sql(database, "SELECT count(DISTINCT table_code) FROM changes") == [(1,)]


@both_databases
def test_the_key_outlasts_every_table_a_restart_and_a_restore(database, tmp_path):
    async def expire(log):
        for _ in range(2):
            [code async for code in log.expire(-60)]
        assert await log.count_tables() == (0, 0)

    other = tmp_path / "other.sqlite3"
    with threaded_server(database) as url, threaded_server(other) as other_url:
        key = key_of(url)
        assert key_of(other_url) != key
    with_log(database, expire)
    with_log(other, expire)
    with threaded_server(database) as url:
        assert key_of(url) == key
    assert run(back_up(locate(database_url(database)), tmp_path / "backup")).tables == 1
    run(restore(tmp_path / "backup", other))
    with threaded_server(other) as url:
        assert key_of(url) == key


@on_postgres
def test_servers_on_one_database_agree_on_the_key(url, database):
    with threaded_server(database) as other, ThreadPoolExecutor() as threads:
        assert len(set(threads.map(key_of, [url, other, url, other]))) == 1
