"""Remakes the README's pictures. With --all, takes every screen at every size instead, to look through."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from gamenight.games import GAMES
from tests.browser.devices import TV, Devices, chromium
from tests.browser.group_tour import crowd_tour, room_tour, stream_tour
from tests.browser.languages import LANGUAGES, MADE_UP, reading
from tests.browser.layout import wait_for_calm
from tests.browser.tour import LONGEST_NAMES, NAMES, STILL, Tour, front_pages
from tests.support.servers import threaded_server

ROOT = Path(__file__).parents[2]
SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), TV]
README = {
    ("krazywordz", "making", "player"),
    ("krazywordz", "guessing", "player"),
    ("krazywordz", "truth", "tv"),
    ("knuknfutz", "place", "player"),
    ("knuknfutz", "place", "tv"),
    ("knuknfutz", "podium", "player"),
    ("krazywordz", "topic", "tv"),
    ("krazywordz", "podium", "tv"),
}


def shoot(page, size, path):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    wait_for_calm(page)
    page.screenshot(path=path)


def with_large_text(page, path):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    shoot(page, SIZES[1], path)
    page.evaluate("document.documentElement.style.fontSize = ''")


def for_readme(browser, url):
    for game in GAMES:
        with Devices(browser, url) as devices:
            for scene, pages in Tour(devices, url, game, NAMES[:4]):
                for role, page in pages.items():
                    if (game, scene, role) in README:
                        size = (1280, 720) if role == "tv" else (390, 720)
                        page.locator(".toast").wait_for(state="hidden")
                        page.locator(".ceremony [aria-disabled=true]").first.wait_for(state="hidden")
                        shoot(page, size, ROOT / f"docs/images/{game}-{scene}-{role}.png")


def at_every_size(page, role, folder, name):
    if role == "player":
        with_large_text(page, folder / f"large-{name}.png")
    for size in SIZES if role == "player" else [SIZES[1], TV]:
        shoot(page, size, folder / f"{role}-{size[0]}-{name}.png")


def everything(browser, url, only, scheme, language):
    groups = {"front": front_pages, "room": room_tour, "stream": stream_tour}
    tours = {name: partial(tour, url=url, color_scheme=scheme) for name, tour in groups.items()}
    for game in GAMES.values():
        tours[f"crowd-{game.name}"] = partial(crowd_tour, url=url, game=game.name, color_scheme=scheme)
        for names in (NAMES[: game.players[0]], LONGEST_NAMES[: game.players[-1]]):
            tours[f"{game.name}{len(names)}"] = lambda devices, game=game, names=names: Tour(
                devices, url, game.name, names, color_scheme=scheme
            )
    for name in filter(lambda name: only in name, tours):
        with Devices(browser, url) as devices:
            for index, (scene, pages) in enumerate(tours[name](devices)):
                for role, page in pages.items():
                    with reading(page, language):
                        at_every_size(page, role, ROOT / "screenshots" / name, f"{index:02}-{scene}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", nargs="?", const="", metavar="ONLY", help="such as knuknfutz8")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--language", choices=[*LANGUAGES, MADE_UP], default="en")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        threaded_server(Path(folder) / "tables.sqlite3", **STILL) as url,
        chromium() as browser,
    ):
        if arguments.all is None:
            for_readme(browser, url)
        else:
            everything(browser, url, arguments.all, "dark" if arguments.dark else "light", arguments.language)
