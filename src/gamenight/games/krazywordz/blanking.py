"""Keeping a word off the screens. The record has it still, since it must replay."""

from collections.abc import Container
from typing import Any

from gamenight.games.krazywordz.rules.tiles import tidy
from gamenight.games.krazywordz.rules.view import KrazyWordzView

BLANK = "???"


def words_on_show(view: KrazyWordzView) -> list[str]:
    return [*filter(None, view["words"]), *(word["word"] for words in view["gallery"] for word in words)]


def blank(data: Any, words: Container[str]) -> Any:
    """A copy of a view or an entry without these words, and without how they are to be said."""
    if isinstance(data, list):
        return [blank(item, words) for item in data]
    if not isinstance(data, dict):
        return data
    copy = {key: blank(value, words) for key, value in data.items()}
    if "word" in copy and tidy(copy["word"]) in words:
        copy |= {"word": BLANK} | ({"say": None} if "say" in copy else {})
    if "words" in copy:
        copy["words"] = [BLANK if word in words else word for word in copy["words"]]
        if (up := copy["up"]) and copy["words"][up["maker"]] == BLANK:
            up["say"] = None
    return copy
