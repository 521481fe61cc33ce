"""The addresses at which the server can be reached. They are read from this computer, and nothing is sent."""

import contextlib
import ipaddress
import re
import socket
import sys
from pathlib import Path
from typing import NamedTuple

import ifaddr

# Phones on the Wi-Fi cannot reach these. Windows describes an adapter, and the others give a short name.
_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|feth|ham|ppp|ipsec|gpd|cscotun)|vpn|wireguard|wintun|tunnel|tailscale|zerotier|hamachi"
    r"|nordlynx|proton|mullvad|warp|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vnic|lx[cd]|incus|cni)|docker|podman|vmnet|vmware|vbox|virtual|parallels",
    re.IGNORECASE,
)
_ROUTES = Path("/proc/net/route")
_NOBODYS_ADDRESS = ("192.0.2.1", 9)


class Network(NamedTuple):
    adapter: str
    ip: str
    url: str


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def own_url(host: str, port: int) -> str:
    """Where this computer reaches a server that listens on `host`."""
    return url("localhost" if host in ("0.0.0.0", "::") else host, port)


def networks(host: str, port: int) -> list[Network]:
    """Where other devices can reach a server that listens on `host`, likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [Network("", host, url(host, port))]
    routed, ranked = _default_routes(), []
    for adapter in ifaddr.get_adapters():
        for ip, name in ((ip.ip, ip.nice_name) for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(ip)
            if address.is_loopback or address.is_link_local:
                continue
            rank = (
                bool(_VPN.search(adapter.nice_name) or _VPN.search(name)),
                next((at for at, way in enumerate(routed) if way in (adapter.name, ip)), len(routed)),
                bool(_VIRTUAL.search(adapter.nice_name)),
                not ip.startswith("192.168."),
                not address.is_private,
            )
            ranked.append((rank, Network(name, ip, url(ip, port))))
    return [network for _, network in sorted(ranked)]


def _default_routes() -> list[str]:
    """The names or addresses of the adapters that lead to the internet, the preferred one first."""
    with contextlib.suppress(OSError):
        if sys.platform == "linux":
            # The table also has the route that a VPN has overridden.
            rows = [line.split() for line in _ROUTES.read_text("utf-8").splitlines()[1:]]
            default = [(int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000"]
            return [name for _, name in sorted(default)]
        # Connecting a datagram socket only looks the route up.
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_NOBODYS_ADDRESS)
            return [unused.getsockname()[0]]
    return []
