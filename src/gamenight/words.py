"""The Krazy Wordz guesser as programs call it."""

from collections.abc import Sequence

from gamenight.games.krazywordz.bots import guesser
from gamenight.games.krazywordz.bots.associations import needs_model
from gamenight.games.krazywordz.bots.model_loader import WORD_MODEL
from gamenight.models.fetching import load_here


def rank_topics(word: str, topics: Sequence[str], language: str = "en") -> list[int]:
    """The indexes of the topics, likeliest first. Equal ones keep their order.

    With the `meanings` extra, an English topic from outside the packs fetches the word model on first use.
    Raises a ValueError for an unknown language.
    """
    if any(needs_model(topic, language) for topic in topics):
        load_here(WORD_MODEL)
    return guesser.rank_topics(word, topics, language)
