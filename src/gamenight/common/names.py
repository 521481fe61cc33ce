"""Players' names: which are allowed, and which a person would take for the same."""

import random
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

import regex

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase

NAME_LENGTH = 20

_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001D159]")
# Control characters, and the ones that would reorder the text around a name.
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]")
_STACKED_MARKS = regex.compile(r"\p{M}{5}")
_MOST_CODE_POINTS = 8 * NAME_LENGTH

# Cyrillic and Greek letters that are drawn like Latin ones, and curly apostrophes.
_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧον‘’ʼ",
    "ABESIJKMHOPCTYXaesijopcyxdhABEZHIKMNOPTYXov'''",
)

_BOT_NAMES = ("Pickle", "Waffles", "Gizmo", "Noodle", "Sprocket", "Biscuit", "Widget", "Pretzel", "Mochi")


def clean_name(typed: str) -> str:
    # Cut first, because normalising a long run of accents takes minutes.
    name = unicodedata.normalize("NFC", " ".join(typed.split())[: 5 * _MOST_CODE_POINTS])
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > NAME_LENGTH:
        raise Refusal(
            "bad_name", phrase("That name is too long. Use up to {most} characters.", most=NAME_LENGTH)
        )
    if is_blank(name):
        raise Refusal("bad_name", phrase("Type a name that the others can see."))
    if not is_showable(name):
        raise Refusal(
            "bad_name", phrase("That name has characters that cannot be shown. Type a plainer one.")
        )
    return name


def is_blank(text: str) -> bool:
    return not regex.search(r"\P{M}", _INVISIBLE.sub("", text))


def is_showable(text: str) -> bool:
    return not (_FORBIDDEN.search(text) or _STACKED_MARKS.search(text))


def same_name(one: str, other: str) -> bool:
    return not readings(one).isdisjoint(readings(other))


def readings(name: str) -> set[str]:
    """Two names that share one look the same."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name))
    # Both are needed: "Вера" is "ВЕРА" by its case, and looks like "Bepa" by its shapes.
    return {plain.casefold(), plain.translate(_LOOK_ALIKES).casefold()}


def bot_name(taken: Iterable[str]) -> str:
    names = list(taken)
    shuffled = random.sample(_BOT_NAMES, len(_BOT_NAMES))
    candidates = chain(shuffled, (f"Bot {number}" for number in count(1)))
    return next(name for name in candidates if not any(same_name(name, other) for other in names))
