"""Prints the marks of the Krazy Wordz referee and bots.

docs/referee.md and docs/word-bots.md explain each.

python bench/words.py [PART ...] [--language L] [--half tune] [--misses] [--samples N] [--seed S]
"""

import argparse
import csv
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar
from unittest import mock

from gamenight import IllegalMove, Match, check_word, make_bot, rank_topics
from gamenight.games.krazywordz.bots import associations, cue_lists, model_loader
from gamenight.games.krazywordz.bots.inventor import invent
from gamenight.games.krazywordz.bots.players import BOTS
from gamenight.games.krazywordz.bots.respelling import is_sayable
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.rules.tiles import draw_racks
from gamenight.games.krazywordz.topics.packs import PACKS, built_in_cues, pack_topics
from gamenight.models.fetching import load_here

ROOT = Path(__file__).resolve().parents[1]
WORDS = ROOT / "tests" / "words"
PLAIN_RACK_WORDS = {"tune": "plain_rack_words", "unseen": "fresh_rack_words"}
LINE_UPS = 20
TABLES = 2
T = TypeVar("T")
Row = dict[str, str]


def read(*names: str, half: str | None = None) -> list[Row]:
    """The rows of these sets. A set without halves counts as tuned on."""
    rows: list[Row] = []
    for name in names:
        rows += csv.DictReader((WORDS / f"{name}.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return [row for row in rows if half in (None, row.get("half", "tune"))]


def rack_words(half: str) -> list[Row]:
    rows = read("rack_words", half=half)
    return [row for row in rows if check_word(row["word"], row["topic"]).allowed]


def plain_words(language: str, half: str) -> list[Row]:
    """Freely spelled words that the referee allows, each with its topic in this language."""
    if not (WORDS / language / "guessing.tsv").exists():
        return []
    texts = dict(zip(pack_topics("plain"), pack_topics("plain", language), strict=True))
    rows = [row | {"topic": texts[row["topic"]]} for row in read(f"{language}/guessing", half=half)]
    return [row for row in rows if check_word(row["word"], row["topic"], language).allowed]


def mark(name: str, results: Sequence[bool]) -> None:
    if results:
        print(f"  {name:<54}{sum(results) / len(results):7.2%}  ({sum(results):,} of {len(results):,})")


def timing(name: str, seconds: Sequence[float]) -> None:
    ms = sorted(1000 * second for second in seconds)
    print(f"  {name:<54}median {median(ms):.2f} ms, 99% {ms[len(ms) * 99 // 100]:.2f}, most {ms[-1]:.2f}")


def timed(call: Callable[[], T], seconds: list[float]) -> T:
    start = time.perf_counter()
    result = call()
    seconds.append(time.perf_counter() - start)
    return result


def top_picks(rows: Sequence[Row], pool: Sequence[str], rng: Random, language: str = "en") -> list[bool]:
    results = []
    for row in rows:
        others = [topic for topic in pool if topic != row["topic"]]
        for _ in range(LINE_UPS):
            topics = [row["topic"], *rng.sample(others, 5)]
            rng.shuffle(topics)
            results.append(topics[rank_topics(row["word"], topics, language)[0]] == row["topic"])
    return results


@contextmanager
def as_own_topics(pack: str) -> Iterator[None]:
    """Hides a pack from the bots, who then meet its topics as a player's own, without the model."""

    def forget() -> None:
        for cached in [built_in_cues, *vars(associations).values(), *vars(cue_lists).values()]:
            getattr(cached, "cache_clear", lambda: None)()

    with mock.patch.dict(PACKS), no_model():
        del PACKS[pack]
        forget()
        yield
    forget()


@contextmanager
def no_model() -> Iterator[None]:
    with mock.patch.dict(os.environ, GAMENIGHT_MODEL="off"), mock.patch.object(model_loader, "_loaded", None):
        yield


def guesser(language: str, halves: Sequence[str], rng: Random) -> None:
    print(f"rank_topics, {language}: top pick among six (chance is 16.67%)")
    plain = pack_topics("plain", language)
    for half in halves:
        # A seed for each half, so that leaving one out does not change the other.
        rows, seed = plain_words(language, half), rng.random()
        name = f"{len(rows)} free words, plain topics, {half}"
        mark(name, top_picks(rows, plain, Random(seed), language))
        with as_own_topics("plain"):
            mark(f"{name}, as own topics", top_picks(rows, plain, Random(seed), language))
    if language == "en":
        _english_sets(halves, rng)


def _english_sets(halves: Sequence[str], rng: Random) -> None:
    for half in halves:
        rows = rack_words(half)
        mark(f"{len(rows)} rack-made words, {half}", top_picks(rows, list(built_in_cues()), rng))
    for half in halves:
        rows, plain = read(PLAIN_RACK_WORDS[half]), pack_topics("plain")
        # A generator of their own, so that the other sets keep their line-ups.
        mark(f"{len(rows)} rack-made words, plain topics, {half}", top_picks(rows, plain, Random(0)))
    sets = {f"unusual topics, {half}": read("own_topics", half=half) for half in halves}
    for name, rows in (sets | {"usual topics, tune": read("guessing")}).items():
        pool, seed = sorted({row["topic"] for row in rows}), rng.random()
        with no_model():
            mark(f"{len(rows)} free words, {name}, no model", top_picks(rows, pool, Random(seed)))
        if has_model():
            mark(f"{len(rows)} free words, {name}, model", top_picks(rows, pool, Random(seed)))


def has_model() -> bool:
    if not (loaded := load_here(model_loader.WORD_MODEL)):
        print("  The model is unavailable, so a figure is left out.")
    return loaded


def inventor(language: str, halves: Sequence[str], rng: Random) -> None:
    print(f"A bot's words for the plain topics, {language}")
    plain, rows = pack_topics("plain", language), []
    for topic in plain:
        rows.append({"topic": topic, "word": invent(topic, draw_racks(1, rng, language)[0], rng, language)})
    fit = [
        len(word) > 2
        and is_sayable(word.lower(), language)
        and is_decent(word, language)
        and check_word(word, topic, language).allowed
        for topic, word in map(dict.values, rows)
    ]
    mark("legal, decent and sayable by the rules in the data", fit)
    mark("top pick of rank_topics among six", top_picks(rows, plain, rng, language))


def levels(language: str, halves: Sequence[str], rng: Random) -> None:
    """Rounds for four, at which every level guesses. In English, seat 0 plays a rack-made word."""
    print(f"Bots at a table of four, {language}: right guesses (chance is 20%), {halves[-1]}")
    right: dict[str, list[bool]] = defaultdict(list)
    for row in (rack_words(halves[-1]) if language == "en" else [None] * 100) * TABLES:
        match = _dealt(row, language, rng)
        for seat in match.waiting_on():
            match.apply(make_bot("krazywordz", "normal", seed=rng.getrandbits(32)).choose(match.view(seat)))
        match.apply(match.chance(rng))
        views = [match.view(seat) for seat in range(4)]
        truths = [view["secrets"]["number"] for view in views]
        for level in BOTS:
            for seat in (1, 2, 3):
                numbers = make_bot("krazywordz", level, seed=rng.getrandbits(32)).choose(views[seat])[
                    "numbers"
                ]
                right[f"{level} on written words"] += [numbers[0] == truths[0]] if row else []
                right[f"{level} on bots' words"] += [numbers[at] == truths[at] for at in {1, 2, 3} - {seat}]
    for name, results in right.items():
        mark(name, results)


def moves(language: str, halves: Sequence[str], rng: Random) -> None:
    print(f"An expert's move at a table of seven, {language}")
    _time_moves("built-in topics", list(built_in_cues(language)), rng, language)
    if language == "en" and has_model():
        _time_moves("own topics with the model", sorted({row["topic"] for row in read("own_topics")}), rng)


def _time_moves(name: str, pool: Sequence[str], rng: Random, language: str = "en") -> None:
    seconds: dict[str, list[float]] = {"word": [], "guess": []}
    for _ in range(20):
        match = Match("krazywordz", list("ABCDEFG"), {"rounds": 1, "language": language})
        bot, topics = make_bot("krazywordz", "expert", seed=rng.getrandbits(32)), rng.sample(pool, 8)
        match.apply(match.chance(rng) | {"topics": topics[:7]})
        for seat in range(7):
            match.apply(timed(partial(bot.choose, match.view(seat)), seconds["word"]))
        match.apply({"by": "chance", "type": "layout", "topics": topics})
        # Only the first guess is timed, since the others reuse its work.
        timed(partial(bot.choose, match.view(0)), seconds["guess"])
    timing(f"inventing, {name}", seconds["word"])
    timing(f"guessing, {name}", seconds["guess"])


def _dealt(row: Row | None, language: str, rng: Random) -> Match:
    """A one-round match in which seat 0 has handed in the row's word, if there is one."""
    while True:
        match = Match("krazywordz", ["A", "B", "C", "D"], {"rounds": 1, "language": language})
        deal = match.chance(rng)
        if row is None:
            match.apply(deal)
            return match
        deal["topics"][0], deal["racks"][0] = row["topic"], row["rack"]
        try:
            match.apply(deal)
        except IllegalMove:
            continue  # Another seat drew the same topic or tiles.
        match.apply({"by": 0, "type": "word", "word": row["word"]})
        return match


def samples(language: str, count: int, rng: Random) -> None:
    for topic in rng.choices(list(built_in_cues(language)), k=count):
        rack = draw_racks(1, rng, language)[0]
        print(f"{rack}  {invent(topic, rack, rng, language):<11} {topic}")


def referee(language: str, halves: Sequence[str], rng: Random, misses: bool) -> None:
    # Run as a script, this file's folder is on the path, but the package that it is in is not.
    sys.path.append(str(ROOT))
    from bench import word_referee

    word_referee.referee([language], halves, rng, misses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="referee, moves, guesser, inventor or levels; default all"
    )
    parser.add_argument("--language", choices=LANGUAGES, action="append", help="may be repeated; default all")
    parser.add_argument("--half", choices=["tune"], help="leave the unseen words out, while tuning")
    parser.add_argument("--misses", action="store_true", help="list the referee's wrong verdicts")
    parser.add_argument("--samples", type=int, metavar="N", help="only print N unselected words of a bot's")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    languages = arguments.language or LANGUAGES
    if arguments.samples:
        for language in languages:
            samples(language, arguments.samples, Random(arguments.seed))
        return
    # The timed parts come first, before anything is cached.
    parts = {
        "referee": partial(referee, misses=arguments.misses),
        "moves": moves,
        "guesser": guesser,
        "inventor": inventor,
        "levels": levels,
    }
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for name in arguments.parts or parts:
        for language in languages:
            parts[name](
                language, [arguments.half] if arguments.half else ["tune", "unseen"], Random(arguments.seed)
            )


if __name__ == "__main__":
    main()
