"""Rulings that the recorded cases do not cover."""

from random import Random

import pytest

from gamenight import IllegalMove, Match
from gamenight.games.krazywordz.hosting import most_vowels

RACKS = ["SSBCDFAEI", "GHJKLMAEI", "NPQRTVAEI"]


def dealt(**options):
    match = Match("krazywordz", ["Ada", "Bo", "Cy"], options)
    match.apply({"by": "chance", "type": "deal", "topics": ["one", "two", "three"], "racks": RACKS})
    return match


def play_round(match):
    for seat, rack in enumerate(RACKS):
        match.apply({"by": seat, "type": "word", "word": rack})
    match.apply({"by": "chance", "type": "layout", "topics": ["one", "two", "three", "4", "5", "6"]})
    for seat, numbers in enumerate([[None, 2, 3], [1, None, 4], [5, 6, None]]):
        match.apply({"by": seat, "type": "guess", "numbers": numbers})
    for seat in range(3):
        match.apply({"by": seat, "type": "reveal"})


def test_a_word_is_shown_in_capitals_without_extra_spaces():
    match = dealt()
    match.apply({"by": 0, "type": "word", "word": "  sab   Ed "})
    assert match.view(None)["words"] == ["SAB ED", None, None]


@pytest.mark.parametrize("word", ["ßA", "bı", "SAB!", "SÁB", "SA\tB"])
def test_only_plain_letters_are_tiles(word):
    with pytest.raises(IllegalMove, match="letters A to Z"):
        dealt().apply({"by": 0, "type": "word", "word": word})


def test_totals_stay_private_until_the_end_unless_the_table_opens_them():
    private, opened, short = dealt(), dealt(open_totals=True), dealt(rounds=1)
    for match in (private, opened, short):
        play_round(match)
    assert private.view(1)["totals"] == [None, 2, None]
    assert private.view(None)["totals"] == [None, None, None]
    assert private.view(None)["gallery"] == []
    assert opened.view(None)["totals"] == short.view(None)["totals"] == [3, 2, 1]


def test_a_decoy_cannot_come_back_even_in_another_case():
    match = dealt()
    play_round(match)
    for repeat in ("4", " ONE "):
        with pytest.raises(IllegalMove, match="twice"):
            match.apply({"by": "chance", "type": "deal", "topics": ["a", "b", repeat], "racks": RACKS})


def test_there_are_topics_enough_for_the_longest_game():
    match, rng = Match("krazywordz", list("ABCDEFG"), {"rounds": 20}), Random(0)
    while waiting_on := match.waiting_on():
        seat = waiting_on[0]
        view = match.view(None if seat == "chance" else seat)
        if seat == "chance":
            match.apply(match.chance(rng))
        elif view["phase"] == "word":
            match.apply({"by": seat, "type": "word", "word": view["secrets"]["rack"]})
        elif view["phase"] == "guess":
            numbers = [number for number in range(1, 9) if number != view["secrets"]["number"]]
            numbers[seat] = None
            match.apply({"by": seat, "type": "guess", "numbers": numbers})
        else:
            match.apply({"by": seat, "type": "reveal"})
    assert len(match.summary()["rounds"]) == 20


@pytest.mark.parametrize(
    ("names", "starter"),
    [
        (["Bo", "Ada", "Eve"], 1),
        (["Ada", "Zoë", "Éloïse"], 2),
        (["Lynyy", "Bo", "李"], 1),
        (["Bo", "Søren"], 1),
    ],
)
def test_the_name_with_the_most_vowels_starts(names, starter):
    assert most_vowels(names) == starter


def test_a_foul_voids_the_words_points_even_after_the_last_reveal():
    match = dealt(rounds=1)
    with pytest.raises(IllegalMove, match="from its reveal"):
        match.apply({"by": 1, "type": "foul", "maker": 0})
    play_round(match)
    with pytest.raises(IllegalMove, match="other players"):
        match.apply({"by": 2, "type": "foul", "maker": 2})
    match.apply({"by": 1, "type": "foul", "maker": 2})
    assert match.summary() == {
        "finished": True,
        "waiting_on": [],
        "rounds": [[2, 2, 0]],
        "totals": [2, 2, 0],
        "winners": [0, 1],
    }
