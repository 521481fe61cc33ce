import random
import re
from importlib.resources import files
from itertools import combinations

import pytest
from rapidfuzz.fuzz import token_sort_ratio

from gamenight.games.krazywordz.data import lines
from gamenight.games.krazywordz.language.phrases import content_words, words_of
from gamenight.games.krazywordz.topics.packs import PACKS, built_in_cues, pack_cues, pack_topics

THEMES = ("holidays", "food", "fantasy", "space", "everyday")
FEWEST_TOPICS = {"plain": 250, "classic": 260, "kids": 90} | dict.fromkeys(THEMES, 70)
# The bots avoid these, but as cues they are plain: a puff of smoke, a bump, a camel's back.
INNOCENT = {"bonk", "dam", "dong", "hump", "knob", "nip", "poof"}

every_pack = pytest.mark.parametrize("pack", PACKS)


def test_every_pack_file_is_offered_under_a_title_of_its_own() -> None:
    folder = files("gamenight.games.krazywordz") / "data" / "en" / "packs"
    assert {file.name for file in folder.iterdir()} == {f"{pack}.txt" for pack in PACKS}
    assert PACKS.keys() == FEWEST_TOPICS.keys()
    assert len(set(map(str, PACKS.values()))) == len(PACKS)


@every_pack
def test_there_are_topics_enough_and_no_line_repeats_one(pack: str) -> None:
    assert len(pack_topics(pack)) == len(lines(f"packs/{pack}.txt")) >= FEWEST_TOPICS[pack]


def test_no_topic_is_in_two_packs() -> None:
    assert len(built_in_cues()) == sum(len(pack_topics(pack)) for pack in PACKS) >= 630


@every_pack
def test_every_topic_fits_a_card(pack: str) -> None:
    assert [topic for topic in pack_topics(pack) if not 0 < len(topic) <= 48] == []


def test_topics_for_children_are_short_to_read() -> None:
    assert [topic for topic in pack_topics("kids") if len(topic) > 36] == []


def test_no_two_topics_in_any_packs_are_nearly_the_same() -> None:
    gists = [" ".join(content_words(topic)) for topic in built_in_cues()]
    assert [pair for pair in combinations(gists, 2) if token_sort_ratio(*pair) >= 80] == []


def test_no_two_topics_in_any_packs_bring_the_same_things_to_mind() -> None:
    cues = {topic: set(cues) for topic, cues in built_in_cues().items()}
    alike = [(one, other) for one, other in combinations(cues, 2) if len(cues[one] & cues[other]) > 16]
    # "A mermaid" is bound to be like "a mermaid's hairdresser".
    plain = set(pack_topics("plain"))
    assert [pair for pair in alike if len(plain.intersection(pair)) != 1] == []


@every_pack
def test_every_topic_has_cues_and_an_ending(pack: str) -> None:
    for topic, cues in pack_cues(pack).items():
        assert 20 <= len(set(cues)) == len(cues) <= 38, topic
        assert all(re.fullmatch("-?[a-z]+", cue) for cue in cues), topic
        assert any(cue.startswith("-") for cue in cues), topic


@every_pack
def test_many_cues_are_short_enough_for_a_rack(pack: str) -> None:
    for topic, cues in pack_cues(pack).items():
        assert sum(len(cue) <= 5 for cue in cues if not cue.startswith("-")) >= 10, topic


@every_pack
def test_no_cue_is_a_word_of_its_topic(pack: str) -> None:
    for topic, cues in pack_cues(pack).items():
        assert set(cues).isdisjoint(words_of(topic)), topic


@every_pack
def test_topics_and_cues_are_decent(pack: str) -> None:
    # Whole words only: the check on the bots' inventions also refuses "space" and "pie".
    indecent = {entry.strip("^$") for line in lines("indecent.txt") for entry in line.split()} - INNOCENT
    for topic, cues in pack_cues(pack).items():
        assert indecent.isdisjoint(words_of(" ".join([topic, *cues]))), topic


@every_pack
def test_three_cues_tell_a_topic_from_five_others_of_its_pack(pack: str) -> None:
    rng = random.Random(1)
    cues = pack_cues(pack)
    topics = pack_topics(pack)
    told = 0
    for _ in range(1000):
        topic, *others = rng.sample(topics, 6)
        hints = set(rng.sample(cues[topic], 3))
        told += all(len(hints.intersection(cues[other])) < 2 for other in others)
    assert told >= 950
