"""Which of a computer's addresses goes in invitations."""

import socket
import sys
from pathlib import Path

import ifaddr
import pytest

from gamenight.cli.welcome import welcome
from gamenight.server.config import Config
from gamenight.server.inviting import addresses

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth1": "169.254.3.4",
    "enp0s8": "192.168.56.1",
    "ztks5abcde": "192.168.191.7",
    "tun0": "10.8.0.2",
    "wlan0": "10.0.0.23",
    "veth0": "10.9.0.2",
}


@pytest.fixture
def routes(monkeypatch, tmp_path):
    """Sets the adapters that have a default route, the preferred one first, in Linux's table."""
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(addresses, "_ROUTES", tmp_path / "route")

    def set_routes(*names):
        rows = [
            f"{name}\t00000000\t0100000A\t0003\t0\t0\t{n}\t00000000\t0\t0\t0" for n, name in enumerate(names)
        ]
        half = "enp0s8\t00000000\t00000000\t0001\t0\t0\t0\t00000080\t0\t0\t0"
        (tmp_path / "route").write_text("\n".join(["Iface\tDestination", half, *reversed(rows)]))

    return set_routes


@pytest.mark.parametrize(
    ("routed", "chosen"),
    [
        (["wlan0"], "wlan0"),
        (["wlan0", "enp0s8"], "wlan0"),
        (["tun0", "wlan0"], "wlan0"),
        (["ztks5abcde", "wlan0"], "wlan0"),
        (["veth0"], "veth0"),
        ([], "enp0s8"),
    ],
)
def test_the_default_route_wins_unless_it_is_a_vpn(routes, routed, chosen):
    routes(*routed)
    names = [network.adapter for network in addresses.networks("0.0.0.0", 8000)]
    assert names[0] == chosen
    assert set(names[-2:]) == {"tun0", "ztks5abcde"}
    assert set(ADAPTERS) - set(names) == {"lo", "eth1"}


def test_another_system_is_asked_for_its_route(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(addresses, "_NOBODYS_ADDRESS", ("127.0.0.1", 9))
    assert addresses._default_routes() == ["127.0.0.1"]


def test_a_server_on_one_address_offers_only_that():
    assert addresses.networks("127.0.0.1", 8000) == []
    assert [network.url for network in addresses.networks("10.0.0.5", 80)] == ["http://10.0.0.5:80/"]


def test_the_welcome_has_the_home_network_address_and_its_qr_code(routes, capsys):
    routes("wlan0")
    with socket.socket() as unbound:
        welcome(Config(Path("tables")), unbound, "KEY", None)
    printed = capsys.readouterr().out
    assert "On phones on the same network:  http://10.0.0.23:0/" in printed
    assert printed.count("█") > 100
