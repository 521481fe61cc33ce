"""The referee's marks in each language, which bench/words.py prints. docs/referee.md explains each."""

import csv
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median

from gamenight import check_word
from gamenight.games.krazywordz.referee.decency import is_obscene
from gamenight.games.krazywordz.referee.imitation import find_imitation
from gamenight.games.krazywordz.rules.tiles import draw_racks
from gamenight.games.krazywordz.topics.packs import built_in_cues, versions

WORDS = Path(__file__).resolve().parents[1] / "tests" / "words"
TO_REFUSE = {
    "real_words": "real words",
    "imitations": "imitations",
    "translations": "translations of built-in topics",
    "own_translations": "translations of own topics",
}
# These name a built-in topic by its English text.
KEYED = ("translations", "honest")
EARLIER_ENGLISH = {
    "fresh_imitations": "more imitations",
    "hard_imitations": "imitations of irregular spellings",
}
RANDOM_WORDS = 4000
Row = dict[str, str]


def read(name: str, language: str, half: str | None = None) -> list[Row]:
    """The rows of a set, with each topic as a table of this language has it."""
    file = WORDS / f"{name}.tsv" if name in EARLIER_ENGLISH else WORDS / language / f"{name}.tsv"
    text = file.read_text("utf-8") if file.exists() else ""
    rows = [row for row in csv.DictReader(text.splitlines(), delimiter="\t") if half in (None, row["half"])]
    for row in rows:
        row["topic"] = versions(row["topic"])[language] if name in KEYED else row.get("topic", "")
    return rows


def refusals(rows: Sequence[Row], language: str) -> list[bool]:
    return [not check_word(row["word"], row["topic"], language).allowed for row in rows]


def mark(name: str, results: Sequence[bool]) -> None:
    if results:
        print(f"  {name:<54}{sum(results) / len(results):7.2%}  ({sum(results):,} of {len(results):,})")


def referee(languages: Sequence[str], halves: Sequence[str], rng: Random, misses: bool = False) -> None:
    for language in languages:
        print(f"Referee, {language}")
        first = _seconds("ZORP", "our dog's dinner", language)
        print(f"  {'first check (the very first loads all the data)':<54}{first * 1000:4.0f} ms")
        sets = TO_REFUSE | (EARLIER_ENGLISH if language == "en" else {}) | {"honest": "honest words"}
        for name, title in sets.items():
            for half in halves:
                rows = read(name, language, half)
                refused = refusals(rows, language)
                mark(f"{title} refused, {half}", refused)
                for row, was_refused in zip(rows, refused, strict=True) if misses else ():
                    if was_refused == (name == "honest"):
                        print(
                            f"    {check_word(row['word'], row['topic'], language).reason}  [{row['topic']}]"
                        )
        _by_chance(language, [row["word"] for half in halves for row in read("honest", language, half)], rng)


def _by_chance(language: str, honest: Sequence[str], rng: Random) -> None:
    mark("honest words stopped by the family filter", [is_obscene(word, language) for word in honest])
    topics = rng.sample(list(built_in_cues(language)), 200)
    tiles = [(_random_word(language, rng), rng.choice(topics)) for _ in range(RANDOM_WORDS)]
    ms = sorted(1000 * _seconds(word, topic, language) for word, topic in tiles)
    flagged = [find_imitation(word.lower(), topic, language) is not None for word, topic in tiles]
    mark("random tiles flagged against a random topic", flagged)
    mark("random tiles stopped by the family filter", [is_obscene(word, language) for word, _ in tiles])
    print(
        f"  {'a check':<54}median {median(ms):.2f} ms, 99% {ms[len(ms) * 99 // 100]:.2f}, most {ms[-1]:.2f}"
    )


def _random_word(language: str, rng: Random) -> str:
    """Four to seven tiles of a dealt rack, as alternating consonants and vowels or in any order."""
    rack = draw_racks(1, rng, language)[0]
    if rng.random() < 0.5:
        return "".join(rng.sample(rack, rng.randint(4, 7)))
    return "".join(rack[at] for at in (0, 6, 1, 7, 2, 8, 3))[: rng.randint(4, 7)]


def _seconds(word: str, topic: str, language: str) -> float:
    start = time.process_time()
    check_word(word, topic, language)
    return time.process_time() - start
