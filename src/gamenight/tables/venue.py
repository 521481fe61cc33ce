"""What all the tables of a server share."""

from dataclasses import dataclass, field

from gamenight.store.log import Log
from gamenight.tables.limits import Timing
from gamenight.tables.lookout import Lookout
from gamenight.tables.workers import Workers


@dataclass
class Venue:
    log: Log
    timing: Timing
    workers: Workers = field(default_factory=Workers)

    def __post_init__(self) -> None:
        self.peers = self.log.database.peers
        self.lookout = Lookout(self.log.database)
