"""Every screen of both games and of the score pad is laid out in Chromium 83 as it is in today's."""

import pytest

from tests.browser.devices import Devices, chromium
from tests.browser.test_pad import scenes as pad_scenes
from tests.browser.tour import NAMES, STILL, Tour
from tests.other_browsers.engines import OldChromium, eventually
from tests.other_browsers.mirror import misfits


@pytest.fixture
def timing():
    return STILL


def test_the_screens(url, http, open_window, game):
    window = open_window(OldChromium, (1920, 1080))
    eventually(lambda: window.evaluate("() => Boolean(document.querySelector('.home'))"), "the app")
    faults = []
    with chromium() as browser, Devices(browser, url) as devices:
        for tour in (Tour(devices, url, game, NAMES[:5]), pad_scenes(devices, http, game)):
            for scene, pages in tour:
                for role, page in pages.items():
                    faults += [f"{scene}, {role}: {fault}" for fault in misfits(page, window)]
    assert faults == []
