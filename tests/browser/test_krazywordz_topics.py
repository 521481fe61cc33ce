"""Topics in each reader's language, on screen and aloud, at a table whose language is German."""

import re

import pytest
from playwright.sync_api import expect

from gamenight.games.krazywordz.topics.packs import pack_topics, versions
from tests.browser.devices import button, confirm, leave_the_podium, link, tap
from tests.browser.players import sit_down
from tests.support.clients import play

ROUTE = "**/translations?*"
LISTEN = """() => {
  heard = [];
  speechSynthesis.speak = ({ text, lang, volume }) => heard.push([text, lang, volume < 0.5]);
  speechSynthesis.cancel = () => heard.push("hush");
}"""


@pytest.fixture
def timing():
    return {"beats": 1000}


@pytest.fixture
def table(party):
    options = {"first": 0, "rounds": 1, "language": "de"}
    table = party("krazywordz", options, pace="normal", house={"packs": ["plain"]})
    table.people = table.start("Ada", "Bo", "Cy")
    return table


def secret_of(person, language):
    return versions(person.view["secrets"]["topic"])[language]


def test_each_screen_has_its_own_language_and_the_tv_has_two(devices, table):
    ada, bo, _ = table.people
    english, french, tv = devices.seat(table, ada), devices.seat(table, bo, locale="fr"), devices.tv(table)
    expect(english.locator(".secret [lang=en]")).to_have_text(secret_of(ada, "en"))
    expect(french.locator(".secret [lang=fr]")).to_have_text(secret_of(bo, "fr"))
    play(table.people, lambda state: state["view"]["phase"] == "guess")
    texts = [versions(topic) for topic in ada.view["topics"]]

    def listed(page, *languages):
        lines = [" ".join(dict.fromkeys(text[language] for language in languages)) for text in texts]
        expect(page.locator(".topics .topic-text")).to_have_text(lines)

    listed(french, "fr")
    listed(tv, "en", "de")
    button(tv, "Menu").click()
    tv.get_by_role("radio", name="Español").check()
    listed(tv, "en", "es")
    tv.get_by_role("radio", name="No other").check()
    listed(tv, "en")

    english.evaluate(LISTEN)
    number = ada.view["secrets"]["number"] % 6 + 1
    button(english, f"Read topic {number} aloud").click()
    play(table.people, lambda state: state["view"]["up"])
    button(english, "Read the word aloud").click()
    assert [line for line in english.evaluate("heard") if line != "hush"] == [
        [texts[number - 1]["en"].lower(), "en", False],
        [ada.view["words"][0].lower(), "de", False],
    ]

    play(table.people, lambda state: state["finished"] and not state["pulse"]["pause"])
    leave_the_podium(english)
    secrets = [secret_of(person, "en") for person in table.people]
    expect(english.locator(".exhibit .topic-text")).to_have_text(secrets)
    button(english, "Save our dictionary").click()
    assert secrets[0] in english.locator(".dictionary-picture").get_attribute("alt")


def test_a_secret_is_whispered_only_when_asked_and_stops_at_the_curtain(devices, table):
    ada, bo, _ = table.people
    page = devices.seat(table, ada, bo)
    page.evaluate(LISTEN)
    confirm(page, "I’m Ada")
    expect(page.locator(".secret b")).to_have_text(secret_of(ada, "en"))
    assert page.evaluate("heard") == []
    button(page, "Whisper my secret topic").click()
    button(page, "Hide").click()
    expect(page.locator(".curtain")).to_be_visible()
    warning, secret = ["hold the phone to your ear.", "en", False], [secret_of(ada, "en").lower(), "en", True]
    assert page.evaluate("heard") == ["hush", warning, secret, "hush"]


def test_on_a_bad_link_the_tables_language_stands_in_until_the_readers_arrives(
    devices, table, expected_errors
):
    expected_errors.append("Failed to load resource")
    ada, page = table.people[0], devices.open()
    page.clock.install()
    page.route(ROUTE, lambda route: route.abort())
    visits = [{"code": table.code, "tokens": [ada.token]}]
    page.evaluate("(visits) => localStorage.setItem('gamenight.visits', JSON.stringify(visits))", visits)
    page.goto(f"{devices.url}/#/{table.code}")
    expect(page.locator(".secret b")).to_have_text("…")
    page.clock.fast_forward(3000)
    expect(page.locator(".secret [lang=de]")).to_have_text(secret_of(ada, "de"))
    page.unroute(ROUTE)
    page.clock.fast_forward(3000)
    expect(page.locator(".secret [lang=en]")).to_have_text(secret_of(ada, "en"))


def test_a_new_table_starts_with_the_plain_pack_in_its_makers_language(devices, party):
    page = devices.open(locale="es")
    page.locator("[data-box=krazywordz]").click()
    page.wait_for_url(re.compile("#/."))
    watcher = party(code=page.url.rpartition("/")[2]).connect()
    assert watcher.state["table"]["options"] == {"language": "es"}
    assert watcher.state["table"]["settings"]["house"] == {"packs": ["plain"]}


def test_so_does_a_table_that_changes_its_game_and_the_host_can_pick_another(devices, party):
    table = party("knuknfutz", timer=30)
    page = devices.open(f"#/{table.code}")
    sit_down(page, "Ada")
    page.get_by_role("radio", name="Krazy Wordz").click()
    page.get_by_label("Words in").select_option("fr")
    state = table.connect().until(lambda state: state["table"]["options"] == {"language": "fr"})
    settings = state["table"]["settings"]
    assert (settings["house"], settings["timer"]) == ({"packs": ["plain"]}, 30)


def test_a_pad_in_another_language_deals_plain_topics_in_the_readers(devices):
    page = devices.open("#/pad/new/krazywordz", stored={"gamenight.pad-players": ["Ada", "Bo", "Cy"]})
    page.get_by_label("Words in").select_option("de")
    tap(page, "Start scoring")
    link(page, "Deal topics").click()
    with page.expect_response("**/change") as dealt:
        tap(page, "Deal")
    confirm(page, "I’m Ada")
    secret = dealt.value.json()["deal"]["secrets"][0]
    assert secret in pack_topics("plain", "de")
    expect(page.locator(".pad-secret [lang=en]")).to_have_text(versions(secret)["en"])
