"""Words that label a list or a column, and so are not topics."""

import re

from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.language.grammar import grammar

_TOPIC = re.compile(r"(?:(?:my|our|the|krazy wordz) )?topic(?:s|\(s\))?(?: (?:name|text|title|list))?")
_OTHER = re.compile(
    r"(?:id|no|nr|number|name|title|text|prompt|idea|card|clue|subject|theme|thema|category|pack|type|tag"
    r"|note|comment|description|author|by|added by|who|date|level|difficulty|rating|language)s?"
)


def _bare(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split()).strip("#*:.\"' ")


def names_topics(text: str) -> bool:
    bare = _bare(text)
    return bool(_TOPIC.fullmatch(bare)) or any(bare in grammar(language).headers for language in LANGUAGES)


def is_plain_topic_header(text: str) -> bool:
    return _bare(text) in ("topic", "topics")


def names_a_column(text: str) -> bool:
    return text == "#" or names_topics(text) or bool(_OTHER.fullmatch(_bare(text)))


def describes_a_list(text: str) -> bool:
    return text.endswith(":") or bool(re.search(r"\btopics\b|\btopic list\b|\bkrazy wordz\b", _bare(text)))


def is_rule(text: str) -> bool:
    """A line such as ----- or =====, or the fence around a Markdown code block."""
    return bool(re.fullmatch(r"[-=_*~—–:]{3,}|```[a-z]*", text))


def is_comment(text: str) -> bool:
    """A Markdown heading or a comment, which "#1 fan" is not."""
    return bool(re.match(r"(?:#+|//) ", text))
