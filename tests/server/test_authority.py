"""Who may do what: the table in docs/table.md, case by case."""

import json

import pytest

from tests.support.clients import Party, play
from tests.support.databases import both_databases
from tests.support.servers import server_process, threaded_server

KEY = "OPEN-SESAME-PLEASE"


@pytest.fixture
def timing():
    return {"host_grace": 0}


@pytest.fixture
def config():
    return {"owner_key": KEY}


def goes_away(client, witness):
    client.socket.close()
    witness.until(lambda state: client.member not in state["pulse"]["present"])


def member(client, whose=None):
    return next(m for m in client.sync()["table"]["members"] if m["id"] == (whose or client).member)


def hosts(client):
    pulse = client.sync()["pulse"]
    return pulse["head"], pulse["host"]


def test_a_deputy_unblocks_the_game_but_cannot_depose_a_host_who_is_connected(party):
    table = party("knuknfutz", {"rounds": 1}, locked=False)
    ada, bo, cy = table.start("Ada", "Bo", "Cy")
    thief, stranger = table.sit("Ada", reclaim=True), table.sit("Eve", wait=True)
    bo.do("stand_in", member=ada.member)
    assert hosts(bo) == (ada.member, bo.member)
    for kind, fields in [
        ("remove", {"member": ada.member}),
        ("remove", {"member": cy.member}),
        ("delete", {}),
        ("reopen", {}),
        ("amend", {"settings": {"locked": True}}),
        ("configure", {"settings": {"locked": True}}),
        ("pass_host", {"member": cy.member}),
        ("answer", {"member": thief.member, "granted": True}),
    ]:
        assert bo.refused(kind, **fields) == "not_host", kind
    bo.do("remove", member=stranger.member)
    bo.do("amend", settings={"timer": 60})
    bo.do("stand_in", member=cy.member)
    ada.do("remove", member=bo.member)


def test_a_newcomer_is_never_the_host_over_players_who_are_away(party):
    table = party("krazywordz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=2)
    play([ada])
    ada.do("slip", items=["a secret of Ada’s"])
    eve = table.sit("Eve")
    goes_away(ada, eve)
    accomplice = table.sit("Ada", reclaim=True)
    assert hosts(eve) == (ada.member, ada.member)
    for client in eve, accomplice:
        assert client.ask("answer", member=accomplice.member, granted=True)["type"] == "error"
        assert client.ask("stand_in", member=ada.member)["type"] == "error"
        assert {client.ask(kind)["type"] for kind in ("start", "delete", "reopen")} == {"error"}
        assert "secret of" not in json.dumps(client.frames)


def test_a_grant_gives_no_more_than_the_granter_has(party):
    table = party("krazywordz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=2)
    play([ada])
    bo, cy = table.sit("Bo"), table.sit("Cy")
    ada.do("start")
    for client in bo, cy:
        client.sync()
    play([ada, bo, cy])
    ada.do("slip", items=["a secret of Ada’s"])
    goes_away(ada, cy)
    goes_away(bo, cy)
    new = table.sit("Ada", reclaim=True)
    cy.do("answer", member=new.member, granted=True)
    assert (member(new)["slips"], new.state["slips"]) == (1, [])
    assert new.refused("delete") == "not_host"
    new.do("slip", items=["another"])
    assert (member(new)["slips"], new.state["slips"]) == (2, ["another"])
    assert hosts(table.connect(bo.token)) == (bo.member, bo.member)
    assert "secret of" not in json.dumps(new.frames + cy.frames)


def test_the_others_go_on_when_the_host_walks_off_with_the_page_open(party):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    bo.do("stand_in", member=ada.member)
    play([bo])
    bo.do("reopen")
    bo.do("configure", game="krazywordz")
    bo.do("add_bot")
    bo.do("start")
    assert not member(bo, ada)["stand_in"]
    ada.do("reopen")
    assert hosts(bo) == (ada.member, ada.member)
    # And when they walk off between games.
    bo.do("stand_in", member=ada.member)
    bo.do("start")


@both_databases
def test_the_host_hands_the_role_over_for_good(database):
    with threaded_server(database) as url, Party(url, "knuknfutz") as table:
        ada, bo = table.sit("Ada"), table.sit("Bo")
        assert bo.refused("pass_host", member=bo.member) == "not_host"
        ada.do("pass_host", member=bo.member)
        assert ada.refused("start") == "not_host"
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        assert hosts(table.connect(ada.token)) == (bo.member, bo.member)
        assert table.connect(bo.token).state["players"] == ["Ada", "Bo"]


def test_a_request_for_a_bots_seat_lapses_with_the_game(party):
    table = party("knuknfutz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=1)
    lars = table.sit("Lars", wait=True)
    lars.do("claim", member=ada.state["table"]["members"][1]["id"])
    players = play([ada])["players"]
    assert member(ada, lars)["wants"] is None
    assert ada.refused("answer", member=lars.member, granted=True) == "bad_request"
    archived = table.http.get(f"/api/tables/{table.code}/matches/1/record").json()
    assert table.record().json() == archived
    assert archived["players"] == players


def test_only_the_servers_owner_lets_somebody_in_when_nobody_else_can(party):
    table = party("krazywordz")
    (ada,) = table.start("Ada", bots=2)
    topic = ada.view["secrets"]["topic"]
    new = table.sit("Ada", reclaim=True)
    goes_away(ada, new)
    assert new.refused("answer", member=new.member, granted=True) == "not_host"

    def grant(key):
        return table.http.post(f"/api/tables/{table.code}/grant", json={"token": new.token, "owner_key": key})

    # The test is on loopback, which proves nothing.
    assert [grant(key).status_code for key in ("", "wrong")] == [403, 403]
    assert topic not in json.dumps(new.frames, ensure_ascii=False)
    assert grant("open sesame please").json()["seat"] == grant(KEY).json()["seat"] == 0
    assert (new.sync()["view"]["secrets"]["topic"], member(new)["founder"]) == (topic, True)


def test_the_server_prints_a_key_that_works_unless_one_is_set(tmp_path):
    flags = ("--database", f"sqlite:///{tmp_path / 'db'}")
    with server_process(*flags) as server, Party(server.url, "knuknfutz") as table:
        key = server.welcome.partition("Owner's key")[2].splitlines()[0].split()[-1]
        table.sit("Ada")
        body = {"token": table.sit("Ada", reclaim=True).token, "owner_key": key}
        assert table.http.post(f"/api/tables/{table.code}/grant", json=body).json()["seat"] == 0
    with server_process(*flags, "--owner-key", KEY) as server:
        assert KEY not in server.welcome


def test_a_cookie_brings_back_only_the_seats_that_its_browser_had(party):
    table = party("knuknfutz")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    path = f"/api/tables/{table.code}/recall"
    answer = table.http.post(path, json={"tokens": [ada.token, bo.token, "made up"]})
    assert {"HttpOnly", "SameSite=Strict"} <= set(answer.headers["set-cookie"].split("; "))
    ada.do("remove", member=bo.member)
    assert table.http.post(path, json={"tokens": []}).json() == {"tokens": [ada.token]}
    assert party(code=table.code).http.post(path, json={"tokens": []}).json() == {"tokens": []}


def test_each_way_of_losing_a_seat_has_its_own_words(party):
    table = party("knuknfutz")
    ada, bo, cy, di = map(table.sit, ["Ada", "Bo", "Cy", "Di"])
    refused, moved = table.sit("Ada", reclaim=True), table.sit("Di", reclaim=True)
    ada.do("remove", member=bo.member)
    cy.send({"type": "remove", "id": 1, "member": cy.member})
    ada.until(lambda state: "Cy" not in state["players"])
    ada.do("answer", member=refused.member, granted=False)
    ada.do("answer", member=moved.member, granted=True)
    for client, words in (bo, "removed you"), (cy, "have left"), (refused, "refused"), (di, "another device"):
        while (frame := client.receive())["type"] != "error":
            pass
        assert words in frame["message"]
        assert table.connect(client.token).frames == [frame]
