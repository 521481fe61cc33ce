"""Which connection is sent which frame."""

from collections import Counter

from gamenight.common.refusal import Refusal, no_table
from gamenight.engine.game import CHANCE
from gamenight.engine.phrases import phrase
from gamenight.tables.pacing.presence import Presence
from gamenight.tables.protocol import crowd_projection, projection
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Cheers, Error, Overview, Pulse, Reminder, ServerFrame, Tally
from gamenight.tables.protocol.requests import Feeling
from gamenight.tables.state.changes import Change, Left, Linked, Moved, Nudged, Played
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

_GONE = phrase("This device no longer has a seat at the table.")


def no_seat(state: TableState, hashed_token: str | None) -> Refusal:
    return Refusal("bad_token", state.departures.get(hashed_token or "", _GONE))


def has_lost_seat(state: TableState, connection: Connection) -> bool:
    member = connection.member
    return member is not None and (
        (member not in state.crowd and member not in state.members)
        or member.token_hash != connection.token_hash
    )


def require_seat(state: TableState, connection: Connection) -> None:
    if has_lost_seat(state, connection):
        raise no_seat(state, connection.token_hash)


class Screens:
    def __init__(self, state: TableState, presence: Presence) -> None:
        self._state = state
        self._presence = presence
        self._spectating: projection.Spectating | None = None
        self._overview: Overview | None = None
        self._tally: Tally | None = None
        self._cheers: dict[int, Feeling] = {}
        self._told_host = False
        self._describe()

    def _describe(self) -> None:
        info = projection.table_info(self._state)
        self._info, self._voting = projection.frozen(info), bool(info.motions)
        self._watchers_info = projection.for_watchers(info) or self._info
        self.motion_carried = any(len(motion.in_favour) >= motion.needed for motion in info.motions)

    def follow(self, change: Change) -> None:
        """Take in a change that has been applied, and let go of whoever it has put out."""
        state, presence = self._state, self._presence
        if state.table_seq != state.seq:
            if isinstance(change, Left | Moved):
                self._let_go(change)
            return
        self._spectating = None
        # Most changes are moves, which leave the table's description as it was.
        moved = isinstance(change, Played) and change.entry["by"] != CHANCE and state.running
        if not moved or self._voting:
            self._describe()
        if not moved:
            self._let_go(change)
            presence.regroup()

    def _let_go(self, change: Change) -> None:
        for connection in self._presence.all_connections():
            if has_lost_seat(self._state, connection):
                self.dismiss(connection, no_seat(self._state, connection.token_hash))
            elif connection.by_link and isinstance(change, Linked):
                self.dismiss(connection, no_table())

    def dismiss(self, connection: Connection, reason: Refusal) -> None:
        connection.send(Error.of(reason))
        connection.close()
        self._presence.remove(connection)

    def greet(self, connection: Connection, pulse: Pulse) -> None:
        self.show(connection, pulse)
        if connection not in self._presence.audience.connections:
            connection.send_chat(self._state.chat)
            # Of the crowd's arrivals the host hears with the tally, or each would cost a list of them all.
            self._tell_host()
        if self._overview and self._state.room.tables:
            connection.send(self._overview)

    def show(self, connection: Connection, pulse: Pulse) -> None:
        if connection in self._presence.audience.connections:
            connection.send(self._spectate(pulse).state_for(connection))
        else:
            member = connection.member
            connection.send(projection.state_frames(self._state, [member], self._info, pulse)[member])

    def show_all(self, change: Change, pulse: Pulse) -> None:
        state, presence = self._state, self._presence
        if connections := presence.connections:
            frames = projection.state_frames(state, {each.member for each in connections}, self._info, pulse)
            for connection in connections:
                connection.send(frames[connection.member])
                connection.send_chat(state.chat)
                if isinstance(change, Nudged) and connection.member and connection.member.id == change.member:
                    connection.send(Reminder(change.by))
            self._tell_host()
        if presence.audience.connections:
            presence.audience.show(self._spectate(pulse).state_for)
        self._tally = None

    def _spectate(self, pulse: Pulse) -> projection.Spectating:
        if self._spectating is None:
            self._spectating = projection.Spectating(self._state, self._info, self._watchers_info)
        self._spectating.refresh(pulse)
        return self._spectating

    def tell_all(self, frame: ServerFrame, but: Connection | None = None) -> None:
        for connection in self._presence.connections:
            if connection is not but:
                connection.send(frame)
        self._presence.audience.tell(frame)
        if isinstance(frame, Pulse):
            self._tell_host()

    def cheer(self, member: Member, feeling: Feeling) -> None:
        self._cheers[member.id] = feeling

    def tell_of_crowd(self) -> Cheers | None:
        """Send the tally if it is new. Returns the reactions that have gathered, for the table to send."""
        if (tally := crowd_projection.tally(self._state)) != self._tally:
            self._tally = tally
            self.tell_all(tally)
        self._tell_host()
        feelings, self._cheers = self._cheers.values(), {}
        return Cheers(dict(Counter(feelings))) if feelings else None

    def tell_of_tables(self, overview: Overview) -> None:
        if overview != self._overview:
            self._overview = overview
            self.tell_all(overview)

    def _tell_host(self) -> None:
        state, seq = self._state, self._state.moderation.seq
        if not (self._told_host or state.crowd or state.settings.approve or state.moderation.kept_out):
            return
        self._told_host = True
        head, guests = self._presence.hosts().head, None
        for connection in self._presence.connections:
            if head and connection.member is head and connection.guests_sent != seq:
                guests = guests or crowd_projection.guests(state)
                if connection.guests_sent or guests.crowd or guests.slips or guests.kept_out:
                    connection.guests_sent = seq
                    connection.send(guests)
