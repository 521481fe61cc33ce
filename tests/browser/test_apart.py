"""Friends who are far apart: playing over days, the chat, and taking a seat elsewhere."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, link, tap
from tests.browser.layout import faults_of
from tests.browser.relay import Relay
from tests.support.clients import play


@pytest.fixture
def expected_errors():
    return ["status of 403", "WebSocket", "Failed to load resource"]


def faults(scene, page):
    return faults_of([(scene, {"player": page})])


def test_the_chat_is_turned_on_marks_what_is_unread_and_stays_text(devices, party):
    table = party("knuknfutz")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    page = devices.seat(table, ada)
    page.get_by_text("Playing apart").click()
    page.get_by_role("radiogroup", name="Chat").get_by_label("On").click()
    button(page, "Chat").wait_for()
    assert faults("playing apart", page) == ""
    bo.do("say", text="<img src=x> hi")
    expect(page.get_by_role("log")).to_contain_text("Bo says: <img src=x> hi")
    page.reload()
    tap(page, "Chat, 1 unread")
    page.get_by_label("Your message").fill("hello")
    tap(page, "Send")
    expect(page.locator(".said")).to_have_text(["<img src=x> hi", "hello"])
    expect(page.get_by_label("Your message")).to_have_value("")
    assert faults("chat", page) == ""
    tap(page, "Close")
    expect(button(page, "Chat", exact=True)).to_be_visible()


def test_somebody_who_returns_finds_their_turn_and_what_they_missed(devices, party):
    idle, table = party("knuknfutz"), party("krazywordz", {"rounds": 2}, days=True)
    ada, bo, cy = people = table.start("Ada", "Bo", "Cy")
    play(people, lambda state: state["view"]["round"] == 2)
    bo.move()
    cy.socket.close()
    visits = [{"code": t.code, "tokens": [c.token]} for t, c in [(idle, idle.sit("Ada")), (table, ada)]]
    page = devices.open(stored={"gamenight.visits": visits})
    expect(link(page, "Back to table").first).to_have_text(
        f"Back to table {table.code} Krazy Wordz, your turn"
    )
    link(page, "your turn").click()
    tap(page, "See how round 1 ended")
    expect(page.locator("dialog .guesses li[data-up=true]")).to_have_count(2)
    assert faults("recap", page) == ""
    tap(page, "Next", "Next", "Next", "Back to the game")
    expect(button(page, "See how round")).to_have_count(0)
    bo.do("nudge", member=ada.member)
    expect(page.get_by_text("Bo nudges you")).to_be_visible()
    ada.sync()
    ada.move()
    tap(page, "Nudge Cy")
    expect(page.get_by_text("You have nudged Cy.")).to_be_visible()


def test_one_of_two_at_a_phone_moves_to_their_own(devices, party):
    table = party("knuknfutz")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    old = devices.seat(table, ada, bo)
    tap(old, "Menu", "Move to another device", "Move Bo’s seat")
    route = re.search("#.*", old.locator("dialog .qr").get_attribute("aria-label"))[0]
    assert ada.token not in route
    new = devices.open(route)
    expect(new.get_by_text("Play here as Bo?")).to_be_visible()
    assert new.url.endswith("#/move")
    assert faults("arrival", new) == ""
    assert table.connect(bo.token).member == bo.member
    # The first answer is lost on the way, after the seat has moved.
    new.route("**/move-seat", lambda asked: (lose(table, asked), asked.abort()), times=1)
    tap(new, "Move my seat here")
    expect(new.get_by_text("Can’t reach the game")).to_be_visible()
    expect(old.get_by_text("Your seat has moved to another device.")).to_be_visible()
    new.reload()
    expect(new.locator(".people li")).to_have_text(["Adahost", "Boyou"])
    new.goto(f"{devices.url}/{route}")
    new.wait_for_url(f"**/#/{table.code}")
    expect(devices.open(route).get_by_text("This link has been used")).to_be_visible()


def lose(table, asked):
    table.http.post(
        f"/api/tables/{table.code}/move-seat", json=asked.request.post_data_json
    ).raise_for_status()


def test_seats_are_carried_from_a_dead_address_to_a_new_one(devices, party, url):
    table, other = party("knuknfutz"), party("knuknfutz")
    held = [(other, other.sit("Ada")), (table, table.sit("Ada"))]
    with Relay(url) as tunnel:
        devices.use(tunnel.url)
        visits = [{"code": t.code, "tokens": [c.token]} for t, c in held]
        page = devices.open(f"#/{table.code}", stored={"gamenight.visits": visits})
        page.locator(".room").wait_for()
        page.clock.install()
    page.get_by_text("Reconnecting…").wait_for()
    box = page.get_by_label("Has your host sent a new link?")
    while not box.count():
        page.clock.fast_forward(15_000)
    box.fill("javascript:alert(1)")
    tap(page, "Go there")
    expect(page.get_by_text("That is not an address.")).to_be_visible()
    devices.use(url)
    box.fill(f"Join me: {devices.url}/#/{table.code}")
    with page.context.expect_page() as opened:
        tap(page, "Go there")
    tap(new := opened.value, "Move my seat here")
    expect(new.locator(".people li")).to_have_text("Adahostyou")
    new.goto(f"{devices.url}/#/{other.code}")
    expect(new.get_by_role("banner")).to_contain_text(other.code)
    expect(new.locator(".people li")).to_have_text("Adahostyou")
