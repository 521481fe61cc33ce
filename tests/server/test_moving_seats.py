"""Moving one's own seat, and asking after all of a device's tables."""

import pytest

from gamenight.server.config import AddressLimits, Rate
from tests.support.clients import Party, play
from tests.support.databases import both_databases
from tests.support.servers import threaded_server


def move(table, token, key="k"):
    return table.http.post(f"/api/tables/{table.code}/move-seat", json={"token": token, "key": key * 32})


@both_databases
def test_a_seat_moves_once_and_whole(database):
    with threaded_server(database) as url, Party(url, "krazywordz", {"rounds": 1}) as table:
        ada, bo = table.start("Ada", "Bo", bots=1)
        play([ada, bo])
        ada.do("slip", items=["a haunted sock"])
        before = ada.sync()
        token = move(table, ada.token).json()["token"]
        while (told := ada.receive())["type"] != "error":
            pass
        assert (told["code"], told["message"]) == ("bad_token", "Your seat has moved to another device.")
        assert move(table, ada.token).json()["token"] == token
        assert move(table, ada.token, key="x").status_code == 403
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        after = table.connect(token).state
        assert after | {"seq": 0, "pulse": 0} == before | {"seq": 0, "pulse": 0}
        assert after["pulse"]["head"] == ada.member
        # Moving on with the same key must not bring the first link back to life.
        assert move(table, token).json()["token"] not in (token, ada.token)
        assert move(table, ada.token).status_code == 403


@pytest.mark.parametrize("config", [{"per_address": AddressLimits(guesses=Rate(1, 0.001))}])
def test_asking_after_tables_tells_only_of_ones_own_and_is_no_guess(party, http):
    mine, waiting, deleted, theirs = (party("knuknfutz", {"first": 1}) for _ in range(4))
    (ada, bo), host = waiting.start("Ada", "Bo"), deleted.sit("Ada")
    host.ask("delete")
    held = [(mine, mine.sit("Cy")), (waiting, ada), (waiting, bo), (deleted, host), (theirs, ada)]
    tables = [{"code": table.code, "tokens": [client.token]} for table, client in held]
    guest = {"x-forwarded-for": "192.0.2.1"}
    answer = http.post("/api/my-tables", json={"tables": tables}, headers=guest).json()["tables"]
    assert [(table["code"], table["names"], table["waiting"]) for table in answer] == [
        (mine.code, ["Cy"], False),
        (waiting.code, ["Ada"], True),
        (waiting.code, ["Bo"], False),
    ]
    assert http.get(f"/api/tables/{theirs.code}", headers=guest).status_code == 200
