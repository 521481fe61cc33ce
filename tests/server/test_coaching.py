"""The KnukNFutz coach at a live table."""

import dataclasses
import json
import time

import msgspec
import pytest

from gamenight.games import GAMES
from gamenight.games.knuknfutz import coach
from tests.support.clients import play


def test_a_hint_is_a_legal_move_with_a_reason_if_the_table_allows_it(party):
    ada, bo = party("knuknfutz").start("Ada", "Bo")
    assert bo.refused("hint") == "no_hint"
    ada.do("configure", settings={"pace": "instant", "house": {"hints": True}})
    assert ada.refused("hint") == "not_your_turn"
    hint, advice = bo.ask("hint"), coach.advise(bo.sync()["view"])
    assert (hint["move"], hint["text"]) == (advice.move, advice.reason.english)
    assert hint["move"] in bo.state["legal"]
    ada.sync()
    assert "hint" not in {frame["type"] for frame in ada.frames}


def test_a_review_comes_after_the_game_with_progress_and_is_worked_out_once(party):
    table = party("knuknfutz", {"rounds": 2})
    (ada,) = table.start("Ada", bots=1)
    assert ada.refused("review") == "not_finished"
    play([ada])
    review = msgspec.json.encode(coach.review(table.record().json(), 0, lambda done: None))
    # A worker multiplies on one thread, which changes the last digits on some processors.
    expected = json.loads(review, parse_float=lambda digits: pytest.approx(float(digits), abs=1e-5))
    assert ada.ask("review")["review"] == expected
    progress = [frame["done"] for frame in ada.frames if frame["type"] == "progress"]
    assert len(progress) > 2
    assert progress == sorted(progress)
    again = table.connect(ada.token)
    assert again.ask("review")["review"] == expected
    assert "progress" not in {frame["type"] for frame in again.frames}
    assert table.sit("Late").refused("review") == "not_seated"


def test_a_stand_ins_moves_are_not_blamed_on_the_player(party):
    table = party("knuknfutz", {"rounds": 2})
    ada, bo = table.start("Ada", "Bo")
    bo.move()
    bo.do("stand_in", member=bo.member)
    play([ada])
    record, found = table.record().json(), bo.ask("review")["review"]
    moves = [index for index, entry in enumerate(record["log"]) if entry["by"] == 1]
    assert (found["own_moves"], found["bot_moves"]) == (1, len(moves) - 1)
    assert all(mistake["at"] == 1 for mistake in found["mistakes"])
    assert found["decisions"] > coach.review(record, 1, lambda done: None)["decisions"]


def endless_but_for_seat_0(record, seat, by_bots, progress):
    done = 0
    while seat:
        progress(done := done + 0.1)
        time.sleep(0.01)
    return {}


def hear_progress(client):
    while client.receive()["type"] != "progress":
        pass


@pytest.fixture
def endless_reviews(monkeypatch):
    game = GAMES["knuknfutz"]
    hosting = dataclasses.replace(game.hosting, review=endless_but_for_seat_0)
    monkeypatch.setitem(GAMES, "knuknfutz", dataclasses.replace(game, hosting=hosting))


def test_a_review_is_dropped_when_its_last_asker_leaves_whether_it_runs_or_waits(endless_reviews, party):
    table = party("knuknfutz", {"rounds": 1, "turn_limit": 1})
    ada, bo, cy = people = table.start("Ada", "Bo", "Cy")
    play(people)
    bo_again = table.connect(bo.token)
    for client in bo, bo_again, cy:
        client.send({"type": "review", "id": "r"})
        client.sync()
    for client in bo, cy:
        client.socket.close()
    ada.until(lambda state: cy.member not in state["pulse"]["present"])
    bo_again.sync()
    for _ in range(4):
        hear_progress(bo_again)
    bo_again.socket.close()
    assert ada.ask("review")["review"] == {}
    back = table.connect(bo.token)
    back.send({"type": "review", "id": "again"})
    hear_progress(back)
