"""Secrets and timers belong to a person, and not to the device."""

from playwright.sync_api import expect

from tests.browser.devices import button, confirm
from tests.browser.players import share_with, sit_down
from tests.support.clients import play


def test_a_phone_that_slept_through_a_reveal_wakes_behind_the_curtain(devices, party, relay):
    table = party("krazywordz", {"rounds": 2})
    people = table.start("Ada", "Bo", "Cy")
    play(people, lambda state: state["view"]["phase"] == "reveal")
    page = devices.seat(table, *people)
    expect(page.locator(".curtain")).to_have_count(0)
    relay.down = True
    relay.cut()
    play(people, lambda state: state["view"]["round"] == 2)
    relay.down = False
    expect(page.locator(".top-title")).to_contain_text("Round 2")
    expect(page.locator(".curtain")).to_be_visible()
    assert not any(client.view["secrets"]["topic"] in page.content() for client in people)


def test_a_secret_can_be_hidden_and_the_timer_starts_with_the_holder(devices, party):
    table = party("krazywordz", timer=1000)
    page = devices.open(f"#/{table.code}")
    sit_down(page, "Ada")
    share_with(page, "Bo", "Cy")
    watcher = table.connect()

    def turns_left(state):
        return sorted(round(clock["ms_left"] / 1e6) for clock in state["pulse"]["countdowns"])

    button(page, "Start").click()
    watcher.until(lambda state: turns_left(state) == [4, 4, 4])
    confirm(page.locator(".curtain"), "I’m Ada")
    watcher.until(lambda state: turns_left(state) == [1, 4, 4])
    button(page, "Hide my secret").click()
    expect(page.locator(".curtain")).to_contain_text("Pass to Ada")
    expect(page.get_by_label("Type your word")).to_have_count(0)
