"""Phones and TVs: each is a browser context of its own, so they share no storage."""

import contextlib
import json

from playwright.sync_api import Error as PageError
from playwright.sync_api import expect, sync_playwright

from tools.programs import CHROMIUM

# A made-up name is not a secure context, just like the home-network address that guests use.
HOST = "party.test"
TUNNELS = "*.trycloudflare.com"
PHONE, TV = (360, 640), (1920, 1080)

# What a device starts with, unless it has stored something else. Music only costs a test time.
REGULAR = {"gamenight.unfolded": ["options", "topics"], "gamenight.music": False}
NEWCOMER = {}

expect.set_options(timeout=20_000)


@contextlib.contextmanager
def chromium():
    path = CHROMIUM.require()
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {TUNNELS} 127.0.0.1, "
    rules += "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])
        yield browser
        browser.close()


def storing(stored):
    items = {name: json.dumps(value) for name, value in stored.items()}
    return f"if (location.host) Object.assign(localStorage, {json.dumps(items)})"


class Devices(contextlib.ExitStack):
    def __init__(self, browser, url):
        super().__init__()
        self.browser = browser
        self.errors = []
        self.use(url)

    def use(self, url):
        """Devices that are opened from now on go to this address."""
        self.url = url.replace("127.0.0.1", HOST)

    def open(self, route="", size=PHONE, seats=None, stored=None, habits=REGULAR, **options):
        """A new device. `seats` is a table's code and its tokens for it, and `stored` its local storage."""
        if seats:
            stored = {"gamenight.visits": [{"code": seats[0], "tokens": seats[1:]}]}
        stored = habits | (stored or {})
        options.setdefault("reduced_motion", "reduce")
        context = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.callback(context.close)
        context.set_default_timeout(20_000)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        page = context.new_page()
        # Playwright's `storage_state` would start a second renderer process, only to store these.
        with page.add_init_script(storing(stored)) if stored else contextlib.nullcontext():
            page.goto(f"{self.url}/{route}")
        return page

    def seat(self, party, *clients, **options):
        """A device that holds these clients' seats."""
        page = self.open(f"#/{party.code}", seats=[party.code, *(c.token for c in clients)], **options)
        page.locator(".room").wait_for()
        return page

    def tv(self, party, **options):
        page = self.open(f"#/{party.code}/tv", size=TV, **options)
        page.locator(".room").wait_for()
        return page


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact)


def link(page, name):
    return page.get_by_role("link", name=name)


def confirm(page, name, sure=None):
    button(page, name).click()
    (button(page, sure) if sure else page.locator("button:has(.asking)")).click()


def tap(page, *names):
    for name in names:
        # The last is the one in the dialog, if one is open.
        button(page, name, exact=True).last.click()


def transferred(page):
    """The bytes that have come over the network, headers included."""
    return page.evaluate(
        """["navigation", "resource"]
          .flatMap((type) => performance.getEntriesByType(type))
          .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""
    )


def catch_up(page, seq):
    expect(page.locator(".room")).to_have_attribute("data-seq", str(seq))


def leave_the_podium(*pages):
    """On to the game's own last screen. A TV cannot skip its finale, so that is waited for."""
    last = ".ceremony-foot > .actions:first-child > .button:last-child"
    for page in pages:
        page.locator(".ceremony").wait_for()
        if page.locator("[data-done=false] .button").count():
            # The finale may end by itself first.
            with contextlib.suppress(PageError):
                page.locator("[data-done=false] .button").click(timeout=1000)
        page.locator(f"[data-done=true] > {last}").click()
        page.locator(".winners").wait_for()
