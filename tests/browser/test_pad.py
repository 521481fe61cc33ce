"""The score pad on a phone, with its scoreboard on a TV."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from gamenight.games import GAMES
from tests.browser.devices import TV, button, confirm, link, tap
from tests.browser.layout import faults_of
from tests.browser.tour import LONGEST_NAMES
from tests.pads.keeper import Keeper, cells, counts


def start(devices, title, names):
    phone = devices.open()
    link(phone, "Score pad").click()
    link(phone, f"New {title} pad").click()
    phone.get_by_label("Player 1").click()
    phone.keyboard.type("\n".join(names), delay=10)
    button(phone, "Start scoring").click()
    phone.wait_for_url(re.compile("#/pad/L"))
    tv = devices.open(size=TV)
    tv.get_by_label("code").fill(phone.url.rpartition("/")[2].lower())
    button(tv, "Join").click()
    return phone, tv


def holding(keeper):
    """The storage of the browser that keeps this pad."""
    about = {name: keeper.sheet[name] for name in ("code", "game", "players")}
    return {"gamenight.pads": [{**about, "token": keeper.token, "made": 1.8e12, "progress": ""}]}


def expect_totals(page, *totals):
    expect(page.locator(".pad-total")).to_have_text(list(totals))


@pytest.mark.parametrize("expected_errors", [["404"]])
def test_an_evening_of_knuknfutz(devices):
    phone, tv = start(devices, "KnukNFutz", ["Ada", "Bo"])
    expect(tv.get_by_text("Ada deals round 1")).to_be_visible()
    link(phone, "Score round 1").click()
    tap(phone, "7", "Minus", "Next", "Tap in cards")
    tap(phone, "9", "−5", "Cleared column", "9", "12")
    phone.reload()
    expect(button(phone, "Ada")).to_contain_text("−7")
    tap(phone, "Tap in cards", "9", "Other number", "2", "0", "Use 20")
    expect(phone.get_by_text("27 in all")).to_be_visible()
    tap(phone, "Done")
    tap(phone, "Bo 27")
    phone.get_by_label("They forgot").check()
    tap(phone, "Score it")
    for page in (phone, tv):
        expect(page.get_by_text("Bo inherits all 20 points!")).to_be_visible()
        expect_totals(page, "0", "25")

    link(phone, "Score round 2").click()
    phone.locator(".keypad").wait_for()
    phone.keyboard.type("30\n-2\n", delay=10)
    tap(phone, "Bo −2", "Score it")
    expect(phone.get_by_text("Bo wins!")).to_be_visible()
    link(phone, "Correct round 2").click()
    tap(phone, "3", "Next", "Score it")
    expect(tv.get_by_text("Ada wins!")).to_be_visible()
    with phone.expect_download() as download:
        tap(phone, "Save as CSV")
    assert cells(download.value.path().read_bytes())[1:] == [["Ada", 1, 3, 0, 3], ["Bo", 1, 23, 25, -2]]

    confirm(phone, "Play again", "Fresh sheet?")
    tap(phone, "Menu", "Change names and rules")
    phone.get_by_label("Player 2").fill("Bobo")
    tap(phone, "Save changes")
    expect(tv.get_by_text("Bobo deals round 1")).to_be_visible()
    link(phone, "Back").click()
    expect(link(phone, "Ada, Bobo")).to_be_visible()
    confirm(phone, "Delete the", "Delete?")
    expect(link(phone, "Ada, Bobo")).to_be_hidden()
    expect(tv.get_by_text("There is no score pad")).to_be_visible()


def test_a_round_of_krazy_wordz(devices):
    phone, tv = start(devices, "Krazy Wordz", ["Bo", "Ada", "Cy"])
    link(phone, "Deal topics").click()
    tap(phone, "Deal")
    secrets = []
    for name in ["Ada", "Cy", "Bo"]:
        expect(button(phone, f"I’m {name}")).to_be_visible()
        expect(phone.locator(".topic-card")).to_have_count(0)
        confirm(phone, f"I’m {name}", "Show me")
        secrets.append(phone.locator(".topic-card b").inner_text())
        button(phone, "Hide it").click()
        if name == "Ada":
            phone.reload()
    tap(phone, "Real word?")
    phone.get_by_label("The word").fill("solo")
    expect(phone.get_by_label("The word")).to_have_attribute("autocorrect", "off")
    tap(phone, "Check")
    expect(phone.get_by_text("SOLO is a real word")).to_be_visible()
    tap(phone, "Close")
    confirm(phone, "Show the list", "every word in")
    expect(tv.locator(".topic-card")).to_have_count(6)
    assert len(set(secrets) & set(tv.locator(".topic-card b").all_inner_texts())) == 3
    tap(phone, "Score round 1", "Turn over its topic")
    expect(phone.locator(".topic-card")).to_contain_text(secrets[0])
    tap(phone, "Bo", "Cy", "Next word", "Ada", "Next word", "Cy", "Call a foul", "Score it")
    for page in (phone, tv):
        expect(page.get_by_text("Ada takes the round")).to_be_visible()
        expect_totals(page, "", "", "")
    tap(phone, "Peek at the totals")
    expect_totals(phone, "3", "2", "1")
    tap(phone, "Menu")
    confirm(phone, "Finish the game early", "Stop after round 1?")
    expect(tv.get_by_text("Ada wins!")).to_be_visible()
    expect_totals(tv, "3", "2", "1")


def scenes(devices, http, game, **look):
    """The fullest pad there can be, one round from its end."""
    names = LONGEST_NAMES[: GAMES[game].players[-1]]
    if game == "knuknfutz":
        rounds, entry = 50, counts(-108, *[-120] * 6, -999, called=False)
    else:
        rounds, entry = 20, {"right": [[(maker + 1) % 7] for maker in range(7)]}
    keeper = Keeper(http, game, names, rounds=rounds)
    for _ in range(rounds - 1):
        keeper.score(entry)
    stored = {**holding(keeper), "gamenight.pad-players": names}
    phone = devices.open("#/pad", stored=stored, **look)
    tv = devices.open(f"#/pad/{keeper.code}/tv", TV, **look)

    def scene(name, sign, **pages):
        for page in pages.values():
            page.locator(sign).first.wait_for()
        return name, pages

    if game == "knuknfutz":
        yield scene("drawer", ".pad-list", player=phone)
        link(phone, "New KnukNFutz pad").click()
        yield scene("new", ".pad-names", player=phone)
        phone.goto(f"{devices.url}/#/pad/{keeper.code}/round/49")
        yield scene("counts", ".keypad", player=phone)
        tap(phone, "Next")
        yield scene("going out", ".pad-out", player=phone)
        tap(phone, "Counts", "Tap in cards")
        yield scene("cards", ".palette", player=phone)
        keeper.score(counts(*[-120] * 8, called=False))
    else:
        topics = [
            f"Something that number {n} of the mumbling woolly mammoths would whisper at a wedding"[:80]
            for n in range(8)
        ]
        keeper.do("deal", source={"packs": [], "topics": topics})
        keeper.do("lay_out")
        phone.goto(f"{devices.url}/#/pad/{keeper.code}/deal")
        yield scene("layout", ".pad-layout", player=phone, tv=tv)
        phone.locator(".pad-pick").first.click()
        confirm(phone, "I’m", "Show me")
        yield scene("secret", ".pad-secret", player=phone)
        button(phone, "Hide it").click()
        tap(phone, "Score round 20", "Turn over its topic")
        yield scene("guesses", ".pad-words", player=phone)
        keeper.score(entry)
    # Leaving the pad and coming back reads it afresh.
    phone.goto(f"{devices.url}/#/pad")
    phone.locator(".pad-list a").click()
    yield scene("finale", ".confetti", player=phone, tv=tv)


@pytest.mark.parametrize(("game", "scheme"), [("knuknfutz", "dark"), ("krazywordz", "light")])
def test_the_screens(devices, url, game, scheme):
    with httpx.Client(base_url=url, trust_env=False) as http:
        faults = faults_of(scenes(devices, http, game, color_scheme=scheme))
    assert not faults, faults
