"""The frames that a client sends."""

from typing import Any, Literal

import msgspec

from gamenight.tables.state.changes import RequestId, Settings, Subscription
from gamenight.tables.state.characters import Character

Feeling = Literal["laugh", "love", "wow", "groan"]


class _ClientFrame(msgspec.Struct, tag_field="type", kw_only=True):
    id: RequestId | None = None


class _Request(_ClientFrame, kw_only=True):
    stage: str | None = None
    """The `table.stage` that it was meant for. It lapses if the table has moved on."""


class Hello(_ClientFrame, tag="hello"):
    """The first frame. With no token, the client watches."""

    token: str | None = None
    hidden: bool = False
    tv: bool = False
    """From a watcher that puts on the show, so that the phones need not."""


class Ping(_ClientFrame, tag="ping"):
    """Answered with a pong, for clients that cannot see the socket's own pings."""


class AddBot(_Request, tag="add_bot"):
    """Host only, between matches."""

    level: str = "normal"


class Remove(_Request, tag="remove"):
    """The host removes anybody, and anybody themselves. During a match a bot takes the seat."""

    member: int
    keep_out: bool = False
    """Their name and their browser cannot join again."""


class Configure(_Request, tag="configure"):
    """Host only. Each field that is given replaces the old one. The game and options change in the lobby."""

    game: str | None = None
    options: dict[str, Any] | None = None
    settings: Settings | None = None


class Amend(_Request, tag="amend"):
    """Host only. Changes just the options, settings and house rules that it names."""

    options: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    game: str | None = None
    """The game that they were meant for."""


class PassHost(_Request, tag="pass_host"):
    """The host makes another person the host."""

    member: int


class Start(_Request, tag="start"):
    """Host only. After a match it plays again with the same table."""

    demo: bool = False
    """If this game is new to the table, the first deal waits for a demonstration."""


class Pick(_Request, tag="pick"):
    """Picks the sender's character."""

    character: Character


class Reopen(_Request, tag="reopen"):
    """Host only. Back to the lobby, abandoning the match if it is not over."""


class Delete(_Request, tag="delete"):
    """Host only. Erases the table and all its games for good."""


class Play(_ClientFrame, tag="move"):
    move: dict[str, Any]
    prompt: str | None = None


class Check(_ClientFrame, tag="check"):
    """Asks whether a move would be taken, without making it. Answered with a verdict."""

    move: dict[str, Any]


class Ready(_ClientFrame, tag="ready"):
    """Moves on from the pause with this key."""

    pause: str
    everybody: bool = False
    """From the host, it ends a demonstration for all."""


class Hold(_ClientFrame, tag="hold"):
    """Keeps a reveal at the pause with this key, until any player is ready or a minute has passed."""

    pause: str


class Begin(_ClientFrame, tag="begin"):
    """On a shared device, starts this seat's turn timer: its player has the device now."""

    prompt: str


class StandIn(_Request, tag="stand_in"):
    """Lets a bot act for a member, or takes the seat back. Between matches, lets the next in line host."""

    member: int
    on: bool = True


class Claim(_Request, tag="claim"):
    """A late arrival asks for the seat of a bot, or with null stops asking."""

    member: int | None


class Answer(_Request, tag="answer"):
    """Grants or refuses the claim that this member made."""

    member: int
    granted: bool


class React(_ClientFrame, tag="react"):
    feeling: Feeling


class Vote(_Request, tag="vote"):
    """Picks a favourite from a finished match. It changes no score."""

    choice: str | None


class Second(_Request, tag="second"):
    """Votes for a motion, or takes the vote back. A majority of the people with a say carries it."""

    motion: str
    on: bool = True


class Slip(_Request, tag="slip"):
    """Between matches, replaces the sender's own items, which are sure to come up."""

    items: list[str]


class ClearSlips(_Request, tag="clear_slips"):
    """Host only, between matches. Takes out what this member slipped in."""

    member: int


class Stock(_Request, tag="stock"):
    """Host only, between matches. Mixes in a list of items under a name. An empty one takes it out."""

    name: str
    items: list[str]


class AskHint(_ClientFrame, tag="hint"):
    """Answered with a hint, if the game has any and the table allows it."""


class AskReview(_Request, tag="review"):
    """After a match. Answered with progress frames, and then a review of the sender's play."""


class Subscribe(_Request, tag="subscribe"):
    """Replaces the sender's push subscription, or with null clears it."""

    subscription: Subscription | None


class Nudge(_Request, tag="nudge"):
    """Reminds a person that the match is waiting for them."""

    member: int


class Say(_Request, tag="say"):
    """A line for the table's chat, if it has one."""

    text: str


class Visibility(_ClientFrame, tag="visibility"):
    """Says whether the page is out of sight, in which case its player is notified as if they were away."""

    hidden: bool


class CrowdGuess(_ClientFrame, tag="crowd_guess"):
    """From somebody without a seat. It can be changed while its question is open."""

    numbers: list[int | None]
    prompt: str | None = None


class Reseat(_Request, tag="reseat"):
    """Moves the sender, or for the host anybody, from the crowd to a free seat or the other way."""

    member: int
    seated: bool = True


class Rotate(_Request, tag="rotate"):
    """Host only, between matches. Those of the crowd who have waited longest get seats."""


class SitOut(_Request, tag="sit_out"):
    """The host gives up their seat and keeps the role, or takes a seat again."""

    on: bool = True


class Pause(_Request, tag="pause"):
    """Host only. Stops moves, bots and timers, or lets them go on."""

    on: bool = True


class Approve(_Request, tag="approve"):
    """Host only. Lets these names and slips show."""

    members: list[int] = []
    slips: set[str] = set()


class RefuseSlip(_Request, tag="refuse_slip"):
    """Host only. Takes out one slip of this member's."""

    member: int
    text: str


class Blank(_Request, tag="blank"):
    """Host only. Takes a word of this match off every screen."""

    word: str


class Readmit(_Request, tag="readmit"):
    """Host only. Nobody is kept out any more."""


class Arrange(_Request, tag="arrange"):
    """Host only, in a room. Seats everybody: by chance at `count` tables, unless it says otherwise."""

    count: int | None = None
    tables: list[list[int]] | None = None
    """By hand, as member ids. Whoever is left out goes to the smallest."""
    final: bool = False
    """The last game's winners at one table, with everybody else as its crowd."""


class WatchLink(_Request, tag="watch_link"):
    """Host only. Gives the table a new second code, with which people can only watch."""


HostRequest = Reseat | Rotate | SitOut | Pause | Approve | RefuseSlip | Blank | Readmit | Arrange
TableRequest = (
    AddBot
    | Remove
    | Configure
    | Amend
    | PassHost
    | Start
    | Reopen
    | StandIn
    | Claim
    | Answer
    | Vote
    | Second
    | Slip
    | ClearSlips
    | Stock
    | Pick
)
ApartRequest = Subscribe | Nudge | Say
Staged = TableRequest | HostRequest | ApartRequest | WatchLink | Delete
Request = Staged | CrowdGuess | Play | Check | AskHint | AskReview | Ready | Hold | React | Begin | Visibility
ClientFrame = Hello | Ping | Request
