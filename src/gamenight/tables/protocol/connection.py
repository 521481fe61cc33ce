"""One client's link to a table. For a stalled phone it holds back only a little, so that it slows nobody."""

from abc import ABC, abstractmethod

import msgspec

from gamenight.tables import limits
from gamenight.tables.protocol.frames import Chat, Pulse, Reaction, ServerFrame, State
from gamenight.tables.state.chat import ChatLog
from gamenight.tables.state.member import Member

_encode = msgspec.json.Encoder().encode


class Connection(ABC):
    __slots__ = ("_chat_sent", "_held", "closed", "hidden", "member", "token_hash")

    def __init__(self) -> None:
        self.member: Member | None = None
        self.token_hash: str | None = None
        """What it said hello with, which its member may have replaced since."""
        self._chat_sent = 0
        self.hidden = False
        """Whether the client has said that its page is out of sight."""
        self.closed = False
        self._held: list[ServerFrame] | None = None
        """None unless the client is stalled."""

    @abstractmethod
    def write(self, text: bytes) -> None: ...

    @abstractmethod
    def hang_up(self) -> None: ...

    def send(self, frame: ServerFrame) -> None:
        if self.closed:
            return
        if self._held is None:
            self.write(_encode(frame))
        elif not isinstance(frame, Reaction):
            # States and pulses are whole, so the newest says all that the older ones did.
            if isinstance(frame, State | Pulse):
                self._held = [held for held in self._held if not isinstance(held, Pulse | type(frame))]
            self._held.append(frame)
            if len(self._held) > limits.OUTBOX_FRAMES:
                self.close()

    def send_chat(self, chat: ChatLog) -> None:
        """Somebody who has only asked for a seat is no more than a watcher."""
        if self.member and not self.member.new_device and (lines := chat.after(self._chat_sent)):
            self._chat_sent = lines[-1].id
            self.send(Chat(lines))

    def stall(self) -> None:
        self._held = self._held or []

    def flow(self) -> None:
        held, self._held = self._held, None
        for frame in held or ():
            self.send(frame)

    def close(self) -> None:
        """Take no more frames. Those already sent still go out."""
        if not self.closed:
            self.closed, self._held = True, None
            self.hang_up()
