"""The languages that the game can be played in: those whose data folder has a bag of tiles."""

from importlib.resources import files
from typing import Annotated

from msgspec import Meta

from gamenight.games.krazywordz import data

ENGLISH = "en"
_FOUND = [folder.name for folder in files(data).iterdir() if (folder / "tiles.txt").is_file()]
LANGUAGES = (ENGLISH, *sorted(set(_FOUND) - {ENGLISH}))

Language = Annotated[str, Meta(description=f"One of {', '.join(LANGUAGES)}.")]


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise ValueError(f"there is no language {language!r:.40}; the languages are {', '.join(LANGUAGES)}")
