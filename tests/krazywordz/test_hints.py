from random import Random

import pytest

from bench.word_hints import deal
from gamenight.games.krazywordz.bots import hints
from gamenight.games.krazywordz.bots.cue_lists import Grades, graded_cues, lenders
from gamenight.games.krazywordz.bots.hints import Hint, hints_for
from gamenight.games.krazywordz.bots.inventor import coin
from gamenight.games.krazywordz.bots.stems import stems_for
from gamenight.games.krazywordz.data import LANGUAGES, lines
from gamenight.games.krazywordz.language.phrases import written_words
from gamenight.games.krazywordz.topics.packs import built_in_cues, pack_topics


def worths(topic, language="en"):
    return {hint.text: hint.worth for hint in hints_for(topic, language) if not hint.ending}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_graded_cues_are_many_decent_and_for_built_in_topics(language):
    topics = built_in_cues(language)
    assert len(topics) == len(lines("graded_cues.txt", language))
    indecent = {entry.strip("^$") for line in lines("indecent.txt", language) for entry in line.split()}
    for topic in topics:
        sure, fair = graded_cues(topic, language)
        assert min(len(sure), len(fair)) >= 15, topic
        assert len({*sure, *fair} - indecent) == len(sure) + len(fair), topic
        assert {*sure, *fair}.isdisjoint(written_words(topic, language)), topic


def test_a_sure_cue_is_worth_more_than_a_fair_one_and_less_when_it_is_lent():
    topic = lenders("en")["tractor"]
    sure, fair = (
        next(cue for cue in cues if cue not in built_in_cues()[topic]) for cues in graded_cues(topic, "en")
    )
    own, lent = worths(topic), worths("my uncle's tractor")
    assert own[sure] > own[fair]
    assert own[sure] > lent[sure] > lent[fair]


def test_a_topic_without_graded_cues_builds_on_those_of_its_pack(monkeypatch):
    monkeypatch.setattr(hints, "graded_cues", lambda *_: Grades())
    topic = pack_topics("kids", "de")[0]
    found = worths(topic, "de")
    assert max(found, key=found.get) == built_in_cues("de")[topic][0]


def test_a_plain_spelling_is_clearer_than_a_strained_or_a_clipped_one():
    cues = [Hint(cue, 3.0, False) for cue in ("grunt", "grant", "gruntle")]
    clearest = [stems_for([hint], "ggnrtxuuu")[0] for hint in cues]
    assert [stem.letters for stem in clearest] == ["grunt"] * 3
    assert clearest[0].clarity > max(stem.clarity for stem in clearest[1:])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bot_finds_a_cue_in_most_racks(language):
    parts = [coin(topic, rack, Random(seed), language).parts for topic, rack, seed in deal(2, language)]
    assert sum(any(map(str.isalpha, each)) for each in parts) > 80
