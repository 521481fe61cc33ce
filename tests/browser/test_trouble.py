"""What players see of a server's password, and of a database that fails."""

import pytest
from playwright.sync_api import expect

from gamenight.tables import limits
from tests.browser.devices import button
from tests.browser.layout import faults_of
from tests.browser.players import sit_down
from tests.support.databases import locked


@pytest.mark.parametrize(("config", "expected_errors"), [({"password": "sesame"}, ["403"])])
def test_the_host_is_asked_for_the_password_once(devices):
    page = devices.open()
    button(page, "Play KnukNFutz").click()
    page.get_by_placeholder("Password").fill("barley")
    button(page, "Go on").click()
    expect(page.get_by_role("dialog")).to_contain_text("That is not the password.")
    assert faults_of([("password", {"player": page})]) == ""
    page.get_by_placeholder("Password").fill("sesame")
    button(page, "Go on").click()
    sit_down(page, "Ada")
    page.goto(f"{devices.url}/#/")
    button(page, "Play Krazy Wordz").click()
    expect(page.get_by_label("What’s your name?")).to_be_visible()


def draw(page):
    if not button(page, "Draw a card").is_visible():
        button(page, "Deck:").click()
    button(page, "Draw a card").click()


def test_a_move_that_is_not_saved_says_so_and_can_be_made_again(devices, party, database):
    table = party("knuknfutz")
    _, bo = table.start("Ada", "Bo")
    page = devices.seat(table, bo)
    with locked(database):
        draw(page)
        expect(page.get_by_text("That was not saved").first).to_be_visible()
    draw(page)
    # Some cards are spent as soon as they are drawn, so it is the event that tells.
    assert bo.until(lambda state: any(event["type"] == "draw" for event in state["view"]["events"]))


def test_a_table_whose_bots_wait_for_the_database_says_so(devices, party, database):
    table = party("knuknfutz", pace="brisk")
    (ada,) = table.start("Ada", bots=5)
    page = devices.tv(table)
    ada.do("stand_in", member=ada.member)
    notice = page.get_by_text("can’t save just now")
    with locked(database):
        expect(notice).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_screen_that_is_turned_away_says_why_and_gets_in_later(devices, party, monkeypatch):
    table = party("knuknfutz")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "WATCHERS", 0)
        page = devices.open(f"#/{table.code}/tv")
        expect(page.get_by_text("Too many screens")).to_be_visible()
    expect(page.locator(".room")).to_be_visible()
