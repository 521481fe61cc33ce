import json
from random import Random
from xml.etree import ElementTree

import pytest

from gamenight.match import Match
from gamenight.simulation import playing
from gamenight.simulation.report import interval
from tests.support.commands import complaint, gamenight

OWN_BOTS = """
class Stubborn:
    def choose(self, view):
        layout = view["layout"]
        move = {"type": "draw", "from": "deck"} if layout["step"] == "draw" else {"type": "place", "slot": 0}
        return {"by": view["seat"], **move}

class Cheat:
    def choose(self, view):
        return {"by": view["seat"], "type": "keep"}

class Broken:
    def choose(self, view):
        return view["the deck"]
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)


def test_the_same_seed_gives_the_same_report_on_any_number_of_cores(game):
    command = [
        "simulate",
        game,
        "--bots",
        "normal,easy,normal",
        "--games",
        6,
        "--option",
        "rounds=2",
        "--json",
    ]
    one, two, other = (
        gamenight(*command, "--seed", s, "--jobs", j).stdout for s, j in ((1, 1), (1, 2), (2, 1))
    )
    assert json.loads(one)["bots"] == json.loads(two)["bots"] != json.loads(other)["bots"]
    assert sum(bot["win_rate"] for bot in json.loads(one)["bots"]) == pytest.approx(1, abs=0.001)


def test_an_own_bot_and_deck_with_a_table_and_a_chart(tmp_path):
    deck = json.dumps({str(value): 4 for value in range(13)})
    command = ["simulate", "knuknfutz", "--bots", "mine:Stubborn,normal", "--games", 8, "--deck", deck]
    stubborn, normal = json.loads(gamenight(*command, "--json").stdout)["bots"]
    assert (stubborn["per_round"]["went_out"], stubborn["per_round"]["backfired"]) == (0, None)
    assert (normal["win_rate"], normal["per_round"]["went_out"]) == (1, 1)
    assert normal["per_round"]["turns_each"] >= 8.5
    assert "100.0%" in gamenight(*command, "--jobs", 1, "--chart", "wins.svg").stdout
    assert "normal: 100.0%" in "".join(ElementTree.parse(tmp_path / "wins.svg").getroot().itertext())


def test_seats_rotate_over_the_same_deals(monkeypatch):
    matches = []
    monkeypatch.setattr(playing, "Match", lambda *arguments: matches.append(Match(*arguments)) or matches[-1])
    # So few cards that the games reshuffle, and not equally often.
    plan = playing.Plan("knuknfutz", ["easy", "normal"], {"deck": {str(n): 2 for n in range(12)}}, 3, 0)
    results = list(playing.play_all(plan, 1))
    records = [match.record() for match in matches]
    deals = [[entry for entry in record["log"] if entry["type"] == "deal"] for record in records]
    assert [record["players"][0] for record in records] == ["easy", "normal", "easy"]
    assert deals[0] == deals[1] != deals[2]
    assert [result.total for result in results[1]] == matches[1].summary()["totals"][::-1]


def test_the_interval_holds_the_true_rate_about_95_times_in_100():
    rng, held = Random(0), 0
    for _ in range(400):
        # The deal favours one seat, which rotation then cancels.
        edges = [rng.uniform(-0.35, 0.35) for _ in range(100)]
        low, high = interval([rng.random() < 0.6 + sign * edge for edge in edges for sign in (1, -1)], 2)
        held += low <= 0.6 <= high
    assert 0.92 <= held / 400 <= 0.98


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["normal"], "2 to 8 players, not 1"),
        (["normal,wizard"], "no 'wizard' bot"),
        (["normal,nobody:Bot"], "No module named 'nobody'"),
        (["normal,mine:Cheat"], "mine:Cheat failed: played an illegal move"),
        (["normal,mine:Broken", "--jobs", 1], "mine.py, line 14"),
        (["normal,normal", "--deck", "{1: 2"], "not valid JSON"),
        (["normal,normal", "--chart", "wins.png"], ".svg"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    assert cause in complaint("simulate", "knuknfutz", "--bots", *arguments)
