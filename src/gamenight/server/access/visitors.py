"""Who a request comes from, and whether a page of another site made it."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from multidict import CIMultiDict, MultiMapping

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.server.config import Config, Network

Address = IPv4Address | IPv6Address
Headers = MultiMapping[str]

_FORWARDED = ("x-forwarded-for", "forwarded", "x-real-ip")


class Visitor(NamedTuple):
    address: str
    """For IPv6 it is the /64, since one home has all of that."""
    unlimited: bool
    """A program on this computer, or at an address that the operator named."""


def identify(config: Config, peer: str, headers: Headers) -> Visitor:
    address = _parse(peer)
    relayed = any(name in headers for name in _FORWARDED)
    hops = ",".join(headers.getall("x-forwarded-for", ())).split(",")
    # Only the hops that our own proxies added can be believed, and they come last.
    while hops and _within(address, config.trusted_proxies) and (hop := _parse(hops.pop())):
        address = hop
    if address is None:
        return Visitor("unknown", False)
    local = address.is_loopback and config.trusts_loopback and not relayed
    unlimited = local or _within(address, config.unlimited)
    return Visitor(
        str(address if address.version == 4 else IPv6Network((int(address), 64), False)), unlimited
    )


def identify_peer(config: Config, peer: str) -> Visitor:
    """Before any request has been read. A proxy speaks for many, so it has no limits of its own."""
    visitor = identify(config, peer, CIMultiDict())
    return visitor._replace(unlimited=visitor.unlimited or _is_proxy(config, peer))


def _is_proxy(config: Config, peer: str) -> bool:
    return _within(_parse(peer), config.trusted_proxies)


def check_origin(config: Config, peer: str, headers: Headers) -> None:
    """Browsers say which site's page is asking. Other programs say nothing, and pass."""
    origin = headers.get("origin", "").lower()
    if not origin or origin in config.origins or headers.get("sec-fetch-site") == "same-origin":
        return
    host = headers.get("host", "")
    if _is_proxy(config, peer):
        host = headers.get("x-forwarded-host", host).split(",")[0].strip()
    try:
        page, here = urlsplit(origin), urlsplit(f"//{host}")
        page_port = page.port or {"http": 80, "https": 443}.get(page.scheme)
        # Some proxies leave the port out of the Host.
        if page.hostname and page.hostname == here.hostname and here.port in (None, page_port):
            return
    except ValueError:
        pass
    raise Refusal(
        "forbidden",
        phrase(
            "This page's address is not the server's own. "
            "Whoever runs it can have their proxy pass the Host header on, or use --allow-origin."
        ),
    )


def _parse(text: str) -> Address | None:
    text = text.strip()
    # Some proxies add the port.
    if text.startswith("[") or text.count(":") == 1:
        text = text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _within(address: Address | None, networks: Iterable[Network]) -> bool:
    return address is not None and any(address in network for network in networks)
