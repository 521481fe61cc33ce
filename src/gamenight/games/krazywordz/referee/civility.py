"""Judges names and free text in all languages at once."""

from gamenight.games.krazywordz.referee.decency import is_obscene


def is_rude_name(name: str) -> bool:
    return is_obscene(name)


def is_rude_text(text: str) -> bool:
    return any(is_obscene(text[start:]) for start in range(0, len(text), 100))
