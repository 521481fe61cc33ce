"""Checking users' text for characters that cannot be printed. None is ever dropped in silence."""

import unicodedata

import regex

from gamenight.engine.printing import PrintSettings, Unprintable
from gamenight.paper.typefaces import can_draw

MARK = "◌"
_MOST_TEXTS_NAMED = 5
_MOST_CHARACTERS_NAMED = 4


class Proofreader:
    def __init__(self, settings: PrintSettings) -> None:
        self._policy = settings.unprintable
        self._faults: dict[str, None] = {}

    def read(self, text: str) -> str | None:
        """The text as it will be printed, or None if it is to be left out."""
        text = unicodedata.normalize("NFC", text)
        if can_draw(text):
            return text
        clusters = regex.findall(r"\X", text)
        bad = list(dict.fromkeys(cluster for cluster in clusters if not can_draw(cluster)))
        named = [f"{cluster} ({_codes(cluster)})" for cluster in bad[:_MOST_CHARACTERS_NAMED]]
        others = "".join(bad[_MOST_CHARACTERS_NAMED:])
        self._faults[f"{', '.join([*named, others] if others else named)} in “{text}”"] = None
        return None if self._policy == "skip" else "".join(map(_marked, clusters))

    def report(self) -> list[str]:
        """A note on each text at fault. Raises Unprintable unless the user has said what to do with them."""
        faults = list(self._faults)
        if faults and self._policy == "refuse":
            more = len(faults) - _MOST_TEXTS_NAMED
            rest = f"; and {more:,} more like these" if more > 0 else ""
            raise Unprintable(f"Can’t print {'; '.join(faults[:_MOST_TEXTS_NAMED])}{rest}.")
        outcome = "it is left out" if self._policy == "skip" else f"{MARK} stands in"
        return [f"Can’t print {fault}, so {outcome}." for fault in faults]


def _codes(cluster: str) -> str:
    return f"U+{ord(next(character for character in cluster if not can_draw(character))):04X}"


def _marked(cluster: str) -> str:
    if can_draw(cluster):
        return cluster
    # A letter is still worth having when only its accent is the trouble.
    return cluster[0] + MARK if cluster[0].isalnum() and can_draw(cluster[0]) else MARK
