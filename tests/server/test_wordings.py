"""Beside its English, the server sends what a browser needs to say the same in another language."""

import json
import shutil
from pathlib import Path

import pytest

from gamenight import Match
from tests.support.wordings import in_english, untranslated

RELEASED = Path(__file__).parents[1] / "released/0.1-schema-2.sqlite3"
READ_LIST = "/api/games/krazywordz/read-list"


def kept_texts(answer, field="message", beside="wording"):
    """What stays untranslated, once the wording is seen to say the same as the English."""
    assert in_english(answer[beside]) == answer[field]
    return list(untranslated(answer[beside]))


def test_a_refusal_over_http_has_its_values(party):
    table = party("knuknfutz")
    table.sit("{Ada}")
    assert table.post_seat("{Ada}").json() == {
        "code": "name_taken",
        "message": "There is already a {Ada} at this table. Pick another name.",
        "wording": {
            "id": "There is already a {name} at this table. Pick another name.",
            "values": {"name": "{Ada}"},
        },
    }


def test_only_a_faulty_request_keeps_an_english_detail(http):
    assert kept_texts(http.post("/api/tables", json={}).json()) == ['it lacks the field "game"']
    assert kept_texts(http.get("/api/nothing").json()) == []
    assert (
        kept_texts(http.post("/api/games/krazywordz/write-list", json={"items": ["Hat"] * 1001}).json()) == []
    )


def test_a_reason_keeps_its_wording_through_the_parser(http):
    answer = http.post("/api/tables", json={"game": "krazywordz", "options": {"language": "xx"}}).json()
    assert kept_texts(answer)[:2] == ["Krazy Wordz", "'xx'"]


def test_the_lobby_says_why_it_cannot_start_only_while_it_cannot(party):
    table = party("knuknfutz", {"deck": {"1": 25}})
    table.sit("Ada")
    assert "cannot_start_wording" not in table.sit("Bo").state["table"]
    assert kept_texts(table.sit("Cy").state["table"], "cannot_start", "cannot_start_wording") == []


def error_from(client, move):
    return client.ask("move", prompt=client.state["prompt"], move=move)


def test_the_rules_are_worded_in_errors_and_verdicts(party):
    clients = party("knuknfutz").start("Ada", "Bo")
    mover = next(client for client in clients if client.is_up)
    move = {"type": "place", "slot": 0}
    error, verdict = error_from(mover, move), mover.ask("check", move=move)
    assert (
        error["wording"]
        == verdict["wording"]
        == {"id": "Take a card from the deck or the discard pile first."}
    )
    assert "wording" not in mover.ask("check", move={"type": "draw", "from": "deck"})


def test_typing_too_much_leaves_no_english(party):
    ada, *_ = party("krazywordz").start("Ada", "Bo", "Cy")
    error = error_from(ada, {"type": "word", "word": ada.view["secrets"]["rack"][0], "say": "a" * 41})
    assert "too long" in error["message"]
    assert kept_texts(error) == ["Krazy Wordz"]


def test_a_hint_comes_from_a_worker_for_its_asker_alone(party):
    ada, bo, _ = party("krazywordz").start("Ada", "Bo", "Cy")
    hint = ada.ask("hint")
    assert all(text in hint["text"] for text in kept_texts(hint, "text"))
    bo.send({"type": "ping"})
    while (frame := bo.receive())["type"] != "pong":
        assert frame["type"] != "hint"


def test_a_list_is_worded_by_the_worker_that_reads_it(http):
    reading = http.post(READ_LIST, content=b"Hat\nCat\nhat").json()
    assert reading["warnings"] == ["Skipped the repeat “hat” (line 3)."]
    assert [*map(in_english, reading["warning_wordings"])] == reading["warnings"]
    assert [*untranslated(reading["warning_wordings"][0])] == ["hat"]
    doubt = http.post(READ_LIST, content=b"Hund\tdog\nKatze\tcat").json()
    assert [*map(in_english, doubt["column_wordings"])] == doubt["columns"] == ["A (Hund)", "B (dog)"]
    assert kept_texts(http.post(READ_LIST, content=b"%PDF-1.4").json()) == []


def test_a_pad_nests_the_reason_for_a_refusal(http):
    pad = http.post("/api/pads", json={"game": "knuknfutz", "players": ["Ada", "Bo"]}).json()
    change = {"type": "score", "round": 1, "entry": {"hands": [3], "out": 0}}
    body = {"token": pad["token"], "seq": 1, "change": change}
    answer = http.post(f"/api/pads/{pad['code']}/change", json=body).json()
    assert answer["message"].endswith("scored: it needs a count or the cards of each of the 2 players.")
    assert kept_texts(answer) == []


def test_a_record_file_is_worded(http):
    record = Match("knuknfutz", ["Ada", " "]).record()
    page = http.post("/api/replay", json=record).json()
    assert page["player_wordings"] == [None, {"id": "Player {number}", "values": {"number": 2}}]
    answer = http.post("/api/replay", json=record | {"log": [{"by": 0, "type": "call"}]}).json()
    assert answer["message"] == "Entry 0 of the log: The next round has not been dealt yet."
    assert kept_texts(answer) == []


class TestAnOldDatabase:
    @pytest.fixture
    def database(self, tmp_path):
        return Path(shutil.copy(RELEASED, tmp_path))

    def test_its_tables_word_a_departure_on_the_socket_and_after(self, party):
        lines = map(json.loads, RELEASED.with_suffix(".jsonl").read_text().splitlines())
        saved = next(line for line in lines if "state" in line and line["token"])
        table = party(code=saved["code"])
        client = table.connect(saved["token"])
        client.send({"type": "remove", "id": "last", "member": client.member})
        while (farewell := client.receive())["type"] != "error":
            pass
        socket = table.socket()
        socket.send(json.dumps({"type": "hello", "token": saved["token"]}))
        assert (
            farewell["wording"] == json.loads(socket.recv(5))["wording"] == {"id": "You have left the table."}
        )
