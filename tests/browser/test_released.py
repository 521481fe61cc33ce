"""What the released app left in browsers, and the links that it handed out, work in today's app."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.capture import PASSWORD, TOPICS, capture, choose
from tests.browser.devices import NEWCOMER, button, confirm, link, tap
from tests.browser.languages import expect_language, say

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "tests/released/browser-0.1"
SAVED = json.loads((FOLDER / "browsers.json").read_text("utf-8"))
HOST = SAVED["devices"]["host"]
WITH_DRAFTS = ROOT / "tests/released/browser-0.1-drafts"
WITH_LANGUAGES = ROOT / "tests/released/browser-0.1-languages"
WITH_MOVES = ROOT / "tests/released/browser-0.1-apart"
WITH_THE_SHOW = ROOT / "tests/released/browser-0.1-show"


@pytest.fixture
def folder():
    return FOLDER


@pytest.fixture
def database(folder, tmp_path):
    return Path(shutil.copy(folder / "tables.sqlite3", tmp_path))


@pytest.fixture
def config():
    return {"password": PASSWORD}


def back_at_the_table(devices, name):
    page = devices.open(stored=SAVED["devices"][name])
    link(page, "Back to table").click()
    return page


def expect_chosen(page, *choices):
    for field, choice in choices:
        expect(page.get_by_role("radiogroup", name=field).get_by_label(choice, exact=True)).to_be_checked()


def expect_pressed(page, name, pressed=True):
    expect(button(page, name)).to_have_attribute("aria-pressed", json.dumps(pressed))


def keys_of(saved):
    return {key.removeprefix("gamenight.") for stored in saved["devices"].values() for key in stored}


def test_each_key_that_the_app_declares_is_in_a_release_and_none_is_dropped():
    """For a new key, make `capture.py` use its feature, save a new folder, and test its effect here."""
    source = (ROOT / "web/src/browser/storage.ts").read_text("utf-8")
    declared = re.findall(r'["`](.+)["`]', re.search(r"type StorageKey =(.*?);", source, re.DOTALL)[1])
    patterns = {re.sub(r"\$\{\w+\}", ".+", key.replace(".", r"\.")) for key in declared}
    releases = [json.loads(path.read_bytes()) for path in FOLDER.parent.glob("browser-*/browsers.json")]
    keys = set().union(*map(keys_of, releases))
    assert {next((p for p in patterns if re.fullmatch(p, key)), key) for key in keys} == patterns


@pytest.mark.long
def test_the_same_evening_leaves_the_same_keys_and_links_today(browser, tmp_path):
    def without_codes(saved):
        return {re.sub("[A-Z]{5,}", "CODE", text) for text in [*keys_of(saved), *saved["links"].values()]}

    assert without_codes(capture(browser, tmp_path / "today.sqlite3")) >= without_codes(SAVED)


def test_the_seat_the_games_played_and_the_preferences(devices):
    page = devices.open(stored=HOST)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    link(page, "Back to table").click()
    tap(page, "Menu")
    expect(page.locator(".people li").first).to_have_text("Adahostyou")
    expect_chosen(page, ("Sound", "Off"), ("Read words aloud", "On"))
    link(page, "Front page").click()
    link(page, "Your games and replays").click()
    finished = page.get_by_role("region", name="Finished", exact=True)
    expect(finished).to_contain_text(re.compile("Krazy Wordz.*2026.*Ada.*Bo.*Cy"))
    expect(finished.get_by_label("Winner")).to_have_count(len(HOST["gamenight.played"][0]["winners"]))
    link(finished, "Replay").click()
    expect(page.get_by_label("Seen by")).to_have_value("0")


def test_the_password_the_name_and_the_packs(devices, party):
    page = devices.open(stored=HOST)
    button(page, "Play Krazy Wordz").click()
    expect(page.get_by_label("What’s your name?")).to_have_value("Ada")
    tap(page, "Sit down", "My topics")
    expect_pressed(page, "My topics")
    lists = party(code=page.locator(".code").inner_text()).connect().state["table"]["lists"]
    assert lists == {"My topics": len(TOPICS)}


def test_the_deck_and_the_paper(devices):
    page = devices.open(SAVED["links"]["print"], stored=HOST, locale="en-GB")
    expect_chosen(page, ("Paper", "Letter"), ("Ink", "Ink-saving"))
    choose(page, "Deck", "Our box")
    expect(page.get_by_role("status")).to_contain_text("36 cards")


def test_the_pads_with_their_unsaved_rounds_and_usual_choices(devices):
    page = devices.open(SAVED["links"]["pad"], stored=HOST)
    link(page, "See topics").click()
    tap(page, "Not now")
    expect(page.get_by_label("not seen yet")).to_have_count(2)
    confirm(page, "Deal again", "New topics for all?")
    expect_pressed(page, "My topics")
    expect_pressed(page, "Classic", False)
    link(page, "Back").click()
    link(page, "Score round 1").click()
    expect(page.get_by_role("heading", name="Who guessed Bo’s word?")).to_be_visible()
    expect_pressed(page.locator(".pad-picks"), "Cy")
    expect(button(page, "Allow it")).to_be_visible()

    page.goto(f"{devices.url}/#/pad")
    page.locator(".pad-list a", has_text="Round 1 of 2").click()
    link(page, "Score round 1").click()
    expect(page.locator(".pad-count")).to_have_text(["−7", "9"])
    tap(page, "Next", "Score it")
    expect(page.locator(".pad-total")).to_have_text(["0", "7"])

    page.goto(f"{devices.url}/#/pad/new/knuknfutz")
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Cy")
    expect_chosen(page, ("Whoever went out", "Their own tie"))
    page.goto(f"{devices.url}/#/pad/new/krazywordz")
    expect_chosen(page, ("Totals", "On show"))


@pytest.mark.parametrize("folder", [WITH_DRAFTS])
def test_the_drafts_of_a_kit_and_of_a_pads_names(devices, folder):
    host = json.loads((folder / "browsers.json").read_bytes())["devices"]["host"]
    page = devices.open("#/print/knuknfutz", stored=host)
    expect(page.get_by_role("status")).to_contain_text("36 cards")
    page.goto(f"{devices.url}/#/print/krazywordz")
    expect(page.get_by_role("status")).to_contain_text(f"{len(TOPICS)} topic cards")
    expect_chosen(page, ("How many", "All topics"))
    page.goto(f"{devices.url}/#/pad")
    page.locator(".pad-list a", has_text="Round 1 of 2").click()
    tap(page, "Menu", "Change names and rules")
    expect(page.get_by_label("Player 2")).to_have_value("Bobo")


@pytest.mark.parametrize("folder", [WITH_LANGUAGES])
def test_the_languages_of_a_device_of_a_person_on_it_and_of_its_tv(devices, folder):
    readers = json.loads((folder / "browsers.json").read_bytes())["devices"]["readers"]
    code = readers["gamenight.visits"][0]["code"]
    page = devices.open(stored=readers)
    expect_language(page, "fr")
    page.goto(f"{devices.url}/#/{code}")
    expect(page.locator(".curtain")).to_contain_text(say("de", "Everyone else, look away!"))
    page.goto(f"{devices.url}/#/{code}/tv")
    tap(page, say("es", "Menu"))
    expect_chosen(page, (say("es", "Also show topics in"), "Deutsch"))


def test_the_half_made_moves(devices):
    page = back_at_the_table(devices, "inventor")
    expect(page.locator(".word-board button")).to_have_count(3)
    expect(page.get_by_label("Say it like")).to_have_value("with a growl")

    page = back_at_the_table(devices, "guesser")
    expect(page.locator(".picks .number")).to_have_text(["1", "?"])
    expect_pressed(page.locator(".picks"), "Cy")

    page = back_at_the_table(devices, "placer")
    chosen = page.locator('.own [aria-pressed="true"]')
    expect(chosen).to_have_accessible_name(re.compile("Bottom right"))

    page = back_at_the_table(devices, "sharers")
    expect(page.locator('.piles [aria-pressed="true"]')).to_have_accessible_name(re.compile("deck", re.I))


def test_the_links_open_on_a_device_that_has_stored_nothing(devices):
    signs = {
        "invitation": "form:has-text('What’s your name?')",
        "tv": "[data-tv] .winners:has-text('Ada')",
        "replay": ".replay[data-seq='0']",
        "replay step": "body:has(.replay[data-seq='3']):has(.viewpoint option[value='1']:checked)",
        "print": "[data-game='knuknfutz'] .print-plan:has-text('sheets')",
        "pad": ".pad-board:has-text('Ada starts round 1')",
        "pad tv": "[data-tv] .pad-board:has-text('Ada starts round 1')",
    }
    page = devices.open()
    for name, address in SAVED["links"].items():
        page.goto("about:blank")
        page.goto(f"{devices.url}/{address}")
        expect(page.locator(signs[name]), name).to_be_visible()


@pytest.mark.parametrize("folder", [WITH_MOVES])
def test_a_move_that_was_under_way_a_link_used_here_and_the_chat(devices, folder):
    saved = json.loads((folder / "browsers.json").read_text("utf-8"))
    page = devices.open("#/move", stored=saved["devices"]["mover"])
    tap(page, "Move my seat here")
    expect(page.locator(".people li")).to_have_text("Johostyou")
    page.goto(f"{devices.url}/{saved['links']['seat']}")
    button(page, "Nudge Kit").wait_for()
    tap(page, "Chat")
    expect(page.locator(".said")).to_have_text("In a minute")


@pytest.mark.parametrize(("folder", "expected_errors"), [(WITH_THE_SHOW, ["status of 403"])])
def test_the_tips_that_were_had_and_the_choices_for_the_show(devices, folder):
    saved = json.loads((folder / "browsers.json").read_text("utf-8"))["devices"]["learner"]
    page = devices.open(stored=saved, habits=NEWCOMER)
    link(page, "Back to table").click()
    expect(page.locator(".felt")).to_have_attribute("data-step", "draw")
    tap(page, "How to play")
    expect(page.get_by_text("Get the lowest count")).to_be_visible()
    expect(page.get_by_text("Low cards are good")).to_have_count(0)
    tap(page, "Close", "Menu")
    expect_chosen(page, ("Quick mode", "On"), ("The table’s speaker", "On"), ("Music", "Off"))
    link(page, "Front page").click()
    button(page, "Play KnukNFutz").click()
    page.get_by_placeholder("Password").fill(PASSWORD)
    tap(page, "Go on", "Sit down")
    expect(page.get_by_text("Turn limit")).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage['gamenight.browser'])") == saved["gamenight.browser"]
