"""A bot's move for a seat. If that bot fails, another makes the move, so that the game goes on."""

import logging
import random
from collections.abc import Callable
from functools import partial

from gamenight.engine.game import Entry
from gamenight.tables.state import DEFAULT_LEVEL, TableState
from gamenight.tables.workers import Queue

logger = logging.getLogger(__name__)


async def bot_move(state: TableState, seat: int, bots: Queue, still_due: Callable[[], bool]) -> Entry | None:
    """None if the person came back, or the game moved on, while the bot thought."""
    match, makers = state.match, state.game.bots
    assert match is not None
    wanted = state.seated[seat].bot or DEFAULT_LEVEL
    for level in dict.fromkeys([wanted if wanted in makers else DEFAULT_LEVEL, DEFAULT_LEVEL, *makers]):
        try:
            entry = await bots.run(partial(makers[level](random.Random()).choose, match.view(seat)))
            if not still_due():
                return None
            match.check(entry)
        except Exception:
            logger.exception("The %s bot failed.", level, extra={"table": state.code})
            if not still_due():
                return None
        else:
            return entry
    return random.choice(match.legal_moves(seat))
