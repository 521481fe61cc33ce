"""How Krazy Wordz is run at a live table: who starts, the referee, and the pace of the reveal."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from gamenight.engine.game import Beat, Entry, Hosting
from gamenight.games.krazywordz.referee import check_word
from gamenight.games.krazywordz.view import KrazyWordzView


def most_vowels(names: Sequence[str]) -> int:
    """The seat that starts. The earlier seat takes a tie."""

    def vowels(name: str) -> int:
        # Ø is the one accented vowel in common use that Unicode does not decompose.
        return sum(letter in "AEIOUØ" for letter in unicodedata.normalize("NFKD", name).upper())

    return max(range(len(names)), key=lambda seat: vowels(names[seat]))


def _opening_options(names: Sequence[str]) -> dict[str, Any]:
    return {"first": most_vowels(names)}


def _objection(view: KrazyWordzView, entry: Entry) -> str | None:
    if entry["type"] != "word" or view["secrets"] is None:
        return None
    verdict = check_word(entry["word"], view["secrets"]["topic"])
    return None if verdict.allowed else verdict.reason


def _beats(view: KrazyWordzView) -> list[Beat]:
    if not view["revealed"]:
        return []
    maker = view["revealed"][-1]["maker"]
    beats = [Beat("guess", 1.6, maker)] * (len(view["words"]) - 1) + [Beat("truth", 4.5, maker)]
    return [*beats, Beat("points", 12)] if view["phase"] == "deal" else beats


def _thinking_time(view: KrazyWordzView) -> float:
    return 3.0 if view["phase"] == "reveal" else 4.0


def _nominees(view: KrazyWordzView) -> list[str]:
    return [f"{index}.{word['maker']}" for index, words in enumerate(view["gallery"]) for word in words]


HOSTING = Hosting(
    nominees=_nominees,
    beats=_beats,
    thinking_time=_thinking_time,
    objection=_objection,
    opening_options=_opening_options,
    used_up=lambda entry: entry["topics"],
)
