"""A short game of each, on a phone and a TV, in the engines of iPhones, of Firefox and of a TV of 2021."""

import pytest

from gamenight import replay
from tests.other_browsers.engines import Firefox, OldChromium, OldWebKit, WebKit, eventually
from tests.other_browsers.people import Person, play_out

PHONE, TV = (390, 800), (1280, 720)
FEWEST = {"krazywordz": 3, "knuknfutz": 2}

FITS = """() => [document.documentElement, ...document.querySelectorAll(".room")]
  .every((box) => box.scrollWidth <= box.clientWidth + 1 && box.scrollHeight <= box.clientHeight + 1)"""


@pytest.fixture
def timing():
    return {"beats": 0.1}


def host_a_table(phone, game):
    phone.press(f"[data-box={game}]")
    phone.enter("#name", "Ada")
    return phone.wait_for(".code")[0]


@pytest.mark.parametrize("engine", [WebKit, OldWebKit, Firefox, OldChromium])
def test_a_game_of_each(open_window, http, engine):
    phone, tv = (Person(open_window(engine, size)) for size in (PHONE, TV))
    is_aided = phone.window.evaluate("() => Boolean(document.querySelector('#legacy'))")
    assert is_aided == (engine in (OldWebKit, OldChromium))
    for game, players in FEWEST.items():
        code = host_a_table(phone, game)
        tv.enter("#code", code.lower())
        tv.press("a[href$='/tv']")
        assert tv.wait_for(".people .name") == ["Ada"]

        for seated in range(1, players):
            phone.press(".people ~ .row .button")
            eventually(lambda seated=seated: len(phone.texts(".people .name")) > seated, "a bot")
        if not phone.texts(".fold[open]"):
            phone.press(".fold:last-child > summary")
        while (rounds := phone.texts(".stepper output")) != ["1"]:
            phone.press("[aria-label='Fewer rounds']")
            eventually(lambda rounds=rounds: phone.texts(".stepper output") != rounds, "fewer rounds")
        phone.press(".actions .primary")
        play_out(phone)
        tv.wait_for(".ceremony[data-done=true]")
        eventually(lambda: tv.window.evaluate(FITS), "the podium to fit")
        play_out(tv)

        record = http.get(f"/api/tables/{code}/record").json()
        result = sorted(zip(record["players"], replay(record).summary()["totals"], strict=True))
        for person in (phone, tv):
            names = person.wait_for(".winners .name")
            totals = [int(text.replace("−", "-")) for text in person.texts(".winners li b")]
            assert sorted(zip(names, totals, strict=True)) == result
            eventually(lambda person=person: person.window.evaluate(FITS), "the page to fit")

            person.press("[aria-label=Menu]")
            person.press("dialog [aria-label=Close]")
            eventually(lambda person=person: not person.texts("dialog"), "the menu to close")
            assert person.errors == []
            person.window.evaluate("() => { location.hash = '' }")
