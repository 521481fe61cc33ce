"""Uses the app as people do, and saves what their browsers then hold, the links they got, and the database.

For a release, run `python -m tests.browser.capture tests/released/browser-VERSION`. Never remake a folder.
"""

import contextlib
import json
import re
import sqlite3
import sys
import tempfile
from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.browser.devices import NEWCOMER, Devices, button, chromium, confirm, link, tap
from tests.browser.languages import expect_language
from tests.browser.players import sit_down
from tests.support.clients import Party, play
from tests.support.servers import threaded_server

PASSWORD = "sesame"
TOPICS = ["our cat", "the shed", "a wet sock", "Monday", "crème brûlée", "Gran’s hat"]


def choose(page, field, choice):
    page.get_by_role("radiogroup", name=field).get_by_role("radio", name=choice, exact=True).click()


def stored(page):
    assert page.evaluate("sessionStorage.length + document.cookie.length") == 0
    return {key: json.loads(text) for key, text in sorted(page.evaluate("({ ...localStorage })").items())}


def qr_link(page):
    return page.get_by_role("img", name="QR code").get_attribute("aria-label").split()[-1]


def finish_a_game(page, party, links):
    button(page, "Play Krazy Wordz").click()
    page.get_by_placeholder("Password").fill(PASSWORD)
    tap(page, "Go on")
    sit_down(page, "Ada")
    links["invitation"] = qr_link(page)
    page.get_by_text("Pick packs, or add your own").click()
    tap(page, "Your own packs")
    page.get_by_label("Paste topics").fill("\n".join(TOPICS))
    tap(page, "Read my list", "Keep and use it", "Close", "Menu")
    links["tv"] = link(page, "Open the TV view").get_attribute("href")
    for field, choice in [("Sound", "Off"), ("Read words aloud", "On"), ("Colours", "Dark")]:
        choose(page, field, choice)
    tap(page, "Close")

    (visit,) = stored(page)["gamenight.visits"]
    table = party(code=visit["code"])
    people = [table.connect(visit["tokens"][0]), table.sit("Bo"), table.sit("Cy")]
    people[0].do("configure", options={"rounds": 1}, settings={"pace": "instant"})
    people[0].do("start")
    play(people)
    page.wait_for_function("() => localStorage['gamenight.played'].includes('winners')")
    link(page, "Watch replay").click()
    page.get_by_label("Seen by").select_option("Bo")
    for _ in range(3):
        button(page, "Next").click()
    expect(page.locator(".room")).to_have_attribute("data-seq", "3")
    tap(page, "Share and save")
    links["replay"] = page.get_by_label("Link", exact=True).input_value()
    choose(page, "The link opens at", "This step")
    links["replay step"] = page.get_by_label("Link", exact=True).input_value()


def order_prints(page, home, links):
    page.goto(f"{home}#/print")
    links["print"] = link(page, "Print KnukNFutz").get_attribute("href")
    link(page, "Print KnukNFutz").click()
    choose(page, "Deck", "Our box")
    for card, copies in [("7", "30"), ("−5", "4"), ("Steal", "2")]:
        page.get_by_label(f"How many of {card}").fill(copies)
    button(page, "Use these").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    choose(page, "Paper", "Letter")
    choose(page, "Ink", "Ink-saving")
    page.goto(f"{home}#/print/krazywordz")
    tap(page, "My topics", "Classic")
    choose(page, "How many", "All topics")


def leave_pads_half_written(page, home, links):
    page.goto(f"{home}#/pad/new/knuknfutz")
    page.get_by_label("Player 1").fill("Ada")
    page.get_by_label("Player 2").fill("Bo")
    choose(page, "Whoever went out", "Their own tie")
    tap(page, "Start scoring")
    link(page, "Score round 1").click()
    tap(page, "7", "Minus", "Next", "Tap in cards", "Cleared column", *["7"] * 5, "−5")
    expect(page.get_by_text("9 in all")).to_be_visible()
    tap(page, "Done", "Bo 9")
    page.get_by_label("They forgot").check()
    tap(page, "Menu", "Change names and rules")
    page.get_by_label("Player 2").fill("Bobo")
    tap(page, "Close")

    page.goto(f"{home}#/pad/new/krazywordz")
    page.get_by_label("Player 3").fill("Cy")
    choose(page, "Totals", "On show")
    tap(page, "Start scoring", "Show on a TV")
    links["pad"], links["pad tv"] = page.url, qr_link(page)
    tap(page, "Close")
    link(page, "Deal topics").click()
    tap(page, "My topics", "Classic", "Deal")
    confirm(page, "I’m Ada", "Show me")
    button(page, "Hide it").click()
    link(page, "Back").click()
    link(page, "Score round 1").click()
    tap(page, "Next word", "Cy", "Call a foul")


def leave_moves_half_made(devices, party):
    def sit(table, *names):
        page = devices.open(f"#/{table.code}")
        sit_down(page, names[0])
        for name in names[1:]:
            tap(page, "Share this device")
            page.get_by_label("Who else is playing here?").fill(name)
            tap(page, "Sit down")
            expect(page.get_by_role("dialog")).to_be_hidden()
        return page, [table.connect(token) for token in stored(page)["gamenight.visits"][0]["tokens"]]

    def start(game, *names):
        table = party(game)
        page, people = sit(table, *names)
        people += [table.sit(name) for name in ("Bo", "Cy")]
        people[0].do("start")
        people[0].until(lambda state: state["view"] and state["view"]["round"])
        return page, people

    inventor, _ = start("krazywordz", "Di")
    for _ in range(3):
        inventor.locator('.rack .tile[aria-disabled="false"]').first.click()
    tap(inventor, "Add how to say it")
    inventor.get_by_label("Say it like").fill("with a growl")

    guesser, people = start("krazywordz", "Ed")
    play(people, lambda state: state["view"]["phase"] == "guess")
    guesser.locator("button.topic:enabled").first.click()

    placer, people = start("knuknfutz", "Flo")
    play(people, lambda state: people[0].is_up and state["view"]["layout"]["step"] == "place")
    expect(placer.locator(".room")).to_have_attribute("data-seq", str(people[0].state["seq"]))
    placer.locator('.own [aria-disabled="false"]').last.click()

    sharers, people = start("knuknfutz", "Gus", "Hal")
    play(people, lambda state: state["waiting_on"] == [1] and state["view"]["layout"]["step"] == "draw")
    expect(sharers.locator(".room")).to_have_attribute("data-seq", str(people[0].state["seq"]))
    sharers.locator('.piles .slot[aria-disabled="false"]').first.click()
    return {"inventor": inventor, "guesser": guesser, "placer": placer, "sharers": sharers}


def choose_languages(devices, party):
    """A phone in French that a German shares, and in another window a Spanish TV with German beside it."""
    table = party("krazywordz")
    page = devices.open(f"#/{table.code}")
    sit_down(page, "Ivo")
    tap(page, "Share this device")
    page.get_by_label("Who else is playing here?").fill("Oma")
    page.get_by_label("Their language").select_option("de")
    tap(page, "Sit down")
    expect(page.get_by_role("dialog")).to_be_hidden()
    ivo, _ = (table.connect(token) for token in stored(page)["gamenight.visits"][0]["tokens"])
    table.sit("Bo")
    ivo.do("start")
    ivo.until(lambda state: state["view"] and state["view"]["secrets"])
    ivo.move()
    page.goto(f"{devices.url}/#/{table.code}/tv")
    page.reload()
    tap(page, "Menu")
    choose(page, "Also show topics in", "Deutsch")
    page.get_by_label("Language").select_option("es")
    expect_language(page, "es")
    page.goto(f"{devices.url}/#/")
    page.get_by_label("Language").select_option("fr")
    return page


def move_seats(devices, party, links):
    """A phone that took one seat by its link and read the chat there, and is about to take another."""
    first, second = party("knuknfutz"), party("knuknfutz")
    jo, kit = first.sit("Jo"), first.sit("Kit")
    jo.do("amend", settings={"days": True, "chat": True})
    jo.do("start")
    jo.until(lambda state: state["view"] and state["view"]["round"])
    jo.do("nudge", member=kit.member)
    kit.do("say", text="In a minute")
    links["seat"] = f"#/move/{first.code}.{jo.token}"
    page = devices.open(links["seat"])
    tap(page, "Move my seat here", "Chat, 1 unread")
    page.wait_for_function("() => localStorage['gamenight.visits'].includes('read')")
    page.goto(f"{devices.url}/#/move/{second.code}.{second.sit('Jo').token}")
    button(page, "Move my seat here").wait_for()
    return page


def set_the_show_up(devices, party):
    """A guest's phone that has had a tip, plays in quick mode, and is the speaker, without music."""
    table = party("knuknfutz")
    lu = table.sit("Lu")
    page = devices.open(f"#/{table.code}", habits=NEWCOMER)
    sit_down(page, "Mo")
    page.get_by_text("The game, its rounds and its pace").click()
    people = [lu, table.connect(stored(page)["gamenight.visits"][0]["tokens"][0])]
    lu.do("start")
    play(people, lambda state: state["waiting_on"] == [1] and state["view"]["layout"]["step"] == "draw")
    page.get_by_text("Low cards are good").wait_for()
    people[1].move()
    page.wait_for_function("() => localStorage['gamenight.learned']")
    play(people, lambda state: state["waiting_on"] == [1] and state["view"]["layout"]["step"] == "draw")
    tap(page, "Menu")
    for field, choice in [("Quick mode", "On"), ("The table’s speaker", "On"), ("Music", "Off")]:
        choose(page, field, choice)
    return page


def capture(browser, database):
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(threaded_server(database, config={"password": PASSWORD}))
        devices = stack.enter_context(Devices(browser, url))

        def party(game=None, code=None):
            body = {"game": game, "password": PASSWORD, "settings": {"pace": "instant"}}
            code = code or httpx.post(f"{url}/api/tables", json=body, trust_env=False).json()["code"]
            return stack.enter_context(Party(url, code=code))

        host, links = devices.open(habits=NEWCOMER), {}
        finish_a_game(host, party, links)
        order_prints(host, f"{devices.url}/", links)
        leave_pads_half_written(host, f"{devices.url}/", links)
        pages = {"host": host, **leave_moves_half_made(devices, party)}
        pages["readers"] = choose_languages(devices, party)
        pages["mover"] = move_seats(devices, party, links)
        pages["learner"] = set_the_show_up(devices, party)
        return {
            "links": {name: re.sub("^[^#]*", "", address) for name, address in links.items()},
            "devices": {name: stored(page) for name, page in pages.items()},
        }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        saved = capture(browser, database := Path(scratch) / "tables.sqlite3")
        folder.mkdir()
        with contextlib.closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", [str(folder / "tables.sqlite3")])
    (folder / "browsers.json").write_text(json.dumps(saved, ensure_ascii=False, indent=1) + "\n", "utf-8")
