"""What the app weighs, and how quickly a slow phone answers a tap. Run as `python -m bench.web`."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from tests.browser.devices import Devices, chromium, transferred
from tests.browser.languages import LANGUAGES
from tests.support.clients import Party, play
from tests.support.servers import threaded_server

SLOWDOWN = 4
TAPS = 40

# From the finger lifting to the first frame painted after the page has changed.
STOPWATCH = """() => {
  window.taps = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => {
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => taps.push(performance.now() - timeStamp);
        afterPaint.port2.postMessage(null);
      });
    });
    watcher.observe(document.querySelector("main"), { subtree: true, attributes: true, childList: true });
  }, true);
}"""


def time_taps(page: Page, targets: list[str]) -> list[float]:
    page.wait_for_timeout(2500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(STOPWATCH)
    for index in range(TAPS):
        page.locator(targets[index % len(targets)]).first.tap()
        page.wait_for_timeout(400)
    times: list[float] = page.evaluate("taps")
    if len(times) != TAPS:
        raise SystemExit(f"Only {len(times)} of {TAPS} taps changed the screen.")
    page.close()
    return times


def report(what: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}: median {statistics.median(times):.0f} ms, 95% {high:.0f} ms, slowest {max(times):.0f} ms")


def measure(devices: Devices, url: str) -> None:
    phone = {"size": (390, 844), "has_touch": True, "is_mobile": True, "reduced_motion": "no-preference"}
    for language in LANGUAGES:
        home = devices.open(locale=language, **phone)
        home.wait_for_load_state("networkidle")
        print(f"First load in {language}, with both games and the font: {transferred(home) / 1000:.0f} KB")

    print(f"{TAPS} taps each, with the CPU slowed {SLOWDOWN} times:")
    with Party(url, "krazywordz") as table:
        (ada,) = table.start("Ada", bots=6)
        tiles = ['.rack .tile[aria-disabled="false"]'] * 4 + [".word-board button"] * 4
        report("  a tile, 7 players", time_taps(devices.seat(table, ada, **phone), tiles))
        play([ada], lambda state: state["view"]["phase"] == "guess")
        topics = ["button.topic:enabled:not(:has(.token))"]
        report("  a guess, 7 players", time_taps(devices.seat(table, ada, **phone), topics))
    with Party(url, "knuknfutz") as table:
        (ada,) = table.start("Ada", bots=7)
        play([ada], lambda state: ada.is_up and state["view"]["layout"]["step"] == "place")
        cards = ['.own [aria-disabled="false"][aria-pressed="false"]']
        report("  a card, 8 players", time_taps(devices.seat(table, ada, **phone), cards))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        threaded_server(Path(folder) / "tables.sqlite3") as url,
        chromium() as browser,
        Devices(browser, url) as devices,
    ):
        measure(devices, url)
