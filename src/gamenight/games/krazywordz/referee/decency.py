"""Keeps words fit for a family: a lenient filter for the players, and a strict one for the bots."""

import re
import unicodedata
from functools import cache, partial
from typing import NamedTuple

from gamenight.games.krazywordz.data import LANGUAGES, lines
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.language.sounds import sound_keys

_MOST_CHARACTERS = 120
_LONGEST_RUN = 16
_NOTHING = "(?!)"
# Cyrillic, Greek and small capitals that pass for Latin letters.
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіѕјαβεικνορτυχᴀʙᴄᴅᴇꜰɢʜɪᴋʟᴍɴᴏᴘʀꜱᴛᴜᴡʏøłđı",
    "abeekmhopctyxisjabeikvoptuxabcdefghiklmnoprstuwyoldi",
)
HYPHENATED = re.compile("[a-z]+(?:[-‐‑–·][a-z]+)+")
SYMBOLS = str.maketrans("013457@$!|¢€", "oieastasiice")


class _Patterns(NamedTuple):
    exact: re.Pattern[str]
    drawn_out: re.Pattern[str]
    said: re.Pattern[str]
    innocent: tuple[str, ...]


def is_obscene(text: str, language: str = "en") -> bool:
    """Whether a player's text is plainly an obscenity or a slur, however it is spelled or spaced.

    That covers all of the table's language, and the grossest of the others.
    """
    grammar(language)  # Refuses an unknown one.
    plain = plain_letters(text[:_MOST_CHARACTERS]).replace("'", "").replace("’", "")
    # A symbol may be punctuation or stand for a letter, and a star for any vowel.
    readings = {plain, *(plain.translate(SYMBOLS).replace("*", vowel) for vowel in "aiu")}
    texts = {HYPHENATED.sub(partial(_join_syllables, language=language), reading) for reading in readings}
    return any(
        _holds_obscenity(re.findall("[a-z]+", text), listed, language)
        for text in texts
        for listed in LANGUAGES
    )


def is_decent(word: str, language: str = "en") -> bool:
    """Whether a bot may say it. This errs on the side of refusing, since a bot has other ideas.

    Takes letters in any case, and spaces, which hide nothing.
    """
    pieces = fold(word, language).split()
    spelled, _, said, _ = _patterns("indecent.txt", language)
    elsewhere = [_patterns("obscene.txt", other).exact for other in LANGUAGES if other != language]
    runs = ["".join(pieces[start:end]) for end in range(len(pieces) + 1) for start in range(end)]
    return not is_obscene(word, language) and not any(
        any(pattern.search(run) for pattern in (spelled, *elsewhere))
        or any(said.search(_blur(key)) for key in sound_keys(run, language))
        for run in runs
    )


def plain_letters(text: str) -> str:
    """The text in lower case, without accents or invisible marks, and with lookalike letters made Latin."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return plain.translate(_LOOKALIKES)


def _join_syllables(found: re.Match[str], language: str) -> str:
    """Hyphens spell one word out, as in dik-TAY-tor, unless they only string ordinary words together."""
    syllables = re.findall("[a-z]+", found[0])
    word = "".join(syllables)
    strung = all(_is_ordinary(syllable, language) for syllable in syllables)
    return found[0] if strung and not is_real(word, language) else word


def _holds_obscenity(pieces: list[str], listed: str, language: str) -> bool:
    """Whether they hold one from the list of one language, at a table of the same or another."""
    exact, spelled, said, _ = _patterns("obscene.txt", listed, only_gross=listed != language)
    pieces = [piece for piece in pieces if not piece.startswith(_innocent()) or len(exact.findall(piece)) > 1]
    for start, piece in enumerate(pieces):
        # A real word is no disguise: "cook" is what it seems.
        if exact.search(piece) or (
            (spelled.search(piece) or said.search(_plainly_said(piece, listed)))
            and not is_real(piece, language)
        ):
            return True
        run, ordinary = piece, _is_ordinary(piece, language)
        for following in pieces[start + 1 : start + _LONGEST_RUN]:
            run, ordinary = run + following, ordinary and _is_ordinary(following, language)
            # Ordinary words meet by chance, as in "this hit", so they count only if they are all of it.
            if (
                exact.fullmatch(run)
                if ordinary
                else spelled.search(run) or said.match(_plainly_said(run, listed))
            ):
                return True
    return False


def _is_ordinary(piece: str, language: str) -> bool:
    return piece in ("a", "i") or is_real(piece, language)


def _plainly_said(letters: str, language: str) -> str:
    # Sound keys drop vowel length, which is all that keeps SHEETO and FOOKA clean.
    return sound_keys(re.sub("ee|ea|oo", "a", letters), language)[0]


def _blur(key: str) -> str:
    return key.replace("z", "s").replace("v", "f")


@cache
def _innocent() -> tuple[str, ...]:
    return tuple(piece for language in LANGUAGES for piece in _patterns("obscene.txt", language).innocent)


@cache
def _patterns(name: str, language: str, only_gross: bool = False) -> _Patterns:
    entries = " ".join(lines(name, language)).split()
    banned = [
        entry.lstrip("+") for entry in entries if entry[0] == "+" or not (only_gross or entry[0] == "!")
    ]
    sounds = []
    for entry in banned:
        if not entry.startswith("="):
            letters = entry.strip("^$")
            key = sound_keys(letters, language)[0]
            key = _blur(key) if name == "indecent.txt" else key
            # One or two sounds are in too many innocent words to count unless they stand alone.
            sounds.append(entry.replace(letters, key) if len(key) > 2 else f"^{key}$")
    exact = "|".join(banned).replace("=", "") or _NOTHING
    return _Patterns(
        exact=re.compile(exact),
        drawn_out=re.compile(re.sub("([a-z])", r"\1+", exact)),
        said=re.compile("|".join(sounds) or _NOTHING),
        innocent=tuple(entry[1:] for entry in entries if entry.startswith("!")),
    )
