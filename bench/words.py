"""Prints the marks of the Krazy Wordz referee and bot. docs/referee.md explains each.

python bench/words.py [--half tune] [--misses] [--samples N] [--seed S]
"""

import argparse
import csv
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

from gamenight import IllegalMove, Match, check_word, make_bot, rank_topics
from gamenight.games.krazywordz.imitation import find_imitation
from gamenight.games.krazywordz.inventor import invent
from gamenight.games.krazywordz.tiles import draw_racks
from gamenight.games.krazywordz.topics import pack_topics

WORDS = Path(__file__).resolve().parents[1] / "tests" / "words"
LINE_UPS = 20
T = TypeVar("T")
Row = dict[str, str]


def read(name: str, half: str | None = None) -> list[Row]:
    with (WORDS / name).open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if half is None or row["half"] == half]


def mark(name: str, results: Sequence[bool]) -> None:
    print(f"  {name:<54}{sum(results) / len(results):7.2%}  ({sum(results):,} of {len(results):,})")


def timing(name: str, seconds: Sequence[float]) -> None:
    ms = sorted(1000 * second for second in seconds)
    print(f"  {name:<54}median {median(ms):.2f} ms, 99% {ms[len(ms) * 99 // 100]:.2f}, most {ms[-1]:.2f}")


def timed(call: Callable[[], T], seconds: list[float]) -> T:
    start = time.perf_counter()
    result = call()
    seconds.append(time.perf_counter() - start)
    return result


def random_word(rng: Random) -> str:
    """Four to seven tiles of a dealt rack, as alternating consonants and vowels or in any order."""
    rack = draw_racks(1, rng)[0]
    if rng.random() < 0.5:
        return "".join(rng.sample(rack, rng.randint(4, 7)))
    return "".join(rack[at] for at in (0, 6, 1, 7, 2, 8, 3))[: rng.randint(4, 7)]


def referee(halves: Sequence[str], misses: bool, rng: Random) -> None:
    print("Referee")
    first: list[float] = []
    timed(partial(check_word, "ZORP", "a big fish"), first)
    print(f"  {'first check, which loads the data':<54}{first[0] * 1000:.0f} ms")
    sets = {f"imitations refused, {half} half": read("fresh_imitations.tsv", half) for half in halves}
    for name, rows in (sets | {"imitations refused, starter set": read("imitations.tsv")}).items():
        refused = [not check_word(row["word"], row["topic"]).allowed for row in rows]
        mark(name, refused)
        for row, caught in zip(rows, refused, strict=True):
            if misses and not caught:
                print(f"    missed {row['word']} for {row['topic']}")

    topics = pack_topics("classic")
    made_up = [row["word"] for row in read("rack_words.tsv") + read("guessing.tsv")]
    tiles = [(random_word(rng), rng.choice(topics)) for _ in range(10_000)]
    strangers = [(rng.choice(made_up).replace(" ", ""), rng.choice(topics)) for _ in range(10_000)]
    seconds: list[float] = []
    for word, topic in tiles:
        timed(partial(check_word, word, topic), seconds)
    for name, pairs in (("random tiles", tiles), ("invented words", strangers)):
        flagged = [find_imitation(word.lower(), topic) is not None for word, topic in pairs]
        mark(f"{name} flagged against a random topic", flagged)
    timing("a check", seconds)


def top_picks(rows: Sequence[Row], pool: Sequence[str], rng: Random) -> list[bool]:
    results = []
    for row in rows:
        others = [topic for topic in pool if topic != row["topic"]]
        for _ in range(LINE_UPS):
            topics = [row["topic"], *rng.sample(others, 5)]
            rng.shuffle(topics)
            results.append(topics[rank_topics(row["word"], topics)[0]] == row["topic"])
    return results


def guesser(halves: Sequence[str], rng: Random) -> None:
    print("rank_topics: top pick among six (chance is 16.67%)")
    for half in halves:
        rows = [row for row in read("rack_words.tsv", half) if check_word(row["word"], row["topic"]).allowed]
        mark(f"{len(rows)} legal rack-made words, {half} half", top_picks(rows, pack_topics("classic"), rng))
    if "unseen" in halves:
        rows = read("guessing.tsv")
        pool = sorted({row["topic"] for row in rows})
        mark(f"{len(rows)} freely spelled words, topics outside the pack", top_picks(rows, pool, rng))


def tables(halves: Sequence[str], rng: Random) -> None:
    """Rounds for four in which seat 0 plays a rack-made word from the set, and bots do all the rest."""
    print("Normal bot at a table of four: right guesses (chance is 20%)")
    seconds: dict[str, list[float]] = {"word": [], "guess": [], "reveal": []}
    of_bots, flawless = [], []
    for half in halves:
        of_the_set = []
        for row in read("rack_words.tsv", half):
            if not check_word(row["word"], row["topic"]).allowed:
                continue
            match = _dealt(row, rng)
            bots = [make_bot("krazywordz", "normal", seed=rng.getrandbits(32)) for _ in range(4)]
            while waiting := match.waiting_on():
                if isinstance(seat := waiting[0], str):
                    match.apply(match.chance(rng))
                else:
                    view = match.view(seat)
                    match.apply(timed(partial(bots[seat].choose, view), seconds[view["phase"]]))
            end = match.view(None)
            for word in end["revealed"]:
                right = [seat in word["right"] for seat in range(1, 4) if seat != word["maker"]]
                if word["maker"] == 0:
                    of_the_set += right
                else:
                    of_bots += right
                    flawless.append(rank_topics(word["word"], end["topics"])[0] + 1 == word["number"])
        mark(f"on rack-made words, {half} half", of_the_set)
    mark("on other bots' words", of_bots)
    mark("rank_topics on the same bots' words, for comparison", flawless)
    timing("inventing", seconds["word"])
    timing("guessing", seconds["guess"])


def _dealt(row: Row, rng: Random) -> Match:
    """A one-round match in which seat 0 has handed in the row's word."""
    while True:
        match = Match("krazywordz", ["A", "B", "C", "D"], {"rounds": 1})
        deal = match.chance(rng)
        deal["topics"][0], deal["racks"][0] = row["topic"], row["rack"]
        try:
            match.apply(deal)
        except IllegalMove:
            continue  # Another seat drew the same topic or tiles.
        match.apply({"by": 0, "type": "word", "word": row["word"]})
        return match


def samples(count: int, rng: Random) -> None:
    for topic in rng.choices(pack_topics("classic"), k=count):
        rack = draw_racks(1, rng)[0]
        print(f"{rack}  {invent(topic, rack, rng):<10} {topic}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=["tune"], help="leave the unseen words out, while tuning")
    parser.add_argument("--misses", action="store_true", help="list the imitations that got through")
    parser.add_argument("--samples", type=int, metavar="N", help="only print N unselected words of the bot's")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.samples:
        samples(arguments.samples, Random(arguments.seed))
        return
    halves = [arguments.half] if arguments.half else ["tune", "unseen"]
    referee(halves, arguments.misses, Random(arguments.seed))
    guesser(halves, Random(arguments.seed))
    tables(halves, Random(arguments.seed))


if __name__ == "__main__":
    main()
