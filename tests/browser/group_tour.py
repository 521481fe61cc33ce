"""Visits the screens of a crowd, of a host in charge and of a room, as tour.py does a game's."""

from playwright.sync_api import expect

from tests.browser.devices import button, leave_the_podium, tap
from tests.browser.tour import LONGEST_NAMES, NAMES
from tests.support.clients import Party, play

CROWD = ["Ines", "Jo", "Kwame", "Lena Marie Schneider", "Oz"]
CLASS = [f"{name} {initial}" for initial in "BKMT" for name in NAMES[:7]]


def seen(selector, *pages):
    for page in pages:
        expect(page.locator(selector).first).to_be_visible()


def pause_name(state):
    return (state["pulse"]["pause"] or {}).get("name")


def at_table(devices, party, client):
    """The same person's client at the room's table that they have been sent to."""
    code = client.until(lambda state: state.get("go_to"))["go_to"]
    table = devices.enter_context(Party(party.url, code=code)).connect(client.token)
    table.until(lambda state: state["view"]["round"] > 0)
    return table


def crowd_tour(devices, url, game, **device):
    party = devices.enter_context(Party(url, game, {"rounds": 1}, pace="normal"))
    players = [party.sit(name) for name in LONGEST_NAMES[: 7 if game == "krazywordz" else 8]]
    host, fans = players[0], [party.join(name) for name in CROWD]
    phone, tv = devices.seat(party, fans[3], **device), devices.tv(party, **device)
    both = {"player": phone, "tv": tv}
    seen(".crowd-size", phone, tv)
    yield "lobby", both
    host.do("start")
    if game == "krazywordz":
        play(players, lambda state: state["view"]["phase"] == "guess")
        for offset, fan in enumerate(fans[:3]):
            fan.guess(*(1 + (seat + offset) % 7 for seat in range(7)))
        phone.locator("button.topic").nth(1).click()
        yield "guessing", both
        play(players, lambda state: pause_name(state) == "crowd")
        seen(".countdown", phone, tv)
        yield "last-call", both
        for _ in range(6):
            phone.locator("button.topic:not(:has(.token))").first.click()
        expect(phone.get_by_text("Your guesses are in")).to_be_visible()
        secrets = [player.view["secrets"]["number"] for player in players]
        fans[4].guess(*secrets)
        play(players, lambda state: pause_name(state) == "truth")
        seen(".split", phone, tv)
        yield "truth", both
    else:
        seen(".predicting[data-open]", phone)
        yield "predicting", both
        phone.locator(".predicting .button").nth(1).click()
        seen(".predicting:not([data-open])", phone)
        for seat, fan in enumerate(fans[:3]):
            fan.guess(seat)
        yield "predicted", {"player": phone}
        play(players, lambda state: pause_name(state) == "crowd")
        seen(".countdown", phone, tv)
        yield "last-call", both
        fans[0].until(lambda state: state["crowd"]["tally"]["question"]["name"] == "backfire")
        fans[0].guess(0)
        tap(phone, "It backfires")
        seen(".predicting:not([data-open])", phone)
    play(players, lambda state: state["finished"] and not pause_name(state))
    leave_the_podium(phone, tv)
    seen(".leaders", phone, tv)
    yield "finale", both


def room_tour(devices, url, **device):
    party = devices.enter_context(Party(url, "krazywordz", {"rounds": 1}))
    teacher = party.sit("Ms Okafor")
    desk, tv = devices.seat(party, teacher, **device), devices.tv(party, **device)
    desk.get_by_role("radio", name="Classroom").click()
    teacher.until(lambda state: state["table"]["members"][0].get("sits_out"))
    pupils = [party.sit(name) for name in CLASS]
    phone = devices.seat(party, pupils[0], **device)
    expect(phone.get_by_text("has yet to allow your name")).to_be_visible()
    yield "held", {"player": phone}
    tap(desk, "Have a look")
    seen(".waiting-list li:nth-child(28)", desk)
    yield "allowing", {"player": desk}
    tap(desk, "Allow these 28")
    expect(desk.locator(".waiting-list")).to_be_hidden()
    yield "controls", {"player": desk}
    tap(desk, "Close")
    seen(".names li:nth-child(28)", desk, tv)
    yield "arrived", {"player": desk, "tv": tv}
    tap(desk, "Seat them now")
    seen(".planned", desk, tv)
    desk.locator(".names button").first.click()
    yield "seating", {"player": desk, "tv": tv}
    button(desk, "Start").click()
    seats = [at_table(devices, party, pupil) for pupil in pupils]
    tables = {}
    for seat in seats:
        tables.setdefault(seat.state["table"]["code"], []).append(seat)
    first, *others = tables.values()
    play(others[0], lambda state: state["view"]["phase"] == "guess")
    others[0][0].move()
    seen("[data-awaited=true]", desk, tv)
    yield "tables", {"player": desk, "tv": tv}
    tap(desk, "Pause")
    seen(".paused", phone)
    yield "paused", {"player": phone, "tv": tv}
    tap(desk, "Go on")
    for seat in seats:
        seat.until(lambda state: not state["table"].get("paused"))
    button(desk, "Look in").first.click()
    seen(".word-boards", desk)
    yield "looking-in", {"player": desk}
    tap(desk, "All tables")
    for table in (first, *others):
        play(table)
    seen(".room-standings li:nth-child(28)", desk, tv)
    yield "standings", {"player": desk, "tv": tv}
    seen(".winners", phone)
    yield "pupils-finale", {"player": phone}
    tap(phone, "All tables and standings")
    seen(".room-standings", phone)
    yield "pupils-standings", {"player": phone}


def stream_tour(devices, url, **device):
    party = devices.enter_context(Party(url, "knuknfutz"))
    host, tv = devices.seat(party, party.sit("Ada"), **device), devices.tv(party, **device)
    host.get_by_role("radio", name="Stream").click()
    expect(tv.get_by_text("This one is for watching.")).to_be_visible()
    yield "stream", {"player": host, "tv": tv}
