"""The frames that the server sends."""

from typing import Any, Literal

import msgspec

from gamenight.common.refusal import Code, Refusal
from gamenight.engine.hosting import Objection, Tip
from gamenight.engine.phrases import Wording, as_phrase
from gamenight.tables.protocol.requests import Feeling
from gamenight.tables.state.changes import InRoom, RequestId, RoomTable, Settings
from gamenight.tables.state.characters import Character
from gamenight.tables.state.chat import ChatLine
from gamenight.tables.state.guesses import Split
from gamenight.tables.state.results import Standing
from gamenight.tables.state.room import RoomStanding


class _ServerFrame(msgspec.Struct, tag_field="type", omit_defaults=True):
    pass


class MemberInfo(msgspec.Struct, omit_defaults=True):
    id: int
    name: str
    seat: int | None
    bot: str | None
    stand_in: bool
    wants: int | None
    """The member whose seat this one has claimed."""
    new_device: bool
    founder: bool
    """Whether they were here before the first match, and so may delete the table when they are the host."""
    regular: bool
    """Whether they are in line for the host's role."""
    left: bool
    """They have gone, and a bot has their seat until the table is cleared."""
    vote: str | None
    slips: int
    sits_out: bool = False
    character: Character | None = None


class MotionInfo(msgspec.Struct):
    key: str
    in_favour: list[int]
    """Member ids."""
    needed: int


class RoomInfo(msgspec.Struct):
    plan: list[list[int]]
    """The member ids at each table of the next game. If it is empty, a `start` seats them by chance."""
    fewest_tables: int
    most_tables: int
    final: bool
    """Whether the game at the tables, or else the plan, is a final."""
    tables: list[RoomTable]
    """Where the people are. It is empty in the lobby."""
    playing: bool
    games: int
    standings: list[RoomStanding]


class TableInfo(msgspec.Struct, omit_defaults=True):
    code: str
    game: str
    options: dict[str, Any]
    settings: Settings
    match: int
    """How many matches have been started here."""
    stage: str
    """An opaque name for this lobby, match or ending."""
    members: list[MemberInfo]
    lists: dict[str, int]
    """The size of each of the host's own lists."""
    motions: list[MotionInfo]
    """Those that somebody has voted for."""
    missing: int
    """How many more players the next match needs."""
    cannot_start: str | None
    """Why a `start` would be refused for these players and options."""
    matches_finished: int
    standings: list[Standing]
    """Empty while a match is being played, so that moves do not carry them."""
    cannot_start_wording: Wording | None = None
    recap: int = 0
    """Over days, the round of this match, from 1, whose end can be looked at again."""
    paused: bool = False
    free_seats: int = 0
    """For the next match."""
    watch_code: str | None = None
    """For somebody who came with this one, it is also the `code`."""
    room: RoomInfo | None = None
    in_room: InRoom | None = None


class PauseInfo(msgspec.Struct, omit_defaults=True):
    """A moment that the table lingers on. It holds back bots and deals, never a person's move."""

    key: str
    name: str
    step: int
    lead: int | None
    ready: list[int]
    ms: int
    ms_left: int
    held: bool = False
    meant: list[str] = []
    """What the bot that played for the lead had in mind, once that is no secret."""


class Countdown(msgspec.Struct):
    seat: int
    ms_left: int


class NoticeInfo(msgspec.Struct):
    text: str
    progress: float | None
    wording: Wording | None = None


class Pulse(_ServerFrame, tag="pulse"):
    """What is true now but not stored. It comes inside each state, and alone when only it changes."""

    host: int | None
    head: int | None
    """The same member, unless the host is only a deputy for this one."""
    present: list[int]
    pause: PauseInfo | None
    countdowns: list[Countdown]
    notice: NoticeInfo | None
    unsaved: bool
    """Whether a bot's move or a deal is waiting for the database."""
    tv: bool = False
    """Whether a TV is showing the table."""


class QuestionInfo(msgspec.Struct):
    name: str
    prompt: str
    worth: int
    guessed: int
    """How many have."""


class Leader(msgspec.Struct):
    place: int
    name: str | None
    """Null until the host has allowed it."""
    points: int


class Tally(_ServerFrame, tag="tally"):
    """The crowd as a whole. It comes inside a state, and alone a few times a second while it changes."""

    size: int
    question: QuestionInfo | None
    round: int
    splits: dict[str, Split]
    """For that round's questions, by name."""
    leaders: list[Leader]
    votes: dict[str, int]


class Own(msgspec.Struct):
    """For somebody who plays along."""

    name: str
    place: int
    guesses: dict[str, tuple[int | None, ...]]
    """Those of the tally's round, by the question's name."""
    vote: str | None
    held: bool
    """Whether their name is waiting for the host."""


class CrowdInfo(msgspec.Struct):
    size: int
    points: int
    """The reader's, in this match."""
    tally: Tally
    own: Own | None


class State(_ServerFrame, tag="state"):
    seq: int
    seat: int | None
    waiting_on: list[int | Literal["chance"]]
    finished: bool
    players: list[str]
    prompt: str | None
    legal: list[dict[str, Any]]
    view: dict[str, Any] | None
    member: int | None
    slips: list[str]
    """What this member has slipped in. The others are told only how many."""
    table: TableInfo
    pulse: Pulse
    subscribed: bool = False
    """Whether this member has a push subscription."""
    crowd: CrowdInfo | None = None
    table_seq: int | None = None
    """If the latest changes were only the crowd's, the last one before them."""
    go_to: str | None = None
    """In a room, the code of this member's table. The same token opens it."""


class Ack(_ServerFrame, tag="ack"):
    id: RequestId | None
    seq: int


class Error(_ServerFrame, tag="error"):
    id: RequestId | None
    code: Code
    message: str
    wording: Wording | None = None

    @classmethod
    def of(cls, refusal: Refusal, request_id: RequestId | None = None) -> "Error":
        return cls(request_id, refusal.code, refusal.reason.english, refusal.reason.wording)


class Verdict(_ServerFrame, tag="verdict"):
    id: RequestId | None
    objection: str | None
    binding: bool
    """Whether the objection would stop the move."""
    wording: Wording | None = None

    @classmethod
    def of(cls, objection: Objection | None, request_id: RequestId | None) -> "Verdict":
        if objection is None:
            return cls(request_id, None, False)
        reason = as_phrase(objection.reason)
        return cls(request_id, reason.english, objection.binding, reason.wording)


class Hint(_ServerFrame, tag="hint"):
    id: RequestId | None
    text: str
    move: dict[str, Any] | None
    wording: Wording | None = None

    @classmethod
    def of(cls, tip: Tip, request_id: RequestId | None) -> "Hint":
        text = as_phrase(tip.text)
        return cls(request_id, text.english, tip.move, text.wording)


class Progress(_ServerFrame, tag="progress"):
    id: RequestId | None
    done: float


class Review(_ServerFrame, tag="review"):
    id: RequestId | None
    review: dict[str, Any]


class Reaction(_ServerFrame, tag="reaction"):
    member: int
    feeling: Feeling


class Reminder(_ServerFrame, tag="nudged"):
    """Sent only to the person who was nudged."""

    by: int


class Chat(_ServerFrame, tag="chat"):
    """The lines that this socket has not been sent yet. Watchers get none."""

    lines: list[ChatLine]


class Cheers(_ServerFrame, tag="cheers"):
    """The crowd's latest reactions."""

    counts: dict[Feeling, int]


class GuestInfo(msgspec.Struct, omit_defaults=True):
    id: int
    name: str
    held: bool = False
    filtered: bool = False
    """The family filter objects to the name."""


class HeldSlip(msgspec.Struct):
    member: int
    name: str
    text: str


class Guests(_ServerFrame, tag="guests"):
    """For the host alone, once there is anything in it."""

    crowd: list[GuestInfo]
    slips: list[HeldSlip]
    kept_out: int


class Glance(msgspec.Struct):
    code: str
    round: int
    players: list[str]
    waiting_on: list[int]
    away: list[int]
    winners: list[int]
    """Empty until the table has seen its ending."""


class Overview(_ServerFrame, tag="overview"):
    """How a room's tables stand, in order."""

    tables: list[Glance]


class Pong(_ServerFrame, tag="pong"):
    pass


ServerFrame = (
    State
    | Pulse
    | Ack
    | Error
    | Verdict
    | Hint
    | Progress
    | Review
    | Reaction
    | Reminder
    | Chat
    | Pong
    | Tally
    | Cheers
    | Guests
    | Overview
)
