"""Replays, standings, the device's list and deleting a table, in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from gamenight import replay
from tests.browser.devices import button, catch_up, link
from tests.browser.layout import faults_of
from tests.browser.tour import LONGEST_NAMES
from tests.replays.watching import SHORT, played
from tests.support.clients import play

pytestmark = pytest.mark.parametrize("expected_errors", [["Failed to load resource"]], ids=[""])


def open_record(page, record, encoding="utf-8"):
    file = {
        "name": "ours.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode(encoding),
    }
    page.get_by_label("Open a record").set_input_files(file)


def test_from_the_finale_through_a_replay_and_on_to_a_friend(devices, party):
    table = party("knuknfutz", {"rounds": 2, "turn_limit": 2})
    clients = table.start("Ada", "Bo")
    play(clients)
    record, page = table.record().json(), devices.seat(table, clients[1])
    link(page, "Replay").click()
    expect(page.get_by_label("Seen by")).to_have_value("1")
    expect(page.locator(".caption")).to_have_text("Round 1 of 2. Ada dealt.")
    expect(page.locator(".own [aria-label*='face down']")).to_have_count(9)
    expect(page.locator(".prompt, .actions, [aria-disabled=false].slot")).to_have_count(0)

    page.get_by_label("Seen by").select_option("Everything")
    deal = record["log"][0]
    top_left = str(deal["grids"][1][0]).replace("-", "−").replace("_", " ").capitalize()
    expect(page.locator(".rivals .grid").nth(1)).to_have_attribute(
        "aria-label", re.compile(f"^Column 1: {top_left} face down")
    )
    page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_contain_text("Bo ")
    page.get_by_label("Round").select_option("Round 2")
    expect(page.locator(".caption")).to_have_text("Round 2 of 2. Bo dealt.")
    button(page, "Previous").click()
    expect(page.locator(".counted")).to_be_visible()

    button(page, "Share and save").click()
    page.get_by_label("This step").check()
    friend = devices.open(f"#{page.get_by_label('Link', exact=True).input_value().partition('#')[2]}")
    expect(friend.locator(".counted")).to_be_visible()
    expect(friend.get_by_label("Seen by")).to_have_value("all")
    with page.expect_download() as download:
        button(page, "Save the record").click()
    assert json.loads(download.value.path().read_text()) == record
    button(page, "Close").click()

    for _ in range(2):
        button(page, "Speed").click()
    button(page, "Last").click()
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    button(page, "Play").click()
    totals = [str(total).replace("-", "−") for total in sorted(replay(record).summary()["totals"])]
    expect(page.locator(".winners li b")).to_have_text(totals)
    expect(button(page, "Play")).to_be_visible()
    link(page, "Leave the replay").click()
    expect(page.locator(".standings-strip")).to_be_visible()


def test_a_record_file_damaged_or_unfinished(devices):
    record, page = played("krazywordz", {"rounds": 2}, ["<i>Ada</i>", "Bo", "Cy"]), devices.open("#/replay")
    open_record(page, record | {"log": [*record["log"][:2], record["log"][1]]})
    expect(page.get_by_role("status")).to_contain_text("ours.json can’t be replayed. Entry 2 of the log")
    link(page, "Your games").click()

    open_record(page, record | {"log": record["log"][:2]}, "utf-16")
    expect(page.locator(".word-boards .name").first).to_have_text("<i>Ada</i>")
    topics = record["log"][0]["topics"]
    for viewpoint, seen in [("Everything", topics), ("Bo", topics[1:2]), ("Spectator", [])]:
        page.get_by_label("Seen by").select_option(viewpoint)
        expect(page.locator(".room")).to_have_attribute("aria-busy", "false")
        assert [topic for topic in topics if topic in page.locator(".room").inner_text()] == seen
    page.keyboard.press("End")
    expect(page.locator(".caption")).to_contain_text("The record ends here")


def test_the_devices_list_follows_its_games_until_the_table_is_deleted(devices, party):
    table = party("knuknfutz", SHORT["knuknfutz"])
    clients = table.start("Ada", "Bo")
    ada, bo, tv = devices.seat(table, clients[0]), devices.seat(table, clients[1]), devices.tv(table)
    bo.goto(f"{devices.url}/#/")
    expect(link(bo, f"Back to table {table.code}")).to_contain_text("KnukNFutz, your turn")

    play(clients)
    clients[0].do("start")
    link(bo, "Your games").click()
    expect(bo.get_by_label("Finished", exact=True).get_by_label("Winner").first).to_be_visible()
    expect(bo.get_by_label("Unfinished")).to_have_count(0)
    link(bo, "Go back").click()
    catch_up(bo, clients[0].sync()["seq"])
    button(bo, "Menu").click()
    expect(button(bo, "Delete")).to_have_count(0)
    button(bo, "Standings and replays").click()
    expect(bo.locator(".standings tbody tr")).to_have_count(2)
    address = link(bo, "Replay").get_attribute("href")

    button(ada, "Menu").click()
    button(ada, "Delete this table").click()
    assert not faults_of([("delete", {"player": ada})])
    button(ada, "Delete for good").click()
    button(ada, "Yes, delete it").click()
    for page in (ada, bo, tv):
        expect(page.get_by_role("status")).to_contain_text("The host has deleted this table")
    bo.goto(f"{devices.url}/#/replay")
    expect(bo.get_by_text("Nothing yet")).to_be_visible()
    bo.goto(f"{devices.url}/{address}")
    expect(bo.get_by_role("status")).to_contain_text("table is gone")


def test_a_long_list_of_tables_that_are_gone_is_asked_about_a_few_at_a_time(devices):
    page, asked = devices.open(), []
    visits = [{"code": f"BCDF{letter}", "tokens": ["old"]} for letter in "BCDFHJKMNPRS"]
    page.evaluate("visits => localStorage.setItem('gamenight.visits', visits)", json.dumps(visits))
    page.on("request", lambda request: "/api/tables/" in request.url and asked.append(request.url))
    link(page, "Your games").click()
    expect(page.get_by_role("status")).to_contain_text("BCDFH")
    button(page, "Forget table BCDFS").click()
    button(page, "Give up the seat?").click()
    expect(link(page, "Go back")).to_have_count(6)
    assert len(asked) == 5
    assert not faults_of([("list", {"player": page})])


def test_the_screens_at_a_full_table(devices, party, game):
    table = party(game, SHORT[game])
    clients = table.start(*LONGEST_NAMES[:7])
    play(clients)
    scheme = "dark" if game == "knuknfutz" else "light"
    phone, tv = devices.seat(table, clients[0], color_scheme=scheme), devices.tv(table, color_scheme=scheme)

    def scenes():
        clients[0].do("reopen")
        catch_up(tv, clients[0].state["seq"])
        expect(tv.locator(".strip-people > span")).to_have_count(7)
        yield "lobby", {"tv": tv}
        phone.locator(".standings-strip").click()
        expect(link(phone, "Replay")).to_be_visible()
        yield "standings", {"player": phone}
        for page in (phone, tv):
            page.goto(f"{devices.url}/#/replay/{table.code}/1/all/15")
            catch_up(page, 14)
        yield "replay", {"player": phone, "tv": tv}

    faults = faults_of(scenes())
    assert not faults, faults
