"""The bots at a table of each language."""

import re
from random import Random

import pytest

from bench import words as bench
from gamenight import Match, check_word, make_bot, rank_topics, words
from gamenight.games.krazywordz.bots import cue_lists, habits, model_loader
from gamenight.games.krazywordz.bots.associations import cues_for
from gamenight.games.krazywordz.bots.inventor import invent
from gamenight.games.krazywordz.bots.manners import is_fit_to_play
from gamenight.games.krazywordz.bots.respelling import is_sayable, spellings
from gamenight.games.krazywordz.bots.sparks import spark
from gamenight.games.krazywordz.data import LANGUAGES, data_file
from gamenight.games.krazywordz.game import KRAZYWORDZ
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.rules.tiles import check_spelling, draw_racks
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.tables.state.table_state import TableState

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_bots_play_a_game_in_legal_and_decent_words(language):
    match, rng = Match("krazywordz", list("ABCD"), {"rounds": 2, "language": language}), Random(1)
    while waiting := match.waiting_on():
        if waiting[0] == "chance":
            match.apply(match.chance(rng))
            continue
        view = match.view(waiting[0])
        match.apply(entry := make_bot("krazywordz", "expert", seed=1).choose(view))
        if word := entry.get("word"):
            assert check_word(word, view["secrets"]["topic"], language).allowed
            assert is_decent(word, language)
            assert is_sayable(word.lower(), language)
            assert len(word) > 2


@each_language
def test_freely_spelled_words_are_read(language, monkeypatch):
    monkeypatch.setattr(bench, "LINE_UPS", 1)
    rows = bench.plain_words(language, "tune")[::5]
    right = bench.top_picks(rows, [*{row["topic"]: None for row in rows}], Random(1), language)
    assert sum(right) / len(right) > 0.8


@pytest.mark.parametrize(
    ("language", "word", "topic"),
    [
        ("de", "VUFFO", "der Hund meiner Nachbarin"),
        ("es", "LADRIX", "el perro de mi vecina"),
        ("fr", "OUAFIX", "le chien de ma voisine"),
    ],
)
def test_an_own_topic_is_read_without_the_model(language, word, topic, monkeypatch):
    monkeypatch.setattr(words, "load_here", pytest.fail)
    monkeypatch.setattr(model_loader, "model", pytest.fail)
    assert rank_topics(word, [*pack_topics("plain", language)[:5], topic], language)[0] == 5


@pytest.mark.parametrize(
    ("options", "wanted"), [({}, True), ({"language": "en"}, True), ({"language": "de"}, False)]
)
def test_only_an_english_table_fetches_the_model(options, wanted, monkeypatch):
    state = TableState("ABCD")
    state.game, state.options = KRAZYWORDZ, options
    monkeypatch.setattr(type(state.supplies), "any_own", lambda self: True)
    assert (state.model_needed() is not None) == wanted


@each_language
@pytest.mark.parametrize("topic", ["", "日本", "œuf ß ñ ü h", "h " * 1000], ids=range(4))
def test_odd_topics_and_words_are_taken(language, topic):
    for word in ("", "H", "ÄÑÇŒ", "日本"):
        assert sorted(rank_topics(word, [topic, "hh"], language)) == [0, 1]
    check_spelling(invent(topic, "JZVHHCUUU", Random(1), language), "JZVHHCUUU")


def test_an_unknown_language_is_refused():
    for topics in ([], ["a cheese"]):
        with pytest.raises(ValueError, match="no language"):
            rank_topics("ZORP", topics, "xx")


@pytest.mark.parametrize(
    ("language", "sayable", "unsayable"),
    [
        ("de", "schwupps pflonk knatschi zwirbo", "tlok bnarf sierrbo"),
        ("es", "chirrito plumbon guaya", "spato rrano blonkt tassa"),
        ("fr", "gnouf vroumette plouche", "qexe paill dlouf"),
    ],
)
def test_each_language_has_its_own_syllables(language, sayable, unsayable):
    assert [
        word for word in f"{sayable} {unsayable}".split() if is_sayable(word, language)
    ] == sayable.split()


@pytest.mark.parametrize(
    ("language", "cue", "tiles", "spelled"),
    [
        ("de", "käse", "kesez", "kese"),
        ("es", "vaca", "baca", "baca"),
        ("es", "piña", "pinya", "pinya"),
        ("fr", "bateau", "bato", "bato"),
    ],
)
def test_a_cue_is_respelled_by_its_sound(language, cue, tiles, spelled):
    assert spelled in [
        way.letters for way in spellings(cue, tiles, 0, language) if not way.cut and way.strain < 0.5
    ]


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("en", "honcly"),
        ("de", "hailin"),
        ("de", "fuchak"),
        ("es", "jingon"),
        ("fr", "pufecu"),
        ("fr", "budain"),
    ],
)
def test_what_sounds_rude_is_not_played(language, word):
    assert not is_fit_to_play(word, "", language)


@each_language
def test_a_spark_names_a_cue_of_the_language_and_can_be_translated(language):
    rng, named = Random(1), 0
    for topic in pack_topics("plain", language)[:10]:
        rack = draw_racks(1, rng, language)[0]
        sentence = spark(topic, rack, rng, language)
        values = sentence.wording.values
        assert re.sub("{(.*?)}", r"%(\1)s", sentence.wording.id) % values == sentence.english
        check_spelling(values["start"], rack)
        assert check_word(values["start"], topic, language).allowed
        named += values.get("cue", "").lower() in [cue.text for cue in cues_for(topic, language)]
    assert named > 7


def test_a_language_can_do_without_the_optional_files(monkeypatch):
    def lacking(name, language="en"):
        return data_file(name if language == "en" else "missing", language)

    monkeypatch.setattr("gamenight.games.krazywordz.data.data_file", lacking)
    monkeypatch.setattr(habits, "data_file", lacking)
    assert cue_lists.shared_lists.__wrapped__("themes.txt", "de") == []
    assert habits.habits.__wrapped__("de") == habits.habits("en")
