"""One code for a group that plays at several tables."""

import csv
import io
from collections import Counter

import pytest

from tests.support.clients import Party, play
from tests.support.databases import both_databases, on_postgres
from tests.support.servers import threaded_server

QUICK = {"tally": 0.02}
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


@pytest.fixture
def timing():
    return QUICK


def gather(room, count, sits_out=True):
    """The host, and the others."""
    host = room.sit("Host")
    host.do("amend", settings={"room": True})
    if sits_out:
        host.do("sit_out")
    return host, [room.sit(name) for name in NAMES[:count]]


def follow(room, person):
    """Goes to the person's table, as their phone would."""
    code = person.until(lambda state: state.get("go_to"))["go_to"]
    return room.enter_context(Party(room.url, code=code)).connect(person.token)


def at_tables(room, people):
    tables = {}
    for client in (follow(room, person) for person in people if person.sync()):
        tables.setdefault(client.state["table"]["in_room"]["table"], []).append(client)
    return [tables[number] for number in sorted(tables)]


def info(client):
    return client.sync()["table"]["room"]


def play_all(host, tables):
    finals = [play([client for client in clients if client.state["seat"] is not None]) for clients in tables]
    host.until(lambda state: not state["table"]["room"]["playing"])
    return finals


def winners_of(state):
    return {state["players"][seat] for seat in state["view"]["winners"]}


@both_databases
def test_a_room_plays_at_even_tables_and_then_a_final(party):
    room = party("krazywordz", {"rounds": 1}, house={"packs": ["food"]})
    host, people = gather(room, 10)
    host.do("stock", name="Unit 4", items=["a shy volcano", "a tired comet"])
    people[9].do("slip", items=["a loud snail"])
    assert host.refused("arrange", final=True) == "not_finished"
    assert host.refused("arrange", count=4) == "bad_request"
    host.do("arrange", count=3)
    assert sorted(map(len, info(host)["plan"])) == [3, 3, 4]
    host.do("start")
    tables = at_tables(room, people)
    assert [[client.token for client in table] for table in tables] == [
        [person.token for person in people if person.member in ids] for ids in info(host)["plan"]
    ]
    glances = host.latest("overview", lambda seen: all(t["waiting_on"] for t in seen["tables"]))["tables"]
    assert [(glance["round"], len(glance["waiting_on"])) for glance in glances] == [
        (1, len(t)) for t in tables
    ]

    finals = play_all(host, tables)
    for state in finals:
        assert {"a shy volcano", "a tired comet", "a loud snail"} <= set(state["view"]["topics"])
        assert (state["table"]["options"], state["table"]["settings"]["house"]) == (
            {"rounds": 1},
            {"packs": ["food"]},
        )
    winners = set().union(*map(winners_of, finals))
    assert {each["name"] for each in info(host)["standings"] if each["wins"]} == winners

    host.do("arrange", final=True)
    host.do("start")
    (final,) = at_tables(room, people)
    finalists = set(final[0].state["players"])
    assert finalists <= winners
    assert all(finalists & winners_of(state) for state in finals)
    assert sum("own" in (c.sync().get("crowd") or {}) and c.state["seat"] is None for c in final) == 10 - len(
        finalists
    )
    (state,) = play_all(host, [final])
    assert set(state["view"]["topics"]).isdisjoint(
        topic for each in finals for topic in each["view"]["topics"]
    )
    standings = info(host)["standings"]
    assert {each["name"] for each in standings if each["finals_won"]} == winners_of(state)
    assert standings[0]["name"] in winners_of(state)
    assert Counter(each["played"] for each in standings)[2] == len(finalists)


def test_by_hand_with_bots_for_a_short_table_and_a_file_of_the_standings(party):
    room = party("knuknfutz", {"rounds": 1})
    host, (ada, bo) = gather(room, 2, sits_out=False)
    sum_ = room.sit("=1+1", beside=bo.token)
    for tables in [[ada.member, ada.member]], [[999]], [[bo.member], [sum_.member]]:
        assert host.refused("arrange", tables=tables) == "bad_request"
    host.do("arrange", tables=[[bo.member, host.member], [ada.member]])
    assert info(host)["plan"] == [[bo.member, host.member, sum_.member], [ada.member]]
    host.do("start")
    first, second = play_all(host, at_tables(room, [host, ada, bo, sum_]))
    assert first["pulse"]["host"] == first["member"]
    assert [member["bot"] for member in second["table"]["members"]] == [None, "normal"]

    answer = room.http.get(f"/api/tables/{room.code}/standings.csv")
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))}
    assert rows.keys() == {"Host", "Ada", "Bo", "'=1+1"}
    totals = first["view"]["totals"]
    assert [rows["Host"][column] for column in ("Game 1: table", "Game 1: KnukNFutz", "Points")] == [
        "1",
        str(totals[1]),
        str(sum(total > totals[1] for total in totals)),
    ]


def test_what_the_host_does_in_the_room_reaches_its_tables(party):
    room = party("krazywordz")
    host, people = gather(room, 6)
    host.do("arrange", count=2)
    host.do("start")
    (ada, bo, cy), (di, *_) = at_tables(room, people)
    in_room = {person.token: person for person in people}
    table = party(code=ada.state["table"]["code"])
    visiting = table.connect(host.token)
    assert visiting.state["pulse"]["host"] == visiting.member
    assert table.post_seat("Ed", wait=True).json()["code"] == "table_locked"
    assert {visiting.refused(kind) for kind in ("reopen", "start", "delete", "pause")} == {"not_host"}
    assert host.refused("amend", settings={"room": False}) == host.refused("start") == "in_progress"

    host.do("pause")
    for client in ada, di:
        client.until(lambda state: state["table"].get("paused"))
    host.do("pause", on=False)
    host.do("amend", settings={"timer": 600})
    di.until(lambda state: state["pulse"]["countdowns"])

    host.do("remove", member=in_room[bo.token].member)
    assert bo.latest("error")["code"] == "bad_token"
    ada.until(lambda state: state["table"]["members"][bo.state["seat"]]["bot"])

    name = cy.state["players"][cy.state["seat"]]
    new_phone = room.sit(name, reclaim=True)
    host.do("answer", member=new_phone.member, granted=True)
    assert cy.latest("error")["code"] == "bad_token"
    assert follow(room, new_phone).state["seat"] == cy.state["seat"]

    late = follow(room, room.sit("Late"))
    members = host.until(lambda state: "Late" in state["players"])["table"]["members"]
    assert [member["name"] for member in members if not member["regular"]] == ["Late"]
    assert host.refused("rotate") == "in_progress"
    assert (late.state["seat"], late.state["crowd"]["own"]["name"]) == (None, "Late")
    host.do("reopen")
    assert "go_to" not in new_phone.until(lambda state: not state["table"]["room"]["tables"])
    host.send({"type": "delete"})
    assert ada.latest("error")["code"] == "no_table"


def test_a_crowd_gets_places_when_a_table_becomes_a_room_and_goes_back_afterwards(party):
    table = party("krazywordz")
    (host, *_), late = map(table.sit, "ABCDEFG"), [table.join(name) for name in "HI"]
    host.do("amend", settings={"room": True})
    assert late[1].until(lambda state: state["seat"] is not None)["players"] == [*"ABCDEFGHI"]
    host.do("amend", settings={"room": False})
    assert (host.state["players"], host.state["crowd"]["size"]) == ([*"ABCDEFG"], 2)


@both_databases
def test_a_room_outlasts_a_restart_in_mid_game(database):
    with threaded_server(database, **QUICK) as url, Party(url, "knuknfutz", {"rounds": 1}) as room:
        host, people = gather(room, 4)
        host.do("arrange", count=2)
        host.do("start")
        first, _ = at_tables(room, people)
        play(first)
        host.until(lambda state: len(state["table"]["room"]["standings"]) == 2)
    with threaded_server(database, **QUICK) as url, Party(url, code=room.code) as room:
        host, *people = (room.connect(client.token) for client in [host, *people])
        play_all(host, at_tables(room, people))
        assert [each["played"] for each in info(host)["standings"]] == [1] * 4


@on_postgres
def test_a_room_works_across_servers(database):
    with (
        threaded_server(database, **QUICK) as one,
        threaded_server(database, **QUICK) as other,
        Party(one, "krazywordz", {"rounds": 1}) as near,
        Party(other, code=near.code) as far,
    ):
        host, people = gather(near, 6)
        host.do("arrange", count=2)
        host.do("start")
        tv, people = far.connect(), [far.connect(person.token) for person in people]
        tables = at_tables(far, people)
        host.do("pause")
        tables[1][0].until(lambda state: state["table"].get("paused"))
        host.do("pause", on=False)
        for clients in tables:
            clients[0].until(lambda state: state["view"]["round"] and not state["table"].get("paused"))
        play_all(host, tables)
        for screen in host, tv:
            screen.latest("overview", lambda seen: all(table["winners"] for table in seen["tables"]))
        assert [each["played"] for each in info(host)["standings"]] == [1] * 6
