"""One topic's text, made safe to show."""

import unicodedata
from collections.abc import Callable
from functools import cache

from gamenight.engine.phrases import Mistake, Phrase, phrase
from gamenight.games.krazywordz.topics.lists.limits import LONGEST_CELL, LONGEST_TOPIC

_MOST_READ = 10 * LONGEST_CELL
_HIDDEN = r"[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800\ufffc\ufffe\uffff]"
_JOINING = r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Tamil}\p{Telugu}]"
# Invisible characters that spell something: in flags, emoji, keycaps, and scripts such as Persian.
_NEEDED = (
    r"\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f"
    r"|[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?(?:\u200d(?=\p{Extended_Pictographic}))?"
    r"|[0-9#*]\ufe0f\u20e3"
    rf"|(?!{_HIDDEN}){_JOINING}[\u200c\u200d](?={_JOINING})"
)


@cache
def _hidden_remover() -> Callable[[str], str]:
    import regex

    find, replace = regex.compile(_HIDDEN).search, regex.compile(f"({_NEEDED})|{_HIDDEN}+").sub
    return lambda text: replace(lambda found: found[1] or "", text) if find(text) else text


def tidy(text: str) -> str:
    """The text with single spaces, composed accents and nothing hidden, cut at `LONGEST_CELL`."""
    # A cell can be megabytes long. This much leaves room for what is hidden.
    text = " ".join(text.split(maxsplit=_MOST_READ)[:_MOST_READ])[:_MOST_READ]
    if text.isascii() and text.isprintable():
        return text[:LONGEST_CELL]
    # Removing or composing a character can leave a joiner with nothing to join, so go until it settles.
    while True:
        shown = " ".join(_hidden_remover()(text).split())
        # Cut first, as normalising a long run of accents takes quadratic time.
        shown = unicodedata.normalize("NFC", shown[:LONGEST_CELL])[:LONGEST_CELL]
        if shown == text:
            return text
        text = shown


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:39].rstrip() + "…"


def in_quotes(text: str | Phrase) -> Phrase:
    return phrase("“{text}”", text=text)


def quoted(text: str) -> Phrase:
    """The start of some text from a file, for a message."""
    return in_quotes(shortened(tidy(text)))


def clean_topic(text: str) -> str:
    """A typed topic as the table keeps it. Raises ValueError if it is blank or too long."""
    topic = tidy(text)
    if not topic:
        raise Mistake(phrase("A topic cannot be blank."))
    if len(topic) > LONGEST_TOPIC:
        raise Mistake(
            phrase(
                "{topic} is too long. Shorten it to {most} characters or fewer.",
                topic=quoted(topic),
                most=LONGEST_TOPIC,
            )
        )
    return topic
