"""The KnukNFutz coach at a live table."""

import json

from gamenight.games.knuknfutz import coach
from tests.support.clients import play


def test_a_hint_is_a_legal_move_with_a_reason_if_the_table_allows_it(party):
    ada, bo = party("knuknfutz").start("Ada", "Bo")
    assert bo.refused("hint") == "no_hint"
    ada.do("configure", settings={"pace": "instant", "house": {"hints": True}})
    assert ada.refused("hint") == "not_your_turn"
    hint, advice = bo.ask("hint"), coach.advise(bo.sync()["view"])
    assert (hint["move"], hint["text"]) == (advice.move, advice.reason)
    assert hint["move"] in bo.state["legal"]
    ada.sync()
    assert "hint" not in {frame["type"] for frame in ada.frames}


def test_a_review_comes_after_the_game_with_progress_and_is_worked_out_once(party):
    table = party("knuknfutz", {"rounds": 2})
    (ada,) = table.start("Ada", bots=1)
    assert ada.refused("review") == "not_finished"
    play([ada])
    expected = json.loads(json.dumps(coach.review(table.record().json(), 0, lambda done: None)))
    assert ada.ask("review")["review"] == expected
    progress = [frame["done"] for frame in ada.frames if frame["type"] == "progress"]
    assert len(progress) > 2
    assert progress == sorted(progress)
    again = table.connect(ada.token)
    assert again.ask("review")["review"] == expected
    assert "progress" not in {frame["type"] for frame in again.frames}
    assert table.sit("Late").refused("review") == "not_seated"
