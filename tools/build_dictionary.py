"""Builds the referee's dictionary from SCOWL, as Debian's `scowl` package installs it.

python tools/build_dictionary.py [--lists DIR] [--copyright FILE]
"""

import argparse
import sys
import unicodedata
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "src/gamenight/games/krazywordz/data"
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# The abbreviation lists are left out: they would refuse fair words such as PRC RGT.
KINDS = ("words", "upper", "proper-names", "contractions")
LEVELS = (10, 20, 35, 40, 50, 55, 60)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    arguments = parser.parse_args()
    words = read_words(arguments.lists)
    if not words or not arguments.copyright.exists():
        sys.exit("SCOWL was not found. Install the scowl package, or pass --lists and --copyright.")
    (DATA / "scowl.txt").write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
    (DATA / "SCOWL-COPYRIGHT.txt").write_bytes(arguments.copyright.read_bytes())
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
