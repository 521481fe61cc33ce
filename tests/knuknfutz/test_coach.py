import copy
import json
from random import Random

import msgspec
import pytest

from gamenight import Match, make_bot
from gamenight.games.knuknfutz.bots.position import Position
from gamenight.games.knuknfutz.coach import advise, review
from gamenight.games.knuknfutz.coach.phrases import describe
from gamenight.games.knuknfutz.coach.review_shapes import Review


def game(players, options, seed, level="easy", watch=lambda match, seat: None):
    rng, bot = Random(seed), make_bot("knuknfutz", level, seed)
    match = Match("knuknfutz", ["Bot"] * players, options)
    while waiting_on := match.waiting_on():
        if waiting_on == ["chance"]:
            match.apply(match.chance(rng))
        else:
            watch(match, waiting_on[0])
            match.apply(bot.choose(match.view(waiting_on[0])))
    return match


@pytest.mark.parametrize(
    ("players", "deck"),
    [(2, "surprise"), (8, "surprise"), (3, {"steal": 16, "7": 15}), (2, {"-3": 12, "peek": 5, "switch": 5})],
)
def test_a_hint_is_legal_and_short_and_warns_of_an_undercut(players, deck):
    def check(match, seat):
        view, legal = match.view(seat), match.legal_moves(seat)
        move, reason = advise(view)
        assert move in legal
        assert move["type"] != "call"
        assert 0 < len(reason.english) <= 140
        if view["layout"]["step"] == "place" and {"by": seat, "type": "call"} in legal:
            assert "undercut" in reason.english

    game(players, {"deck": deck, "rounds": 2, "turn_limit": 20}, seed=players, watch=check)


@pytest.mark.parametrize("players", [2, 5])
def test_a_review_adds_up(players):
    match, steps = game(players, {"deck": "surprise", "rounds": 2}, seed=3), []
    found, winners = review(match.record(), 1, steps.append), match.summary()["winners"]
    chances = found["chances"]
    assert (
        msgspec.convert(json.loads(msgspec.json.encode(found)), Review)
        == found
        == review(match.record(), 1, lambda done: None)
    )
    assert steps == sorted(steps)
    assert steps[-1] == 1
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances[-1] == (1 in winners) / len(winners)
    assert chances[0] + found["decisions"] + found["luck"] == pytest.approx(chances[-1])
    assert len(found["round_starts"]) == 2
    costs = [mistake["cost"] for mistake in found["mistakes"]]
    assert 0 < len(costs) <= 3
    assert costs == sorted(costs, reverse=True)


def test_the_expert_has_nothing_to_regret():
    assert review(game(2, {}, 1, "expert").record(), 0, lambda done: None)["decisions"] > -0.001


def test_a_missed_call_costs_winning_chance():
    record = game(2, {}, 1, "normal").record()
    call = next(entry for entry in record["log"] if entry["type"] == "call")
    before = review(record, call["by"], lambda done: None)["decisions"]
    record["log"].remove(call)
    assert review(record, call["by"], lambda done: None)["decisions"] < before - 0.005


def test_cards_that_were_never_seen_change_no_cost():
    match = game(2, {"rounds": 1, "turn_limit": 6}, seed=2)
    record, layout = match.record(), match.view(None)["layout"]
    other = copy.deepcopy(record)
    deal = other["log"][0]
    for grid, faces in zip(deal["grids"], layout["grids"], strict=True):
        for slot in (slot for slot, face in enumerate(faces) if face == "down"):
            grid[slot], deal["deck"][-1 - slot] = deal["deck"][-1 - slot], grid[slot]
    assert other != record
    one, two = (review(each, 0, lambda done: None) for each in (record, other))
    assert one["decisions"] == two["decisions"] < 0
    assert one["mistakes"] == two["mistakes"]


def test_no_two_moves_get_the_same_words():
    def check(match, seat):
        moves = [move for move in match.legal_moves(seat) if move["type"] not in ("call", "keep")]
        position = Position(match.view(seat))
        assert len({describe(position, move, ["Ada", "Bo", "Cy"]).english for move in moves}) == len(moves)

    game(3, {"deck": {"3": 20, "8": 20, "steal": 10, "switch": 4, "peek": 4}, "rounds": 1}, 0, watch=check)


def test_advice_to_take_the_discard_says_where_it_goes():
    records = [game(2, {"rounds": 1}, seed).record() for seed in range(6)]
    mistakes = [mistake for each in records for mistake in review(each, 0, lambda done: None)["mistakes"]]
    takes = [m for m in mistakes if m["better"].startswith("Take") and isinstance(m["discard"], int)]
    assert takes
    assert all("and put it on your" in take["better"] and take["better_slots"] for take in takes)


def test_careless_play_costs_no_more_chance_than_there_was():
    rng, match = Random(1), Match("knuknfutz", ["Ada", "Bo"], {"rounds": 8})
    while waiting_on := match.waiting_on():
        (actor,) = waiting_on
        match.apply(match.chance(rng) if actor == "chance" else rng.choice(match.legal_moves(actor)))
    found = review(match.record(), 0, lambda done: None)
    assert -0.5 <= found["decisions"] < -0.3
    assert -1 <= found["luck"] <= 1
    assert all(0 < mistake["cost"] <= mistake["chance"] <= 1 for mistake in found["mistakes"])
