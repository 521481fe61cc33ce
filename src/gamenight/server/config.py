"""What an operator can set, and the bounds on what one client may ask for."""

from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, IPv6Network
from typing import NamedTuple

from gamenight.common.storage import Capacity
from gamenight.push.services import PushServices
from gamenight.server.access.owner_key import new_key
from gamenight.store.locations import Location
from gamenight.tables.limits import Timing

Network = IPv4Network | IPv6Network

REQUEST_BYTES = 2**20
HEADER_BYTES = 32 * 1024
NESTING = 32
SMALL_BYTES = 16 * 1024
"""Input that waits in memory beyond this much needs one of the places for large input."""
LINGER_SECONDS = 5
"""How long a refused client has to finish sending. Closing sooner would lose it the answer."""


class Rate(NamedTuple):
    burst: float
    a_second: float


class AddressLimits(NamedTuple):
    """For one address, which a whole school may share."""

    requests: Rate = Rate(10_000, 1000)
    """HTTP requests, new sockets and frames together."""
    traffic: Rate = Rate(16 * 2**20, 64 * 1024)
    """The bytes of bodies and frames."""
    tables: Rate = Rate(60, 1 / 20)
    files: Rate = Rate(60, 1 / 2)
    """Reading a list, or other slow work on a file."""
    guesses: Rate = Rate(100, 1 / 6)
    """Different wrong table codes, and wrong passwords."""
    frames: Rate = Rate(300, 100)
    """For each socket, so that one guest cannot use up the room's allowance."""
    sockets: int = 2500
    large_inputs: int = 8


@dataclass(frozen=True)
class Config:
    database: Location
    password: str | None = field(default=None, repr=False)
    owner_key: str = field(default_factory=new_key, repr=False)
    trusted_proxies: tuple[Network, ...] = ()
    unlimited: tuple[Network, ...] = ()
    origins: tuple[str, ...] = ()
    sockets: int = 10_000
    large_inputs: int = 64
    per_address: AddressLimits = field(default_factory=AddressLimits)
    capacity: Capacity = field(default_factory=Capacity)
    timing: Timing = field(default_factory=Timing)
    push: PushServices = field(default_factory=PushServices)
    share: bool = False
    public_url: str | None = None
    """It may lead here by loopback and with no forwarded header, so then nobody is taken for local."""
    tunnelled: bool = False
    """Only for the port that the tunnel leads to."""
    host_secret: str | None = field(default=None, repr=False)
    """Only for the port of the host's page."""

    @property
    def trusts_loopback(self) -> bool:
        return not (self.public_url or self.tunnelled)

    def for_tunnel(self) -> "Config":
        """Cloudflare puts the guest's address last in X-Forwarded-For."""
        return replace(self, tunnelled=True, trusted_proxies=(IPv4Network("127.0.0.1"),), unlimited=())
