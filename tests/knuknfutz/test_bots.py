from random import Random

import pytest

from gamenight import Match, make_bot


def play(players, options, seed, random_seats=(), level="normal"):
    rng, bot = Random(seed), make_bot("knuknfutz", level, seed)
    match, counts = Match("knuknfutz", ["Bot"] * players, options), []
    while waiting_on := match.waiting_on():
        seat = waiting_on[0]
        if seat == "chance":
            match.apply(match.chance(rng))
        else:
            match.apply(
                rng.choice(match.legal_moves(seat)) if seat in random_seats else bot.choose(match.view(seat))
            )
        if count := match.view(None)["count"]:
            counts.append(count)
    return match, counts


def test_the_bot_beats_random_play():
    wins = sum(play(2, {}, seed, random_seats=[1])[0].summary()["winners"] == [0] for seed in range(30))
    assert wins >= 28


@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("level", ["normal", "expert"])
def test_bots_go_out_and_remember_to_call(players, level):
    _, counts = play(players, {"deck": "surprise", "rounds": 3}, seed=players, level=level)
    assert [count["penalty"] for count in counts] == [0, 0, 0]
    assert all(count["out"] is not None for count in counts)


@pytest.mark.parametrize(
    "deck", [{"0": 31}, {"steal": 31}, {"peek": 16, "switch": 16}, {"lose_turn": 31}, {"-99": 16, "99": 16}]
)
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_bots_finish_with_any_deck(deck, level):
    match, _ = play(3, {"deck": deck, "rounds": 1, "turn_limit": 20}, seed=1, level=level)
    assert match.summary()["finished"]


def test_the_same_seed_plays_the_same_game():
    assert play(3, {"rounds": 1}, 7)[0].record() == play(3, {"rounds": 1}, 7)[0].record()


def test_a_bot_with_nothing_to_decide_says_so():
    with pytest.raises(ValueError, match="nothing to decide"):
        make_bot("knuknfutz").choose(Match("knuknfutz", ["Ada", "Bo"]).view(0))


def test_the_easy_bot_sometimes_forgets_to_call():
    _, counts = play(2, {"rounds": 30}, seed=1, level="easy")
    assert {count["penalty"] for count in counts} == {0, 5}


def test_the_expert_beats_random_play():
    games = [play(2, {}, seed, random_seats=[1], level="expert")[0] for seed in range(10)]
    assert sum(match.summary()["winners"] == [0] for match in games) >= 9
