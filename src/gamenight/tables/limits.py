"""Every bound and delay of a table, in one place."""

from dataclasses import dataclass

NAME_LENGTH = 20
MEMBERS = 24
SLIPS_EACH = 10
LISTS = 10
LIST_ITEMS = 1000
LIST_NAME_LENGTH = 40
REQUEST_BYTES = 1024 * 1024
OUTBOX_FRAMES = 256
REACTIONS_A_SECOND = 4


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
    ping: float = 8
    """How often sockets are pinged. One that takes twice as long to answer is dropped."""
    hello: float = 30
    """How long a new socket has to say hello."""
