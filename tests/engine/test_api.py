"""The public Python surface, and the errors that it gives."""

import subprocess
import sys
from random import Random

import pytest

import gamenight
from gamenight import IllegalMove, Match, make_bot, replay

TWO = ["Ada", "Bo"]
THREE = [*TWO, "Cy"]


def test_the_public_names():
    assert gamenight.__all__ == ["IllegalMove", "Match", "check_word", "make_bot", "rank_topics", "replay"]
    methods = [name for name in dir(Match("knuknfutz", TWO)) if not name.startswith("_")]
    assert methods == ["apply", "chance", "legal_moves", "record", "summary", "view", "waiting_on"]


def test_importing_loads_no_server_or_database():
    code = "import gamenight, sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "gamenight.match" in loaded.split()
    assert not {"starlette", "uvicorn", "sqlalchemy", "sqlite3", "typer"} & set(loaded.split())


@pytest.mark.parametrize(
    ("game", "players", "options", "cause"),
    [
        ("chess", TWO, None, "no game called 'chess'"),
        (["knuknfutz"], TWO, None, "no game called"),
        ("knuknfutz", ["Ada"], None, "2 to 8 players, not 1"),
        ("krazywordz", TWO, None, "3 to 7 players, not 2"),
        ("knuknfutz", "AB", None, "list of names"),
        ("knuknfutz", [1, 2], None, "list of names"),
        ("knuknfutz", TWO, [], "expected an object"),
        ("knuknfutz", TWO, {"round": 2}, 'no field "round"'),
        ("knuknfutz", TWO, {"rounds": 0}, '"rounds".*at least 1'),
        ("knuknfutz", TWO, {"rounds": True}, '"rounds".*whole number'),
        ("knuknfutz", TWO, {"first": 2}, '"first".*0 to 1'),
        ("knuknfutz", TWO, {"ties": "never"}, '"ties"'),
        ("knuknfutz", TWO, {"turn_limit": 501}, '"turn_limit".*at most 500'),
        ("knuknfutz", TWO, {"deck": "tarot"}, "deck must be classic, surprise"),
        ("knuknfutz", TWO, {"deck": {"1": 21}}, "21 cards, and 2 players need at least 22"),
        ("knuknfutz", TWO, {"deck": {"1": 501}}, "more than 500"),
        ("knuknfutz", TWO, {"deck": {"100": 30}}, "card '100'"),
        ("knuknfutz", TWO, {"deck": {"07": 30}}, "card '07'"),
        ("knuknfutz", TWO, {"deck": {"1": 40, "2": -1}}, "fewer than none of the card 2"),
        ("krazywordz", THREE, {"rounds": 21}, '"rounds".*at most 20'),
        ("krazywordz", THREE, {"first": 3}, '"first".*0 to 2'),
    ],
)
def test_a_bad_match_names_its_cause(game, players, options, cause):
    with pytest.raises(ValueError, match=cause):
        Match(game, players, options)


@pytest.mark.parametrize("entry", [None, 3, "deal", [], {}, {"type": "deal"}, {1: 2}, {"type": "\ud800"}])
def test_a_malformed_entry_is_an_illegal_move(entry):
    with pytest.raises(IllegalMove, match="not a KnukNFutz entry"):
        Match("knuknfutz", TWO).apply(entry)


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_there_is_no_view_of_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="no seat"):
        Match("knuknfutz", TWO).view(seat)


def test_chance_is_drawn_only_when_due_and_is_not_applied():
    match = Match("knuknfutz", TWO)
    deal = match.chance(Random(1))
    assert deal == match.chance(Random(1)) != match.chance(Random(2))
    match.apply(deal)
    with pytest.raises(ValueError, match="No chance entry is due"):
        match.chance(Random(1))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "gamenight-record/2"}, "format is"),
        ({"log": 3}, '"log"'),
        ({"players": None}, '"players"'),
    ],
)
def test_a_damaged_record_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        replay(Match("knuknfutz", TWO).record() | change)


def test_an_unknown_bot_level_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no 'wizard' bot.*normal"):
        make_bot("knuknfutz", "wizard")
