import pytest
from PIL import Image
from playwright.sync_api import expect

from gamenight.games.krazywordz.printing.art import TOPIC_CARD
from tests.browser.devices import button, tap
from tests.browser.layout import faults_of
from tests.printing.scissors import Printed
from tests.support.clients import play


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def assert_sound(page):
    faults = faults_of([("printing", {"player": page})])
    assert not faults, faults


@pytest.mark.parametrize("expected_errors", [["status of 400"]])
def test_the_cards_of_a_real_box_are_printed_and_remembered(devices):
    page = devices.open(locale="en-US")
    page.get_by_role("link", name="Print and play").click()
    page.get_by_role("link", name="Print KnukNFutz").click()
    expect(page.get_by_role("status")).to_contain_text("16 sheets")
    page.get_by_role("radio", name="Our box").click()
    page.get_by_label("How many of 7").fill("3")
    button(page, "Use these").click()
    expect(page.locator("dialog .bad")).to_contain_text("need at least 22")
    page.get_by_label("How many of 7").fill("30")
    button(page, "Use these").click()
    expect(page.get_by_role("status")).to_contain_text("30 cards")
    page.reload()
    pdf = Printed(saved(page, "Download the PDF").read_bytes())
    assert (len(pdf.cuts), round(pdf.width)) == (30, 216)


@pytest.mark.parametrize("expected_errors", [["status of 400"]])
def test_an_own_pack_with_an_emoji_is_reported_and_then_printed(devices):
    page = devices.open("#/print/krazywordz", color_scheme="dark")
    button(page, "Your own packs").click()
    page.get_by_label("Paste topics").fill("a 🎉 party\n<b>crème</b> brûlée")
    button(page, "Read my list").click()
    button(page, "Keep and use it").click()
    button(page, "Close").click()
    button(page, "Classic").click()
    expect(page.get_by_role("status")).to_contain_text("🎉 (U+1F389) in “a 🎉 party”")
    expect(button(page, "Download the PDF")).to_be_disabled()
    page.get_by_role("radio", name="Print a mark").check()
    expect(page.get_by_role("status")).to_contain_text("2 topic cards")
    assert_sound(page)
    pdf = Printed(saved(page, "Download the PDF").read_bytes())
    assert [pdf.text(cut) for cut in pdf.sized(TOPIC_CARD)[:-9]] == ["a ◌ party", "<b>crème</b> brûlée"]


@pytest.mark.parametrize("expected_errors", [["status of 400"]])
def test_the_choices_outlast_a_reload_and_a_pdf_over_plain_http_says_what_to_tap(devices):
    packs = [{"name": "Ours", "topics": ["a 🎉 party", "our cat"]}]
    page = devices.open("#/print/krazywordz", stored={"gamenight.krazywordz.packs": packs})
    tap(page, "Classic", "Ours")
    page.get_by_role("radio", name="All topics").check()
    page.get_by_role("radio", name="Skip the card").check()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("1 topic card")
    expect(page.get_by_role("radio", name="All topics")).to_be_checked()
    saved(page, "Download the PDF")
    expect(page.locator(".print-form")).to_contain_text("blocks the PDF as insecure, choose Keep")
    expect(page.get_by_text("Saved.")).to_be_hidden()


def test_a_games_words_are_saved_as_a_picture_and_a_pdf(devices, party):
    table = party("krazywordz", {"rounds": 1}, house={"referee": "off", "family_filter": False})
    people = table.start("Zoë 🎉", "Bo", "Cy")
    for person in people:
        person.move({"by": person.state["seat"], "type": "word", "word": person.view["secrets"]["rack"][:5]})
    words = play(people)["view"]["gallery"][0]
    page = devices.seat(table, people[0])
    button(page, "Save our dictionary").click()
    with Image.open(saved(page, "Save picture")) as picture:
        assert picture.format == "PNG"
        # Below the heading, there is writing.
        lower = picture.convert("L").crop(
            (200, picture.height * 2 // 3, picture.width // 2, picture.height - 100)
        )
        assert lower.getextrema()[0] < 60
    text = Printed(saved(page, "Save PDF").read_bytes()).page_text(0)
    for word in words:
        assert f"{word['word']} {word['topic']} coined by {['Zoë ◌', 'Bo', 'Cy'][word['maker']]}" in text
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("“Zoë 🎉”, so ◌ stands in")
    assert_sound(page)
