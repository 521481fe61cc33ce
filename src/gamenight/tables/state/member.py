"""A person or a bot at a table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gamenight.tables.state.changes import NameHold, Subscription
from gamenight.tables.state.characters import Character
from gamenight.tables.state.results import identity


class Nudges(NamedTuple):
    """When somebody was first and last nudged in one turn."""

    turn: str | None
    first: int
    last: int


@dataclass(eq=False)
class Member:
    """Seat numbers can change between matches, and ids do not."""

    id: int
    name: str
    token_hash: str | None
    bot: str | None
    """The bot's level. A person who leaves during a match becomes a bot until it ends."""
    device: int
    """The same for people who share one."""
    wants: int | None = None
    new_device: bool = False
    founder: bool = False
    """Whether they were here before the first match began."""
    regular: bool = False
    """A founder, or somebody whom a host has dealt in, seated or made the host."""
    stand_in: bool = False
    idle: bool = False
    """Somebody has had to act for them, and they have done nothing since."""
    vote: str | None = None
    seconds: set[str] = field(default_factory=set)
    subscription: Subscription | None = None
    notified: str | None = None
    """The latest turn that they need not be told of."""
    nudges: Nudges | None = None
    sits_out: bool = False
    """They are here to host, and get no seat."""
    browser: str | None = None
    """A hash by which their browser can be kept out."""
    held: NameHold | None = None
    """They are in the crowd, and only the host is shown their name."""
    character: Character | None = None
    """None until they have had a place at the table."""

    def __post_init__(self) -> None:
        self.identity = identity(self.name, bot=self.bot is not None)

    @property
    def played_by_bot(self) -> bool:
        return self.stand_in or self.bot is not None

    @property
    def inattentive(self) -> bool:
        return self.stand_in or self.idle
