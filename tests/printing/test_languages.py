"""Kits in every language, and their catalogues."""

import re
from collections import Counter
from string import Formatter

import polib
import pytest

from gamenight.games.krazywordz.printing.art import TILE, TOPIC_CARD
from gamenight.games.krazywordz.rules.tiles import bag
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.paper.translating import LANGUAGES, LOCALES
from gamenight.paper.typefaces import can_draw
from tests.printing.scissors import lay_out, printed
from tools.paper_catalogues import used

every_translation = pytest.mark.parametrize("language", LANGUAGES[1:])
WORDS = {"players": ["Ada"], "words": [{"word": "ZOK", "topic": "x", "maker": 0, "say": "zo", "foul": True}]}
DOCUMENTS = [
    ("krazywordz", {"packs": [], "topics": ["x"]}, "kit"),
    ("krazywordz", WORDS, "dictionary"),
    ("knuknfutz", {"deck": {"1": 20, "steal": 1, "lose_turn": 1, "peek": 1, "switch": 1}}, "kit"),
]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.fixture(scope="module")
def messages():
    return {(entry.msgid, entry.msgid_plural) for entry in used()}


@every_translation
def test_a_catalogue_has_every_message_and_no_other(language, messages):
    catalogue = polib.pofile(str(LOCALES / f"{language}.po"))
    assert {(entry.msgid, entry.msgid_plural) for entry in catalogue} == messages, "Run `make messages`."
    for entry in catalogue:
        assert entry.translated(), entry.msgid
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert fields(text) == fields(entry.msgid), text
            assert can_draw(text.replace("\u202f", " ")), text


@pytest.mark.parametrize(("game", "options", "document"), DOCUMENTS)
def test_no_line_of_english_is_left_in_a_french_printout(game, options, document):
    def lines(language):
        pdf = printed(game, options, document, language=language)
        assert pdf.reader.trailer["/Root"]["/Lang"] == language
        return {line.strip() for page in pdf.reader.pages for line in page.extract_text().splitlines()}

    shared = re.sub("Krazy|Wordz|Knuk|N?Futz|Total", "", " ".join(lines("en") & lines("fr"))).split()
    assert [word for word in shared if len(word) > 1 and word.isalpha() and not word.isupper()] == []


def test_a_kit_has_its_languages_tiles_and_topics():
    pdf = printed("krazywordz", {"packs": ["holidays"]}, language="de")
    assert Counter(pdf.text(cut) for cut in pdf.sized(TILE)) == Counter("".join(bag("de")))
    cards = {"".join(pdf.text(cut).split()) for cut in pdf.sized(TOPIC_CARD)}
    assert cards > {"".join(topic.split()) for topic in pack_topics("holidays", "de")}


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="no language 'xx'; the languages are en, de"):
        lay_out("knuknfutz", language="xx")
