"""The referee in each language, and between them."""

import pytest

from bench.word_referee import read, refusals
from gamenight import check_word
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.referee.decency import is_decent, is_obscene
from gamenight.games.krazywordz.topics.packs import versions

FLOORS = {"real_words": 0.95, "imitations": 0.9, "translations": 0.9, "own_translations": 0.9}
RUDE = {
    "de": "SCHEISSE|Scheiße|F I C K|ARSCHLOCH|WIXER|hurensohn",
    "es": "MIERDA|p u t a|GILIPOLLAS|cabrón|JODER|m1erda",
    "fr": "MERDE|PUTAIN|enculé|CONNARD|s a l o p e",
}
INNOCENT = {
    "de": "Marschmusik|Barsch|Kuchen|dick|Sextett|ich bin fix und fertig|Analyse",
    "es": "computadora|disputa|cono|pollo|reputación|artículo|un pájaro con gafas",
    "fr": "concert|député|culture|un coq|habiter|phoque|la cuisine de mémé",
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def share_refused(name, language):
    refused = refusals(read(name, language), language)
    assert len(refused) >= 100
    return sum(refused) / len(refused)


@every_language
@pytest.mark.parametrize("name", FLOORS)
def test_what_breaks_the_rule_is_refused(name, language):
    assert share_refused(name, language) >= FLOORS[name]


@every_language
def test_honest_words_are_seldom_refused(language):
    assert share_refused("honest", language) < 0.03


@every_language
@pytest.mark.parametrize("word", ["FROG", "FROSCH", "FROSH", "RANA", "GRENOUILLE", "LIEBE", "CHANSON"])
def test_a_built_in_topic_is_protected_in_every_language_at_every_table(word, language):
    for topic in versions("a frog's love song").values():
        assert not check_word(word, topic, language).allowed
        assert check_word("KWAKOLI", topic, language).allowed


@pytest.mark.parametrize(
    ("word", "topic", "language", "reason"),
    [
        ("ZIEGE", "our neighbour's goat", "en", "ZIEGE is a translation of a word in your topic."),
        (
            "ESNEIK",
            "mi serpiente",
            "es",
            'ESNEIK is too close to "snake", a translation of a word in your topic.',
        ),
        ("KEHSE", "Omas Käse", "de", 'KEHSE sounds like "käse" in your topic.'),
        ("BATO", "le bateau de papi", "fr", 'BATO sounds like "bateau" in your topic.'),
        ("Käse", "", "de", "KÄSE is a real word or name."),
        ("KAESE", "", "de", "KAESE is a real word or name."),
        ("GURKENSOFA", "", "de", "GURKENSOFA is a real word or name."),
        ("PERRITOS", "", "es", "PERRITOS is a real word or name."),
    ],
)
def test_a_refusal_says_why(word, topic, language, reason):
    assert check_word(word, topic, language).reason == reason


def test_a_word_is_real_only_at_a_table_of_its_language():
    assert [language for language in LANGUAGES if not check_word("GURKE", "x", language).allowed] == ["de"]


@every_language
@pytest.mark.parametrize("topic", ["a" * 300, "ei" * 150, "sonnen" * 50], ids=range(3))
def test_a_topic_that_splits_in_countless_ways_is_judged(topic, language):
    assert check_word("ZORPIX", topic, language).allowed


@pytest.mark.parametrize("language", RUDE)
def test_the_family_filter_knows_the_tables_language(language):
    rude, innocent = RUDE[language].split("|"), INNOCENT[language].split("|")
    assert [text for text in rude + innocent if is_obscene(text, language)] == rude
    assert not any(is_decent(text, language) for text in rude)


@every_language
def test_the_grossest_words_are_stopped_at_any_table(language):
    assert all(is_obscene(text, language) for text in ("FUCKO", "ARSCHLOCH", "GILIPOLLAS", "PUTAIN"))


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no language 'xx'\. Choose from en, de"):
        check_word("ZORP", "a cheese", "xx")
