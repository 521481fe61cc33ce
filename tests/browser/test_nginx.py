"""deploy/nginx.conf, in front of two servers on PostgreSQL."""

import contextlib
import ssl

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.nginx import nginx
from tests.browser.players import host_a_table, play_out, sit_down
from tests.support.servers import plain_socket, server_process, threaded_server, upgrade_request


@pytest.fixture
def servers(postgres):
    flags = ("--database", postgres.new_database(), "--trusted-proxy", "127.0.0.1")
    with server_process(*flags) as first, server_process(*flags) as second:
        yield first, second


@pytest.fixture
def url(servers, tmp_path):
    with nginx(tmp_path, *(server.url for server in servers)) as origin:
        yield f"{origin}/games"


def test_it_holds_more_sockets_than_debians_nginx_does_by_itself(database, tmp_path):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    with (
        threaded_server(database, hello=300) as server,
        nginx(tmp_path, server, server) as origin,
        contextlib.ExitStack() as sockets,
    ):
        for _ in range(400):
            client = sockets.enter_context(tls.wrap_socket(plain_socket(origin)))
            client.sendall(upgrade_request("/games/api/tables/A/live"))
            assert client.recv(12) == b"HTTP/1.1 101"


def play_on(pages, changes):
    seq = max(int(page.locator(".room").get_attribute("data-seq")) for page in pages)
    too_early = ", ".join(f'[data-seq="{earlier}"]' for earlier in range(seq + changes))
    play_out(pages, until=f".room:not({too_early})")


def open_sockets(server):
    port = int(server.url.rpartition(":")[2])
    connections = psutil.Process(server.pid).net_connections()
    return sum(c.laddr.port == port and c.status == psutil.CONN_ESTABLISHED for c in connections)


# No service worker is let in under a certificate that the browser only puts up with.
@pytest.mark.parametrize("expected_errors", [["WebSocket", "SSL certificate error"]])
def test_a_game_under_a_path_with_tls_outlives_a_server(devices, servers, url):
    ada, bo = (devices.open(ignore_https_errors=True) for _ in range(2))
    code = host_a_table(ada, "KnukNFutz", "Ada")
    expect(ada.locator(".qr")).to_have_accessible_name(f"QR code for {devices.url}/#/{code}")
    # Without its slash, as somebody might type it.
    bo.goto(f"{devices.url}#/{code}")
    sit_down(bo, "Bo")
    assert bo.url == f"{devices.url}/#/{code}"
    button(ada, "Start").click()
    play_on([ada, bo], changes=6)
    assert bo.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]

    victim = max(servers, key=open_sockets)
    assert open_sockets(victim)
    victim.kill()
    victim.wait()
    play_on([ada, bo], changes=8)

    (survivor,) = set(servers) - {victim}
    with httpx.Client(base_url=url, trust_env=False, verify=False) as http:
        assert http.get(f"{survivor.url}/metrics").status_code == 200
        assert http.get("/metrics").status_code == 403
        too_large = b"a" * (2**20 + 1)
        for _ in range(20):
            refused = http.post("/api/games/krazywordz/read-list?filename=a.txt", content=too_large)
            assert (refused.status_code, refused.json()["code"]) == (413, "too_large")
