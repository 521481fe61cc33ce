"""Keeps the bots' words fit for a family. It errs on the side of refusing: a bot has other ideas."""

import re
from functools import cache

from gamenight.games.krazywordz.sounds import sound_keys
from gamenight.games.krazywordz.wordlists import lines


def is_decent(word: str) -> bool:
    """Takes the letters A to Z in any case, and spaces, which hide nothing."""
    pieces = word.lower().split()
    spelled, said = _patterns()
    runs = ["".join(pieces[start:end]) for end in range(len(pieces) + 1) for start in range(end)]
    return not any(
        spelled.search(run) or any(said.search(_blur(key)) for key in sound_keys(run)) for run in runs
    )


def _blur(key: str) -> str:
    return key.replace("z", "s").replace("v", "f")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    entries = " ".join(lines("indecent.txt")).split()
    sounds = []
    for entry in entries:
        letters = entry.strip("^$")
        key = _blur(sound_keys(letters)[0])
        # One or two sounds are in too many innocent words to count unless they stand alone.
        sounds.append(entry.replace(letters, key) if len(key) > 2 else f"^{key}$")
    return re.compile("|".join(entries)), re.compile("|".join(sounds))
