"""A tap means what the screen showed. It happens once, or the player is told that it did not."""

import pytest
from playwright.sync_api import expect

from tests.browser.capture import choose
from tests.browser.devices import button, confirm, link
from tests.support.clients import play
from tests.support.waiting import eventually


@pytest.fixture
def timing():
    return {"host_grace": 0}


def test_a_tap_made_offline_does_not_wipe_a_later_game(devices, party, relay):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    play([ada, bo])
    ada.socket.close()
    page = devices.seat(table, ada)
    relay.down = True
    relay.cut()
    confirm(page, "Change game")
    bo.until(lambda state: state["pulse"]["host"] == bo.member)
    bo.do("start")
    relay.down = False
    expect(page.locator(".toast")).to_contain_text("came too late")
    assert (bo.sync()["table"]["match"], bool(bo.view)) == (2, True)


def test_every_setting_holds_across_a_cut_and_shows_that_it_is_on_its_way(devices, party, relay):
    table = party("knuknfutz", {"rounds": 2}, pace="normal")
    ada = table.sit("Ada")
    page = devices.seat(table, ada)
    button(page, "More rounds").wait_for()
    relay.hold_requests = True
    choices = {
        "Turn timer": "1 min",
        "Pace": "Brisk",
        "Deck": "Surprise",
        "Turn limit": "15",
    }
    for field, choice in (choices | {"Hints": "On"}).items():
        choose(page, field, choice)
    for _ in range(6):
        button(page, "More rounds").click()
    expect(page.get_by_text("Sending…")).to_be_visible()
    expect(page.locator(".stepper output")).to_have_text("8")
    relay.cut()
    relay.hold_requests = False
    expect(page.get_by_text("Sending…")).to_be_hidden()
    now = ada.sync()["table"]
    assert now["options"] == {"rounds": 8, "deck": "surprise", "turn_limit": 15}
    wanted = {"pace": "brisk", "timer": 60, "house": {"hints": True, "hints_alone": False}}
    assert now["settings"].items() >= wanted.items()


def test_while_the_server_is_away_it_is_asked_over_http_and_not_with_sockets(devices, party, relay):
    """Firefox would answer a run of failed WebSockets by holding back the next for up to a minute."""
    table = party("knuknfutz")
    page, sockets, asked = devices.seat(table, table.sit("Ada")), [], []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.on("request", lambda request: asked.append(request.url))
    relay.down = True
    relay.cut()
    eventually(lambda: page.wait_for_timeout(50) or sum(url.endswith("/healthz") for url in asked) >= 3)
    assert len(sockets) <= 1
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    relay.down = False
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_the_join_page_tries_again(devices, party, relay):
    page = devices.open()
    link(page, "Score pad").wait_for()
    relay.down = True
    relay.cut()
    page.goto(f"{devices.url}/#/{party('knuknfutz').code}")
    expect(page.get_by_text("Still trying")).to_be_visible()
    relay.down = False
    expect(page.get_by_label("What’s your name?")).to_be_visible()


def test_a_confirmation_ignores_a_double_tap(devices, party):
    table = party("knuknfutz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=1)
    play([ada])
    page = devices.seat(table, ada)
    # The page's own clock spaces the taps, so that a busy machine cannot.
    button(page, "Play again").evaluate(
        "(b) => new Promise((done) => { b.click(); setTimeout(() => done(b.click()), 150); })"
    )
    expect(button(page, "Deal now?")).to_be_enabled()
    assert ada.sync()["finished"]
    button(page, "Deal now?").click()
    ada.until(lambda state: not state["finished"])
