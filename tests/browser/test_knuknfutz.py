import dataclasses
from collections import Counter

import pytest
from playwright.sync_api import expect

from gamenight.games import GAMES
from tests.browser.devices import button, catch_up
from tests.support.clients import play


@pytest.fixture
def timing():
    return {"beats": 1000}


@pytest.fixture
def deal(party, devices, monkeypatch):
    """Starts Ada, on a phone and first to play, against Bo, with the deck stacked as given."""

    def start(*deck, size=(360, 640)):
        grids, deck = [list(range(1, 10)), list(range(11, 20))], [*deck, *[0] * 30]
        stacked = {"by": "chance", "type": "deal", "grids": grids, "discard": 10, "deck": deck}
        monkeypatch.setitem(
            GAMES, "knuknfutz", dataclasses.replace(GAMES["knuknfutz"], chance=lambda *_: stacked)
        )
        cards = Counter(map(str, [*grids[0], *grids[1], 10, *deck]))
        table = party("knuknfutz", {"deck": cards, "first": 1}, pace="normal")
        ada, bo = table.start("Ada", "Bo")
        return table, ada, bo, devices.seat(table, ada, size=size)

    return start


def draw_and_place(client, slot):
    client.sync()
    client.move({"type": "draw", "from": "deck"})
    client.move({"type": "place", "slot": slot})


def draw(page, client):
    catch_up(page, client.sync()["seq"])
    button(page, "Deck:").click()
    button(page, "Draw a card").click()


def own(page, slot):
    return page.locator(".own .slot").nth(slot)


@pytest.mark.parametrize("size", [(320, 568), (1920, 1080)])
def test_a_steal_explains_itself_and_is_played(deal, size):
    _, ada, bo, page = deal(5, -5, "steal", size=size)
    draw_and_place(ada, 0)
    draw_and_place(bo, 4)
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("Steal! Tap a rival’s face-up card")
    page.locator(".rivals .slot").nth(4).click()
    if size[0] == 320:
        button(page.get_by_role("dialog"), "Centre middle: −5").click()
    own(page, 0).click()
    button(page, "Steal the −5").click()
    expect(page.locator(".story")).to_contain_text("You stole −5 from Bo, left 5.")
    assert [grid[slot] for grid, slot in zip(ada.sync()["view"]["layout"]["grids"], (0, 4), strict=True)] == [
        -5,
        5,
    ]


def test_peek_switch_and_lose_turn(deal, devices):
    table, ada, bo, page = deal("peek", 0, "switch", 0, "lose_turn")
    tv = devices.tv(table)
    draw(page, ada)
    expect(tv.locator(".prompt")).to_contain_text("Peek: look at their face-down cards in one column.")
    own(page, 1).click()
    button(page, "Peek here").click()
    expect(own(page, 4)).to_have_accessible_name("Centre middle: face down, peeked: 5")
    expect(tv.locator(".story")).to_contain_text("Ada peeked")
    expect(tv.locator(".rivals text")).to_have_count(0)
    draw_and_place(bo, 0)
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("Switch!")
    own(page, 4).click()
    own(page, 0).click()
    button(page, "Switch them").click()
    expect(own(page, 0)).to_have_accessible_name("Top left: face down, peeked: 5")
    draw_and_place(bo, 1)
    draw(page, ada)
    expect(tv.locator(".banner")).to_contain_text("Reverse!")
    expect(page.get_by_role("img", name="Play is reversed.")).to_be_visible()


def test_a_column_is_kept_and_cleared_later(deal):
    _, ada, bo, page = deal(7, 0, 7, 0, 7)
    for slot in (0, 3):
        draw_and_place(ada, slot)
        draw_and_place(bo, slot)
    draw_and_place(ada, 6)
    button(page, "Keep").dblclick()
    bo.until(lambda _: bo.is_up and bo.state["seq"] > ada.state["seq"])
    draw_and_place(bo, 1)
    expect(page.locator(".prompt")).to_contain_text("You may clear")
    own(page, 3).click()
    button(page, "Clear the 7s").click()
    expect(page.locator(".own [data-cleared=true]")).to_have_count(3)


@pytest.mark.parametrize("called", [True, False])
def test_the_call_gives_no_hint_and_the_count_explains_an_inheritance(deal, devices, called):
    table, ada, bo, page = deal(*[card for turn in range(9) for card in (20 + turn, turn + 1)])
    tv = devices.tv(table)

    def look():
        catch_up(page, ada.sync()["seq"])
        return page.locator(".actions").inner_html(), page.locator(".prompt").inner_html()

    at_first = look()
    button(page, "KnukNFutz!").click()
    expect(page.get_by_role("alert")).to_contain_text("Not now")
    for slot in range(8):
        draw_and_place(ada, slot)
        draw_and_place(bo, slot)
    assert look() == at_first
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("28")
    own(page, 8).click()
    if called:
        button(page, "KnukNFutz!").click()
        for screen in (page, tv):
            expect(screen.locator(".banner")).to_contain_text("KnukNFutz!")
    button(page, "Put the 28 here").click()
    bo.until(lambda state: state["view"]["layout"]["out"] == 0)
    draw_and_place(bo, 8)
    play([ada, bo], lambda state: state["pulse"]["pause"]["name"] == "count")
    for screen in (page, tv):
        expect(screen.locator(".verdict")).to_contain_text("Ada inherits all 261 points!")
        expect(screen.locator(".verdict")).to_contain_text("Ada went out with 216, but Bo had only 45.")
        expect(screen.locator(".sheet td b")).to_have_text(["261" if called else "266", "0"])
        assert ("forgot to call" in screen.locator(".verdict").inner_text()) != called


def test_no_single_tap_moves_and_the_tv_cannot_move_at_all(deal, devices):
    table, ada, _, page = deal(5, size=(320, 568))
    tv = devices.tv(table)
    for _ in range(2):
        seq = ada.sync()["seq"]
        catch_up(page, seq)
        for index in range(page.locator("main button").count()):
            page.evaluate("localStorage.removeItem('gamenight.draft.0')")
            page.reload()
            page.locator("main button").nth(index).click(force=True)
        for index in range(tv.locator("main button").count()):
            tv.locator("main button").nth(index).dblclick(force=True)
            tv.keyboard.press("Escape")
        assert ada.sync()["seq"] == seq
        ada.move({"type": "draw", "from": "deck"} if ada.view["layout"]["step"] == "draw" else None)


def test_cards_travel_unless_motion_is_reduced(deal, devices):
    table, ada, _, still = deal(5)
    moving = devices.tv(table, reduced_motion="no-preference")
    watch = "flights = 0; new MutationObserver(() => flights++).observe(document.body, { childList: true })"
    expect(moving.locator(".flying")).to_have_count(0)
    for page in (still, moving):
        page.evaluate(watch)
    draw_and_place(ada, 0)
    for page in (still, moving):
        catch_up(page, ada.state["seq"])
    assert moving.evaluate("flights") > 0
    assert still.evaluate("[flights, document.getAnimations().length]") == [0, 0]
