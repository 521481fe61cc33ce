"""The addresses at which the server can be reached. They are read from the interfaces, never probed."""

import ipaddress

import ifaddr

# Adapters of containers, virtual machines and VPNs: phones on the Wi-Fi cannot reach them.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "tun",
    "tap",
    "wg",
    "tailscale",
)


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def network_urls(host: str, port: int) -> list[str]:
    """Where other devices can reach a server that listens on `host`, likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [url(host, port)]
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(ip)
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not ip.startswith("192.168."), not address.is_private, ip))
    return [url(ip, port) for *_, ip in sorted(ranked)]
