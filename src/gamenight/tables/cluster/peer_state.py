"""What a server tells the others about a table, beyond what is stored. It is whole, like a pulse."""

import msgspec

from gamenight.store.database import PeerNote
from gamenight.tables.pacing.timers import TimeRunsOut


class PeerState(msgspec.Struct, omit_defaults=True, frozen=True):
    present: tuple[int, ...] = ()
    """The members who are connected to that server."""
    lapsed: tuple[int, ...] = ()
    """Those who have been away for too long to be the host."""
    pause: tuple[int, int, tuple[int, ...]] | None = None
    """The change that began it, the step that it has reached, and the seats that are ready."""
    clocks: tuple[tuple[TimeRunsOut, float], ...] = ()
    """Each with its seconds left."""
    hidden: tuple[int, ...] = ()
    """Those of the present whose pages are all out of sight."""
    crowd: tuple[int, ...] = ()
    """Those of the crowd who are connected to that server, as of its latest tally."""
    held: bool = False
    """Whether the pause is being held."""
    tv: bool = False

    def gist(self) -> object:
        """The part that does not change just because time passes."""
        return (
            self.present,
            self.lapsed,
            self.hidden,
            self.crowd,
            self.pause,
            self.held,
            self.tv,
            [clock for clock, _ in self.clocks],
        )


_decoder = msgspec.json.Decoder(PeerState)


def encode(state: PeerState) -> str:
    return msgspec.json.encode(state).decode()


def decode(note: PeerNote) -> PeerState:
    """As it stands now, with its clocks run down by the note's age."""
    try:
        state = _decoder.decode(note.body)
    except msgspec.MsgspecError:
        return PeerState()
    return msgspec.structs.replace(
        state, clocks=tuple((clock, left - note.age) for clock, left in state.clocks)
    )
