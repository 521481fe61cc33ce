import re
from itertools import combinations

from rapidfuzz.fuzz import token_sort_ratio

from gamenight.games.krazywordz.phrases import content_words
from gamenight.games.krazywordz.topics import built_in_cues, pack_topics
from gamenight.games.krazywordz.wordlists import lines


def test_there_are_topics_enough_and_no_line_repeats_one():
    assert len(pack_topics("classic")) == len(lines("packs/classic.txt")) >= 260


def test_every_topic_fits_a_card():
    assert [topic for topic in pack_topics("classic") if not 0 < len(topic) <= 48] == []


def test_no_two_topics_are_nearly_the_same():
    gists = [" ".join(content_words(topic)) for topic in pack_topics("classic")]
    assert [pair for pair in combinations(gists, 2) if token_sort_ratio(*pair) >= 80] == []


def test_every_topic_has_cues_and_an_ending():
    for topic, cues in built_in_cues().items():
        assert len(set(cues)) >= 20, topic
        assert all(re.fullmatch("-?[a-z]+", cue) for cue in cues), topic
        assert any(cue.startswith("-") for cue in cues), topic
