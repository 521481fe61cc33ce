"""The family filter, for what guests type. It may load a dictionary, so it runs in the referee's thread."""

from functools import partial

from gamenight.common.refusal import Refusal
from gamenight.decency import is_rude_name, is_rude_text
from gamenight.engine.phrases import phrase
from gamenight.tables.state.changes import Change, Said, Slipped
from gamenight.tables.state.table_state import TableState
from gamenight.workers.queues import Queue


async def objects_to_name(state: TableState, name: str, referee: Queue) -> bool:
    return state.filtered and await referee.run(partial(is_rude_name, name))


async def require_decent(state: TableState, change: Change | None, referee: Queue) -> None:
    if isinstance(change, Said) and state.filtered and await referee.run(partial(is_rude_text, change.text)):
        raise Refusal("filtered", phrase("That message sounds a bit rude for this table."))
    if isinstance(change, Slipped) and state.filtered:
        # Those from before the filter was on must not stop their owner from taking one out.
        new = [item for item in change.items if item not in state.supplies.slips.get(change.member, ())]
        if await referee.run(lambda: any(map(is_rude_text, new))):
            raise Refusal("filtered", phrase("That topic sounds a bit rude for this table. Try another."))
