"""Whether a word may be handed in for a topic. The tiles are the rules' business, not the referee's."""

from dataclasses import dataclass, field

from gamenight.engine.phrases import Phrase, Wording, phrase
from gamenight.games.krazywordz.language.dictionary import is_well_known
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.language.phrases import MOST_CHARACTERS
from gamenight.games.krazywordz.referee import wording
from gamenight.games.krazywordz.referee.imitation import find_imitation

# More than a rack holds, so that a word can be tried out away from a table.
MOST_LETTERS = 30

_UNWORDED = Phrase("", Wording(""))


@dataclass(frozen=True)
class Verdict:
    allowed: bool
    reason: str
    """A sentence for the player, in English. It may quote their topic, so it is for them alone."""
    phrase: Phrase = field(default=_UNWORDED, compare=False, repr=False)
    """The same sentence, with what a browser needs to translate it."""

    def __post_init__(self) -> None:
        if self.phrase is _UNWORDED:
            object.__setattr__(self, "phrase", Phrase(self.reason, Wording(self.reason)))


def check_word(word: str, topic: str, language: str = "en") -> Verdict:
    """Judge an invented word: it must not be real in the language, nor imitate or translate its topic.

    Raises a ValueError for an unknown language.
    """
    has_accents = bool(grammar(language).accents)
    pieces = word.split(maxsplit=MOST_LETTERS)
    joined = "".join(pieces)
    if not joined:
        return _verdict(False, phrase("A word needs at least one letter."))
    if len(joined) > MOST_LETTERS:
        return _verdict(False, phrase("That is too long for a word."))
    letters = fold(joined, language)
    if not (letters.isascii() and letters.isalpha() and (has_accents or joined.isascii())):
        return _verdict(False, phrase("A word is made of the letters A to Z and spaces."))

    shown = " ".join(pieces).upper()
    suspects = {fold(piece, language): piece.upper() for piece in pieces if len(piece) > 1}
    if len(pieces) > 1:
        suspects[letters] = shown
    for letters, name in suspects.items():
        if is_well_known(letters, language):
            return _verdict(False, wording.real_word(name))
    for letters, name in suspects.items():
        if found := find_imitation(letters, topic.strip()[:MOST_CHARACTERS], language):
            return _verdict(False, wording.imitation(name, found))
    return _verdict(True, phrase("{word} is all yours.", word=shown))


def _verdict(allowed: bool, reason: Phrase) -> Verdict:
    return Verdict(allowed, reason.english, reason)
