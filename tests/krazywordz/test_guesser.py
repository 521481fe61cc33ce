import csv
from itertools import compress
from pathlib import Path
from random import Random

import pytest

from bench import words as bench
from gamenight import check_word, rank_topics
from gamenight.games.krazywordz.bots.associations import cues_for
from gamenight.games.krazywordz.bots.flavour import flavour, sample
from gamenight.games.krazywordz.bots.guesser import Recollection
from gamenight.games.krazywordz.rules.tiles import check_spelling
from gamenight.games.krazywordz.topics.packs import pack_topics


def test_the_contracts_example():
    assert rank_topics("SKREEM", ["a cheese", "scary movie title"]) == [1, 0]


@pytest.mark.parametrize(
    ("word", "topic"),
    [
        ("kwak o", "a submarine for ducks"),
        ("ZUNITIS", "a rash you get from homework"),
        ("WUFFO", "my neighbour's hound"),
        ("PRIKLO", "The Hedgehog Olympics"),
    ],
    ids=["sound", "ending", "theme of a synonym", "word shared with the pack"],
)
def test_a_word_points_to_its_topic(word, topic):
    others = ["a very smelly cheese", "a robot butler", "a pharaoh's cat", "an opera about laundry", "a tax"]
    assert rank_topics(word, [*others, topic])[0] == len(others)


@pytest.mark.parametrize("word", ["", "123", "日本", "ZO" * 100_000], ids=range(4))
def test_odd_input_still_gets_every_index(word):
    assert sorted(rank_topics(word, ["", "a cheese", "a cheese", "?", "cat " * 100_000])) == [0, 1, 2, 3, 4]
    assert rank_topics(word, []) == []


def test_only_the_cues_that_are_recalled_count():
    cues, rng = cues_for("a submarine for ducks"), Random(1)
    fits = set()
    for _ in range(10):
        recalled = [rng.random() < 0.5 for _ in cues]
        fits.add(fit := Recollection(cues, recalled).fit("KWAKO"))
        assert fit == pytest.approx(Recollection(list(compress(cues, recalled))).fit("KWAKO"))
    assert max(fits) > min(fits) + 1


@pytest.mark.parametrize(
    ("word", "topic"),
    [
        ("OTSUKI", "a samurai"),
        ("FRANKENO", "a haunted lift"),
        ("TORQIX", "my uncle's tractor"),
    ],
    ids=["flavour", "famous name", "lent cue"],
)
def test_a_clever_word_points_to_its_topic(word, topic):
    others = ["a French cheese", "a yodel", "a pet rabbit", "a dating app", "a waterfall"]
    assert rank_topics(word, [*others, topic])[0] == len(others)


def test_letters_have_the_flavour_of_cues_that_they_do_not_hold():
    greek, welsh = sample(["tzatziki", "akis", "opita"] * 20), sample(["llan", "pwll", "gwyn"] * 20)
    assert flavour("kitzos", greek, "en") > 0 > flavour("kitzos", welsh, "en")
    assert flavour("kitzos", sample([]), "en") == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("name", ["plain_rack_words", "fresh_rack_words"])
def test_the_sets_of_rack_made_words_are_legal(name):
    for row in bench.read(name):
        check_spelling(row["word"], row["rack"])
        assert row["topic"] in pack_topics("plain")
        assert check_word(row["word"], row["topic"]).allowed


def test_rack_made_words_are_read_at_over_twice_chance():
    lines = (Path(__file__).parents[1] / "words/rack_words.tsv").read_text(encoding="utf-8").splitlines()
    rows = [row for row in csv.DictReader(lines, delimiter="\t") if row["half"] == "tune"][::2]
    rng = Random(1)
    right = 0
    for row in rows:
        others = rng.sample([topic for topic in pack_topics("classic") if topic != row["topic"]], 5)
        # Last, so that a tie counts against it.
        right += rank_topics(row["word"], [*others, row["topic"]])[0] == 5
    assert right / len(rows) > 1 / 3
