"""A TV's remote has arrows, OK and Back, and nothing else."""

from playwright.sync_api import expect

from tests.browser.devices import TV, button, link
from tests.browser.languages import LANGUAGES, expect_language, say

RING = """() => {
  const focused = document.activeElement;
  const ringed = focused.matches("[type=radio]") ? focused.nextSibling : focused;
  return parseFloat(getComputedStyle(ringed).outlineWidth);
}"""


def steer(page, target, *arrows):
    """Presses each arrow in turn, for as long as the focus moves and is not yet on the target."""
    for arrow in arrows:
        for _ in range(12):
            if target.evaluate("(element) => element === document.activeElement"):
                break
            page.keyboard.press(f"Arrow{arrow}")
    expect(target).to_be_focused()
    expect(target).to_be_in_viewport()
    assert page.evaluate(RING) >= 6


def test_from_the_front_page_to_the_tv_view_and_its_menu(devices, party):
    table = party("knuknfutz")
    table.start("Ada", bots=1)
    tv = devices.open(size=TV)
    code = tv.get_by_label("Got a table code?")
    code.wait_for()
    tv.keyboard.press("ArrowDown")
    expect(code).to_be_focused()
    # The TV's own keyboard does this.
    tv.keyboard.insert_text(table.code)
    tv.keyboard.press("ArrowLeft")
    expect(code).to_be_focused()
    steer(tv, button(tv, "Join"), "Right")
    tv.keyboard.press("Enter")
    steer(tv, link(tv, "Use this screen as the TV"), "Down")
    tv.keyboard.press("Enter")

    tv.locator(".felt").wait_for()
    steer(tv, button(tv, "Menu"), "Up", "Right")
    tv.keyboard.press("Enter")
    dark = tv.get_by_role("radio", name="Dark")
    steer(tv, tv.locator("dialog select").first, "Down")
    for _ in range(5):
        tv.keyboard.press("ArrowDown")
    steer(tv, dark, "Right")
    expect(dark).not_to_be_checked()
    tv.keyboard.press("Enter")
    expect(tv.locator("html")).to_have_attribute("data-theme", "dark")

    steer(tv, tv.locator("dialog select").first, "Up")
    tv.keyboard.press("ArrowRight")
    language = LANGUAGES[LANGUAGES.index("en") + 1]
    expect_language(tv, language)

    # Some TVs send Back as a key, and others go back a page.
    for back in (lambda: tv.keyboard.press("Backspace"), lambda: tv.evaluate("history.back()")):
        expect(tv.locator("dialog")).to_be_visible()
        back()
        expect(tv.locator("dialog")).to_have_count(0)
        expect(button(tv, say(language, "Menu"))).to_be_focused()
        assert tv.url.endswith("/tv")
        tv.keyboard.press("Enter")
