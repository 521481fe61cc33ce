"""Builds the referee's dictionary and the bots' common words from Debian's `scowl` package.

python tools/build_dictionary.py [--lists DIR] [--copyright FILE]
"""

import argparse
import json
import re
import sys
import unicodedata
from pathlib import Path

from gamenight.games.krazywordz.bots.model_loader import WORD_MODEL
from gamenight.models.download import model_files

DATA = Path(__file__).resolve().parents[1] / "src/gamenight/games/krazywordz/data/en"
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# The abbreviation lists are left out: they would refuse fair words such as PRC RGT.
KINDS = ("words", "upper", "proper-names", "contractions")
LEVELS = (10, 20, 35, 40, 50, 55, 60)
COMMON_LEVELS = (10, 20, 35)
INFLECTIONS = ("s", "es", "ed", "ing", "ly", "ness", "est", "ies", "ied", "ier", "iest", "ily", "iness")
# SCOWL's other two-letter entries are symbols, notes of the scale, plurals of letters and the like.
TWO_LETTER_WORDS = (
    "ad ah am an as at ax be by do eh ex go ha he hi if in is it ma me my no of oh ok on or ow ox pa pi "
    "so to uh um up us we"
)
WELL_KNOWN_LEVELS = (10, 20, 35, 40)
# Whoever spells a longer name knows it.
LONGEST_BY_CHANCE = 6


def read_words(lists: Path, kinds: tuple[str, ...] = KINDS, levels: tuple[int, ...] = LEVELS) -> set[str]:
    words = set()
    for name in (f"{s}-{kind}.{level}" for s in SPELLINGS for kind in kinds for level in levels):
        if not (lists / name).exists():
            continue
        for entry in (lists / name).read_text(encoding="utf-8").split():
            if entry.endswith("'s") and "contractions" not in name:
                continue
            # Tiles have no accents or apostrophes, so CAFE and DONT are how those words are spelled.
            plain = unicodedata.normalize("NFKD", entry.replace("'", "")).encode("ascii", "ignore").decode()
            if len(plain) > 1 and plain.isalpha():
                words.add(plain.lower())
    return words


def read_obscure(lists: Path) -> set[str]:
    """The entries that a player would not take for words: two-letter symbols and rare names."""
    words, ordinary = read_words(lists), read_words(lists, ("words", "contractions"))
    symbols = {word for word in words if len(word) == 2}.difference(TWO_LETTER_WORDS.split())
    # The model's tokenizer keeps a word whole only if it is often written.
    tokenizer, _ = model_files(WORD_MODEL, lambda done: None)
    frequent = json.loads(tokenizer.read_bytes())["model"]["vocab"].keys()
    rare = words - ordinary - frequent - read_words(lists, levels=WELL_KNOWN_LEVELS)
    return symbols | {name for name in rare if len(name) <= LONGEST_BY_CHANCE}


def read_common(lists: Path) -> set[str]:
    """Everyday words of three to nine letters, without their inflections."""
    names = (f"{spelling}-words.{level}" for spelling in SPELLINGS[:3] for level in COMMON_LEVELS)
    words = {word for name in names for word in (lists / name).read_text(encoding="utf-8").split()}

    def is_inflected(word: str) -> bool:
        stems = [word.removesuffix(suffix) for suffix in INFLECTIONS if word.endswith(suffix)]
        bases = (
            base for stem in stems for base in (stem, stem + "e", stem + "y", re.sub(r"(.)\1$", r"\1", stem))
        )
        return len(word) > 4 and any(len(base) > 2 and base in words for base in bases)

    return {
        word
        for word in words
        if re.fullmatch("[a-z]{3,9}", word)
        and not is_inflected(word)
        and not re.fullmatch("...(?<!s)s", word)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    arguments = parser.parse_args()
    words = read_words(arguments.lists)
    if not words or not arguments.copyright.exists():
        sys.exit("SCOWL was not found. Install the scowl package, or pass --lists and --copyright.")
    files = {
        "scowl.txt": words,
        "obscure.txt": read_obscure(arguments.lists),
        "common.txt": read_common(arguments.lists),
    }
    for name, chosen in files.items():
        (DATA / name).write_bytes("".join(f"{word}\n" for word in sorted(chosen)).encode())
        print(f"{name}: {len(chosen):,} words")
    (DATA / "SCOWL-COPYRIGHT.txt").write_bytes(arguments.copyright.read_bytes())


if __name__ == "__main__":
    main()
