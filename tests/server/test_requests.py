"""A request names what it was meant for, changes only what it names, and is judged when that can change."""

import pytest

from tests.support.clients import play


def test_a_request_lapses_once_the_table_has_moved_on(party):
    table = party("knuknfutz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=1)
    stages = [ada.state["table"]["stage"], play([ada])["table"]["stage"]]
    answer = ada.do("start", id="once", stage=stages[1])
    assert ada.do("start", id="once", stage=stages[1]) == answer
    for stage in stages:
        assert {ada.refused(kind, stage=stage) for kind in ("reopen", "delete")} == {"stale_prompt"}
    assert ada.sync()["view"]
    ada.do("reopen")


def test_an_amendment_changes_only_what_it_names(party):
    ada = party("krazywordz", {"rounds": 2}, locked=False, house={"referee": "off"}).sit("Ada")
    for change in {"locked": True}, {"timer": 60}, {"house": {"sparks": False}}:
        ada.do("amend", settings=change)
    ada.do("amend", options={"open_totals": True}, game="krazywordz")
    before = ada.state["table"]
    assert before["options"] == {"rounds": 2, "open_totals": True}
    house = {"referee": "off", "sparks": False}
    untouched = {"pace": "instant", "days": False, "chat": False}
    untouched |= {"slips": True, "approve": False, "hide_code": False, "room": False, "auto_reveal": False}
    assert before["settings"] == {"timer": 60, "locked": True, "house": house, **untouched}
    assert ada.refused("amend", options={"rounds": 3}, game="knuknfutz") == "stale_prompt"
    for bad in {"timer": 0}, {"colour": 1}, {"house": 3}, {"house": {"referee": "kind"}}:
        assert ada.refused("amend", settings=bad) == "bad_options"
    assert ada.sync()["table"] == before


@pytest.mark.parametrize("name", ["a\0b", "a\u202eb", "a\nb", "a\u2028b"])
def test_a_lists_name_is_checked_like_a_players(party, name):
    assert party("krazywordz").sit("Ada").refused("stock", name=name, items=["a hat"]) == "bad_list"


@pytest.mark.parametrize("kind", ["stand_in", "remove"])
def test_a_vote_is_carried_when_the_other_voter_goes(party, kind):
    clients = party("krazywordz", {"rounds": 2}, pace="normal").start("Ada", "Bo", "Cy")
    word = play(clients, lambda state: state["view"]["revealed"])["view"]["revealed"][0]
    voter, other = (client for client in clients if client.state["seat"] != word["maker"])
    voter.do("second", motion=f"0.{word['maker']}")
    assert not voter.view["revealed"][0]["foul"]
    other.send({"type": kind, "member": other.member})
    voter.until(lambda state: state["view"]["revealed"][0]["foul"])


def test_on_a_shared_device_each_timer_starts_when_its_player_has_it(party):
    table = party("krazywordz", timer=1000)
    ada = table.sit("Ada")
    bo, cy, di = table.sit("Bo", beside=ada.token), table.sit("Cy", beside=ada.token), table.sit("Di")
    ada.do("start")

    def turns_left():
        return [
            round(clock["ms_left"] / 1e6) for clock in sorted(ada.sync()["pulse"]["countdowns"], key=seat_of)
        ]

    def seat_of(clock):
        return clock["seat"]

    for client in ada, bo, cy, di:
        client.until(lambda state: state["prompt"])
    assert turns_left() == [4, 4, 4, 1]
    bo.do("begin", prompt="another")
    assert turns_left() == [4, 4, 4, 1]
    bo.do("begin", prompt=bo.state["prompt"])
    assert turns_left() == [4, 1, 4, 1]
    bo.move()
    for client in ada, ada, di:
        client.do("begin", prompt=client.state["prompt"])
    assert turns_left() == [1, 3, 1]


def test_a_replay_keeps_the_favourites(party):
    table = party("krazywordz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=2)
    play([ada])
    ada.do("vote", choice="0.1")
    ada.do("start")
    assert table.http.get(f"/api/tables/{table.code}/matches/1/replay").json()["votes"] == ["0.1"]
