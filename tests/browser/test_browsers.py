"""What differs between browsers, acted by today's Chromium. `tests/other_browsers` has real ones."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, catch_up
from tests.browser.languages import say
from tests.support.clients import play

ROOT = Path(__file__).parents[2]


@pytest.fixture
def timing():
    return {"beats": 1000}


# As on an iPhone: no vibration, and no speech until some has been asked for during a tap.
IPHONE = """
  delete Navigator.prototype.vibrate;
  window.spoken = [];
  let unlocked = false;
  speechSynthesis.speak = ({ text }) => {
    unlocked ||= ["click", "touchend"].includes(window.event?.type);
    if (unlocked && text) spoken.push(text);
  };
"""
FRAME = "() => getComputedStyle(document.querySelector('.room'), '::after').boxShadow"


def reloaded_with(page, script):
    page.add_init_script(script)
    page.reload()
    return page


def fetched(page):
    return " ".join(page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)"))


def test_the_first_tap_unlocks_speech(devices, party):
    table = party("krazywordz", pace="normal")
    people = table.start("Ada", "Bo", "Cy")
    stored = {"gamenight.speech": True}
    phone = reloaded_with(devices.open(f"#/{table.code}/tv", stored=stored, has_touch=True), IPHONE)
    phone.locator(".prompt").tap()
    play(people, lambda state: state["view"]["up"])
    expect(phone.locator(".star")).to_be_visible()
    phone.wait_for_function("() => spoken.length > 0")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_turn_shows_without_sound_or_vibration(devices, party, motion):
    table = party("knuknfutz")
    people = table.start("Ada", "Bo")
    ada = people[0]
    stored = {"gamenight.sound": False, "gamenight.visits": [{"code": table.code, "tokens": [ada.token]}]}
    phone = reloaded_with(devices.open(f"#/{table.code}", stored=stored, reduced_motion=motion), IPHONE)
    phone.evaluate("() => { begun = []; onanimationstart = (event) => begun.push(event.animationName) }")
    for is_up in (False, True):
        play(people, lambda _, is_up=is_up: ada.sync() and ada.is_up == is_up)
        catch_up(phone, ada.state["seq"])
        assert ("inset" in phone.evaluate(FRAME)) == is_up
    if motion == "no-preference":
        phone.wait_for_function("() => begun.includes('your-turn')")


@pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("ja", "en")])
def test_a_browser_that_is_too_old_says_so(devices, locale, language):
    page = reloaded_with(devices.open(locale=locale), "delete window.CSS")
    expect(page.get_by_role("heading")).to_have_text(say(language, "This browser is too old for gamenight"))
    expect(page.locator("main")).to_contain_text("iOS 15")
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#app")).to_be_empty()


def test_a_new_browser_fetches_nothing_for_old_ones(devices):
    page = devices.open()
    expect(button(page, "Play KnukNFutz")).to_be_visible()
    assert [name for name in ("legacy", "too-old", "remote") if f"assets/{name}" in fetched(page)] == []


def test_the_policy_names_the_page_s_own_websockets(http):
    def sockets(**headers):
        return http.get("/", headers=headers).headers["content-security-policy"].split("connect-src ")[1]

    assert sockets() == "'self' ws://127.0.0.1:* wss://127.0.0.1:*"
    assert "wss://games.example:*" in sockets(**{"x-forwarded-host": "games.example:8443"})
    assert sockets(**{"x-forwarded-host": "a; script-src *"}) == sockets()


def test_the_lint_check_refuses_what_old_engines_lack(tmp_path):
    (tmp_path / "new.css").write_text("a:has(+ b) { height: 2lh; gap: 1cqw; rotate: 1deg }")
    (tmp_path / "new.ts").write_text(
        "[1].findLast(Boolean); crypto.randomUUID(); document.body.checkVisibility();"
    )
    npm = [sys.executable, ROOT / "tools/build_hook.py"]
    call = f'node tools/check-browsers.js "{tmp_path}"'
    ran = subprocess.run([*npm, "exec", "--no", "--call", call], capture_output=True, text=True)
    refused = re.findall(r"new\.\S+: (\S+) is not in", ran.stderr)
    assert (ran.returncode, refused) == (1, [":has", "lh", "crypto.randomUUID", "checkVisibility"])
