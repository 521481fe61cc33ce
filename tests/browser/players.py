"""People who play through the real screens. Each looks at their page and makes the next sensible press."""

import contextlib
import time
from random import Random

from playwright.sync_api import Error as PageError
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.languages import LANGUAGES, say

STALLED = 40
GLANCE_MS = 50
ON = ':not([aria-disabled="true"])'
OPEN = '[aria-disabled="false"]'
DOWN = ":is({})".format(",".join(f'[aria-label*="{say(language, "face down")}"]' for language in LANGUAGES))
CALLED = [say(language, text) for language in LANGUAGES for text in ("Calling…", "You called “KnukNFutz!”")]
LAST_CARD = f".own .grid:not(:has({DOWN} ~ {DOWN})) {DOWN}"
GO = f".actions .primary{ON}"

# Pairs of what is on the screen, and what to press if so. The first that fits is taken.
PATIENT_HABITS = [
    ("button:has(.asking)", f"button{ON}:has(.asking)"),
    (".curtain button", None),
    (".room > .notice .primary", None),
    (f"dialog .slot{OPEN}", None),
    # KnukNFutz
    (
        f'.felt:is([data-step="place"], [data-step="steal"]):not(:has(.stamp)) {LAST_CARD}',
        ".call",
    ),
    (f".felt {GO}", None),
    ('.felt[data-step="draw"]', f".piles .slot{OPEN}"),
    ('.board[data-open="true"] .board-heading', None),
    (f'.own {OPEN}[aria-pressed="false"]{DOWN}', None),
    (f'.own {OPEN}[aria-pressed="false"]', None),
    # Krazy Wordz
    (".word-board:not(:has(button:nth-of-type(5)))", f".rack .tile{ON}:not(.space)"),
    (".objection:not(:empty)", ".word-board button"),
    ('.picks [data-empty="true"]', "button.topic:enabled:not(:has(.token))"),
    (f":is(.making, .matching) ~ {GO}", None),
]
HURRYING = [
    (f".stage ~ {GO}", None),
    (f".ready .primary{ON}", None),
    (f".demo-caption > .button{ON}", None),
    (f".look-up .button:last-child{ON}", None),
    (f".ceremony-foot > .actions:first-child > .button:last-child{ON}", None),
]
HABITS = [*PATIENT_HABITS, *HURRYING]

CHOOSE = """([habits, called, luck]) => {
  if (document.querySelector(".demo")) habits = habits.filter(([sight]) => sight.includes(".demo"));
  for (const [sight, press] of habits) {
    if (!document.querySelector(sight)) continue;
    const told = (text) => document.querySelector(".felt").textContent.includes(text);
    if (press === ".call" && called.some(told)) continue;
    const options = document.querySelectorAll(press ?? sight);
    return options[Math.floor(luck * options.length)] ?? null;
  }
  return null;
}"""


def tap(page, element):
    element.click(timeout=1000)


def type_through(page, element):
    """Reach the element with the Tab key alone, and press it."""
    where = """(element) => {
      const [target, now] = [element.closest("button"), document.activeElement];
      if (!target.isConnected || target === now) return target === now ? "Enter" : null;
      return now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    }"""
    for _ in range(60):
        if key := element.evaluate(where):
            page.keyboard.press(key)
        if key in ("Enter", None):
            return
    raise AssertionError(f"the keyboard cannot reach {element}")


def play_out(pages, press=tap, seed=0, meanwhile=lambda: None, until=".winners"):
    rng, first_seen = Random(seed), {}
    while not all(page.locator(until).count() for page in pages):
        since = first_seen.setdefault(pages[0].locator(".room").get_attribute("data-seq"), time.monotonic())
        assert time.monotonic() - since < STALLED, [page.locator("main").inner_text() for page in pages]
        meanwhile()
        idle = True
        for page in pages:
            while element := page.evaluate_handle(CHOOSE, [HABITS, CALLED, rng.random()]).as_element():
                idle = False
                # The screen may move on between the look and the press, as it does for people.
                with contextlib.suppress(PageError):
                    press(page, element)
                if rng.random() < 0.2:
                    break
        # Looking again at once would take the processor from whatever they are waiting for.
        if idle:
            pages[0].wait_for_timeout(GLANCE_MS)


def host_a_table(page, title, name):
    button(page, f"Play {title}").click()
    sit_down(page, name)
    return page.locator(".code").inner_text()


def sit_down(page, name, language="en"):
    page.get_by_label(say(language, "What’s your name?")).fill(name)
    button(page, say(language, "Sit down")).click()
    expect(page.locator(".room")).to_be_visible()


def share_with(page, *names):
    for name in names:
        button(page, "Share this device").click()
        page.get_by_label("Who else is playing here?").fill(name)
        button(page, "Sit down").click()
        expect(page.locator(".people")).to_contain_text(name)
