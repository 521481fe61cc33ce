import os
import subprocess
import sys
from collections import Counter
from itertools import product
from operator import eq
from random import Random

import pytest

from bench import word_hints
from gamenight import Match, check_word, make_bot, rank_topics
from gamenight.games.krazywordz.bots import inventor
from gamenight.games.krazywordz.bots.hints import Hint, hints_for
from gamenight.games.krazywordz.bots.inventor import Coinage, coin, invent
from gamenight.games.krazywordz.bots.players import BOTS, best_assignment
from gamenight.games.krazywordz.bots.respelling import is_sayable
from gamenight.games.krazywordz.bots.stems import Stem, is_fair, stems_for
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.rules.tiles import check_spelling, draw_racks
from gamenight.games.krazywordz.topics.packs import built_in_cues


def play(players, seed, rounds):
    match = Match("krazywordz", list("ABCDEFG"[:players]), {"rounds": rounds})
    rng = Random(seed)
    bots = [make_bot("krazywordz", "normal", seed=seed + seat) for seat in range(players)]
    while waiting := match.waiting_on():
        seat = waiting[0]
        match.apply(match.chance(rng) if seat == "chance" else bots[seat].choose(match.view(seat)))
    return match


def knowing_only(monkeypatch, *cues):
    known = tuple(Hint(cue.lstrip("-"), 4.0, cue.startswith("-")) for cue in cues)
    monkeypatch.setattr(inventor, "hints_for", lambda *_: known)


def assert_fit_to_play(word, topic, rack):
    check_spelling(word, rack)
    assert check_word(word, topic).allowed, (word, topic)
    assert is_decent(word)
    assert is_sayable(word.lower())
    assert len(word) >= 3


@pytest.mark.parametrize("players", [3, 7])
def test_bots_finish_a_game(players):
    assert play(players, seed=1, rounds=2).summary()["finished"]


def test_a_topic_gets_a_legal_word_that_usually_points_to_it():
    rng = Random(1)
    right = 0
    topics = list(built_in_cues())[::5]
    for topic in topics:
        rack = draw_racks(1, rng)[0]
        word = invent(topic, rack, rng)
        assert_fit_to_play(word, topic, rack)
        others = rng.sample([other for other in topics if other != topic], 5)
        right += rank_topics(word, [*others, topic])[0] == 5
    assert right / len(topics) > 0.55


@pytest.mark.parametrize("rack", ["QXZZJVUUU", "HHWYQXIII", "LLLMMMAAA", "FCKSHTUIA", "NGGRRSIEA"])
@pytest.mark.parametrize("topic", ["a robot's swear word", "Uncle Zed's xylograph", "日本", "?"])
def test_any_rack_and_any_topic_get_a_word(rack, topic):
    assert_fit_to_play(invent(topic, rack, Random(1)), topic, rack)


def test_a_rude_idea_is_passed_over(monkeypatch):
    monkeypatch.setattr(inventor, "stems_for", lambda *_: [Stem("shit", "shit", 4.0, True)])
    assert not any("SHIT" in invent("a mess", "SHTLMNIOA", Random(seed)) for seed in range(10))


def test_cards_are_assigned_jointly():
    assert best_assignment([[5, 4, 0], [5, 0, 1]]) == (1, 0)


def test_each_level_guesses_better_than_the_last_but_none_reads_bots_always():
    rng = Random(1)
    right = dict.fromkeys(BOTS, 0)
    for seed in range(30):
        match = Match("krazywordz", list("ABCD"), {"rounds": 1})
        match.apply(match.chance(rng))
        for seat in range(4):
            match.apply(make_bot("krazywordz", "easy", seed=seed).choose(match.view(seat)))
        match.apply(match.chance(rng))
        truths = [match.view(seat)["secrets"]["number"] for seat in range(4)]
        for level, seat in product(BOTS, range(4)):
            guess = make_bot("krazywordz", level, seed=rng.getrandbits(32)).choose(match.view(seat))
            right[level] += sum(map(eq, guess["numbers"], truths)) / (30 * 4 * 3)
    assert list(right) == ["easy", "normal", "expert"]
    assert 0.2 < right["easy"] < right["normal"] < right["expert"] < 0.62


def test_a_bot_knows_its_own_kind_of_word(monkeypatch):
    knowing_only(monkeypatch, "snow")
    assert inventor.could_have_invented(invent("winter", "SNWLTRAOI", Random(1)), "winter")
    assert not inventor.could_have_invented("SNOWGRUB", "winter")


def dealt_ideas(rng):
    for topic in list(built_in_cues())[::7]:
        tiles, hints = draw_racks(1, rng)[0].lower(), hints_for(topic)
        stems = [stem for stem in stems_for(hints, tiles) if is_fair(stem, topic)]
        yield topic, inventor._ideas(topic, hints, tiles, stems, [], "en")


def test_ideas_come_in_the_order_that_sounding_them_all_out_would_give(monkeypatch):
    monkeypatch.setattr(inventor, "_WHIM", 0.0)
    for _, ideas in dealt_ideas(Random(1)):
        appeals = [
            inventor._appeal(word, ideas[word], "en") for word in inventor._best_first(ideas, Random(1), "en")
        ]
        assert appeals == sorted((inventor._appeal(*item, "en") for item in ideas.items()), reverse=True)


def test_leaving_out_stems_that_a_word_cannot_hold_loses_no_word(monkeypatch):
    words = [(word, topic) for topic, ideas in dealt_ideas(Random(2)) for word in list(ideas)[::5]]
    known = [inventor.could_have_invented(*pair) for pair in words]
    assert sum(known) > 100
    monkeypatch.setattr(inventor, "_may_hold", lambda *_: True)
    inventor._is_among_ideas.cache_clear()
    assert [inventor.could_have_invented(*pair) for pair in words] == known


@pytest.mark.parametrize(
    ("cues", "rack", "words"),
    [
        (["pot", "twig"], "PTWGXJOIU", {"POTWIG"}),
        (["frog", "-saur"], "FRGSRXOAU", {"FROGSAUR"}),
        (["coin", "-eum"], "CNMXQOIEU", {"COINEUM"}),
        (["click", "buzz"], "KLKBZXIUU", {"KLIK BUZ", "BUZ KLIK"}),
    ],
    ids=["blend", "ending", "Latin ending", "two words"],
)
def test_ways_of_inventing(monkeypatch, cues, rack, words):
    knowing_only(monkeypatch, *cues)
    assert words & {invent("a thing", rack, Random(seed)) for seed in range(5)}


@pytest.mark.parametrize(
    ("language", "cues", "rack", "word", "parts"),
    [
        ("en", ["pot", "twig"], "PTWGXJOIU", "POTWIG", ("pot", "twig")),
        ("en", ["frog", "-saur"], "FRGZRXOAU", "FROGZAUR", ("frog", "-saur")),
        ("en", ["fluff"], "MCFLFQUUU", "MCFLUF", ("mc-", "fluff")),
        ("en", ["ketchup"], "KCHPQQEUU", "KECHUP", ("ketchup",)),
        ("de", ["käse", "mief"], "KSMFAEIE", "MIFKAESE", ("mief", "käse")),
        ("en", [], "HHHHHHEEE", "HEHEHE", ()),
    ],
    ids=["blend", "ending", "name", "respelling", "accent", "babble"],
)
def test_a_coinage_names_the_parts_that_it_was_made_from(monkeypatch, language, cues, rack, word, parts):
    knowing_only(monkeypatch, *cues)
    assert Coinage(word, parts) in {coin("a thing", rack, Random(seed), language) for seed in range(5)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_few_words_are_bare_respellings(language):
    coinages = [
        coin(topic, rack, Random(seed), language) for topic, rack, seed in word_hints.deal(1, language)
    ]
    kinds = Counter(map(word_hints.kind, coinages))
    assert kinds["a bare respelling"] < 15
    assert kinds["a blend"] + kinds["a cue and an affix"] > 40


def test_the_judged_words_are_those_that_a_bot_plays():
    """If this fails, the figures on hints are stale: judge `bench/word_hints.py --blind` again."""
    dealt = word_hints.deal(word_hints.JUDGED_SEED)
    played = {(topic, invent(topic, rack, Random(seed))) for topic, rack, seed in dealt}
    assert len(played & word_hints.judgements().keys()) >= 90


def test_a_cue_that_imitates_the_topic_is_not_built_on(monkeypatch):
    knowing_only(monkeypatch, "film")
    assert "film" in coin("a thing", "FLMTRNIOA", Random(1)).parts
    assert "film" not in coin("a scary movie", "FLMTRNIOA", Random(1)).parts


@pytest.mark.parametrize(
    ("rack", "rude", "mild"), [("MRNZXJOOA", "moron", "manor"), ("LSRZXJOEU", "loser", "louse")]
)
def test_a_bot_builds_on_no_cue_that_the_family_filter_would_refuse(monkeypatch, rack, rude, mild):
    for cue in (rude, mild):
        knowing_only(monkeypatch, cue)
        assert (cue in coin("a thing", rack, Random(1)).parts) == (cue == mild)


def test_a_bot_explains_only_the_word_that_it_has_just_chosen():
    match, rng = Match("krazywordz", ["A", "B", "C"]), Random(1)
    match.apply(match.chance(rng))
    for seat in range(3):
        bot, secrets = make_bot("krazywordz", "normal", seed=seat), match.view(seat)["secrets"]
        assert bot.explain() == []
        match.apply(entry := bot.choose(match.view(seat)))
        coinage = coin(secrets["topic"], secrets["rack"], Random(seat))
        assert entry == {"by": seat, "type": "word", "word": coinage.word}
        assert bot.explain() == list(coinage.parts) != []
    match.apply(match.chance(rng))
    bot.choose(match.view(2))
    assert bot.explain() == []


def test_a_bot_with_nothing_to_decide_says_so():
    match = Match("krazywordz", ["A", "B", "C"])
    bot, rng = make_bot("krazywordz", "normal", seed=1), Random(1)

    def assert_idle(seat):
        with pytest.raises(ValueError, match="nothing to decide"):
            bot.choose(match.view(seat))

    assert_idle(0)
    match.apply(match.chance(rng))
    assert_idle(None)
    for seat in range(3):
        match.apply(bot.choose(match.view(seat)))
        assert_idle(seat)
    match.apply(match.chance(rng))
    for seat in range(3):
        match.apply(bot.choose(match.view(seat)))
    assert_idle(1)
    assert bot.choose(match.view(0)) == {"by": 0, "type": "reveal"}


def test_a_seed_gives_the_same_game_in_another_process():
    script = f"import runpy; print(ascii(runpy.run_path({__file__!r})['play'](4, 1, 3).record()))"
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
        assert output.strip() == ascii(play(4, 1, 3).record())
