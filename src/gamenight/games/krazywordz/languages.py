"""The languages that the game can be played in: those whose data folder has a bag of tiles."""

from importlib.resources import files

from gamenight.games.krazywordz import data

ENGLISH = "en"
_FOUND = [folder.name for folder in files(data).iterdir() if (folder / "tiles.txt").is_file()]
LANGUAGES = (ENGLISH, *sorted(set(_FOUND) - {ENGLISH}))
