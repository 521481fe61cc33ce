"""What goes wrong at real tables, where it takes a real browser to see it."""

import pytest
from playwright.sync_api import expect

from gamenight.server.inviting.invitations import Invitations
from tests.browser.devices import button, catch_up, confirm
from tests.browser.players import host_a_table, sit_down
from tests.browser.relay import Relay
from tests.browser.tour import LONGEST_NAMES


def begin_a_choice(page, client):
    """Returns a check that the half-made choice is on a page."""
    if "secrets" in client.view:
        letters = client.view["secrets"]["rack"][:4]
        page.get_by_label("Type your word").fill(letters)
        return lambda page: expect(page.locator(".word-board button")).to_have_text(list(letters))
    button(page, "Deck:").click()
    return lambda page: expect(button(page, "Deck:")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("timing", [{"heartbeat": 2}])
@pytest.mark.parametrize("expected_errors", [["WebSocket", "Failed to load resource"]])
@pytest.mark.long
def test_a_connection_that_dies_silently_comes_back_by_itself(devices, party, url, game):
    table = party(game)
    ada, bo, _ = table.start("Ada", "Bo", "Cy")
    bo.socket.close()
    friend = devices.seat(table, ada)
    with Relay(url) as relay:
        devices.use(relay.url)
        page = devices.seat(table, bo)
        still_chosen = begin_a_choice(page, bo)
        before = page.locator(".room").inner_text()
        relay.silent = True
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        expect(friend.get_by_role("img", name="away").first).to_be_visible()
        relay.silent = False
        expect(page.get_by_text("Reconnecting")).to_be_hidden()
        expect(friend.get_by_role("img", name="away")).to_have_count(0)
        still_chosen(page)
        assert page.locator(".room").inner_text().startswith(before[:40])


def test_the_host_lets_a_bot_play_for_a_sleeper_who_then_takes_the_seat_back(devices, party):
    table = party("knuknfutz")
    ada, bo = table.start("Ada", "Bo")
    host = devices.seat(table, ada)
    bo.socket.close()
    expect(host.locator(".notice")).to_contain_text("Bo is away.")
    confirm(host, "Let a bot play")
    expect(host.locator(".prompt")).to_contain_text("Your turn")
    sleeper = devices.seat(table, bo)
    expect(host.get_by_role("img", name="bot")).to_have_count(0)

    button(host, "Menu").click()
    confirm(host, "Let a bot play for Bo")
    button(sleeper, "Take the seat back").click()
    expect(button(host, "Let a bot play for Bo")).to_be_visible()


def test_countdowns_agree_when_a_clock_is_five_minutes_out(devices, party, game):
    table = party(game, timer=120)
    ada, bo, _ = table.start("Ada", "Bo", "Cy")
    right, wrong = devices.seat(table, ada), devices.seat(table, bo)
    wrong.add_init_script("const now = Date.now; Date.now = () => now() + 300_000")
    wrong.reload()
    wrong.get_by_role("timer").wait_for()
    before, skewed, after = (int(page.get_by_role("timer").inner_text()) for page in (right, wrong, right))
    assert before + 1 >= skewed >= after - 1 > 0


def test_names_stay_text(devices, party, game):
    names = ["<img src=x>", *LONGEST_NAMES[2:5]]
    table = party(game)
    tv = devices.tv(table)
    people = [table.sit(name) for name in names]
    expect(tv.locator(".people .name")).to_have_text(names)
    people[0].do("start")
    expect(tv.locator(":is(.rivals, .word-boards) .name")).to_have_text(names)
    assert tv.locator("img, .name *").count() == 0


def test_every_player_has_a_shape_of_their_own(devices, party):
    table = party("knuknfutz")
    table.start("Ada", bots=7)
    shapes = (
        devices.tv(table)
        .locator(".rivals .token path")
        .evaluate_all("(all) => all.map((p) => p.getAttribute('d'))")
    )
    assert len(set(shapes)) == 8


def test_a_host_on_localhost_hands_out_the_network_address(devices, url, monkeypatch):
    monkeypatch.setattr(Invitations, "at_home", lambda _: "http://192.168.1.20:8000/")
    devices.url = url
    page = devices.open(permissions=["clipboard-read"])
    link = f"http://192.168.1.20:8000/#/{host_a_table(page, 'Krazy Wordz', 'Ada')}"
    expect(page.locator(".qr")).to_have_accessible_name(f"QR code for {link}")
    button(page, "Copy link").click()
    assert page.evaluate("navigator.clipboard.readText()") == link
    expect(page.get_by_role("alert")).to_contain_text("only on this Wi-Fi")


@pytest.mark.parametrize("expected_errors", [["status of 409"]])
def test_a_seat_moves_to_another_phone_and_two_tabs_stay_in_step(devices, party, game):
    table = party(game)
    ada, bo, _ = table.start("Ada", "Bo", "Cy")
    host, old, new = devices.seat(table, ada), devices.seat(table, bo), devices.open(f"#/{table.code}")
    new.get_by_label("What’s your name?").fill("bo")
    button(new, "Sit down").click()
    expect(new.locator(".bad")).to_contain_text("There is already a Bo")
    button(new, "Move my seat here").click()
    confirm(host, "Allow")
    expect(old.get_by_label("What’s your name?")).to_be_visible()
    expect(new.locator(".prompt")).to_have_attribute("data-up", "true")

    tab = new.context.new_page()
    tab.goto(new.url)
    begin_a_choice(new, bo)(tab)
    ada.do("stand_in", member=ada.sync()["table"]["members"][1]["id"])
    ada.until(lambda state: 1 not in state["waiting_on"])
    for page in (new, tab):
        catch_up(page, ada.state["seq"])


def test_a_late_friend_watches_then_takes_over_a_bot(devices, party):
    table = party("knuknfutz")
    (ada,) = table.start("Ada", bots=1)
    host, late = devices.seat(table, ada), devices.open(f"#/{table.code}")
    sit_down(late, "Di")
    expect(late.locator(".notice")).to_contain_text("You’re in the next game.")
    button(late, "Take over from").click()
    confirm(host, "Allow")
    expect(late.locator(".own .name")).to_have_text("Di")


def test_the_keyboard_never_covers_what_is_typed(devices, party):
    table = party("krazywordz")
    ada, *_ = table.start("Ada", "Bo", "Cy")
    boxes = {
        "Got a table code?": devices.open(size=(320, 568)),
        "What’s your name?": devices.open(f"#/{table.code}", size=(320, 568)),
        "Type your word": devices.seat(table, ada, size=(320, 568)),
    }
    for label, page in boxes.items():
        page.get_by_label(label).click()
        # The page asks for the keyboard to shrink it, which a shorter window stands in for.
        page.set_viewport_size({"width": 320, "height": 250})
        expect(page.get_by_label(label)).to_be_in_viewport(ratio=0.99)


def test_a_turn_sounds_and_buzzes_unless_muted(devices, party):
    table = party("knuknfutz", {"deck": {"1": 20, "2": 20}})
    ada, bo = table.start("Ada", "Bo")
    page = devices.seat(table, ada)
    page.evaluate("""() => {
      window.felt = { buzzes: 0, notes: 0 };
      navigator.vibrate = () => felt.buzzes++;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) { felt.notes++; start.call(this, when); };
    }""")
    button(page, "Menu").click()
    page.wait_for_timeout(1000)
    for muted in (False, True):
        for client in (bo,) if not muted else (ada, bo):
            client.sync()
            client.move({"type": "draw", "from": "deck"})
            client.move({"type": "place", "slot": int(muted)})
        catch_up(page, bo.state["seq"])
        page.wait_for_timeout(1000)
        assert page.title().startswith("▶ Your turn!")
        assert [count > 0 for count in page.evaluate("Object.values(felt)")] == [not muted] * 2
        page.get_by_role("radiogroup", name="Sound").get_by_role("radio", name="Off").check()
        page.evaluate("felt.buzzes = felt.notes = 0")
