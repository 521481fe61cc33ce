"""Getting a seat, keeping it, giving it up, and being told why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, confirm, link, tap
from tests.browser.layout import faults_of
from tests.browser.players import sit_down
from tests.support.clients import play

KEY = "OPEN-SESAME-PLEASE"


@pytest.fixture
def timing():
    return {"host_grace": 0}


@pytest.fixture
def config():
    return {"owner_key": KEY}


@pytest.fixture
def expected_errors():
    return ["status of 409", "status of 403"]


def reclaim(page, label, name):
    page.get_by_label(label).fill(name)
    tap(page, "Sit down")
    button(page, "Move my seat here").click()


def test_a_deputy_is_not_offered_what_only_the_host_may_do(devices, party):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    play([ada, bo])
    ada.do("reopen")
    host, guest = devices.seat(table, ada), devices.seat(table, bo)
    confirm(guest, "Host in place of Ada")
    expect(button(guest, "Start")).to_be_visible()
    expect(button(guest, "Host’s controls")).to_have_count(0)
    tap(guest, "Menu")
    expect(button(guest, "Remove Ada").or_(button(guest, "Delete this table"))).to_have_count(0)
    confirm(host, "Make Bo the host")
    expect(button(guest, "Delete this table")).to_be_visible()
    expect(button(host, "Start")).to_have_count(0)


def test_a_seat_outlasts_cleared_storage(devices, party):
    table = party("knuknfutz")
    page = devices.open(f"#/{table.code}")
    with page.expect_response(
        lambda answer: answer.url.endswith("/recall") and answer.request.post_data_json["tokens"]
    ):
        sit_down(page, "Ada")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator(".people li")).to_have_text("Adahostyou")
    assert page.evaluate("document.cookie") == ""


def test_the_owner_lets_two_people_back_in_whose_only_device_died(devices, party):
    table = party("krazywordz")
    for client in table.start("Ada", "Bo", bots=1):
        client.socket.close()
    page = devices.open(f"#/{table.code}")
    reclaim(page, "What’s your name?", "Ada")
    tap(page, "Cancel")
    reclaim(page, "What’s your name?", "Ada")
    tap(page, "Nobody can let me in")
    page.get_by_label("Owner’s key").fill("a guess")
    tap(page, "Unlock")
    expect(page.get_by_role("dialog")).to_contain_text("not the owner’s key")
    assert faults_of([("owner", {"player": page})]) == ""
    page.get_by_label("Owner’s key").fill(KEY.lower())
    tap(page, "Unlock")
    expect(page.get_by_label("Type your word")).to_be_visible()
    tap(page, "Menu", "Share this device")
    reclaim(page, "Who else is playing here?", "Bo")
    confirm(page, "Allow")
    tap(page, "Menu")
    expect(page.locator(".people .tag", has_text="here")).to_have_count(2)


def test_forgetting_a_table_gives_up_the_seat_and_the_name(devices, party):
    table = party("knuknfutz")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    page = devices.open("#/replay", seats=[table.code, bo.token])
    confirm(page, f"Forget table {table.code}")
    expect(page.get_by_text("Nothing yet")).to_be_visible()
    assert ada.sync()["players"] == ["Ada"]
    assert table.post_seat("Bo").is_success


def test_a_forgotten_game_stays_forgotten(devices, party):
    table = party("knuknfutz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=1)
    page = devices.seat(table, ada)
    play([ada])
    link(page, "Watch replay").wait_for()
    page.goto(f"{devices.url}/#/replay")
    confirm(page, "Forget KnukNFutz")
    link(page, "Go back").click()
    link(page, "Watch replay").wait_for()
    page.goto(f"{devices.url}/#/replay")
    expect(link(page, "Go back")).to_be_visible()
    expect(page.get_by_role("region", name="Finished")).to_have_count(0)


def test_the_join_page_promises_no_seat_at_a_locked_or_full_table_and_a_link_is_a_code(devices, party):
    table = party("krazywordz", locked=False)
    ada, page = table.sit("Ada"), devices.open()
    ada.do("amend", settings={"locked": True})
    page.get_by_label("Got a table code?").fill(f" https://games.example/night/#/{table.code}/tv ")
    tap(page, "Join")
    expect(page.locator(".panel")).to_contain_text("is locked, so nobody new can sit down")
    ada.do("amend", settings={"locked": False})
    for _ in range(6):
        ada.do("add_bot")
    expect(page.locator(".panel")).to_contain_text("In the crowd you play along")


def test_guests_are_told_why_they_are_in_the_lobby_or_out(devices, party):
    table = party("knuknfutz")
    ada, bo = table.start("Ada", "Bo")
    page = devices.seat(table, bo)
    ada.do("reopen")
    expect(page.locator(".toast")).to_contain_text("The host has ended that game")
    ada.do("remove", member=bo.member)
    expect(page.locator(".toast")).to_have_text("The host has removed you.")


def test_two_latecomers_are_offered_a_bot_each_and_hear_the_answer(devices, party):
    table = party("knuknfutz")
    (ada,) = table.start("Ada", bots=2)
    late = [table.sit(name, wait=True) for name in ("Di", "Ed")]
    pages = [devices.seat(table, client) for client in late]
    assert len({button(page, "Take over from").inner_text() for page in pages}) == 2
    for page in pages:
        button(page, "Take over from").click()
        expect(button(page, "Cancel")).to_be_visible()
    ada.do("answer", member=late[0].member, granted=True)
    ada.do("answer", member=late[1].member, granted=False)
    expect(pages[1].locator(".toast")).to_contain_text("The host said no.")


def test_somebody_who_rejoins_at_the_end_is_listed_once(devices, party):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    ada.do("remove", member=bo.member)
    play([ada])
    page = devices.seat(table, table.sit("Bo"))
    tap(page, "Menu")
    expect(page.locator(".people bdi")).to_have_text(["Ada", "Bo"])


def test_a_replay_says_when_the_next_game_starts(devices, party):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    play([ada, bo])
    page = devices.seat(table, bo)
    link(page, "Watch replay").click()
    expect(page.locator(".replay")).to_be_visible()
    expect(link(page, "Back to the game")).to_have_count(0)
    ada.do("start")
    link(page, "Back to the game").click()
    expect(page.locator(".prompt")).to_be_visible()
