"""Builds the referee's dictionary and the bots' common words from Debian's `scowl` package.

python tools/build_dictionary.py [--lists DIR] [--copyright FILE]
"""

import argparse
import re
import sys
import unicodedata
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "src/gamenight/games/krazywordz/data"
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# The abbreviation lists are left out: they would refuse fair words such as PRC RGT.
KINDS = ("words", "upper", "proper-names", "contractions")
LEVELS = (10, 20, 35, 40, 50, 55, 60)
COMMON_LEVELS = (10, 20, 35)
INFLECTIONS = ("s", "es", "ed", "ing", "ly", "ness", "est", "ies", "ied", "ier", "iest", "ily", "iness")


def read_words(lists: Path) -> set[str]:
    words = set()
    for name in (f"{s}-{kind}.{level}" for s in SPELLINGS for kind in KINDS for level in LEVELS):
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
    for name, chosen in (("scowl.txt", words), ("common.txt", read_common(arguments.lists))):
        (DATA / name).write_bytes("".join(f"{word}\n" for word in sorted(chosen)).encode())
        print(f"{name}: {len(chosen):,} words")
    (DATA / "SCOWL-COPYRIGHT.txt").write_bytes(arguments.copyright.read_bytes())


if __name__ == "__main__":
    main()
