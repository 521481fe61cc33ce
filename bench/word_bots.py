"""Prints the CPU time of a round of five Krazy Wordz bots. docs/word-bots.md explains each figure.

python bench/word_bots.py [--against CHECKOUT] [--rounds N] [--repeats N] [--level LEVEL] [--language L]
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

# Only public names, so that any release can be measured.
from gamenight import Match, make_bot

ROOT = Path(__file__).resolve().parents[1]
PLAYERS = list("ABCDE")
TOPICS_A_ROUND = 6


class Turn(NamedTuple):
    view: dict[str, Any]
    seed: int


def new_match(language: str, **options: int) -> Match:
    # An older release has no such option.
    return Match("krazywordz", PLAYERS, options | ({} if language == "en" else {"language": language}))


def deal_topics(count: int, rng: Random, language: str) -> list[str]:
    """Different topics of the default pack."""
    topics: dict[str, None] = {}
    while len(topics) < count:
        topics |= dict.fromkeys(new_match(language).chance(rng)["topics"])
    return list(topics)[:count]


def own_topics() -> list[str]:
    lines = (ROOT / "tests/words/own_topics.tsv").read_text("utf-8").splitlines()
    return sorted({row["topic"] for row in csv.DictReader(lines, delimiter="\t")})


def play_rounds(topics: list[str], level: str, rng: Random, language: str = "en") -> list[list[Turn]]:
    """The turns of as many rounds as the topics fill, each topic being used once."""
    topics, rounds = rng.sample(topics, len(topics)), []
    while len(topics) >= TOPICS_A_ROUND:
        match, turns = new_match(language, rounds=1), []
        shown = [topics.pop() for _ in range(TOPICS_A_ROUND)]
        while waiting := match.waiting_on():
            if waiting[0] == "chance":
                entry = match.chance(rng)
                entry["topics"] = shown[: len(entry["topics"])]
            else:
                turns.append(Turn(match.view(waiting[0]), rng.getrandbits(32)))
                entry = make_bot("krazywordz", level, turns[-1].seed).choose(turns[-1].view)
            match.apply(entry)
        rounds.append(turns)
    return rounds


def plan(rounds: int, level: str, language: str = "en") -> dict[str, list[list[Turn]]]:
    """Each case's rounds, in the order in which one process plays them."""
    rng = Random(1)
    topics = deal_topics((rounds + 1) * TOPICS_A_ROUND, rng, language)
    first, topics = topics[:TOPICS_A_ROUND], topics[TOPICS_A_ROUND:]
    [opening] = play_rounds(first, level, rng, language)
    cases = {
        "a new process's first move": [opening[:1]],
        "the rest of its first round": [opening[1:]],
        "a round on topics that it has not seen": play_rounds(topics, level, rng, language),
        "a round on topics that it has seen": play_rounds(topics, level, rng, language),
        # One seat from each of five tables, so that no bot can reuse another's work.
        "the same, with each bot in another process": [
            [turn for seat, turns in enumerate(tables) for turn in turns if turn.view["seat"] == seat]
            for tables in zip(*(play_rounds(topics, level, rng, language) for _ in PLAYERS), strict=True)
        ],
    }
    if language == "en":
        cases["a round on own topics, without the model"] = play_rounds(own_topics(), level, rng)
    return cases


def serve(level: str) -> None:
    """Answers each line of turns with their CPU time and the moves chosen."""
    for line in sys.stdin:
        turns = json.loads(line)
        start = time.process_time()
        moves = [make_bot("krazywordz", level, seed).choose(view) for view, seed in turns]
        print(json.dumps([time.process_time() - start, moves]), flush=True)


def start(checkout: Path, level: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, __file__, "--serve", "--level", level],
        env=os.environ | {"PYTHONPATH": str(checkout / "src"), "GAMENIGHT_MODEL": "off"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process: subprocess.Popen[str], turns: list[Turn]) -> Any:
    print(json.dumps(turns), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def compare(checkouts: list[Path], rounds: int, repeats: int, level: str, language: str = "en") -> None:
    cases = plan(rounds, level, language)
    seconds: dict[str, list[list[float]]] = {name: [[] for _ in checkouts] for name in cases}
    alike: list[bool] = []
    for _ in range(repeats):
        processes = [start(checkout, level) for checkout in checkouts]
        alike = []
        for name, case in cases.items():
            # The checkouts take turns round by round, so that a busy machine slows both alike.
            answers = [[ask(process, turns) for process in processes] for turns in case]
            for column, figures in enumerate(seconds[name]):
                figures.append(mean(answer[column][0] for answer in answers))
            alike += [a == b for answer in answers for a, b in zip(answer[0][1], answer[-1][1], strict=True)]
        for process in processes:
            process.communicate()

    against = len(checkouts) > 1
    print(f"{f'CPU ms, {level} bots':<46}{'this':>8}" + f"{'other':>8}{'ratio':>8}" * against)
    for name, columns in seconds.items():
        ms = [1000 * median(figures) for figures in columns]
        print(f"{name:<46}{ms[0]:8.1f}" + f"{ms[-1]:8.1f}{ms[-1] / ms[0]:7.1f}×" * against)
    if against:
        print(f"The two chose the same in {sum(alike):,} of {len(alike):,} moves.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout to measure too")
    parser.add_argument("--rounds", type=int, choices=range(1, 41), default=30, metavar="N", help="up to 40")
    parser.add_argument("--repeats", type=int, default=3, metavar="N")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--language", default="en", metavar="L")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "src/gamenight").is_dir():
        parser.error(f"{arguments.against} is not a checkout of gamenight")
    if arguments.serve:
        serve(arguments.level)
    else:
        checkouts = [ROOT, arguments.against] if arguments.against else [ROOT]
        compare(checkouts, arguments.rounds, arguments.repeats, arguments.level, arguments.language)


if __name__ == "__main__":
    main()
