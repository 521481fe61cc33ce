"""The latest lines of a table's chat."""

import msgspec

from gamenight.tables import limits


class ChatLine(msgspec.Struct, frozen=True, gc=False):
    id: int
    """The number of the change that stored it."""
    member: int
    name: str
    text: str
    at: int
    """Unix time, in seconds."""


class ChatLog:
    __slots__ = ("lines", "size")

    def __init__(self) -> None:
        self.lines: list[ChatLine] = []
        self.size = 0
        """Roughly the bytes stored for all the lines that there have been."""

    def add(self, line: ChatLine) -> None:
        self.lines = [*self.lines, line][-limits.CHAT_LINES :]
        self.size += len(msgspec.json.encode(line))

    def after(self, line_id: int) -> list[ChatLine]:
        if not self.lines or self.lines[-1].id <= line_id:
            return []
        return [line for line in self.lines if line.id > line_id]
