"""What may be said in a table's chat."""

from gamenight.common.names import is_blank, is_showable
from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.state.changes import Said
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def add_line(state: TableState, member: Member, typed: str, now: int) -> Said:
    if not state.settings.chat:
        raise Refusal("bad_request", phrase("The chat is off at this table."))
    # Counted from what is stored, so that more sockets or servers bring no more.
    since = now - limits.CHAT_BURST_SECONDS
    if sum(line.member == member.id and line.at > since for line in state.chat.lines) >= limits.CHAT_BURST:
        raise Refusal("too_fast", phrase("That is too many messages at once. Wait a moment and try again."))
    if state.chat.size > limits.CHAT_BYTES:
        raise Refusal("too_large", phrase("This table's chat is full. The games can go on."))
    return Said(member.id, clean_line(typed), now)


def clean_line(typed: str) -> str:
    text = " ".join(typed.split())
    if len(text) > limits.CHAT_LENGTH:
        raise Refusal(
            "too_large", phrase("A message can have up to {most} characters.", most=limits.CHAT_LENGTH)
        )
    if is_blank(text):
        raise Refusal("bad_request", phrase("Type a message first."))
    if not is_showable(text):
        raise Refusal(
            "bad_request", phrase("What you typed has characters that cannot be shown. Type it more plainly.")
        )
    return text
