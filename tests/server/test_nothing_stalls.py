"""People who leave, sleep or dawdle, and what the table does about it."""

import json
import socket
import time
from random import Random
from unittest.mock import Mock

import pytest

from gamenight.engine.hosting import House
from gamenight.games.krazywordz.hosting import HouseRules
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.match import HostedMatch
from gamenight.tables import limits
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Ack, Pulse
from tests.support.clients import Client, Party, play

PHASES = [
    ("knuknfutz", "draw"),
    ("knuknfutz", "place"),
    *(("krazywordz", p) for p in ("word", "guess", "reveal")),
]


def step(view):
    return view["layout"]["step"] if "layout" in view else view["phase"]


def wait_only_on_the_last(people, phase):
    seat = len(people) - 1
    play(people, lambda state: state["waiting_on"] == [seat] and step(state["view"]) == phase)


def settled(client, seconds=0.5):
    """Whether nothing more happens for a while."""
    seq = client.sync()["seq"]
    time.sleep(seconds)
    return client.sync()["seq"] == seq


@pytest.mark.parametrize(("game", "phase"), PHASES)
@pytest.mark.parametrize("removed_by", [0, 2], ids=["removed", "leaves"])
def test_a_bot_takes_the_seat_of_somebody_who_goes(party, game, phase, removed_by):
    people = ada, bo, cy = party(game, {"rounds": 2}).start("Ada", "Bo", "Cy")
    wait_only_on_the_last(people, phase)
    people[removed_by].send({"type": "remove", "member": cy.member})
    assert play([ada, bo])["players"] == ["Ada", "Bo", "Cy"]
    ada.do("reopen")
    assert ada.state["players"] == ["Ada", "Bo"]


@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_stand_in_moves_at_once_and_gives_the_seat_back(party, game, phase):
    table = party(game, {"rounds": 3})
    people = ada, bo, cy = table.start("Ada", "Bo", "Cy")
    wait_only_on_the_last(people, phase)
    cy.socket.close()
    ada.until(lambda state: cy.member not in state["pulse"]["present"])
    assert bo.refused("stand_in", member=cy.member) == "not_host"
    seq = ada.do("stand_in", member=cy.member)["seq"]
    ada.until(lambda state: state["seq"] > seq)
    play([ada, bo], lambda state: state["view"]["round"] == 2)
    cy = table.connect(cy.token)
    cy.until(lambda state: not state["table"]["members"][2]["stand_in"])
    play([ada, bo], lambda state: state["waiting_on"] == [2])
    assert settled(ada)


def test_the_others_can_let_a_bot_act_for_the_host(party, game):
    ada, bo, cy = party(game, {"rounds": 1}).start("Ada", "Bo", "Cy")
    cy.do("stand_in", member=ada.member)
    assert play([bo, cy])["finished"]
    bo.do("start")
    assert not any(member["stand_in"] for member in bo.state["table"]["members"])
    assert (bo.state["pulse"]["head"], bo.state["pulse"]["host"]) == (ada.member, bo.member)


def test_with_nobody_present_the_table_pauses(party, game):
    table = party(game, {"rounds": 20}, pace="brisk", timer=1)
    tv = table.connect()
    (ada,) = table.start("Ada", bots=2)
    ada.do("stand_in", member=ada.member)
    ada.socket.close()
    tv.until(lambda state: state["view"] and not state["pulse"]["present"])
    time.sleep(0.3)
    assert settled(tv, 2.6)
    seq = table.connect(ada.token).state["seq"]
    tv.until(lambda state: state["seq"] > seq + 1)


@pytest.mark.parametrize("timing", [{"host_grace": 0.5}])
@pytest.mark.parametrize("when", ["lobby", "end"])
def test_the_hosts_role_passes_on_and_comes_back(party, game, when):
    table = party(game, {"rounds": 1})
    people = ada, bo, cy = [table.sit(name) for name in ("Ada", "Bo", "Cy")]
    if when == "end":
        ada.do("start")
        play(people)
    ada.socket.close()
    bo.until(lambda state: state["pulse"]["host"] == bo.member)
    assert cy.refused("start") == "not_host"
    bo.do("start")
    assert table.connect(ada.token).state["pulse"]["host"] == ada.member


def test_a_reload_does_not_cost_the_host_the_role(party):
    table = party("knuknfutz")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    ada.socket.close()
    bo.until(lambda state: ada.member not in state["pulse"]["present"])
    assert bo.refused("start") == "not_host"


@pytest.mark.parametrize("timing", [{"host_grace": 0}])
def test_a_stranger_never_becomes_host_of_a_running_game(party):
    table = party("krazywordz")
    (ada,) = table.start("Ada", bots=2)
    ada.socket.close()
    stranger = table.sit("Eve", wait=True)
    stranger.until(lambda state: ada.member not in state["pulse"]["present"])
    assert stranger.refused("reopen") == "not_host"


@pytest.mark.parametrize("timing", [{"host_grace": 0.05, "idle": 0.05, "hello": 0.5}])
def test_with_timers_off_nothing_happens_however_long_people_chat(party, game):
    """Every delay that the server has is shortened here, and all of them run out."""
    table = party(game)
    people = ada, *_ = table.start("Ada", "Bo", "Cy")
    assert settled(ada, 1.5)
    assert ada.state["pulse"]["countdowns"] == []
    play(people, lambda state: state["seq"] > 10)


def test_a_timer_plays_the_whole_turn_and_no_more(party, game):
    ada, bo, _ = party(game, timer=1).start("Ada", "Bo", "Cy")
    countdowns = {countdown["seat"]: countdown["ms_left"] for countdown in bo.state["pulse"]["countdowns"]}
    assert list(countdowns) == bo.state["waiting_on"]
    assert 0 < countdowns[1] <= 1000
    bo.until(lambda state: 1 not in state["waiting_on"])
    ada.do("configure", settings={"pace": "instant"})
    play([ada], lambda state: 1 in state["waiting_on"] or state["waiting_on"] == [2])
    time.sleep(0.3)
    assert settled(ada, 1.2)


def test_a_second_draw_and_a_move_from_the_last_round_are_refused(party):
    table = party("knuknfutz", {"deck": {"1": 20, "2": 20}, "rounds": 3, "turn_limit": 1})
    people = _, bo = table.start("Ada", "Bo")
    draw = {"prompt": bo.state["prompt"], "move": {"by": 1, "type": "draw", "from": "deck"}}
    bo.do("move", **draw)
    reloaded = table.connect(bo.token)
    assert reloaded.refused("move", **draw) == "stale_prompt"
    assert reloaded.refused("move", **draw | {"prompt": reloaded.state["prompt"]}) == "illegal_move"
    play(people, lambda state: state["view"]["round"] == 3)
    assert bo.is_up
    assert bo.refused("move", **draw) == "stale_prompt"


def test_no_topic_comes_again_at_a_table(party):
    table, topics = party("krazywordz"), []
    (ada,) = table.start("Ada", bots=4)
    for _ in range(3):
        play([ada])
        topics += [
            t for entry in table.record().json()["log"] if entry["type"] == "layout" for t in entry["topics"]
        ]
        ada.do("start")
    assert len(set(topics)) == len(topics) == 108


def test_when_the_topics_are_used_up_the_older_ones_return():
    pack = list(pack_topics("classic"))
    match = HostedMatch("krazywordz", ["Ada", "Bo", "Cy"])
    dealt = match.house_chance(Random(0), House(HouseRules(), used_up=pack[:-1]))["topics"]
    assert pack[-1] in dealt
    assert set(dealt) - {pack[-1]} < set(pack[: len(pack) // 2])


@pytest.mark.parametrize("timing", [{"beats": 1000}])
def test_the_maker_steps_the_reveal_and_everybody_ends_the_round(party):
    people = ada, bo, cy = party("krazywordz", {"first": 0}, pace="normal").start("Ada", "Bo", "Cy")
    play(people, lambda state: state["pulse"]["pause"])
    pause = ada.state["pulse"]["pause"]
    bo.skip_pause()
    assert bo.sync()["pulse"]["pause"]["key"] == pause["key"]
    for _ in range(2):
        ada.do("ready", pause=pause["key"])
    assert cy.sync()["pulse"]["pause"]["step"] == 1

    play(people, lambda state: (state["pulse"]["pause"] or {}).get("name") == "points")
    ada.skip_pause()
    bo.skip_pause()
    assert cy.sync()["pulse"]["pause"]["ready"] == [0, 1]
    cy.socket.close()
    ada.until(lambda state: state["view"]["round"] == 2)


def test_reactions_reach_everybody_and_votes_change_no_score(party):
    table = party("krazywordz", {"rounds": 1})
    tv = table.connect()
    (ada,) = table.start("Ada", bots=2)
    assert ada.refused("vote", choice="0.1") == "not_finished"
    ada.do("react", feeling="laugh")
    final = play([ada])
    assert ada.refused("vote", choice="9.9") == "bad_request"
    ada.do("vote", choice="0.1")
    assert tv.sync()["table"]["members"][0]["vote"] == "0.1"
    assert ada.view == final["view"]
    assert {"type": "reaction", "member": ada.member, "feeling": "laugh"} in tv.frames


@pytest.mark.parametrize("timing", [{"heartbeat": 1000}])
@pytest.mark.long
def test_a_phone_that_stops_reading_slows_nobody(party, url):
    table = party("knuknfutz", {"rounds": 25})
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", int(url.rsplit(":", 1)[1])))
        with Party(url, code=table.code) as own:
            stalled = Client(own.socket(sock=narrow, max_queue=1, ping_interval=None), None)
            (ada,) = table.start("Ada", bots=5)
            ada.do("stand_in", member=ada.member)
            while not ada.state["finished"]:
                ada.receive()
            assert stalled.until(lambda state: state["finished"])["seq"] == ada.state["seq"]
            assert len(stalled.frames) < len(ada.frames) - 100, "states should have been skipped, not queued"


def test_a_stalled_socket_keeps_its_answers_and_closes_if_they_alone_fill_it():
    class Recorder(Connection):
        write, hang_up = Mock(), Mock()

    connection = Recorder()
    connection.stall()
    connection.send(Ack("kept", 1))
    for host in range(1000):
        connection.send(Pulse(host, host, [], None, [], None, False))
    connection.flow()
    sent = [json.loads(call.args[0]) for call in connection.write.call_args_list]
    assert [(frame.get("id"), frame.get("host")) for frame in sent] == [("kept", None), (None, 999)]
    connection.stall()
    for seq in range(limits.OUTBOX_FRAMES + 1):
        connection.send(Ack("unread", seq))
    connection.hang_up.assert_called_once()
