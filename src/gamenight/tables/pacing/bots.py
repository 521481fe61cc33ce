"""The bots of a live table. They think in worker processes, and are sent only a seat's view."""

import logging
import random
from collections.abc import Awaitable, Callable
from functools import partial

from gamenight.common.refusal import Refusal
from gamenight.engine.game import Bot, Explainer, View
from gamenight.engine.phrases import as_phrase
from gamenight.tables.protocol.frames import NoticeInfo
from gamenight.tables.state.changes import Played
from gamenight.tables.state.roster import DEFAULT_LEVEL
from gamenight.tables.state.table_state import TableState
from gamenight.workers.queues import Workers

logger = logging.getLogger(__name__)


async def play_for_seat(
    state: TableState,
    seat: int,
    workers: Workers,
    still_due: Callable[[], bool],
    play: Callable[[Played], Awaitable[None]],
) -> None:
    """If the seat's bot fails, another makes the move, so that the game goes on."""
    match, makers = state.match, state.game.bots
    wanted = state.seated[seat].bot or DEFAULT_LEVEL
    for level in dict.fromkeys([wanted if wanted in makers else DEFAULT_LEVEL, DEFAULT_LEVEL, *makers]):
        if match is None or not still_due():
            return
        think = workers.with_model(state.model_needed(), partial(_choose, makers[level], match.view(seat)))
        try:
            await play(await workers.bots.run(think, kind=state.game.name))
            return
        except Refusal:
            raise
        except Exception:
            logger.exception("The %s bot failed.", level, extra={"table": state.code})
    if match and still_due():
        await play(Played(random.choice(match.legal_moves(seat)), bot=True))


def fetch_model(state: TableState, workers: Workers) -> NoticeInfo | None:
    """Have the model fetched if this table's bots need it, and say what the host should know of that."""
    model = state.model_needed()
    if model is None or not any(member.played_by_bot for member in state.seated):
        return None
    fetch = workers.fetch(model)
    # The fetch ends on another thread, which sets the files and then clears the progress.
    progress = fetch.progress
    if progress is None and fetch.files:
        return None
    text = as_phrase(model.when_missing if progress is None else model.while_fetching)
    return NoticeInfo(text.english, progress, text.wording)


def _choose(make_bot: Callable[[random.Random], Bot], view: View) -> Played:
    bot = make_bot(random.Random())
    entry = bot.choose(view)
    return Played(entry, bot=True, meant=bot.explain() if isinstance(bot, Explainer) else [])
