"""What a server tells the others about a table, beyond what is stored. It is whole, like a pulse."""

import msgspec

from gamenight.store.database import PostedNote

TimerKey = tuple[str, int, int, str, int]
"""The word "timer", the seat, the match, the turn and the timer's length."""


class Note(msgspec.Struct, omit_defaults=True, frozen=True):
    present: tuple[int, ...] = ()
    """The members who are connected to that server."""
    lapsed: tuple[int, ...] = ()
    """Those who have been away for too long to be the host."""
    pause: tuple[int, int, tuple[int, ...]] | None = None
    """The change that began it, the step that it has reached, and the seats that are ready."""
    timers: tuple[tuple[TimerKey, float], ...] = ()
    """Each with its seconds left."""

    def gist(self) -> object:
        """The part that does not change just because time passes."""
        return self.present, self.lapsed, self.pause, [key for key, _ in self.timers]


_decoder = msgspec.json.Decoder(Note)


def encode(note: Note) -> str:
    return msgspec.json.encode(note).decode()


def decode(posted: PostedNote) -> Note:
    """The note as it stands now, with its timers run down by its age."""
    try:
        note = _decoder.decode(posted.body)
    except msgspec.MsgspecError:
        return Note()
    return msgspec.structs.replace(note, timers=tuple((key, left - posted.age) for key, left in note.timers))
