"""What a table's language picks: the bag, the text of the built-in topics, and the referee's dictionary."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from gamenight import IllegalMove, Match, replay
from gamenight.engine.hosting import House
from gamenight.games.krazywordz.data import LANGUAGES, cue_lines
from gamenight.games.krazywordz.hosting import HouseRules
from gamenight.games.krazywordz.rules.match import topic_key
from gamenight.games.krazywordz.rules.tiles import bag
from gamenight.games.krazywordz.topics import packs
from gamenight.games.krazywordz.topics.packs import PACKS, built_in_cues, pack_topics, versions
from gamenight.match import HostedMatch
from tests.engine.hidden import KrazyWordzKit
from tests.pads.keeper import Keeper, refused

NAMES = ["Ada", "Bo", "Cy"]
RELEASED_BAGS = {
    "en": ("BBCCDDFFGGHHJKKLLLMMMNNNPPQRRRSSSTTTVWXYZZ", "AAAAAEEEEEIIIIOOOOOUUU"),
    "de": ("BBCCDDFFGGHHHJKKLLLMMMNNNPPRRRSSSSTTTVWWZZ", "AAAAEEEEEEIIIIOOOOUUUU"),
    "es": ("BBCCCCDDDFFGGHJLLLLMMMNNNNPPPRRRRSSSTTTVYZ", "AAAAAAEEEEIIIIOOOOOOUU"),
    "fr": ("BBCCCDDFFGGHHJLLLLMMMNNNPPPQRRRRSSSTTTVVXZ", "AAAAEEEEEIIIIOOOOOUUUU"),
}

every_language = pytest.mark.parametrize("language", LANGUAGES)
other_languages = pytest.mark.parametrize("language", LANGUAGES[1:])


def test_a_released_bag_never_changes_since_records_are_checked_against_it():
    assert {language: bag(language) for language in RELEASED_BAGS} == RELEASED_BAGS


@every_language
def test_a_bag_has_42_consonants_and_22_vowels(language):
    assert [*map(len, bag(language))] == [42, 22]


@other_languages
def test_every_topic_is_translated_once_and_fits_a_card(language):
    for pack in PACKS:
        lines = [subject.partition(" = ") for subject, _ in cue_lines(f"packs/{pack}.txt", language)]
        assert [english for english, _, _ in lines] == list(pack_topics(pack)), pack
        longest = 42 if pack == "kids" else 56
        assert [line for line in lines if not 0 < len(line[2]) <= longest] == []


def test_no_text_in_any_language_stands_for_two_topics():
    meanings = {
        (topic_key(text), english)
        for language in LANGUAGES
        for pack in PACKS
        for text, english in zip(pack_topics(pack, language), pack_topics(pack), strict=True)
    }
    assert [text for text, count in Counter(text for text, _ in meanings).items() if count > 1] == []


def test_a_built_in_topic_is_found_by_its_text_in_any_language():
    texts = {language: pack_topics("plain", language)[3] for language in LANGUAGES}
    assert [versions(text) for text in texts.values()] == [texts] * len(texts)
    assert versions("Gran’s hat") == {}


def test_a_topic_that_a_language_lacks_stays_english(monkeypatch):
    def read(name, language="en"):
        return [(f"{first} = eins", ("uno",))] if language == "de" else cue_lines(name)

    first, second, *_ = pack_topics("food")
    monkeypatch.setattr(packs, "cue_lines", read)
    texts = [card.text for card in packs._cards.__wrapped__("food", "de").values()]
    assert texts[:2] == ["eins", second]


def test_dealing_in_english_reads_no_other_language():
    program = """
import random, sys
sys.addaudithook(lambda event, arguments: event == "open" and print(arguments[0]))
from gamenight import Match
Match("krazywordz", ["Ada", "Bo", "Cy"]).chance(random.Random(1))
"""
    opened = subprocess.check_output([sys.executable, "-c", program], text=True).replace("\\", "/")
    assert [language for language in LANGUAGES if f"/data/{language}/packs/" in opened] == ["en"]


@every_language
def test_a_match_is_dealt_in_its_language_and_replays(language):
    rng, match = Random(1), Match("krazywordz", list("ABCDEFG"), {"language": language, "rounds": 1})
    match.apply(deal := match.chance(rng))
    assert Counter("".join(deal["racks"])) <= Counter("".join(bag(language)))
    assert set(deal["topics"]) <= set(pack_topics("classic", language))
    assert replay(match.record()).view(0)["language"] == language


def test_racks_must_come_from_the_bag_of_the_language():
    racks = ["KLMNPRAEI", "BCDFGHAEI", "STVLMNAEO"]
    deal = {"by": "chance", "type": "deal", "topics": ["a", "b", "c"], "racks": racks}
    english = Match("krazywordz", NAMES)
    english.apply(deal)
    assert (english.record()["options"], english.view(None)["language"]) == ({}, "en")
    with pytest.raises(IllegalMove, match="more of K than the 0"):
        Match("krazywordz", NAMES, {"language": "es"}).apply(deal)


def test_an_unknown_language_is_refused_with_the_choices(http):
    with pytest.raises(ValueError, match="no language 'tlh'; the languages are en, de, es, fr"):
        Match("krazywordz", NAMES, {"language": "tlh"})
    assert refused(Keeper(http, "krazywordz").attempt("arrange", options={"language": "tlh"})) == "bad_sheet"


@pytest.mark.parametrize(("before", "now"), [("en", "de"), ("de", "en"), ("fr", "es")])
def test_topics_stay_used_after_a_change_of_language(before, now):
    rng, house = Random(1), House(HouseRules(["plain"]), used_up=pack_topics("plain", before)[6:])
    match = HostedMatch("krazywordz", NAMES, {"language": now})
    while match.view(None)["phase"] != "guess":
        (actor, *_) = match.waiting_on()
        match.apply(
            match.house_chance(rng, house) if actor == "chance" else KrazyWordzKit.move(match, actor, rng)
        )
    assert set(match.view(None)["topics"]) == set(pack_topics("plain", now)[:6])


def test_a_pad_deals_in_its_language_and_no_topic_returns_in_another(http):
    keeper, dealt = Keeper(http, "krazywordz"), []
    for language in (LANGUAGES * 20)[: len(pack_topics("food")) // 6]:
        keeper.do("arrange", options={"language": language})
        layout = keeper.do("deal", source={"packs": ["food"]})["deal"]["layout"]
        assert set(layout) <= set(pack_topics("food", language))
        dealt += [versions(topic)["en"] for topic in layout]
    assert len(set(dealt)) == len(dealt)


@pytest.mark.parametrize(("language", "allowed"), [("en", True), ("de", False)])
def test_the_referee_of_a_table_and_of_a_pad_knows_its_language(http, party, monkeypatch, language, allowed):
    racks = ["BLMSTRUEA", "BCDFGHAEI", "PNTVWKAEI"]
    monkeypatch.setattr("gamenight.games.krazywordz.rules.chance.draw_racks", lambda *_: racks)
    table = party("krazywordz", {"language": language}, house={"packs": []})
    ada, *_ = (table.sit(name) for name in NAMES)
    ada.do(
        "slip", items=["our cat", "our shed", "our street"] + [f"our joke {number}" for number in range(3)]
    )
    ada.do("amend", options={"rounds": 1})
    ada.do("start")
    ada.until(lambda state: state["view"] and state["view"]["round"])
    assert (ada.ask("check", move={"type": "word", "word": "STUBE"})["objection"] is None) == allowed
    keeper = Keeper(http, "krazywordz", language=language)
    assert keeper.post("ask", question={"word": "stube"}).json()["answer"]["allowed"] == allowed


def test_a_browser_can_fetch_and_keep_every_topic_in_its_own_language(http):
    answer = http.get("/api/games/krazywordz/translations?from=de&to=fr")
    assert answer.json()["texts"] == dict(zip(built_in_cues("de"), built_in_cues("fr"), strict=True))
    assert "max-age" in answer.headers["cache-control"]
    for query in ("from=de", "from=de&to=../en"):
        assert refused(http.get(f"/api/games/krazywordz/translations?{query}")) == "bad_request"
    assert refused(http.get("/api/games/knuknfutz/translations?from=de&to=fr")) == "not_found"
