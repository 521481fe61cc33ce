"""Records a whole game on a TV and a phone at its real pace, as frames in screenshots/ to look through."""

import argparse
import contextlib
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import Error as PageError

from gamenight.games import GAMES
from tests.browser.devices import NEWCOMER, Devices, button, chromium
from tests.browser.players import CALLED, CHOOSE, PATIENT_HABITS, host_a_table, tap
from tests.support.clients import Party
from tests.support.servers import threaded_server

FOLDER = Path(__file__).parents[2] / "screenshots"
FRAME_MS = 600


def record(devices, url, game, bots, rounds):
    device = {"reduced_motion": "no-preference", "habits": NEWCOMER}
    phone = devices.open(**device)
    code = host_a_table(phone, GAMES[game].title, "Ada")
    tv = devices.open(f"#/{code}/tv", size=(1280, 720), **device)
    with Party(url, code=code) as party:
        host = party.connect(phone.evaluate("JSON.parse(localStorage['gamenight.visits'])[0].tokens[0]"))
        host.do("amend", options={"rounds": rounds})
        for _ in range(bots):
            host.do("add_bot")
    start, rng = time.monotonic(), Random()

    def shoot():
        for role, page in (("tv", tv), ("phone", phone)):
            page.screenshot(path=FOLDER / f"recording-{game}/{role}-{time.monotonic() - start:05.1f}.jpg")
        phone.wait_for_timeout(FRAME_MS)

    shoot()
    button(phone, "Start").click()
    while not tv.locator(".ceremony[data-done=true]").count():
        shoot()
        if element := phone.evaluate_handle(CHOOSE, [PATIENT_HABITS, CALLED, rng.random()]).as_element():
            with contextlib.suppress(PageError):
                tap(phone, element)
    shoot()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--bots", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=2)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        threaded_server(Path(folder) / "tables.sqlite3") as url,
        chromium() as browser,
        Devices(browser, url) as devices,
    ):
        record(devices, url, arguments.game, arguments.bots, arguments.rounds)
        print(*devices.errors, sep="\n")
