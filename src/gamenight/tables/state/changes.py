"""What is stored about a table. A table is the sum of its changes, in order.

These shapes are on users' disks: add changes and optional fields, but never alter or remove one.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from gamenight.tables.state.characters import Character

Pace = Literal["normal", "brisk", "instant"]
RequestId = Annotated[str, Meta(max_length=200)] | Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Settings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """How a table is run."""

    pace: Pace = "normal"
    timer: Annotated[int, Meta(ge=1, le=3600)] | None = None
    """Seconds for a turn, after which a bot plays it."""
    locked: bool = False
    house: dict[str, Any] = {}
    """The game's house rules, which are not part of its record."""
    days: bool = False
    """Played over days: the game goes on with nobody connected, the host stays, and there is no timer."""
    chat: bool = False
    slips: bool = True
    approve: bool = False
    """Names and slips wait for the host before they show."""
    hide_code: bool = False
    """For the TV."""
    room: bool = False
    """The people here play at several tables."""
    auto_reveal: bool = False
    """A reveal runs by itself, instead of waiting for the player who leads it."""


class Subscription(msgspec.Struct, frozen=True):
    """Where a member's browser takes push messages, and what they say, in that member's language."""

    endpoint: Annotated[str, Meta(min_length=1, max_length=2000)]
    p256dh: Annotated[str, Meta(max_length=200)]
    auth: Annotated[str, Meta(max_length=200)]
    title: Annotated[str, Meta(max_length=200)]
    turn: Annotated[str, Meta(max_length=200)]
    nudge: Annotated[str, Meta(max_length=200)]


class _Change(msgspec.Struct, tag_field="type", omit_defaults=True):
    pass


class Configured(_Change, tag="configured"):
    """Every table's first change, too."""

    game: str
    options: dict[str, Any]
    settings: Settings


class Sat(_Change, tag="sat"):
    """A new member. Their id is this change's number."""

    name: str
    token_hash: str | None = None
    bot: str | None = None
    same_as: int | None = None
    """The member whom this one claims to be, on a new device."""
    beside: int | None = None
    """A member whose device this one shares."""
    browser: str | None = None
    sits_out: bool = False
    character: Character | None = None


class Picked(_Change, tag="picked"):
    member: int
    character: Character


class Left(_Change, tag="left"):
    member: int
    keep_out: bool = False


class Started(_Change, tag="started"):
    options: dict[str, Any]
    demo: bool = False
    """The first deal waits for a demonstration of the game."""


class Played(_Change, tag="played"):
    entry: dict[str, Any]
    bot: bool = False
    """Whether a bot chose it."""
    meant: list[str] = []
    """What that bot had in mind."""


class Reopened(_Change, tag="reopened"):
    """Back to the lobby."""


class StoodIn(_Change, tag="stood_in"):
    member: int
    on: bool


class Claimed(_Change, tag="claimed"):
    member: int
    wants: int | None


class Handed(_Change, tag="handed"):
    """The member gets the seat that they claimed."""

    member: int
    by: int | None = None
    """Who granted it, unless that was the seat's holder or the server's owner."""


class PassedHost(_Change, tag="passed_host"):
    """The member goes just ahead of the other in the line for the host's role."""

    member: int
    by: int


class Voted(_Change, tag="voted"):
    member: int
    choice: str | None


class Seconded(_Change, tag="seconded"):
    """A vote for a motion that is still short of a majority."""

    member: int
    motion: str
    on: bool


class Slipped(_Change, tag="slipped"):
    member: int
    items: list[str]


class Stocked(_Change, tag="stocked"):
    name: str
    items: list[str]


class Subscribed(_Change, tag="subscribed"):
    member: int
    subscription: Subscription | None


class Notified(_Change, tag="notified"):
    """The member is not to be told of this turn again. Only the server that stores this may tell them."""

    member: int
    turn: str
    seen: bool = False
    """They saw it before they went, so nothing is sent."""


class Nudged(_Change, tag="nudged"):
    member: int
    by: int
    at: int
    """Unix time, in seconds."""


class Moved(_Change, tag="moved"):
    """The member has a new token, on another device or at a new address, and is otherwise as before."""

    member: int
    token_hash: str
    beside: int | None = None


class Said(_Change, tag="said"):
    member: int
    text: str
    at: int


class NameHold(msgspec.Struct, omit_defaults=True, frozen=True):
    """Why a name waits for the host, and what its owner gets afterwards."""

    filtered: bool = False
    seat: bool = False


class Joined(_Change, tag="joined"):
    """Somebody new in the crowd. Their id is this change's number."""

    name: str
    token_hash: str
    browser: str | None = None
    held: NameHold | None = None
    beside: int | None = None


class Guess(msgspec.Struct, array_like=True, frozen=True, gc=False, tag="guess"):
    member: int
    request: RequestId | None
    round: int
    question: str
    numbers: tuple[int | None, ...]
    worth: int


class Favourite(msgspec.Struct, array_like=True, frozen=True, gc=False, tag="favourite"):
    member: int
    request: RequestId | None
    choice: str | None


class Tapped(_Change, tag="tapped"):
    """All that the crowd sent while the last change was being saved."""

    taps: list[Guess | Favourite]


class Reseated(_Change, tag="reseated"):
    """Taking somebody out of a finished match clears the table."""

    from_crowd: list[int] = []
    to_crowd: list[int] = []
    """A bot leaves instead."""


class SatOut(_Change, tag="sat_out"):
    member: int
    on: bool


class Paused(_Change, tag="paused"):
    on: bool


class Approved(_Change, tag="approved"):
    members: list[int] = []
    slips: list[str] = []
    seated: list[int] = []
    """Those of the members who get a seat."""


class Blanked(_Change, tag="blanked"):
    word: str


class Readmitted(_Change, tag="readmitted"):
    """Nobody is kept out any more."""


class Linked(_Change, tag="linked"):
    watch_code: str


class Arranged(_Change, tag="arranged"):
    """Who is to sit with whom in a room's next game."""

    tables: list[list[int]]
    final: bool = False


class RoomTable(msgspec.Struct, frozen=True):
    code: str
    names: list[str]
    """Of the people, by seat. Any bots sit after them."""


class Split(_Change, tag="split"):
    """A room's game has started at these tables."""

    tables: list[RoomTable]
    plan: list[list[int]]


class Reported(_Change, tag="reported"):
    """One of a room's tables has finished."""

    table: int
    """From 1."""
    totals: list[int]
    winners: list[int]
    used_up: list[str] = []


class InRoom(msgspec.Struct, frozen=True):
    table: int
    tables: int
    final: bool


class Assigned(_Change, tag="assigned"):
    """This table is for one game of a room, whose code it tells nobody."""

    room: str
    place: InRoom
    used_up: list[str] = []


Change = (
    Configured
    | Sat
    | Picked
    | Left
    | Started
    | Played
    | Reopened
    | StoodIn
    | Claimed
    | Handed
    | PassedHost
    | Voted
    | Seconded
    | Slipped
    | Stocked
    | Subscribed
    | Notified
    | Nudged
    | Moved
    | Said
    | Joined
    | Tapped
    | Reseated
    | SatOut
    | Paused
    | Approved
    | Blanked
    | Readmitted
    | Linked
    | Arranged
    | Split
    | Reported
    | Assigned
)


class Stored(msgspec.Struct, omit_defaults=True, frozen=True):
    change: Change
    request: tuple[int, RequestId] | None = None
    """The member who asked for it and their request's id, so that asking again changes nothing."""


_decoder = msgspec.json.Decoder(Stored)


def encode(stored: Stored) -> str:
    return msgspec.json.encode(stored).decode()


def decode(body: str) -> Stored:
    return _decoder.decode(body)
