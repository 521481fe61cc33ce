"""Keeps words fit for a family: a lenient filter for the players, and a strict one for the bots."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from gamenight.games.krazywordz.data import lines
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.sounds import sound_keys

_MOST_CHARACTERS = 120
_LONGEST_RUN = 16
# Cyrillic, Greek and small capitals that pass for Latin letters.
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіѕјαβεικνορτυχᴀʙᴄᴅᴇꜰɢʜɪᴋʟᴍɴᴏᴘʀꜱᴛᴜᴡʏøłđı",
    "abeekmhopctyxisjabeikvoptuxabcdefghiklmnoprstuwyoldi",
)
_HYPHENATED = re.compile("[a-z]+(?:[-‐‑–·][a-z]+)+")
_SYMBOLS = str.maketrans("013457@$!|¢€", "oieastasiice")


class _Patterns(NamedTuple):
    exact: re.Pattern[str]
    drawn_out: re.Pattern[str]
    said: re.Pattern[str]
    innocent: tuple[str, ...]


def is_obscene(text: str, language: str = "en") -> bool:
    """Whether a player's text is plainly an obscenity or a slur, however it is spelled or spaced."""
    plain = unicodedata.normalize("NFKD", text[:_MOST_CHARACTERS]).casefold()
    plain = "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    plain = plain.translate(_LOOKALIKES).replace("'", "").replace("’", "")
    # A symbol may be punctuation or stand for a letter, and a star for any vowel.
    readings = {plain, *(plain.translate(_SYMBOLS).replace("*", vowel) for vowel in "aiu")}
    return any(
        _holds_obscenity(re.findall("[a-z]+", _HYPHENATED.sub(_join_syllables, reading)))
        for reading in readings
    )


def is_decent(word: str, language: str = "en") -> bool:
    """Whether a bot may say it. This errs on the side of refusing, since a bot has other ideas.

    Takes the letters A to Z in any case, and spaces, which hide nothing.
    """
    pieces = word.lower().split()
    spelled, _, said, _ = _patterns("indecent.txt", loosely=True)
    runs = ["".join(pieces[start:end]) for end in range(len(pieces) + 1) for start in range(end)]
    return not is_obscene(word, language) and not any(
        spelled.search(run) or any(said.search(_blur(key)) for key in sound_keys(run)) for run in runs
    )


def _join_syllables(found: re.Match[str]) -> str:
    """Hyphens spell one word out, as in dik-TAY-tor, unless they only string ordinary words together."""
    syllables = re.findall("[a-z]+", found[0])
    word = "".join(syllables)
    return found[0] if all(map(_is_ordinary, syllables)) and not is_real(word) else word


def _holds_obscenity(pieces: list[str]) -> bool:
    exact, spelled, said, innocent = _patterns("obscene.txt", loosely=False)
    pieces = [piece for piece in pieces if not piece.startswith(innocent) or len(exact.findall(piece)) > 1]
    for start, piece in enumerate(pieces):
        # A real word is no disguise: "cook" is what it seems.
        if (
            exact.search(piece)
            if is_real(piece)
            else spelled.search(piece) or said.search(_plainly_said(piece))
        ):
            return True
        run, ordinary = piece, _is_ordinary(piece)
        for following in pieces[start + 1 : start + _LONGEST_RUN]:
            run, ordinary = run + following, ordinary and _is_ordinary(following)
            # Ordinary words meet by chance, as in "this hit", so they count only if they are all of it.
            if exact.fullmatch(run) if ordinary else spelled.search(run) or said.match(_plainly_said(run)):
                return True
    return False


def _is_ordinary(piece: str) -> bool:
    return piece in ("a", "i") or is_real(piece)


def _plainly_said(letters: str) -> str:
    # Sound keys drop vowel length, which is all that keeps SHEETO and FOOKA clean.
    return sound_keys(re.sub("ee|ea|oo", "a", letters))[0]


def _blur(key: str) -> str:
    return key.replace("z", "s").replace("v", "f")


@cache
def _patterns(name: str, loosely: bool) -> _Patterns:
    entries = " ".join(lines(name)).split()
    banned = [entry for entry in entries if not entry.startswith("!")]
    sounds = []
    for entry in banned:
        if not entry.startswith("="):
            letters = entry.strip("^$")
            key = _blur(sound_keys(letters)[0]) if loosely else sound_keys(letters)[0]
            # One or two sounds are in too many innocent words to count unless they stand alone.
            sounds.append(entry.replace(letters, key) if len(key) > 2 else f"^{key}$")
    exact = "|".join(banned).replace("=", "")
    return _Patterns(
        exact=re.compile(exact),
        drawn_out=re.compile(re.sub("([a-z])", r"\1+", exact)),
        said=re.compile("|".join(sounds)),
        innocent=tuple(entry[1:] for entry in entries if entry.startswith("!")),
    )
