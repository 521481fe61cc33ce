import re
from random import Random

import pytest

from gamenight import check_word
from gamenight.games.krazywordz.bots.sparks import spark
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.rules.tiles import check_spelling, draw_racks
from gamenight.games.krazywordz.topics.packs import built_in_cues


def assert_playable(sentence, topic, rack):
    start = re.search(r"start with ([A-Z]{2,4})\.$", sentence)[1]
    check_spelling(start, rack)
    assert check_word(start, topic).allowed
    assert is_decent(start)


def test_a_spark_can_be_laid_and_usually_names_an_idea():
    rng = Random(1)
    named = []
    for topic in list(built_in_cues())[::5]:
        rack = draw_racks(1, rng)[0]
        sentence = spark(topic, rack, rng).english
        assert_playable(sentence, topic, rack)
        named.append(sentence.startswith("Think of"))
    assert sum(named) / len(named) > 0.8


@pytest.mark.parametrize("rack", ["QXZZJVUUU", "LLLMMMAAA", "FCKSHTUIA"])
@pytest.mark.parametrize("topic", ["Uncle Zed's xylograph", "日本", ""])
def test_any_topic_and_rack_get_one(topic, rack):
    assert_playable(spark(topic, rack, Random(1)).english, topic, rack)


def test_asking_again_gives_other_ideas_but_never_the_topic_itself():
    sparks = {spark("a snow monster", "SNWRLTOIE", Random(seed)).english for seed in range(20)}
    assert len(sparks) > 2
    assert not any('"snow"' in sentence for sentence in sparks)
