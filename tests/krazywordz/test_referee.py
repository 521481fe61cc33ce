import csv
from pathlib import Path
from random import Random

import pytest

from gamenight import check_word
from gamenight.games.krazywordz.referee.imitation import find_imitation
from gamenight.games.krazywordz.rules.tiles import draw_racks
from gamenight.games.krazywordz.topics.packs import pack_topics

WORDS = Path(__file__).parents[1] / "words"

RULEBOOK = [
    ("Science Fiction Character", ["ABEVAN", "PRINSS L"], ["SOLO", "LUKE"]),
    ("scary movie title", ["SKREEM", "GRMLIN", "SKREACH", "SHIVR"], ["MUVY", "SKARY", "SCARI VILM", "VILM"]),
    ("TV game show", ["MLLYON", "JOPDY", "W O F", "PRC RGT"], ["DV", "TIFI", "GEM SHAW"]),
    ("something to inflate", ["NOMMEL"], []),
]


@pytest.mark.parametrize(("topic", "allowed", "refused"), RULEBOOK)
def test_the_rulebooks_verdicts(topic, allowed, refused):
    assert [word for word in allowed + refused if check_word(word, topic).allowed] == allowed


@pytest.mark.parametrize(
    "word",
    [
        "table",
        "Jumped",
        "COLOUR",
        "COLOR",
        "PARIS",
        "CAFE",
        "DONT",
        "YODA",
        "PIKACHU",
        "VLOGS",
        "GEESE",
        "TRAVELLED",
        "TRAVELED",
        "REALISE",
        "ORGANIZING",
        "LEGO",
        "EMOJIS",
        "UNBOXING",
        "HOGWARTS",
        "FAJITAS",
    ],
)
def test_real_words_and_names_are_refused(word):
    assert check_word(word, "a small boat").reason == f"{word.upper()} is a real word or name."


@pytest.mark.parametrize(
    ("word", "topic", "reason"),
    [
        ("ZORP TABLE", "a small boat", "TABLE is a real word or name."),
        ("TAB LE", "a small boat", "TAB is a real word or name."),
        ("ZORP IT", "a small boat", "IT is a real word or name."),
        ("QUESO", "a cheese", 'QUESO is another word for "cheese" in your topic.'),
        ("ZORBLAX", "our cat Zorblax", "ZORBLAX is in your topic."),
        ("T A B L E", "a small boat", "Without its spaces, T A B L E is a real word or name."),
        ("SKARY", "scary movie title", 'SKARY sounds like "scary" in your topic.'),
        ("SK RY", "scary movie title", 'Without its spaces, SK RY sounds like "scary" in your topic.'),
        ("  zorp \t muvy ", "SCARY MOVIES!", 'MUVY sounds like "movies" in your topic.'),
        ("KOWCH", "a sofa", 'KOWCH sounds like "couch", another word for "sofa" in your topic.'),
        ("ELEF", "a hat for elephants", 'ELEF is short for "elephants" in your topic.'),
        ("MTN", "a mountain", 'MTN is short for "mountain" in your topic.'),
        ("SCIFI", "science fiction", 'SCIFI is short for "science fiction" in your topic.'),
        ("HMB", "a heavy metal band", 'HMB gives the initials of "heavy metal band" in your topic.'),
        ("FROGZILA", "a frog’s song", 'FROGZILA is built on "frog" in your topic.'),
        ("KREM", "Crème brûlée", 'KREM sounds like "crème" in your topic.'),
        ("SEVN", "the 7 seas", 'SEVN sounds like "seven" in your topic.'),
        ("DORTA", "my daughter", 'DORTA sounds like "daughter" in your topic.'),
        ("JAYL", "a prison", 'JAYL sounds like "jail", another word for "prison" in your topic.'),
        ("YOOEFO", "a UFO", 'YOOEFO sounds like "ufo" in your topic.'),
    ],
)
def test_a_refusal_says_why(word, topic, reason):
    verdict = check_word(word, topic)
    assert (verdict.allowed, verdict.reason, verdict.phrase.english) == (False, reason, reason)


@pytest.mark.parametrize("word", ["LA SUDZA", "AC DSH", "ZN", "ELVA", "ORIN", "SHAULA"])
def test_symbols_and_rare_names_are_not_real_words(word):
    assert check_word(word, "a small boat").allowed


@pytest.mark.parametrize("word", ["A", "I", "S", "ZORP A", "I ZORP"])
def test_single_letters_are_exempt(word):
    assert check_word(word, "a scary movie").allowed


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("", "at least one letter"),
        (" \n ", "at least one letter"),
        ("ZORP1", "A to Z"),
        ("ZÖRP", "A to Z"),
        ("ZORß", "A to Z"),
        ("\ud800", "A to Z"),
        pytest.param("ZO" * 500_000, "too long", id="long"),
        pytest.param("Z " * 500_000, "too long", id="many pieces"),
    ],
)
def test_what_is_no_word_is_refused(word, hint):
    verdict = check_word(word, "a cheese")
    assert not verdict.allowed
    assert hint in verdict.reason


@pytest.mark.parametrize(
    "topic", ["", "?!", "日本の映画", "the", "\x00\ud800", "la " * 300_000, "a" * 300_000], ids=range(7)
)
def test_any_topic_text_will_do(topic):
    assert check_word("ZORPIX", topic).allowed


def test_nine_in_ten_imitations_are_caught():
    rows = []
    for name in ("imitations.tsv", "fresh_imitations.tsv", "hard_imitations.tsv"):
        lines = (WORDS / name).read_text(encoding="utf-8").splitlines()
        rows += [row for row in csv.DictReader(lines, delimiter="\t") if row.get("half") != "unseen"]
    caught = [row for row in rows if not check_word(row["word"], row["topic"]).allowed]
    assert len(caught) / len(rows) >= 0.9


def test_innocent_words_are_seldom_taken_for_imitations():
    rng = Random(1)
    words = ["".join(rng.sample(draw_racks(1, rng)[0], rng.randint(4, 7))).lower() for _ in range(3000)]
    flagged = [word for word in words if find_imitation(word, rng.choice(pack_topics("classic")))]
    assert len(flagged) / len(words) < 0.005
