"""Prints a bot's unselected words, and how a model judged them. docs/word-bots.md explains the figures.

python bench/word_hints.py [--language L] [--seed S] [--themed] [--blind]
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from gamenight.games.krazywordz.bots.inventor import Coinage, coin
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.rules.tiles import draw_racks
from gamenight.games.krazywordz.topics.packs import pack_topics

JUDGED = Path(__file__).resolve().parents[1] / "tests/words/judged_bot_words.tsv"
JUDGED_SEED = 200
SIZE = 100
USUAL = ("plain", "classic")
THEMED = ("everyday", "fantasy", "food", "holidays", "kids", "space")
PEERS = {"model": "a language model, same racks", "swapped": "words for other topics"}


def deal(seed: int, language: str = "en", packs: Sequence[str] = USUAL) -> Iterator[tuple[str, str, int]]:
    """Topics, each with a rack and a seed of its own, so that one changed word changes no other."""
    rng = Random(seed)
    for topic in rng.sample([topic for pack in packs for topic in pack_topics(pack, language)], SIZE):
        yield topic, draw_racks(1, rng, language)[0], rng.getrandbits(32)


def kind(coinage: Coinage) -> str:
    """How the bot says that it made the word."""
    cues = sum(part.isalpha() for part in coinage.parts)
    if cues == 1:
        return "a cue and an affix" if len(coinage.parts) > 1 else "a bare respelling"
    return "a blend" if cues else "no cue"


def judgements(maker: str = "bot") -> dict[tuple[str, str], dict[str, str]]:
    rows = csv.DictReader(JUDGED.read_text("utf-8").splitlines(), delimiter="\t")
    return {(row["topic"], row["word"]): row for row in rows if row["maker"] == maker}


def report(seed: int, language: str, packs: Sequence[str], blind: bool) -> None:
    judged = {} if blind else judgements()
    shares: Counter[str] = Counter()
    for topic, rack, word_seed in deal(seed, language, packs):
        coinage = coin(topic, rack, Random(word_seed), language)
        if blind:
            print(f"{coinage.word:<11} {topic}")
            continue
        row = judged.get((topic, coinage.word))
        hint = row["hint"] if row else ""
        print(f"{rack}  {coinage.word:<11} {hint:<6} {' + '.join(coinage.parts):<22} {topic}")
        shares[f"made as: {kind(coinage)}"] += 1
        shares[f"model-judged hint: {hint}" if row else "not judged"] += 1
        if row and row["bare"] == "yes":
            shares["model-judged to look like a bare misspelling"] += 1
    for name, count in sorted(shares.items()):
        print(f"  {name:<48}{count / SIZE:5.0%}")
    if (seed, language, packs, blind) == (JUDGED_SEED, "en", USUAL, False):
        for maker, name in PEERS.items():
            hints = Counter(row["hint"] for row in judgements(maker).values())
            for hint, count in sorted(hints.items()):
                print(f"  {f'{name}: {hint}':<48}{count / hints.total():5.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--seed", type=int, default=JUDGED_SEED, help="choose another while tuning")
    parser.add_argument("--themed", action="store_true", help="the packs other than plain and classic")
    parser.add_argument("--blind", action="store_true", help="only each word and its topic, for a judge")
    arguments = parser.parse_args()
    report(arguments.seed, arguments.language, THEMED if arguments.themed else USUAL, arguments.blind)


if __name__ == "__main__":
    main()
