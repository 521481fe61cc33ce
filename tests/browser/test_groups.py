"""More people than one table seats: a party with a crowd, a class in a room, and a stream."""

import csv
import io
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, confirm, leave_the_podium, tap
from tests.browser.group_tour import CLASS, CROWD, at_table, pause_name, seen
from tests.browser.players import play_out, sit_down
from tests.browser.tour import NAMES, STILL
from tests.support.clients import play


@pytest.fixture
def timing():
    return STILL


@pytest.fixture
def expected_errors():
    """A full table and a refused name are answered with these."""
    return ["status of 400", "status of 403", "status of 409"]


def arrive(page, name, action="Sit down"):
    page.get_by_label("What’s your name?").fill(name)
    tap(page, action)


def token_of(page):
    return page.evaluate("JSON.parse(localStorage['gamenight.visits'])[0].tokens[0]")


@pytest.mark.long
def test_a_party_of_twelve_plays_with_five_in_the_crowd_and_then_rotates(devices, party):
    table = party("krazywordz", {"rounds": 1}, pace="normal")
    tv, phones = devices.tv(table), {}
    for name in [*NAMES[:7], *CROWD]:
        phones[name] = devices.open(f"#/{table.code}")
        arrive(phones[name], name, "Join the crowd" if name in CROWD else "Sit down")
        seen(".room", phones[name])
    seats = [table.connect(token_of(phones[name])) for name in NAMES[:7]]
    ada, ines, jo = phones["Ada"], phones["Ines"], phones["Jo"]
    expect(tv.get_by_text("5 more play along in the crowd")).to_be_visible()
    tap(ada, "Start Krazy Wordz", "Skip")
    play_out([phones[name] for name in NAMES[:7]], until=".countdown")

    # The players are done, and the table lingers for the crowd. Ines knows every answer.
    expect(tv.get_by_text("Last call for the crowd’s guesses!")).to_be_visible()
    answers = [seat.sync()["view"]["secrets"]["number"] for seat in seats]
    for shift, name in enumerate(CROWD):
        for number in answers[shift:] + answers[:shift]:
            phones[name].locator("button.topic").nth(number - 1).click()
    seen(".stage", tv, ines)
    play(seats, lambda state: pause_name(state) == "truth")
    expect(tv.locator(".split li[data-right=true]")).to_contain_text("20%")
    expect(ines.locator(".split li[data-right=true]")).to_contain_text("you")
    expect(ines.locator(".own-place")).to_contain_text("1 point")
    expect(jo.locator(".own-place")).to_contain_text("0 points")
    tap(jo, "Laugh")
    seen(".reaction-sky .face", tv)

    seats[0].do("amend", settings={"pace": "instant"})
    play(seats, lambda state: state["finished"] and not pause_name(state))
    expect(tv.locator(".leaders [data-first=true]")).to_have_text("Ines 7")
    tap(tv, "Podium and awards")
    expect(tv.locator(".awards li").last).to_have_text("Best of the crowd Ines 7 points")
    leave_the_podium(tv)
    ines.reload()
    expect(ines.locator(".own-place")).to_contain_text("7 points")
    for page in (ines, jo, ada):
        page.locator("button.exhibit").nth(2).click()
    expect(tv.locator("[data-favourite=true] .chip")).to_have_text("3")
    assert table.record().json()["players"] == NAMES[:7]

    confirm(ada, "Rotate the seats")
    tap(ada, "Start Krazy Wordz")
    seen(".making", ada, *(phones[name] for name in CROWD))
    seen(".own-place", *(phones[name] for name in NAMES[1:6]))


def test_the_crowd_predicts_knuknfutz_and_takes_a_seat_that_falls_free(devices, party):
    table = party("knuknfutz", {"rounds": 1}, pace="normal")
    players, fan = [table.sit(name) for name in NAMES], table.join("Ines")
    page = devices.seat(table, fan)
    players[0].do("start")
    tap(page, "Bo")
    expect(button(page, "You say Bo")).to_be_visible()
    play(players, lambda state: pause_name(state) == "crowd")
    tap(page, "It backfires")
    expect(button(page, "You say It backfires")).to_be_visible()
    count = play(players, lambda state: state["finished"] and not pause_name(state))["view"]["count"]
    points = 3 * (count["counts"][1] == min(count["counts"])) + 2 * (count["outcome"] == "inherited")
    leave_the_podium(page)
    expect(page.locator(".own-place .points")).to_have_text(f"{points} points")
    expect(page.locator(".split [data-own=true]")).to_contain_text(["Bo", "It backfires"])

    players[0].do("reopen")
    players[0].do("remove", member=players[1].member)
    tap(page, "Take it")
    expect(page.locator(".people li", has_text="Ines")).to_contain_text("you")


def move_those_who_are_up(clients):
    for client in clients:
        if client.sync() and client.is_up:
            client.move()


@pytest.mark.long
def test_a_class_of_28_plays_at_four_tables_and_a_final_for_a_teacher_who_does_not(devices, party):
    room = party("krazywordz", {"rounds": 1})
    teacher, tv = devices.open(f"#/{room.code}"), devices.tv(room)
    sit_down(teacher, "Ms Okafor")
    teacher.get_by_role("radio", name="Classroom").click()
    seen(".seating", teacher)
    phones = {name: devices.open(f"#/{room.code}") for name in CLASS[:4]}
    for name, page in phones.items():
        sit_down(page, name)
    others = {name: room.sit(name) for name in CLASS[4:]}
    expect(teacher.get_by_text("28 are waiting to be allowed.")).to_be_visible()
    expect(tv.locator(".names li")).to_have_count(0)
    tap(teacher, "Have a look", "Allow these 28", "Close")

    # By hand, so that each table has one of the phones.
    teachers = room.connect(token_of(teacher))
    ids = {m["name"]: m["id"] for m in teachers.until(lambda s: len(s["players"]) == 28)["table"]["members"]}
    plan = [CLASS[start::4] for start in range(4)]
    teachers.do("arrange", tables=[[ids[name] for name in names] for names in plan])
    expect(teacher.locator(".planned section")).to_have_count(4)
    tap(teacher, plan[0][1], plan[1][1])
    expect(tv.get_by_role("region", name="Table 1")).to_contain_text(plan[1][1])
    tap(teacher, "Start Krazy Wordz")
    for number, page in enumerate(phones.values(), 1):
        expect(page.locator(".top-title")).to_contain_text(f"Table {number} ·")
    seats = [at_table(devices, room, client) for client in others.values()]
    move_those_who_are_up(seats)
    expect(tv.locator("[data-awaited=true]")).to_have_text(list(phones))

    first = phones[CLASS[0]]
    tap(teacher, "Pause")
    seen(".paused", *phones.values())
    tap(teacher, "Go on", "Look in: Table 1", "Blank a word, and more")
    word = teacher.locator("dialog .row bdi").first.inner_text()
    expect(first.get_by_role("img", name=word.lower(), exact=True).first).to_be_visible()
    teacher.locator("dialog .row button").first.click()
    teacher.locator("button:has(.asking)").click()
    expect(first.get_by_role("img", name=word.lower(), exact=True)).to_have_count(0)
    tap(teacher, "Close", "All tables")
    for seat in seats:
        seat.until(lambda state: not state["table"].get("paused"))

    play_out(list(phones.values()), meanwhile=lambda: move_those_who_are_up(seats))
    expect(tv.locator(".room-standings li")).to_have_count(28)
    with teacher.expect_download() as saved:
        teacher.get_by_role("link", name="Save as CSV").click()
    rows = list(csv.reader(io.StringIO(Path(saved.value.path()).read_text("utf-8-sig"))))
    assert sorted(row[0] for row in rows[1:]) == sorted(CLASS)

    confirm(teacher, "Play a final")
    expect(first.get_by_text("Everybody else is its crowd")).to_be_visible()
    finalists = teacher.locator(".names bdi").all_inner_texts()
    tap(teacher, "Start Krazy Wordz")
    for name in others.keys() & finalists:
        others[name].until(lambda state: state["table"]["room"]["games"] == 2)
        at_table(devices, room, others[name])
    expect(tv.locator(".word-boards .name")).to_have_text(finalists)
    for name, page in phones.items():
        seen(".making" if name in finalists else ".own-place", page)


def test_a_host_lets_a_real_name_by_and_keeps_a_rude_guest_out(devices, party):
    table = party("krazywordz")
    host, guest = devices.seat(table, table.sit("Ada")), devices.open(f"#/{table.code}")
    arrive(guest, "Shittu")
    expect(guest.get_by_role("alert").first).to_contain_text("sounds a bit rude")
    tap(guest, "It’s my real name. Ask the host")
    expect(guest.get_by_text("has yet to allow your name")).to_be_visible()
    tap(host, "Have a look", "Allow Shittu")
    expect(guest.locator(".people li", has_text="Shittu")).to_contain_text("you")
    confirm(host, "Remove Shittu and keep them out")
    arrive(guest, "Somebody else")
    expect(guest.locator("form")).to_contain_text("removed you from this table")
    confirm(host, "Let in the 1 who is kept out")
    expect(button(host, "Let in the")).to_be_hidden()
    sit_down(guest, "Somebody else")


def test_a_streams_tv_and_its_watchers_never_show_the_code(devices, party):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    host, tv = devices.seat(table, ada), devices.tv(table)
    host.get_by_role("radio", name="Stream").click()
    expect(tv.get_by_text("This one is for watching.")).to_be_visible()
    watcher = devices.open()
    watcher.get_by_label("Got a table code?").fill(tv.locator(".code").inner_text())
    tap(watcher, "Join")
    for scene in (".lobby", ".felt"):
        seen(scene, tv, watcher)
        for page in (tv, watcher):
            tap(page, "Menu")
            assert table.code not in page.content()
            expect(page.get_by_role("link", name="Play on this device")).to_have_count(0)
            tap(page, "Close")
        if scene == ".lobby":
            tap(host, "Start with a bot")
