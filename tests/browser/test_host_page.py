"""From a double click to a finished game, with one player at home and one through the stand-in tunnel."""

from ipaddress import ip_network

import pytest
from playwright.sync_api import expect

from gamenight.server.inviting import invitations
from gamenight.server.inviting.addresses import Network
from tests.browser.devices import Devices, button, confirm
from tests.browser.layout import faults_of
from tests.browser.players import host_a_table, play_out, sit_down
from tests.inviting.stand_ins import Cloudflared, Desktop, have_ended
from tests.support.clients import Party
from tests.support.servers import server_process

SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"


def test_a_host_shares_plays_and_quits(browser, tmp_path):
    desktop, cloudflared = Desktop(tmp_path), Cloudflared(tmp_path)
    with (
        server_process(env=desktop.environment, bare=True) as server,
        Devices(browser, server.url) as devices,
    ):
        host = devices.open(size=(1280, 720))
        host.goto(desktop.opened()[0])
        expect(host.get_by_text("passes through Cloudflare")).to_be_visible()
        button(host, "Get a link").click()
        expect(host.get_by_role("link", name="Download it from Cloudflare")).to_be_visible()
        cloudflared.install()
        button(host, "I have installed it").click()
        expect(host.get_by_text("Nobody has opened it yet")).to_be_visible()

        home = devices.open()
        code = host_a_table(home, "KnukNFutz", "Ada")
        link = home.locator(".qr").get_attribute("aria-label").split()[-1]
        expect(host.get_by_text(link.removesuffix(f"#/{code}"))).to_be_visible()
        far = devices.open(ignore_https_errors=True, has_touch=True, is_mobile=True)
        far.goto(link)
        sit_down(far, "Bo")
        expect(host.get_by_text("Opened from 1 place.")).to_be_visible()
        far.evaluate(f"void ({SHARE_SHEET})")
        button(far, "Copy link").click()
        assert far.evaluate("window.shared") == {"url": link}

        with Party(server.url, code=code) as table:
            ada = table.connect(home.evaluate("JSON.parse(localStorage['gamenight.visits'])[0].tokens[0]"))
            ada.do("configure", options={"rounds": 1}, settings={"pace": "instant"})
        button(home, "Start").click()
        play_out([home, far])

        processes = cloudflared.processes()
        confirm(host, "Quit")
        expect(host.get_by_text("gamenight has stopped")).to_be_visible()
        assert server.wait(30) == 0
        assert have_ended(processes)


@pytest.mark.parametrize("config", [{"host_secret": "secret", "trusted_proxies": (ip_network("127.0.0.1"),)}])
def test_the_host_sees_phones_arrive_and_picks_another_address(devices, http, monkeypatch):
    found = [
        Network(name, ip, f"http://{ip}:8000/") for name, ip in [("Wi-Fi", "10.0.0.23"), ("LAN", "10.1.0.5")]
    ]
    monkeypatch.setattr(invitations, "networks", lambda *_: found)
    host = devices.open("#/host/secret")
    expect(host.locator(".qr")).to_have_accessible_name("QR code for http://10.0.0.23:8000/")
    host.get_by_text("Nothing opens on the phone?").click()
    host.get_by_label("Try another address").select_option(index=1)
    expect(host.locator(".qr")).to_have_accessible_name("QR code for http://10.1.0.5:8000/")
    assert http.get("/api/about").json()["address"] == "http://10.1.0.5:8000/"
    expect(host.get_by_text("No phone has got through yet.")).to_be_visible()
    for address in ("10.1.0.5", "10.1.0.77", "10.1.0.77"):
        http.get("/api/about", headers={"x-forwarded-for": address})
    expect(host.get_by_text("1 device has got through.")).to_be_visible()
    host.get_by_text("Saved games and").click()
    assert not faults_of([("host", {"player": host})])
