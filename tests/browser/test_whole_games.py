"""Whole games through the real screens, over plain http, with no console errors."""

import itertools
from random import Random

import pytest
from playwright.sync_api import expect

from gamenight import replay
from gamenight.games import GAMES
from tests.browser.devices import TV, button, confirm, leave_the_podium
from tests.browser.languages import catalogue, say
from tests.browser.layout import TEXTS
from tests.browser.players import host_a_table, play_out, share_with, sit_down, tap, type_through
from tests.browser.relay import Relay


@pytest.fixture
def timing():
    return {"beats": 0.1}


def check_the_end(pages, table, rounds):
    record = table.record().json()
    summary = replay(record).summary()
    assert len(summary["rounds"]) == rounds
    result = sorted(zip(record["players"], summary["totals"], strict=True))
    for page in pages:
        expect(page.locator(".winners li")).to_have_count(len(result))
        names = page.locator(".winners .name").all_inner_texts()
        totals = [int(text.replace("−", "-")) for text in page.locator(".winners li b").all_inner_texts()]
        assert sorted(zip(names, totals, strict=True)) == result
        winners = page.locator(".winners [data-won=true] .name").all_inner_texts()
        assert winners == [record["players"][seat] for seat in summary["winners"]]
    return record


def test_four_phones_in_four_languages_and_a_tv(devices, party, game):
    ada = devices.open(has_touch=True, is_mobile=True)
    assert ada.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    code = host_a_table(ada, GAMES[game].title, "Ada")

    bo = devices.open(locale="de-DE")
    bo.get_by_label(say("de", "Got a table code?")).fill(" ".join(code.lower()))
    button(bo, say("de", "Join"), exact=True).click()
    sit_down(bo, "Bo", "de")

    link = ada.locator(".qr").get_attribute("aria-label").removeprefix("QR code for ")
    cy = devices.open(locale="es-ES", reduced_motion="no-preference")
    di = devices.open(locale="fr-FR")
    tv = devices.open(size=TV, reduced_motion="no-preference")
    for page, name, language in [(cy, "Cy", "es"), (di, "Di", "fr")]:
        page.goto(link)
        sit_down(page, name, language)
    tv.goto(link)
    tv.get_by_role("link", name="Use this screen as the TV").click()
    expect(tv.locator(".people .name")).to_have_text(["Ada", "Bo", "Cy", "Di"])

    expect(button(bo, say("de", "Start {title}", title=GAMES[game].title))).to_have_count(0)
    usual, rounds = {"krazywordz": (6, 2), "knuknfutz": (4, 1)}[game]
    for shown in range(usual, rounds, -1):
        expect(ada.locator(".stepper output")).to_have_text(str(shown))
        button(ada, "Fewer rounds").click()
    expect(ada.locator(".stepper output")).to_have_text(str(rounds))
    button(ada, "Start").click()
    expect(tv.locator(".top-code")).to_contain_text(code)

    phones = {"en": ada, "de": bo, "es": cy, "fr": di}
    read = {language: set() for language in phones}

    def note_what_is_read():
        for language, page in phones.items():
            read[language].update(page.evaluate(TEXTS))

    play_out(list(phones.values()), meanwhile=note_what_is_read)
    leave_the_podium(tv)
    record = check_the_end([*phones.values(), tv], party(code=code), rounds)
    assert game == "krazywordz" or any(entry["type"] == "call" for entry in record["log"])
    for language in ("de", "es", "fr"):
        messages = catalogue(language)
        assert len(read[language] & set(messages.values())) > 10
        assert read[language] & (messages.keys() - messages.values()) == set()

    confirm(ada, "Play again")
    for language, page in [*phones.items(), ("en", tv)]:
        title = say(language, "Round {round} of {rounds}", round=1, rounds=rounds)
        expect(page.locator(".top-title")).to_contain_text(title)
        expect(page.locator(".winners")).to_have_count(0)


@pytest.mark.long
def test_one_person_with_bots_by_keyboard_alone(devices, party, game):
    page = devices.open(size=(1280, 720))

    def press(name):
        type_through(page, button(page, name).first.element_handle())

    press(f"Play {GAMES[game].title}")
    page.get_by_label("What’s your name?").wait_for()
    for _ in range(5):
        if not page.evaluate("document.activeElement.id === 'name'"):
            page.keyboard.press("Tab")
    page.keyboard.type("Ada\n")
    for players in (2, 3, 4):
        press("Add a bot")
        expect(page.locator(".people li")).to_have_count(players)
    press("Remove")
    expect(page.locator(".people li")).to_have_count(3)
    for rounds in range(int(page.locator(".stepper output").inner_text()) - 1, 0, -1):
        press("Fewer rounds")
        expect(page.locator(".stepper output")).to_have_text(str(rounds))
    page.get_by_role("radio", name="Relaxed").press("ArrowRight")
    expect(page.get_by_role("radio", name="Brisk")).to_be_checked()
    code = page.locator(".code").inner_text()
    press("Start")

    heard = set()
    play_out(
        [page], type_through, meanwhile=lambda: heard.update(page.locator("[role=log] p").all_inner_texts())
    )
    check_the_end([page], party(code=code), 1)
    for phrase in {"krazywordz": ["The word is", "guessed:"], "knuknfutz": ["threw out", "went out"]}[game]:
        assert any(phrase in line for line in heard)


@pytest.mark.parametrize("expected_errors", [["WebSocket", "Failed to load resource"]])
@pytest.mark.long
def test_connections_are_cut_and_pages_reloaded_at_random(devices, party, url, game):
    options = {"rounds": 2} | ({"deck": "surprise", "turn_limit": 5} if game == "knuknfutz" else {})
    table, rng, troubles = party(game, options, pace="brisk"), Random(7), []
    people = table.start("Ada", "Bo", "Cy")
    for client in people:
        client.socket.close()
    with Relay(url) as relay:
        devices.use(relay.url)
        pages = [devices.seat(table, client) for client in people]

        def trouble():
            if rng.random() < 0.25:
                troubles.append(rng.choice([relay.cut, rng.choice(pages).reload]))
                troubles[-1]()

        play_out(pages, meanwhile=trouble)
        check_the_end(pages, table, 2)
    assert len(troubles) >= 4


@pytest.mark.long
def test_on_a_slow_line_that_is_cut_while_people_tap_twice(devices, party, relay, game):
    table, rng = party(game, {"rounds": 1}, pace="brisk"), Random(11)
    names = ["Ada", "Bo", "Cy"] if game == "krazywordz" else ["Ada", "Bo"]
    pages = [devices.open(f"#/{table.code}") for _ in names]
    relay.delay = 0.4
    for page, name in zip(pages, names, strict=True):
        sit_down(page, name)
    cuts, taps = set(rng.sample(range(2, 20), 3)), itertools.count()

    def impatiently(page, element):
        box = element.bounding_box()
        tap(page, element)
        if box and rng.random() < 0.5:
            page.wait_for_timeout(rng.choice([0, 150]))
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if (number := next(taps)) in cuts:
            # Sometimes before the request has arrived, and sometimes before its answer has.
            page.wait_for_timeout(rng.choice([100, 600]))
            relay.cut()
            cuts.remove(number)

    expect(pages[0].locator(".people li")).to_have_count(len(names))
    button(pages[0], "Start").dblclick()
    play_out(pages, impatiently)
    record = check_the_end(pages, table, 1)
    assert (record["players"], cuts) == (names, set())
    assert table.connect().state["table"]["match"] == 1
    for page in pages:
        expect(page.get_by_text("Sending…")).to_be_hidden()


@pytest.mark.long
def test_three_people_share_one_phone(devices, party, game):
    table = party(game, {"rounds": 1} | ({"deck": "surprise"} if game == "knuknfutz" else {}), pace="brisk")
    page = devices.open(f"#/{table.code}")
    sit_down(page, "Ada")
    share_with(page, "Bo", "Cy")
    button(page, "Start").click()
    play_out([page])
    check_the_end([page], table, 1)
