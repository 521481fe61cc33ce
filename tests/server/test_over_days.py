"""Tables that are played over days, nudges, and notifications."""

import pytest

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server import serving
from gamenight.tables.services import Services
from tests.support.clients import Party, play
from tests.support.databases import on_postgres
from tests.support.servers import threaded_server
from tests.support.waiting import eventually

# The option names the dealer, and the next seat begins.
ADA_FIRST, ADA_FIRST_OF_THREE = {"first": 1}, {"first": 2}


class StandInNotifier:
    def __init__(self):
        self.sent = []

    def check(self, subscription):
        if subscription.endpoint == "unusable":
            raise Refusal("bad_request", phrase("No."))

    async def notify(self, code, subscription, reason):
        self.sent.append((subscription.endpoint, reason))
        return subscription.endpoint != "gone"


@pytest.fixture(autouse=True)
def sent(monkeypatch):
    notifier = StandInNotifier()
    monkeypatch.setattr(serving, "Services", lambda *parts, **_: Services(*parts[:3], notifier))
    return notifier.sent


@pytest.fixture
def timing():
    return {"host_grace": 0, "notify": 0.05}


def subscribe(client, endpoint):
    texts = dict.fromkeys(["p256dh", "auth", "title", "turn", "nudge"], "private")
    return client.ask("subscribe", subscription={"endpoint": endpoint, **texts})


def waits_for(table, client):
    body = {"tables": [{"code": table.code, "tokens": [client.token]}]}
    return table.http.post("/api/my-tables", json=body).json()["tables"][0]["waiting"]


def take_turn(client):
    while client.sync() and client.is_up:
        client.move()


def test_a_whole_game_is_played_by_people_who_only_look_in(party):
    table = party("krazywordz", {"rounds": 2}, days=True, timer=1)
    people = table.start("Ada", "Bo", bots=1)
    for person in people:
        assert person.state["pulse"]["countdowns"] == []
        person.socket.close()
    for _ in range(4):
        for person in people:
            eventually(lambda person=person: waits_for(table, person))
        for person in people:
            visit = table.connect(person.token)
            visit.do("visibility", hidden=True)
            visit.move()
            visit.socket.close()
    record = eventually(lambda: table.record().json().get("log"))
    assert sum(entry["type"] == "reveal" for entry in record) == 6
    recap = table.http.get(f"/api/tables/{table.code}/recap").json()
    assert (recap["round"], [scene["name"] for scene in recap["scenes"]]) == (2, ["truth"] * 3 + ["points"])


def test_a_recap_stops_short_of_the_round_being_played(party, game):
    table = party(game, {"rounds": 2}, days=True)
    people = table.start("Ada", "Bo", "Cy")
    assert table.http.get(f"/api/tables/{table.code}/recap").status_code == 409
    assert play(people, lambda state: state["view"]["round"] == 2)["table"]["recap"] == 1
    views = [scene["view"] for scene in table.http.get(f"/api/tables/{table.code}/recap").json()["scenes"]]
    assert {(view["round"], view["seat"]) for view in views} == {(1, None)}


def test_bots_go_on_after_a_restart_and_the_table_stays_in_memory_until_they_have(database):
    with (
        threaded_server(database) as url,
        Party(url, "knuknfutz", {"first": 0}, days=True, pace="brisk") as table,
    ):
        (ada,) = table.start("Ada", bots=1)
        assert not ada.is_up
    with threaded_server(database, idle=0.02) as url, Party(url, code=table.code) as table:
        table.http.get(f"/api/tables/{table.code}")
        # The metrics do not ask about the table, so only its own timers can keep it going.
        eventually(lambda: "\ngamenight_live_tables 0" in table.http.get("/metrics").text)
        assert waits_for(table, ada)


@pytest.mark.parametrize("timing", [{"idle": 0.02}])
def test_bots_alone_do_not_play_on(party):
    table = party("knuknfutz", {"rounds": 1}, days=True, pace="normal")
    (ada,) = table.start("Ada", bots=1)
    ada.do("stand_in", member=ada.member)
    ada.socket.close()
    eventually(lambda: "\ngamenight_live_tables 0" in table.http.get("/metrics").text)
    assert table.record().status_code == 409


def test_the_host_stays_the_host_while_away(party):
    table = party("knuknfutz", ADA_FIRST, days=True)
    ada, bo = table.start("Ada", "Bo")
    ada.socket.close()
    assert bo.until(lambda state: state["pulse"]["present"] == [bo.member])["pulse"]["host"] == ada.member
    bo.do("nudge", member=ada.member)
    assert {
        bo.refused("reopen"),
        bo.refused("remove", member=ada.member),
        bo.refused("stand_in", member=ada.member),
        bo.refused("amend", settings={"days": False}),
    } == {"not_host"}


@pytest.mark.parametrize("timing", [{"unanswered": 0}])
def test_a_host_who_ignores_a_nudge_cannot_stall_the_table(party):
    # No card in this deck reverses the play, so Bo is next.
    table = party("knuknfutz", ADA_FIRST_OF_THREE | {"deck": {"1": 20, "2": 20}}, days=True)
    ada, bo, cy = table.start("Ada", "Bo", "Cy")
    ada.socket.close()
    assert bo.refused("stand_in", member=ada.member) == "not_host"
    bo.do("nudge", member=ada.member)
    bo.do("stand_in", member=ada.member)
    assert bo.until(lambda state: state["waiting_on"] == [1])["pulse"]["host"] == bo.member
    assert bo.refused("amend", settings={"days": False}) == "not_host"
    assert bo.refused("stand_in", member=cy.member) == "not_host"


def test_a_nudge_reaches_only_somebody_who_is_waited_for(party, sent):
    table = party("knuknfutz", ADA_FIRST_OF_THREE, days=True)
    ada, bo, cy = table.start("Ada", "Bo", "Cy")
    subscribe(ada, "ada")
    assert {ada.refused("nudge", member=who.member) for who in (ada, bo)} == {"bad_request"}
    assert table.sit("Di", wait=True).refused("nudge", member=ada.member) == "not_seated"
    bo.do("nudge", member=ada.member)
    assert cy.refused("nudge", member=ada.member) == "too_fast"
    told = [[f["by"] for f in who.frames if f["type"] == "nudged"] for who in (ada, cy) if who.sync()]
    assert (told, sent) == ([[bo.member], []], [])


def test_a_subscription_is_checked_kept_secret_and_cleared_when_gone(party, sent):
    table = party("knuknfutz", ADA_FIRST)
    ada, bo = table.start("Ada", "Bo")
    assert subscribe(bo, "unusable")["type"] == "error"
    subscribe(bo, "gone")
    assert (bo.state["subscribed"], "subscribed" in ada.sync()) == (True, False)
    bo.do("visibility", hidden=True)
    take_turn(ada)
    bo.until(lambda state: "subscribed" not in state)
    assert sent == [("gone", "turn")]
    assert "private" not in str(ada.frames + bo.frames)


def test_each_unseen_turn_is_notified_once_even_across_a_restart(database, sent):
    with threaded_server(database, notify=0) as url, Party(url, "knuknfutz", ADA_FIRST) as table:
        ada, bo = table.start("Ada", "Bo")
        subscribe(ada, "ada")
        subscribe(bo, "bo")
        take_turn(ada)
        bo.socket.close()
        eventually(lambda: sent)
    with threaded_server(database, notify=0) as url, Party(url, code=table.code) as table:
        ada = table.connect(ada.token)
        ada.do("nudge", member=bo.member)
        eventually(lambda: ("bo", "nudge") in sent)
        take_turn(table.connect(bo.token))
        # She has seen this turn, so leaving it unplayed brings no notification.
        seq = ada.sync()["seq"]
        ada.do("visibility", hidden=True)
        ada.until(lambda state: state["seq"] > seq)
    assert sent == [("bo", "turn"), ("bo", "nudge")]


@on_postgres
def test_one_of_two_servers_notifies_and_both_pass_on_nudges(party, database, timing, sent):
    table = party("knuknfutz", ADA_FIRST)
    with threaded_server(database, **timing) as url, Party(url, code=table.code) as other:
        ada, bo = table.start("Ada", "Bo")
        subscribe(bo, "bo")
        bo.socket.close()
        bo = other.connect(bo.token)
        bo.do("visibility", hidden=True)
        take_turn(ada)
        eventually(lambda: sent)
        ada.do("nudge", member=bo.member)
        while bo.receive()["type"] != "nudged":
            pass
        eventually(lambda: len(sent) > 1)
    assert sorted(sent) == [("bo", "nudge"), ("bo", "turn")]


def test_a_subscription_does_not_move_with_its_seat(party):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    subscribe(ada, "ada")
    moved = table.http.post(f"/api/tables/{table.code}/move-seat", json={"token": ada.token, "key": "k" * 32})
    assert "subscribed" not in table.connect(moved.json()["token"]).state
