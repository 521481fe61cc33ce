"""A large word list that loads at once and takes little memory.

The file is gzipped text. A line has the first five letters that some words share, and then the rest of
each, with a dot for none: `hunde . n hutte`.
"""

import gzip
import re
from collections.abc import Iterable
from itertools import groupby

_SHARED = 5


class PackedWords:
    def __init__(self, packed: bytes) -> None:
        text = "\n" + gzip.decompress(packed).decode()
        # Lines that start alike stay one string, since a string for each would take three times the memory.
        self._pages = {page[1]: page[0] + "\n" for page in re.finditer(r"\n(...).*(?:\n\1.*)*", text)}

    def __contains__(self, word: object) -> bool:
        assert isinstance(word, str)
        start = f"\n{word[:_SHARED]} "
        page = self._pages.get(start[1:4], "")
        at = page.find(start)
        return at >= 0 and f" {word[_SHARED:] or '.'} " in page[at : page.index("\n", at + 1)] + " "


def pack(words: Iterable[str]) -> bytes:
    groups = groupby(sorted(set(words)), key=lambda word: word[:_SHARED])
    text = "".join(f"{start} {' '.join(w[_SHARED:] or '.' for w in group)}\n" for start, group in groups)
    return gzip.compress(text.encode(), mtime=0)
