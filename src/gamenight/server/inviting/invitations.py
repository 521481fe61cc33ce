"""Which address invitations carry, and who has come by it."""

from gamenight.server.inviting.addresses import Network, is_loopback, networks, own_url
from gamenight.server.inviting.tunnel import Tunnel

_MOST_COUNTED = 1000


class Invitations:
    def __init__(self, host: str, port: int, public_url: str | None, tunnel: Tunnel) -> None:
        self.own_url = own_url(host, port)
        self.public_url = public_url
        self.tunnel = tunnel
        self.picked: str | None = None
        """The home network's address that the host prefers."""
        self.from_afar: set[str] = set()
        self._nearby: set[str] = set()
        self._host, self._port = host, port

    def networks(self) -> list[Network]:
        """Looked up each time, since a laptop may change networks while it serves."""
        return networks(self._host, self._port)

    def at_home(self) -> str | None:
        urls = [network.url for network in self.networks()]
        return self.picked if self.picked in urls else next(iter(urls), None)

    def anywhere(self) -> str | None:
        return self.public_url or self.tunnel.url

    def note_arrival(self, address: str, *, from_afar: bool) -> None:
        arrivals = self.from_afar if from_afar else self._nearby
        if len(arrivals) < _MOST_COUNTED and (from_afar or not is_loopback(address)):
            arrivals.add(address)

    def nearby(self) -> set[str]:
        """This computer's own browser proves nothing about its firewall."""
        return self._nearby - {network.ip for network in self.networks()}
