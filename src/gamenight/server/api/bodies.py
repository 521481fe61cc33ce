"""The JSON bodies of the HTTP API."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from gamenight.common.refusal import Code
from gamenight.engine.phrases import Wording
from gamenight.tables import limits
from gamenight.tables.state.changes import Settings
from gamenight.tables.state.table_state import Phase


class NewTable(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    settings: Settings | None = None
    password: str | None = None
    """For a server whose operator has set one."""


class TableCode(msgspec.Struct):
    code: str


class NewGuest(msgspec.Struct):
    name: str
    key: Annotated[str, Meta(min_length=32, max_length=200)] | None = None
    """A random secret of the client's. Asking again with the same key gives the same seat and token."""
    browser: Annotated[str, Meta(max_length=200)] | None = None
    """A random id that the client keeps, by which a host can keep it out."""
    appeal: bool = False
    """If the family filter objects to the name, have the host judge it instead of being refused."""


class Token(msgspec.Struct):
    token: str


class NewSeat(NewGuest):
    wait: bool = False
    """During a match, join for the next one instead of being refused."""
    reclaim: bool = False
    """Ask the host for the seat of the player who has this name, to move it to this device."""
    beside: str | None = None
    """The token of somebody whose device this player shares, so that their turn timers run in turn."""


class Tokens(msgspec.Struct):
    tokens: Annotated[list[str], Meta(max_length=limits.MEMBERS)]


class Grant(msgspec.Struct):
    token: str
    """Of the device that has asked for a seat."""
    owner_key: str


class SeatMove(msgspec.Struct):
    token: str
    """It stops working."""
    key: Annotated[str, Meta(min_length=32, max_length=200)]
    """A random secret of the new device's. Asking again with the same key gives the same new token."""
    beside: str | None = None


class HeldTable(Tokens):
    code: str


class HeldTables(msgspec.Struct):
    tables: Annotated[list[HeldTable], Meta(max_length=limits.TABLES_ASKED_ABOUT)]


class TableStatus(msgspec.Struct):
    code: str
    game: str
    phase: Phase
    names: list[str]
    """Of those whose tokens were given."""
    waiting: bool
    """Whether the match is waiting for one of them."""


class TableStatuses(msgspec.Struct):
    tables: list[TableStatus]


class Seat(msgspec.Struct):
    seat: int | None
    """Null for somebody who is waiting for a seat."""
    token: str


class TableOutline(msgspec.Struct):
    code: str
    game: str
    players: list[str]
    phase: Phase
    locked: bool
    full: bool
    crowd: int = 0
    room: bool = False


class GameOutline(msgspec.Struct):
    name: str
    title: str
    fewest_players: int
    most_players: int
    bot_levels: list[str]
    packs: dict[str, str]
    """The titles of its built-in packs, by name."""
    pack_wordings: dict[str, Wording]
    languages: list[str]
    """Those in which its packs exist."""


class About(msgspec.Struct):
    games: list[GameOutline]
    address: str | None
    """Where other devices reach this server. Given only to a browser that used a loopback name."""
    public_address: str | None = None
    """Where it can be reached from anywhere, with --share or --public-url."""


class ListReading(msgspec.Struct):
    items: list[str]
    warnings: list[str]
    columns: list[str]
    """If there are any, the file is ambiguous: send it again with one of them as `column`."""
    warning_wordings: list[Wording] = []
    column_wordings: list[Wording] = []


class Translations(msgspec.Struct):
    texts: dict[str, str]


class ListItems(msgspec.Struct):
    items: Annotated[list[str], Meta(max_length=limits.LIST_ITEMS)]


class File(bytes):
    """A body that is not JSON."""

    media_type = "application/octet-stream"

    def content_type(self) -> str:
        return self.media_type + ("; charset=utf-8" if self.media_type.startswith("text/") else "")


class Csv(File):
    media_type = "text/csv"


class Pdf(File):
    media_type = "application/pdf"


class Metrics(File):
    media_type = "text/plain; version=0.0.4"


class Health(msgspec.Struct):
    status: Literal["ok"]


class Problem(msgspec.Struct):
    code: Code
    message: str
    wording: Wording | None = None
