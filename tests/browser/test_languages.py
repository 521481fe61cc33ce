"""Who reads which language: a device, a person who shares one, and the TV."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from gamenight import check_word
from gamenight.games.krazywordz.topics.packs import versions
from tests.browser.devices import TV, button, confirm, transferred
from tests.browser.languages import LANGUAGES, expect_language, say
from tests.browser.players import sit_down

TOKENS = "JSON.parse(localStorage['gamenight.visits'])[0].tokens"


def real_words_in(rack, language):
    words = ("".join(tiles) for size in (2, 3, 4) for tiles in permutations(rack, size))
    return (word for word in words if not check_word(word, "", language).allowed)


def fetched(page):
    return set(page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)"))


@pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("es-MX", "es"), ("pl", "en")])
def test_a_device_follows_its_browser_until_somebody_picks(devices, locale, language):
    page = devices.open(locale=locale)
    expect_language(page, language)
    page.get_by_label(say(language, "Language")).select_option("Français")
    expect(button(page, say("fr", "Join"), exact=True)).to_be_visible()
    page.reload()
    expect_language(page, "fr")


def test_the_first_load_is_small_and_holds_one_language(devices):
    files = {}
    for language in LANGUAGES:
        page = devices.open(locale=language)
        page.wait_for_load_state("networkidle")
        assert 50_000 < transferred(page) < 120_000
        files[language] = fetched(page)
    shared = set.intersection(*files.values())
    own = [url for urls in files.values() for url in urls - shared]
    assert len(set(own)) == len(own) == len(LANGUAGES)


@pytest.mark.parametrize("expected_errors", [["Failed to load resource"]])
def test_a_language_that_cannot_be_fetched_leaves_the_old_one_and_says_so(devices):
    page = devices.open()
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.get_by_label("Language").select_option("Deutsch")
    expect(page.get_by_text("Can’t load that language").first).to_be_visible()
    expect_language(page, "en")


@pytest.mark.parametrize("expected_errors", [["409"]])
def test_a_refusal_is_in_the_readers_language(devices, party):
    table = party("knuknfutz")
    table.sit("Ada").do("amend", settings={"locked": True})
    page = devices.open(f"#/{table.code}", locale="es")
    page.locator("#name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_text(say("es", "The host has locked this table.")).first).to_be_visible()


def test_the_referee_objects_in_the_players_language(devices, party):
    table = party("krazywordz", {"language": "de"})
    ada, *_ = table.start("Ada", "Bo", "Cy")
    ada.until(lambda state: state["view"]["secrets"])
    word = next(real_words_in(ada.view["secrets"]["rack"], "de"))
    page = devices.seat(table, ada, locale="fr")
    page.get_by_label(say("fr", "Type your word")).fill(word)
    expect(page.locator(".objection")).to_contain_text(say("fr", "{word} is a real word or name.", word=word))


def test_the_tv_has_a_language_of_its_own_beside_a_seat_in_the_same_browser(devices, party):
    table = party("knuknfutz")
    seat = devices.seat(table, table.sit("Ada"))
    tv = seat.context.new_page()
    tv.set_viewport_size({"width": TV[0], "height": TV[1]})
    tv.goto(f"{devices.url}/#/{table.code}/tv")
    button(tv, "Menu").click()
    tv.get_by_label("Language").select_option("Español")
    expect_language(tv, "es")
    seat.reload()
    expect_language(seat, "en")


def test_each_person_on_a_shared_phone_reads_their_own(devices, party):
    table = party("krazywordz")
    page = devices.open(f"#/{table.code}")
    sit_down(page, "Ada")
    readers = [("Ada", "en"), ("Oma", "de"), ("Inés", "es")]
    for name, language in readers[1:]:
        button(page, "Share this device").click()
        page.get_by_label("Who else is playing here?").fill(name)
        page.get_by_label("Their language").select_option(language)
        button(page, "Sit down").click()
        expect(page.locator(".people")).to_contain_text(name)
    button(page, "Start").click()
    people = [table.connect(token) for token in page.evaluate(TOKENS)]
    for person, (name, language) in zip(people, readers, strict=True):
        page.reload()
        expect(page.locator(".curtain")).to_contain_text(say(language, "Everyone else, look away!"))
        confirm(page, name)
        topic = versions(person.sync()["view"]["secrets"]["topic"])[language]
        expect(page.locator(".secret")).to_contain_text(topic)
        expect_language(page, language)
        person.move()
