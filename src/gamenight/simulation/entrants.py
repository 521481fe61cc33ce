"""Making a bot from its name: a level of the game's, or `module:Factory` for somebody's own."""

import inspect
import pkgutil
import traceback

from gamenight.engine.game import Bot
from gamenight.match import make_bot


def make_entrant(game: str, name: str, seed: int) -> Bot:
    if not {":", "."} & set(name):
        return make_bot(game, name, seed)
    try:
        factory = pkgutil.resolve_name(name)
        bot: Bot = factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
    except Exception as error:
        raise ValueError(f"Cannot make the bot {name}: {describe(error)}") from None
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"The bot {name} has no choose(view) method.")
    return bot


def describe(error: Exception) -> str:
    """An error in somebody's bot, with where it happened."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if isinstance(error, ImportError) else f" ({place.filename}, line {place.lineno})"
    return f"{type(error).__name__}: {error}{where}"
