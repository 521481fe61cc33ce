"""One client's link to a table. For a stalled phone it holds back only a little, so that it slows nobody."""

from abc import ABC, abstractmethod

import msgspec

from gamenight.tables import limits
from gamenight.tables.protocol.frames import (
    Chat,
    Cheers,
    Guests,
    Overview,
    Pulse,
    Reaction,
    ServerFrame,
    State,
    Tally,
)
from gamenight.tables.state.chat import ChatLog
from gamenight.tables.state.member import Member

_encode = msgspec.json.Encoder().encode


class Connection(ABC):
    __slots__ = (
        "_chat_sent",
        "_held",
        "by_link",
        "closed",
        "guests_sent",
        "hidden",
        "member",
        "seq",
        "token_hash",
        "tv",
    )

    def __init__(self) -> None:
        self.member: Member | None = None
        self.token_hash: str | None = None
        """What it said hello with, which its member may have replaced since."""
        self.by_link = False
        """It came with the watch code, and must not learn the table's own."""
        self.tv = False
        """It only watches, and is the screen that the people at the table look at."""
        self.seq = 0
        """Of the last state that it was sent."""
        self.guests_sent = 0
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

    def send(self, frame: ServerFrame, encoded: bytes | None = None) -> None:
        """A frame that goes to many comes already encoded."""
        if self.closed:
            return
        if isinstance(frame, State):
            self.seq = frame.seq
        if self._held is None:
            self.write(encoded or _encode(frame))
        elif not isinstance(frame, Reaction | Cheers):
            # These are whole, so the newest says all that the older ones did.
            if isinstance(frame, State | Pulse | Tally | Guests | Overview):
                older = (State, Pulse, Tally) if isinstance(frame, State) else type(frame)
                self._held = [held for held in self._held if not isinstance(held, older)]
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
