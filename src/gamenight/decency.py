"""The family filter for what guests type, in all languages at once."""

from gamenight.games.krazywordz.referee import civility


def is_rude_name(name: str) -> bool:
    """Whether a name is or hides an obscenity, a slur or an insult. Real names that look rude pass."""
    return civility.is_rude_name(name)


def is_rude_text(text: str) -> bool:
    """Whether a topic or a line of chat holds an obscenity, a slur or an insult aimed at somebody."""
    return civility.is_rude_text(text)
