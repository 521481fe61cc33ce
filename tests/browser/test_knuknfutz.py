import dataclasses
from collections import Counter

import pytest
from playwright.sync_api import expect

from gamenight.games import GAMES
from tests.browser.devices import button, catch_up, confirm
from tests.support.clients import play


@pytest.fixture
def timing():
    return {"beats": 1000}


@pytest.fixture
def deal(party, devices, monkeypatch):
    """Starts Ada, on a phone and first to play, against Bo, with the deck stacked as given."""

    def start(*deck, size=(360, 640), house=None, **options):
        grids, deck = [list(range(1, 10)), list(range(11, 20))], [*deck, *[0] * 30]
        stacked = {"by": "chance", "type": "deal", "grids": grids, "discard": 10, "deck": deck}
        monkeypatch.setitem(
            GAMES, "knuknfutz", dataclasses.replace(GAMES["knuknfutz"], chance=lambda *_: stacked)
        )
        cards = Counter(map(str, [*grids[0], *grids[1], 10, *deck]))
        table = party("knuknfutz", {"deck": cards, "first": 1, **options}, pace="normal", house=house or {})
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


def lay(ada, bo, slots):
    """Both play the deck's next cards into these slots, and keep any column that matches."""
    for slot in slots:
        for client in ada, bo:
            draw_and_place(client, slot)
            if client.view["layout"]["step"] == "columns":
                client.move({"type": "keep"})


def in_turn(adas, bos):
    return [card for pair in zip(adas, bos, strict=True) for card in pair]


def double_tap(target):
    """Twice on one spot, whatever lies there by the second time."""
    target.dblclick(force=True)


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
    confirm(page, "Keep")
    bo.until(lambda _: bo.is_up and bo.state["seq"] > ada.state["seq"])
    draw_and_place(bo, 1)
    expect(page.locator(".prompt")).to_have_text("Your turn! Tap the deck or the discard pile.")
    expect(page.locator(".own .tally b")).to_have_text("0")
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
            expect(tv.locator("dialog")).to_have_count(0)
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


def test_a_call_and_a_card_that_are_tapped_ahead_of_the_line_count_in_order(relay, deal):
    _, ada, bo, page = deal(*in_turn(range(20, 29), range(1, 10)))
    lay(ada, bo, range(8))
    catch_up(page, ada.sync()["seq"])
    relay.hold_answers = True
    double_tap(button(page, "Deck:"))
    expect(page.locator(".prompt")).to_have_text("Drawing a card…")
    double_tap(page.locator(".call"))
    expect(page.locator(".call")).to_have_text("Calling…")
    ada.until(lambda state: state["view"]["layout"]["step"] == "place")
    # The card arrives, and the call is held up behind it.
    relay.hold_requests, relay.hold_answers = True, False
    expect(page.locator(".prompt")).to_contain_text("your 28")
    double_tap(own(page, 8))
    expect(page.locator(".prompt")).to_have_text("Putting the 28 (Bottom right)…")
    relay.cut()
    relay.hold_requests = False
    events = bo.until(lambda state: state["view"]["layout"]["out"] == 0)["view"]["events"]
    assert [event["type"] for event in events[-4:]] == ["draw", "call", "place", "out"]
    assert events[-1]["called"]


def test_a_call_behind_a_draw_that_ends_the_turn_is_not_saved_for_later(relay, deal):
    _, ada, bo, page = deal(*in_turn(range(20, 28), range(1, 9)), "lose_turn")
    lay(ada, bo, range(8))
    catch_up(page, seq := ada.sync()["seq"])
    relay.hold_requests = True
    double_tap(button(page, "Deck:"))
    page.locator(".call").click()
    relay.hold_requests = False
    expect(page.get_by_role("alert")).to_contain_text("Your turn ended before your call")
    assert ada.sync()["seq"] == seq + 1


def test_a_card_on_its_way_stays_where_the_screen_shows_it(relay, deal):
    _, ada, _, page = deal(5, house={"hints": True})
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("your 5")
    relay.hold_requests = True
    button(page, "Hint").click()
    double_tap(own(page, 7))
    double_tap(own(page, 2))
    expect(page.get_by_role("alert")).to_have_text("One moment. Putting the 5 (Bottom middle)…")
    expect(page.locator(".own [aria-pressed=true]")).to_have_attribute("data-slot", "7")
    expect(button(page, "On its way…")).to_be_disabled()
    relay.hold_requests = False
    expect(page.get_by_role("alert")).to_contain_text("The hint came after your own choice")
    expect(own(page, 7)).to_have_accessible_name("Bottom middle: 5")


def test_somebody_who_taps_everything_twice_can_steal_and_switch(deal):
    _, ada, bo, page = deal(5, -5, "steal", 0, "switch", size=(320, 568))
    lay(ada, bo, [4])
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("Steal!")
    double_tap(page.locator(".rivals .slot").nth(4))
    double_tap(button(page.get_by_role("dialog"), "Centre middle: −5"))
    expect(page.locator(".prompt")).to_contain_text("Now tap the card of yours")
    expect(page.locator(".own [aria-pressed=true], dialog")).to_have_count(0)
    double_tap(own(page, 0))
    bo.until(lambda state: state["view"]["events"][-1]["type"] == "steal")
    draw_and_place(bo, 0)
    draw(page, ada)
    expect(page.locator(".prompt")).to_contain_text("Switch!")
    double_tap(own(page, 0))
    double_tap(own(page, 8))
    expect(own(page, 8)).to_have_accessible_name("Bottom right: −5")


def test_clear_means_the_new_column_and_the_kept_one_is_not_asked_about(deal):
    _, ada, bo, page = deal(*in_turn([-5, -5, -5, 9, 9, 9], range(6)))
    lay(ada, bo, [0, 3, 6, 1, 4])
    draw_and_place(ada, 7)
    expect(page.locator(".prompt")).to_contain_text("Three 9s!")
    for slot in 0, 7:
        double_tap(own(page, slot))
    page.evaluate("localStorage.removeItem('gamenight.draft.0')")
    page.reload()
    confirm(page, "Clear", "Clear the 9s?")
    bo.until(lambda state: state["view"]["layout"]["cleared"] and bo.is_up)
    assert bo.view["layout"]["grids"][0] == [-5, None, "down"] * 3
    expect(page.locator(".story li").last).to_have_text("You cleared a column of 9s.")


def test_the_last_lap_is_announced_over_a_kept_column_and_scores_explain_it_later(deal):
    adas = [-9, -9, -9, -1, -2, -3, -4, -6, -7, -8]
    _, ada, bo, page = deal(*in_turn(adas, range(1, 11)), turn_limit=10)
    for slot, bos in zip([0, 3, 6, 1, 2, 4, 5, 7, 7], range(9), strict=True):
        draw_and_place(ada, slot)
        if ada.view["layout"]["step"] == "columns":
            ada.move({"type": "keep"})
        draw_and_place(bo, bos)
    expect(page.locator(".prompt")).to_contain_text("Your last turn!")
    page.locator(".call").click()
    expect(page.get_by_role("alert")).to_contain_text("Nobody calls in the last lap")
    draw_and_place(ada, 8)
    play([ada, bo], lambda state: state["view"]["phase"] == "play")
    page.reload()
    button(page, "Scores").click()
    expect(page.locator(".reason p")).to_have_text(
        [
            "Lucky Bo! 7 points off",
            "Bo went out with 45, but Ada had only −52. So Bo scores all the counts together, which come to "
            "−7. Everyone else scores 0. Bo forgot to call “KnukNFutz!”: 5 more points.",
            "Counts: Ada −52, Bo 45.",
        ]
    )


def test_one_of_a_thing_is_singular_and_cards_and_names_are_not_for_translation(deal):
    _, ada, _, page = deal("steal", turn_limit=1)
    ada.move({"type": "draw", "from": "deck"})
    expect(page.locator(".turns-left")).to_have_text("1 turn left")
    expect(page.locator(".prompt [translate=no]")).to_have_text("Bo")
    expect(page.locator(".piles .card[translate=no] text")).to_have_text("10")


def test_how_to_play_follows_the_table(devices, party):
    table = party("knuknfutz")
    page = devices.seat(table, ada := table.sit("Ada"))
    button(page, "How to play").click()
    rules, titles = page.get_by_role("dialog"), page.locator(".step h3")
    expect(rules).to_contain_text("A column that matches at the count goes too")
    expect(rules).to_contain_text("you score everybody’s counts added up, and the others score 0. Any tie")
    assert titles.all_inner_texts()[5:] == ["Steal", "Lose turn"]
    ada.do("amend", options={"ties": "going_out", "deck": {"3": 30, "peek": 2, "steal": 0}})
    expect(rules).to_contain_text("only if you are in it")
    assert titles.all_inner_texts()[5:] == ["Peek"]


def drag(page, source, target):
    source.hover()
    page.mouse.down()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()


def test_a_card_is_dragged_from_the_pile_or_the_hand_to_its_place(deal):
    _, ada, bo, page = deal(20, 21)
    drag(page, button(page, "Discard pile:"), page.locator(".rivals"))
    assert ada.sync()["view"]["layout"]["step"] == "draw"
    drag(page, button(page, "Discard pile:"), own(page, 4))
    ada.until(lambda state: state["view"]["layout"]["grids"][0][4] == 10)
    draw_and_place(bo, 0)
    catch_up(page, ada.sync()["seq"])
    drag(page, button(page, "Deck:"), own(page, 2))
    # The deck's card is seen before it is placed.
    expect(page.locator(".felt")).to_have_attribute("data-step", "place")
    drag(page, button(page, "Drawn card:"), own(page, 8))
    grid = ada.until(lambda state: state["waiting_on"] == [1])["view"]["layout"]["grids"][0]
    assert (grid[2], grid[8]) == ("down", 21)


def test_in_quick_mode_a_turn_takes_two_taps(deal):
    _, ada, _, page = deal(20)
    button(page, "Menu").click()
    page.get_by_role("radiogroup", name="Quick mode").get_by_label("On").click()
    button(page, "Close").click()
    button(page, "Deck:").click()
    own(page, 3).click()
    assert ada.until(lambda state: state["waiting_on"] == [1])["view"]["layout"]["grids"][0][3] == 20


def test_a_phone_that_slept_shows_the_robbery_and_the_hint_stays_until_the_move(deal):
    _, ada, bo, page = deal(-5, "steal", house={"hints": True})
    draw_and_place(ada, 2)
    bo.sync()
    bo.move({"type": "draw", "from": "deck"})
    bo.move({"type": "steal", "victim": 0, "take": 2, "slot": 0})
    page.reload()
    expect(own(page, 2)).to_have_attribute("data-news", "robbed")
    button(page, "Since your last turn").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        ["Bo stole −5 from you, left 11."]
    )
    button(page, "Close").click()
    advice = ada.ask("hint")["text"]
    button(page, "Hint").click()
    expect(page.locator(".tip")).to_have_text(advice)
    page.locator(".prompt").click()
    expect(page.locator(".tip")).to_have_text(advice)
    page.locator(".actions .primary").click()
    expect(page.get_by_text(advice)).to_have_count(0)


def test_the_call_is_taught_once_and_the_hands_are_counted_with_whoever_went_out_last(deal, devices):
    table, ada, bo, page = deal(*range(20, 40), rounds=2)
    tv = devices.tv(table)
    lay(ada, bo, range(8))
    expect(page.locator(".tip")).to_contain_text("before you turn your last card")
    lay(ada, bo, [0])
    catch_up(page, ada.sync()["seq"])
    expect(page.get_by_text("before you turn your last card")).to_have_count(0)
    draw_and_place(ada, 8)
    expect(tv.locator(".last-lap")).to_have_text("Last lap: 1 to go")
    expect(tv.locator(".board .tally").first).to_contain_text("total 0")
    draw_and_place(bo, 8)
    for client in ada, bo:
        client.sync()
        client.skip_pause()
    expect(tv.get_by_text("And Ada, who went out…")).to_be_visible()
    expect(tv.locator(".counted .name")).to_have_text(["Bo", "Ada"])
    expect(tv.locator(".verdict h2")).to_have_text("Ada takes the round")


@pytest.mark.parametrize("rivals", [4, 7])
def test_every_rivals_sum_shows_on_the_smallest_phone(devices, party, rivals):
    table = party("knuknfutz")
    (ada,) = table.start("Ada", bots=rivals)
    showing = play([ada], lambda state: state["prompt"] and state["view"]["layout"]["turns_taken"] > rivals)
    page = devices.seat(table, ada, size=(320, 568))
    sums = [str(total).replace("-", "−") for total in showing["view"]["layout"]["showing"][1:]]
    expect(page.locator(".rivals .tally b:visible")).to_have_text(sums)
