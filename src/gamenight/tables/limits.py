"""Every bound and delay of a table, in one place."""

from dataclasses import dataclass

MEMBERS = 24
ROOM_MEMBERS = 64
CROWD = 1000
CROWD_BYTES = 16 * 2**20
"""All that a table's crowd may ever store, apart from the room that its games have."""
CROWD_SOCKETS = 3
"""For each person."""
CROWD_TAPS = 100
"""Guesses and votes for each person in a round, so that one cannot use up what the crowd may store."""
LINK_WATCHERS = 1000
SLIPS_EACH = 10
LISTS = 10
LIST_ITEMS = 1000
LIST_NAME_LENGTH = 40
SETUP_BYTES = 4096
"""A table's options and settings together, which go out with every state."""
TABLE_BYTES = 8 * 2**20
"""Past this much stored a table only finishes its match, and past twice this it takes no more changes."""
WATCHERS = 200
SEAT_SOCKETS = 20
OUTBOX_FRAMES = 64
REACTIONS_A_SECOND = 4
CHAT_LENGTH = 300
CHAT_LINES = 100
CHAT_BURST, CHAT_BURST_SECONDS = 5, 10
CHAT_BYTES = 2 * 2**20
"""All that a table's chat may ever store, so that it leaves room for games."""
FORMALITY_SECONDS = 60
"""Over days, how long somebody who is looking has for a move that holds no choice."""
TABLES_ASKED_ABOUT = 30


@dataclass(frozen=True)
class Timing:
    """Delays are in seconds."""

    host_grace: float = 15
    """How long a host may be away, say for a reload, before the next person acts as host."""
    idle: float = 600
    """How long a table with no connection stays in memory."""
    retry: float = 1
    """The wait before a bot's move or a deal that failed is tried again."""
    beats: float = 1
    """Multiplies the length of every pause."""
    heartbeat: float = 16
    """A silent socket is pinged within this time, and then has half as long to answer."""
    hello: float = 30
    """How long a new socket has to say hello, and an HTTP connection to get on with its request."""
    poll: float = 1
    """How often a table that may be behind its log is checked, in case a notification was missed."""
    takeover: float = 1
    """How long a server leaves a bot's move or a deal to the one that leads the table."""
    notify: float = 1
    """How long somebody has to come back, say from a reload, before they are notified of their turn."""
    nudge: float = 3600
    """How long until somebody can be nudged again in the same turn."""
    unanswered: float = 86_400
    """Over days, how long after a nudge the players may let a bot play for the host."""
    tally: float = 0.4
    """How often everybody is told what the crowd has done, and a room is looked over."""
    housekeeping: float = 3600
    """How often old tables are looked for."""
