"""The registry of games. A new game is one folder and one line here."""

from typing import Any

from gamenight.engine.game import Game
from gamenight.games.knuknfutz.game import KNUKNFUTZ
from gamenight.games.krazywordz.game import KRAZYWORDZ

GAMES: dict[str, Game[Any]] = {game.name: game for game in (KRAZYWORDZ, KNUKNFUTZ)}


def find_game(name: str) -> Game[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game called {name!r:.60}. The games are: {', '.join(GAMES)}.")
    return GAMES[name]
