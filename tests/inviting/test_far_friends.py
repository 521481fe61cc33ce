"""--share against a stand-in for cloudflared, and --public-url."""

import signal

import httpx
import pytest

from gamenight.server.config import AddressLimits, Rate
from gamenight.server.inviting import tunnel
from tests.inviting.stand_ins import have_ended, printed_link
from tests.support.commands import complaint
from tests.support.servers import database_url, server_process
from tests.support.waiting import eventually

TWO_TABLES = AddressLimits(tables=Rate(2, 1e-9))


def new_tables(client, count, **options):
    return [
        client.post("/api/tables", json={"game": "knuknfutz"}, **options).status_code for _ in range(count)
    ]


def address(http):
    return http.get("/api/about").json()["public_address"]


def test_it_is_off_unless_asked_for(cloudflared, http):
    assert address(http) is None
    assert not (cloudflared.folder / "running").exists()


@pytest.mark.parametrize("end", [signal.SIGTERM, signal.SIGKILL])
def test_share_gives_a_link_and_ends_its_tunnel_with_the_server(cloudflared, database, end):
    with server_process("--share", "--database", database_url(database)) as server:
        link = printed_link(server)
        assert "passes through Cloudflare" in server.welcome
        assert "200 requests" in server.welcome
        assert httpx.get(f"{server.url}/api/about", trust_env=False).json()["address"] == link
        with cloudflared.client(link) as far:
            assert new_tables(far, 1, headers={"origin": link.rstrip("/")}) == [201]
        processes = cloudflared.processes()
        server.send_signal(end)
        eventually(lambda: have_ended(processes))


def test_a_tunnel_that_fails_or_dies_is_started_again(cloudflared, database):
    cloudflared.make_it("offline")
    with server_process("--share", "--database", database_url(database)) as server:
        first = printed_link(server)
        assert "no such host" in server.welcome
        cloudflared.make_it("die")
        second = printed_link(server)
        with cloudflared.client(second) as far:
            assert address(far) == second != first


@pytest.mark.parametrize("config", [{"share": True}])
def test_a_tunnel_that_cloudflare_has_forgotten_is_replaced(cloudflared, http, monkeypatch):
    first = eventually(lambda: address(http))
    processes = cloudflared.processes()
    with monkeypatch.context() as patch:
        patch.setattr(tunnel, "_SECONDS_TO_CONNECT", 0)
        cloudflared.make_it("lose")
        eventually(lambda: have_ended(processes))
    eventually(lambda: address(http) not in (None, first))


@pytest.mark.parametrize("config", [{"share": True, "per_address": TWO_TABLES}])
def test_whoever_comes_by_the_tunnel_is_a_stranger(cloudflared, http):
    link = eventually(lambda: address(http))
    with cloudflared.client(link, "127.0.0.2") as one, cloudflared.client(link, "127.0.0.3") as other:
        assert new_tables(one, 3) == [201, 201, 429]
        assert new_tables(one, 1, headers={"x-forwarded-for": "192.0.2.7"}) == [429]
        assert new_tables(other, 1) == [201]
        assert one.get("/metrics").status_code == 403
    with httpx.Client(base_url=cloudflared.target, trust_env=False) as without_headers:
        assert without_headers.get("/metrics").status_code == 403
        assert new_tables(without_headers, 3) == [201, 201, 429]
    assert new_tables(http, 3) == [201] * 3
    assert http.get("/metrics").status_code == 200


@pytest.mark.parametrize("config", [{"public_url": "https://games.example/", "per_address": TWO_TABLES}])
def test_with_a_public_url_even_plain_loopback_is_a_stranger(http):
    """That is how `ssh -R` arrives."""
    assert http.get("/api/about").json()["address"] == "https://games.example/"
    assert http.get("/metrics").status_code == 403
    assert new_tables(http, 2) + new_tables(http, 1, headers={"x-forwarded-for": "192.0.2.7"}) == [
        201,
        201,
        429,
    ]


def test_pages_at_the_public_url_may_play_whatever_host_the_proxy_names(database):
    flags = ("--public-url", "HTTPS://Games.Example:443/Play", "--database", database_url(database))
    with server_process(*flags) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        assert address(http) == "https://games.example/Play/"
        assert address(http) in server.welcome
        assert new_tables(http, 1, headers={"origin": "https://games.example"}) == [201]
        assert new_tables(http, 1, headers={"origin": "https://other.example"}) == [403]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--share"], "brew install cloudflared"),
        (["--share", "--public-url", "https://games.example"], "either"),
        (["--public-url", "games.example"], "such as https://"),
        (["--public-url", "https://ada:secret@games.example/#/"], "such as https://"),
    ],
)
def test_a_mistake_says_what_to_do(tmp_path, monkeypatch, flags, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert advice in complaint("serve", *flags)
