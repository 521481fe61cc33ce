"""Checking users' text for characters that cannot be printed. None is ever dropped in silence."""

import unicodedata
from functools import reduce

import regex

from gamenight.engine.phrases import Phrase, phrase
from gamenight.engine.printing import PrintSettings, Unprintable
from gamenight.paper.translating import translator
from gamenight.paper.typefaces import can_draw

MARK = "◌"
_MOST_TEXTS_NAMED = 5
_MOST_CHARACTERS_NAMED = 4


class Proofreader:
    def __init__(self, settings: PrintSettings) -> None:
        self._policy = settings.unprintable
        self._say = translator(settings.language)
        self._faults: dict[str, str] = {}
        """The characters at fault, by text."""

    def read(self, text: str) -> str | None:
        """The text as it will be printed, or None if it is to be left out."""
        text = unicodedata.normalize("NFC", text)
        if can_draw(text):
            return text
        clusters = regex.findall(r"\X", text)
        bad = list(dict.fromkeys(cluster for cluster in clusters if not can_draw(cluster)))
        named = [f"{cluster} ({_codes(cluster)})" for cluster in bad[:_MOST_CHARACTERS_NAMED]]
        others = "".join(bad[_MOST_CHARACTERS_NAMED:])
        self._faults[text] = ", ".join([*named, others] if others else named)
        return None if self._policy == "skip" else "".join(map(_marked, clusters))

    def report(self) -> list[str]:
        """A note on each text at fault. Raises Unprintable unless the user has said what to do with them."""
        faults = self._faults.items()
        if faults and self._policy == "refuse":
            raise Unprintable(
                _complaint(
                    [phrase("{characters} in “{text}”", characters=bad, text=text) for text, bad in faults]
                )
            )
        if self._policy == "skip":
            return [
                self._say(
                    "Can’t print {characters} in “{text}”, so it is left out.", characters=bad, text=text
                )
                for text, bad in faults
            ]
        return [
            self._say(
                "Can’t print {characters} in “{text}”, so {mark} stands in.",
                characters=bad,
                text=text,
                mark=MARK,
            )
            for text, bad in faults
        ]


def _complaint(faults: list[Phrase]) -> Phrase:
    named = reduce(
        lambda one, other: phrase("{one}; {other}", one=one, other=other), faults[:_MOST_TEXTS_NAMED]
    )
    if (more := len(faults) - _MOST_TEXTS_NAMED) > 0:
        return phrase("Can’t print {faults}; and {more:,} more like these.", faults=named, more=more)
    return phrase("Can’t print {faults}.", faults=named)


def _codes(cluster: str) -> str:
    return f"U+{ord(next(character for character in cluster if not can_draw(character))):04X}"


def _marked(cluster: str) -> str:
    if can_draw(cluster):
        return cluster
    # A letter is still worth having when only its accent is the trouble.
    return cluster[0] + MARK if cluster[0].isalnum() and can_draw(cluster[0]) else MARK
