"""The registry of games. A new game is one folder and one line here."""

from typing import Any

from gamenight.engine.game import Game
from gamenight.engine.phrases import Mistake, phrase
from gamenight.games.knuknfutz.game import KNUKNFUTZ
from gamenight.games.krazywordz.game import KRAZYWORDZ

GAMES: dict[str, Game[Any]] = {game.name: game for game in (KRAZYWORDZ, KNUKNFUTZ)}


def find_game(name: str) -> Game[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise Mistake(
            phrase(
                "There is no game called {name}. The games are: {games}.",
                name=f"{name!r:.60}",
                games=", ".join(GAMES),
            )
        )
    return GAMES[name]
