"""An acknowledged change is on disk, and a change that is not on disk never happened."""

import contextlib
import sqlite3
import time

import pytest

from gamenight import replay
from gamenight.store.errors import StoreError
from gamenight.store.log import Log
from gamenight.tables import hall
from tests.support.clients import Party, play
from tests.support.servers import server_process


def test_a_killed_server_brings_its_tables_back(database, game):
    flags = ("--database", f"sqlite:///{database}")
    with server_process(*flags) as server, Party(server.url, game, {"rounds": 2}) as table:
        (ada,) = table.start("Ada", bots=2)
        play([ada], lambda state: state["view"]["round"] == 2 and ada.is_up)
        request = {"id": "last", "prompt": ada.state["prompt"], "move": ada.choice()}
        ack = ada.do("move", **request)
        server.kill()
    with server_process(*flags) as server, Party(server.url, code=table.code) as table:
        ada = table.connect(ada.token)
        assert ada.state["seq"] >= ack["seq"]
        assert ada.do("move", **request) == ack
        final = play([ada])
        record = table.record().json()
    # Four changes set the table up, and one started it.
    assert record["log"][ack["seq"] - 6] == request["move"]
    assert len(record["log"]) == final["seq"] - 5
    assert replay(record).view(0) == final["view"]
    assert ada.token.encode() not in b"".join(path.read_bytes() for path in database.parent.iterdir())


@pytest.mark.parametrize("timing", [{"idle": 0.1}])
def test_an_idle_table_leaves_memory_and_comes_back_the_same(party, game, monkeypatch):
    with party(game) as table:
        people = table.start("Ada", "Bo", "Cy")
        play(people, lambda state: state["seq"] > 12 and people[0].is_up)
    loads, restore = [], hall._restore
    monkeypatch.setattr(hall, "_restore", lambda *arguments: loads.append(1) or restore(*arguments))
    time.sleep(1)
    back = party(code=table.code).connect(people[0].token).state
    assert loads
    assert back | {"pulse": None} == people[0].state | {"pulse": None}


def test_a_locked_database_refuses_the_move_and_play_then_goes_on(party, database):
    _, bo = party("knuknfutz").start("Ada", "Bo")
    before, move = bo.state, bo.choice()
    with contextlib.closing(sqlite3.connect(database)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert bo.refused("move", id="again", prompt=before["prompt"], move=move) == "not_saved"
        assert bo.sync() == before
    assert bo.move(move, id="again")["seq"] == before["seq"] + 1


def test_a_commit_that_only_seemed_to_fail_is_not_doubled(party, monkeypatch):
    ada = party("knuknfutz").sit("Ada")
    append = Log.append

    async def append_then_fail(*arguments):
        await append(*arguments)
        raise StoreError("the answer was lost")

    with monkeypatch.context() as patch:
        patch.setattr(Log, "append", append_then_fail)
        assert ada.refused("add_bot", id="again") == "not_saved"
    assert ada.do("add_bot", id="again")["seq"] == 3
    assert len(ada.sync()["players"]) == 2


def test_a_damaged_table_harms_no_other(party, database):
    damaged, sound = party("knuknfutz"), party("knuknfutz")
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE changes SET body = '{' WHERE table_code = ?", [damaged.code])
    assert damaged.post_seat("Ada").json()["code"] == "table_damaged"
    assert sound.post_seat("Ada").status_code == 201
