"""The demonstration, the tips, characters, sound and the finale."""

import io
import itertools

import pytest
from PIL import Image
from playwright.sync_api import expect

from gamenight import replay
from gamenight.games import GAMES
from tests.browser.devices import NEWCOMER, TV, button, catch_up, tap
from tests.browser.group_tour import pause_name, seen
from tests.browser.layout import LAYOUT
from tests.browser.players import host_a_table, sit_down
from tests.browser.tour import NAMES, STILL
from tests.support.clients import play
from tests.support.waiting import eventually

COUNT_NOTES = """window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes.push(at); start.call(this, at); };"""


@pytest.fixture
def timing():
    return STILL


def stop_the_clock(page):
    """From now on the page's time passes only when the test says, however busy the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def tick_until(page, selector):
    """A page fetches its parts after a frame, so it needs a little time."""
    eventually(lambda: page.clock.run_for(16) or page.locator(selector).count())


def test_a_newcomer_sees_the_games_first_and_then_only_the_people_and_start(devices, game):
    page = devices.open(habits=NEWCOMER)
    tops = [box.bounding_box()["y"] for box in page.locator(".box, #code").all()]
    assert tops == sorted(tops)
    expect(page.locator("#code")).to_be_in_viewport()
    host_a_table(page, GAMES[game].title, "Ada")
    expect(page.get_by_text("Turn timer")).to_be_hidden()
    page.get_by_text("The game, its rounds and its pace").click()
    page.wait_for_function("() => localStorage['gamenight.unfolded']")
    page.reload()
    expect(page.get_by_text("Turn timer")).to_be_visible()
    unexplained = page.locator(".fold > div > .field:not(:has(.about)) > span:first-child")
    expect(unexplained).to_have_text(["Game"])


def test_the_tv_demonstrates_the_game_until_the_host_skips_it(devices, party, game):
    table = party(game, pace="normal")
    ada, bo = table.sit("Ada"), table.sit("Bo")
    host, guest = devices.seat(table, ada), devices.seat(table, bo, size=(320, 568))
    tv = devices.open(f"#/{table.code}/tv", size=TV)
    for page in (tv, guest):
        stop_the_clock(page)
        page.reload()
        tick_until(page, ".lobby")
    button(host, "Start").click()
    expect(host.get_by_text("Look at the TV!")).to_be_visible()
    tick_until(tv, ".demo")
    tick_until(guest, ".look-up")
    tap(guest, "Show it here")
    captions = {tv: set(), guest: set()}
    for _, page in itertools.product(range(22), captions):
        captions[page].add(caption := page.locator(".demo-caption p").inner_text())
        assert page.evaluate(LAYOUT, [page is tv, False]) == [], caption
        page.clock.run_for(1500)
    for page, read in captions.items():
        assert len(read) == 7
        page.clock.resume()
        seen(".topic-card[data-down=false]" if game == "krazywordz" else "[data-outcome=inherited]", page)
    tap(guest, "Skip")
    expect(button(guest, "Waiting…")).to_be_visible()
    assert ada.sync()["view"]["round"] == 0
    tap(host, "Skip")
    expect(tv.locator(".round-title")).to_contain_text("Round 1")
    seen(".making, .felt", host, guest)


def test_a_phone_demonstrates_each_game_only_once(devices):
    page = devices.open()
    for first_time in (True, False):
        page.goto(f"{devices.url}/#/")
        host_a_table(page, "KnukNFutz", "Ada")
        tap(page, "Start with a bot")
        if first_time:
            expect(page.get_by_text("Everybody gets nine cards")).to_be_visible()
            tap(page, "Skip")
        # Alone with a bot, hints are on.
        expect(button(page, "Hint")).to_be_visible()


def test_tips_come_in_the_first_round_alone(devices, party):
    people = (table := party("krazywordz")).start("Ada", "Bo", "Cy")
    page = devices.seat(table, people[0])
    expect(page.locator(".tip")).to_contain_text("SNORB")
    play(people, lambda state: state["view"]["phase"] == "guess")
    expect(page.locator(".tip")).to_contain_text("decoys")
    play(people, lambda state: state["view"]["round"] == 2)
    seen(".making", page)
    expect(page.locator(".tip")).to_have_count(0)


def test_a_character_is_picked_in_the_lobby_and_reacts_on_the_tv(devices, party):
    table = party("krazywordz")
    ada, bo, _ = people = [table.sit(name) for name in NAMES[:3]]
    page, tv = devices.seat(table, bo), devices.tv(table)
    tap(page, "Pick your character")
    expect(button(page, "Ada", exact=True)).to_be_disabled()
    tap(page, "Octopus")
    seen(".people [data-name=octopus] path", tv)
    ada.do("start")
    seen("[data-name=octopus][data-mood=thinking]", tv)
    people[1].until(lambda state: state["prompt"])
    bo.move()
    seen("[data-name=octopus][data-mood=done]", tv)


def test_one_screen_plays_the_music_and_it_has_its_own_switch(devices, party):
    def listening(route):
        page = devices.open(habits=NEWCOMER)
        page.evaluate(f"() => {{ {COUNT_NOTES} }}")
        page.goto(f"{devices.url}/#/{route}")
        return page

    def plays(page):
        page.evaluate("notes.length = 0")
        page.wait_for_function("() => notes.length > 12")

    def falls_silent(page):
        page.wait_for_function(
            "() => { const none = !notes.length; notes.length = 0; return none; }", polling=1500
        )
        page.wait_for_timeout(1000)
        assert page.evaluate("notes") == []

    table = party("krazywordz", pace="normal")
    host, guest = listening(table.code), listening(table.code)
    sit_down(host, "Ada")
    sit_down(guest, "Bo")
    tap(host, "Start with a bot", "Skip")
    seen(".making", host, guest)
    plays(host)
    falls_silent(guest)
    tv = listening(f"{table.code}/tv")
    tap(tv, "Turn the sound on")
    plays(tv)
    falls_silent(host)
    tap(tv, "Menu")
    tv.get_by_role("radiogroup", name="Music").get_by_label("Off").click()
    falls_silent(tv)


def test_a_reveal_is_held_and_a_bot_says_how_it_meant_its_word(devices, party):
    table = party("krazywordz", {"rounds": 1, "first": 1})
    (ada,) = table.start("Ada", bots=4)
    page, tv = devices.seat(table, ada), devices.tv(table)
    play([ada], lambda state: state["view"]["phase"] == "guess")
    ada.until(lambda state: state["waiting_on"] == [0])
    ada.do("amend", settings={"pace": "normal", "auto_reveal": True})
    ada.move()
    while not (ada.sync()["pulse"]["pause"] or {}).get("meant"):
        key = ada.until(pause_name)["pulse"]["pause"]["key"]
        if "meant" not in ada.state["pulse"]["pause"]:
            ada.do("hold", pause=key)
            ada.sync()
            ada.skip_pause()
    word, parts = ada.view["revealed"][-1]["word"], ada.state["pulse"]["pause"]["meant"]
    expect(tv.locator(".meant")).to_have_text(f"{word}: {' + '.join(parts)}")
    tap(page, "Hold the reveal")
    expect(tv.locator(".prompt")).to_contain_text("Held")
    tap(page, "Go on")
    expect(tv.locator(".topic-card")).to_have_attribute("data-down", "true")


def test_the_finale_counts_up_from_the_last_place_and_gives_true_awards(devices, party, game):
    table = party(game, {"rounds": 3})
    people = table.start(*NAMES[:5])
    final = play(people)
    people[0].do("amend", settings={"pace": "normal"})
    view, summary = final["view"], replay(table.record().json()).summary()
    page = devices.open()
    stop_the_clock(page)
    page.goto(f"{devices.url}/#/{table.code}/tv")
    page.reload()
    tick_until(page, ".steps")
    catch_up(page, people[0].state["seq"])

    worst_first = sorted(range(5), key=summary["totals"].__getitem__, reverse=game == "knuknfutz")
    counts = set()
    while not page.locator("[data-done=true]").count():
        shown = page.locator(":is(.steps, .also-ran) .name:visible").all_inner_texts()
        counts.add(len(shown))
        assert sorted(summary["totals"][NAMES.index(name)] for name in shown) == sorted(
            summary["totals"][seat] for seat in worst_first[: len(shown)]
        )
        page.clock.run_for(700)
    page.clock.resume()
    # Nobody at first, and then one place at a time.
    assert len(counts) == len(set(summary["totals"])) + 1
    assert sorted(page.locator(".steps [data-place='1'] .name").all_inner_texts()) == sorted(
        NAMES[seat] for seat in summary["winners"]
    )

    if game == "krazywordz":
        most = max(len(word["right"]) for words in view["gallery"] for word in words)
        award = page.locator(".awards li", has_text="Most-guessed word")
        expect(award).to_contain_text(f"{most} of 4 got it") if most else expect(award).to_have_count(0)
    else:
        best = min(count for reason in view["reasons"] for count in reason["counts"])
        expect(page.locator(".awards li", has_text="Best hand")).to_contain_text(
            f"of {best} in".replace("-", "−")
        )

    tap(page, "Share a picture")
    with page.expect_download() as saved:
        tap(page, "Save picture")
    picture = Image.open(io.BytesIO(saved.value.path().read_bytes()))
    assert picture.width == 1080
    assert len(picture.getcolors(1 << 24)) > 100
