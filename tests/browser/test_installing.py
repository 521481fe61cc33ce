"""What a secure context adds: installing, the wake lock, and an iPhone's seats. Loopback counts as secure."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import HOST, button, link
from tests.browser.nginx import nginx
from tools.programs import CHROMIUM

# The first request is turned down, as by Safari before a tap. The others are real.
WATCH_LOCKS = """
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.refuse) throw Object.assign(window, { refuse: false }) && Error();
  locks.push(await request());
  return locks.at(-1);
};"""
HELD = "(count) => locks.filter((lock) => !lock.released).length === count"


def test_behind_a_proxys_prefix_the_manifest_icons_and_worker_are_found(devices, url, tmp_path):
    with nginx(tmp_path, url, url) as origin:
        devices.use(f"{origin}/games")
        page = devices.open(ignore_https_errors=True, service_workers="block")
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        manifest, home = found["manifest"], f"{devices.url}/"
        assert (found["errors"], manifest["startUrl"], manifest["scope"]) == ([], home, home)
        icons = {icon["url"]: icon["sizes"] for icon in manifest["icons"]}
        icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
        assert set(icons.values()) == {"180x180", "192x192", "512x512"}
        for address, size in icons.items():
            assert address.startswith(home)
            data = page.request.get(address.replace(HOST, "127.0.0.1")).body()
            assert "{}x{}".format(*Image.open(io.BytesIO(data)).size) == size
        worker = page.request.get(f"{origin}/games/service-worker.js").headers
        assert (worker["content-type"], worker["cache-control"]) == ("text/javascript", "no-cache")


def test_chromium_finds_it_installable(browser, url, tmp_path):
    if "headless" in CHROMIUM.require():
        pytest.skip("The headless shell has no installability check. Set CHROMIUM to a whole Chromium.")
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    options = {
        "executable_path": CHROMIUM.require(),
        "args": [rules, "--no-proxy-server", "--ignore-certificate-errors"],
    }
    # An ordinary context is a private window, where nothing can be installed.
    with (
        nginx(tmp_path, url, url) as origin,
        browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context,
    ):
        page = context.new_page()

        def objections(path):
            page.goto(f"{origin}/games/{path}")
            return context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]

        assert objections("healthz")
        assert objections("") == []
        assert (
            page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.scope)")
            == f"{origin}/games/"
        )


def test_the_screen_stays_awake_at_a_table_and_only_there(devices, url, party):
    table = party("knuknfutz")
    devices.url = url
    page = devices.open(seats=[table.code, table.sit("Ada").token], permissions=["screen-wake-lock"])
    page.evaluate(f"() => {{{WATCH_LOCKS}}}")
    page.goto(f"{url}/#/{table.code}")
    page.wait_for_function(HELD, arg=1)

    # A hidden page loses it.
    page.evaluate("locks[0].release()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(HELD, arg=1)

    page.evaluate("window.refuse = true; locks[1].release()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(page, "Menu").click()
    page.wait_for_function(HELD, arg=1)
    link(page, "Front page").click()
    page.wait_for_function(HELD, arg=0)
    assert page.evaluate("locks.length") == 3


def test_an_iphones_installed_app_starts_with_only_cookies_and_finds_its_seat(devices, url, party):
    table = party("knuknfutz")
    devices.url = url
    safari = devices.open("healthz", seats=[table.code, table.sit("Ada").token])
    safari.add_init_script("navigator.standalone = false")
    with safari.expect_response("**/recall"):
        safari.goto(f"{url}/#/{table.code}")
    safari.wait_for_function("() => document.cookie")

    app = devices.open("healthz", storage_state={"cookies": safari.context.cookies(), "origins": []})
    app.add_init_script("navigator.standalone = true")
    app.goto(url)
    expect(app.locator(".room")).to_contain_text("Ada")
    assert app.evaluate("document.cookie") == ""
