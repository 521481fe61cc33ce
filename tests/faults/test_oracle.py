"""The fault test's oracle notices each kind of fault, in a history that is doctored to have it."""

from random import Random

import pytest

from gamenight import Match, make_bot
from tests.faults.history import History, Request
from tests.faults.storm import Outcome


@pytest.fixture
def history(game):
    """A sound game of two people and a bot, with ten changes a second."""
    history = History(game, people=2, bots=1, timer=None)
    match, bot = Match(game, ["Ada", "Bo", "Bot"], {"rounds": 1}), make_bot(game, seed=1)
    seq = history.start
    while waiting_on := match.waiting_on():
        seat, seq = waiting_on[0], seq + 1
        entry = match.chance(Random(seq)) if seat == "chance" else bot.choose(match.view(seat))
        match.apply(entry)
        if seat in (0, 1):
            ack = {"type": "ack", "id": seq, "seq": seq}
            frame = {"type": "move", "id": seq, "move": entry}
            history.requests.append(Request(seat, frame, seq / 10, [ack]))
            history.hear(seat, ack, seq / 10)
        for person in (0, 1):
            history.hear(person, {"type": "state", "seq": seq, "view": match.view(person)}, seq / 10)
    history.record = match.record()
    return history


def faults(history, printed=()):
    return "\n".join(Outcome([history], [], printed).faults())


def test_a_sound_history_passes(history):
    assert faults(history) == ""


def test_a_lost_move(history):
    history.requests[0].frame["move"] = {"by": 0, "type": "something else"}
    assert "not in its place" in faults(history)


def test_a_lost_ending(history):
    history.record["log"].pop()
    assert "unfinished" in faults(history)
    assert "not the end of the record" in faults(history)


def test_two_moves_in_one_place(history):
    history.requests.append(history.requests[0])
    assert "2 requests were acknowledged" in faults(history)


def test_an_ack_that_changes(history):
    answers = history.requests[0].answers
    answers.append(answers[0] | {"seq": 99})
    assert "different answers" in faults(history)


def test_a_move_that_was_played_but_refused(history):
    history.requests[0].answers = [{"type": "error", "code": "stale_prompt"}]
    assert "a good request was refused" in faults(history)


def test_a_move_that_nobody_sent_needs_a_timer_that_has_run_out(history):
    seq = history.requests.pop(2).seq
    assert f"nor a timer played seq {seq}" in faults(history)
    history.timer = 5
    assert f"nor a timer played seq {seq}" in faults(history)
    history.first_seen[seq] += 5
    assert faults(history) == ""


def test_a_seq_that_goes_back(history):
    history.heard[0].append(history.heard[0][0])
    assert "went back" in faults(history)


def test_a_view_that_the_record_does_not_give(history):
    history.heard[0][0] = (history.start + 1, history.heard[1][0][1])
    assert "a view at seq" in faults(history)


def test_a_doubled_seat(history):
    history.bots = 0
    assert "the wrong players" in faults(history)


def test_a_traceback(history):
    assert "traceback" in faults(history, ["Traceback (most recent call last):\n"])
