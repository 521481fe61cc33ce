"""Who gets in, and how much one address may ask for."""

import asyncio
import itertools
import json
import os
import select
import threading
import time
import tracemalloc
from ipaddress import ip_network

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from gamenight.common import codes
from gamenight.common.storage import Capacity
from gamenight.server.config import AddressLimits, Rate
from gamenight.store.log import Log
from gamenight.tables import limits
from tests.support.clients import Client, Party, play
from tests.support.databases import both_databases, on_postgres
from tests.support.servers import plain_socket, threaded_server
from tests.support.waiting import eventually

PROXY = {"trusted_proxies": (ip_network("127.0.0.1"),)}
NEVER = 1e-9
NEW_TABLE = {"game": "knuknfutz"}


def coming_from(address):
    """What a proxy on loopback would add. The addresses are only text in a header."""
    return {"x-forwarded-for": address}


GUEST, STRANGER = coming_from("192.0.2.1"), coming_from("192.0.2.2")


def configured(**fields):
    return pytest.mark.parametrize("config", [fields], ids=["configured"])


def allowed(**fields):
    return configured(**PROXY, per_address=AddressLimits(**fields))


def guest(table, token=None, headers=GUEST):
    client = Client(table.socket(additional_headers=headers), token)
    client.receive()
    return client


def wrong_codes():
    return ("".join(letters) + "AA" for letters in itertools.product(codes.ALPHABET, repeat=3))


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://["])
def test_another_sites_page_can_neither_post_nor_open_a_socket(party, origin):
    table = party("knuknfutz")
    refused = table.http.post("/api/tables", json=NEW_TABLE, headers={"origin": origin})
    assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"):
        table.socket(origin=origin)


@configured(origins=("https://friend.test",))
def test_the_servers_own_page_and_an_allowed_one_get_in(party, url):
    table = party("knuknfutz")
    for origin in url, "https://friend.test":
        assert guest(table, headers={"origin": origin}).state["seq"] == 1


@pytest.mark.parametrize(("config", "status"), [({}, 403), (PROXY, 201)])
def test_a_forwarded_host_counts_only_from_a_trusted_proxy(http, status):
    headers = {"origin": "https://games.test", "x-forwarded-host": "games.test"}
    assert http.post("/api/tables", json=NEW_TABLE, headers=headers).status_code == status


@configured(password="open sésame")
def test_a_password_is_needed_to_make_a_table_and_not_to_join_one(http, party):
    for given in {}, {"password": ""}, {"password": "open sesame"}:
        refused = http.post("/api/tables", json=NEW_TABLE | given)
        assert (refused.status_code, refused.json()["code"]) == (403, "password_needed")
    code = http.post("/api/tables", json=NEW_TABLE | {"password": "open sésame"}).json()["code"]
    assert party(code=code).post_seat("Ada").status_code == 201


@configured(password="right", per_address=AddressLimits(guesses=Rate(3, NEVER)))
def test_guessing_the_password_is_slowed(http):
    answers = [http.post("/api/tables", json=NEW_TABLE | {"password": p}) for p in [*"abc", "right"]]
    assert [answer.status_code for answer in answers] == [403, 403, 403, 429]


@allowed(guesses=Rate(5, NEVER))
def test_after_too_many_wrong_codes_a_right_one_tells_nothing_but_seats_still_get_in(http, party):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    tried = [*itertools.islice(wrong_codes(), 6), table.code]
    statuses = [http.get(f"/api/tables/{code}", headers=GUEST).status_code for code in tried]
    assert statuses == [404] * 5 + [429, 429]
    for token in None, "not a token":
        assert guest(table, token).frames[0]["code"] == "too_fast"
    assert guest(table, ada.token).state["seat"] == 0
    assert http.get(f"/api/tables/{table.code}", headers=STRANGER).status_code == 200


@allowed(guesses=Rate(2, NEVER))
def test_the_same_typo_from_a_whole_room_is_one_guess(http):
    assert {http.get("/api/tables/TYPO", headers=GUEST).status_code for _ in range(30)} == {404}


@pytest.mark.parametrize("config", [{"per_address": AddressLimits(tables=Rate(2, NEVER))}])
def test_a_made_up_forwarded_address_buys_no_new_allowance(http):
    answers = [
        http.post("/api/tables", json=NEW_TABLE, headers=coming_from(f"192.0.2.{n}")) for n in range(3)
    ]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[-1].headers["retry-after"]


@allowed(tables=Rate(1, NEVER))
@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 201),
        ("192.0.2.1", "192.0.2.9, 192.0.2.1", 429),
        ("192.0.2.1", "::ffff:192.0.2.1", 429),
        ("2001:db8::1", "[2001:db8::2]:443", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 201),
    ],
)
def test_only_the_trusted_proxys_own_hop_is_believed(http, first, second, status):
    assert http.post("/api/tables", json=NEW_TABLE, headers=coming_from(first)).status_code == 201
    assert http.post("/api/tables", json=NEW_TABLE, headers=coming_from(second)).status_code == status


@configured(**PROXY)
def test_thirty_guests_on_one_address_meet_no_limit(url):
    with httpx.Client(base_url=url, headers=GUEST, trust_env=False) as http:
        for _ in range(5):
            code = http.post("/api/tables", json={"game": "krazywordz", "options": {"rounds": 1}}).json()[
                "code"
            ]
            with Party(url, code=code) as table:
                people = []
                for number, typo in zip(range(6), wrong_codes(), strict=False):
                    assert http.get("/").status_code == 200
                    assert http.get(f"/api/tables/{code}{typo}").status_code == 404
                    seat = http.post(f"/api/tables/{code}/seats", json={"name": f"Guest {number}"})
                    people.append(guest(table, seat.json()["token"]))
                people[0].do("configure", settings={"pace": "instant"})
                people[0].do("start")
                play(people, lambda state: state["view"]["phase"] == "guess")


@allowed(frames=Rate(5, NEVER))
def test_a_flood_on_one_socket_is_refused_by_id_and_spares_the_others(party):
    table = party("knuknfutz")
    token = table.post_seat("Ada").json()["token"]
    flooder, calm = guest(table, token), guest(table, token)
    answers = [flooder.ask("react", feeling="wow") for _ in range(6)]
    assert [answer.get("code") for answer in answers] == [None] * 5 + ["too_fast"]
    calm.do("add_bot")


@pytest.mark.parametrize(
    ("config", "code"),
    [({**PROXY, "per_address": AddressLimits(sockets=3)}, "too_fast"), ({**PROXY, "sockets": 3}, "busy")],
)
def test_sockets_are_capped_and_their_places_come_back(party, code):
    table = party("knuknfutz")
    first, *_ = [guest(table) for _ in range(3)]
    assert json.loads(table.socket(additional_headers=GUEST).recv(20))["code"] == code
    first.socket.close()
    while "gamenight_sockets 2.0" not in table.http.get("/metrics").text:
        time.sleep(0.01)
    assert guest(table).state


def test_watchers_cannot_keep_a_player_out(party, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 2)
    table = party("knuknfutz")
    assert [table.connect().frames[0].get("code") for _ in range(3)] == [None, None, "busy"]
    assert table.sit("Ada").state["seat"] == 0


@both_databases
def test_deleted_tables_and_pads_make_room_and_do_so_after_a_restart(database):
    for _ in range(2):
        with threaded_server(database, config={"capacity": Capacity(stored_tables=2)}) as url:
            for _ in range(2):
                with Party(url, "knuknfutz") as table:
                    pad = table.http.post("/api/pads", json=NEW_TABLE | {"players": ["Ada", "Bo"]}).json()
                    assert table.http.post("/api/tables", json=NEW_TABLE).json()["code"] == "busy"
                    table.http.post(f"/api/pads/{pad['code']}/erase", json={"token": pad["token"]})
                    assert table.sit("Ada").ask("delete")["type"] == "ack"


def test_a_table_that_is_made_during_a_count_is_not_forgotten(database, monkeypatch):
    count_tables, counted, made = Log.count_tables, threading.Event(), threading.Event()

    async def slowly(log):
        count = await count_tables(log)
        counted.set()
        await asyncio.to_thread(made.wait, 5)
        return count

    monkeypatch.setattr(Log, "count_tables", slowly)
    with threaded_server(database, config={"capacity": Capacity(stored_tables=1)}) as url:
        assert counted.wait(20)
        with Party(url, "knuknfutz") as table:
            made.set()
            time.sleep(0.2)
            assert table.http.post("/api/tables", json=NEW_TABLE).json()["code"] == "busy"


@on_postgres
@configured(capacity=Capacity(stored_tables=1))
def test_a_table_that_is_deleted_on_another_server_makes_room(party, http, database):
    code = party("knuknfutz").code
    with threaded_server(database) as other, Party(other, code=code) as table:
        assert table.sit("Ada").ask("delete")["type"] == "ack"
    eventually(lambda: http.post("/api/tables", json=NEW_TABLE).is_success)


@configured(capacity=Capacity(live_tables=1, stored_tables=2))
def test_tables_are_capped_in_memory_and_on_disk(party, http):
    first, second = party("knuknfutz"), party("knuknfutz")
    assert http.post("/api/tables", json=NEW_TABLE).json()["code"] == "busy"
    ada = first.sit("Ada")
    assert second.post_seat("Bo").json()["code"] == "busy"
    ada.do("add_bot")


def test_a_table_that_holds_all_it_can_finishes_its_game_and_starts_no_other(party, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 5000)
    table = party("krazywordz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=2)
    late = table.sit("Bo", wait=True)
    while (answer := late.ask("claim", member=None))["type"] == "ack":
        pass
    play([ada])
    assert answer["code"] == ada.refused("start") == "too_large"
    assert table.record().status_code == 200


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"options": json.loads('{"a":' * 33 + "1" + "}" * 33)}, "bad_request"),
        ({"options": {"a": [[]] * 60_000}}, "too_large"),
        ({"game": "krazywordz", "settings": {"house": {"packs": ["classic"] * 1000}}}, "bad_options"),
    ],
)
def test_deep_or_bulky_input_is_refused(http, body, code):
    assert http.post("/api/tables", json=NEW_TABLE | body).json()["code"] == code


@configured(large_inputs=1)
def test_only_so_many_large_inputs_wait_in_memory(party, url):
    table = party("knuknfutz")
    ada, large = table.sit("Ada"), b" " * 100_000
    with plain_socket(url) as one, plain_socket(url) as two:
        for slow in one, two:
            slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 200000\r\n\r\n" + large)
        (refused,) = select.select([one, two], [], [], 20)[0]
        assert refused.recv(12) == b"HTTP/1.1 429"
        ada.do("add_bot")
    assert any(table.http.post("/api/tables", content=large).status_code == 400 for _ in range(50))


@pytest.mark.parametrize("timing", [{"hello": 0.2}])
def test_a_connection_that_never_gets_to_the_point_is_dropped(party, url):
    with plain_socket(url) as slow:
        slow.sendall(b"GET / HTT")
        assert slow.recv(1) == b""
    with pytest.raises(ConnectionClosed):
        party("knuknfutz").socket().recv(20)


def test_codes_grow_so_that_a_guess_stays_unlikely_to_hit():
    assert [len(codes.new_code(tables)) for tables in (0, 700, 800, 100_000, 10**6)] == [5, 5, 6, 7, 8]


def test_deals_come_from_the_systems_randomness(party, game, monkeypatch):
    asked = []
    monkeypatch.setattr("random._urandom", lambda size: asked.append(1) or os.urandom(size))
    party(game).start("Ada", "Bo", "Cy")
    assert len(asked) > 20


def test_a_name_of_countless_accents_is_refused_unread(party):
    assert party("knuknfutz").post_seat("a" + "\u0301" * 200_000 + "\u0316" * 200_000).status_code == 400


@allowed(frames=Rate(5, 200), requests=Rate(120, 400))
def test_a_program_that_plays_flat_out_is_slowed_and_not_refused(party):
    table = party("knuknfutz", {"rounds": 2})
    ada = guest(table, table.post_seat("Ada").json()["token"])
    ada.do("add_bot", level="easy")
    ada.do("start")
    while not ada.until(lambda state: state["finished"] or 0 in state["waiting_on"])["finished"]:
        ada.move(ada.state["legal"][len(ada.frames) % len(ada.state["legal"])])


@allowed(tables=Rate(2, NEVER))
def test_somebody_who_only_asks_for_a_seat_can_store_next_to_nothing(party):
    table = party("knuknfutz")
    ada, _ = table.start("Ada", "Bo")
    ada.do("configure", settings={"locked": True})
    body = {"name": "Bo", "reclaim": True}
    asked = [table.http.post(f"/api/tables/{table.code}/seats", json=body, headers=GUEST) for _ in range(3)]
    assert [answer.status_code for answer in asked] == [201, 201, 429]
    eve = table.connect(asked[1].json()["token"])
    assert eve.refused("stand_in", member=eve.member, on=False) == "not_seated"


def test_other_programs_cookies_do_not_keep_a_socket_out(party):
    assert guest(party("knuknfutz"), headers={"Cookie": "a=" + "b" * 20_000}).state


def test_a_socket_does_not_keep_hold_of_a_large_frame(party):
    table = party("knuknfutz")
    watchers = [table.connect() for _ in range(10)]
    tracemalloc.start()
    try:
        for watcher in watchers:
            assert watcher.refused("slip", items=["a" * 1_000_000]) == "not_seated"
        held = [trace for trace in tracemalloc.take_snapshot().traces if trace.size >= 1_000_000]
    finally:
        tracemalloc.stop()
    assert len(held) < len(watchers) / 2
