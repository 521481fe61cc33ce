"""The players of `tests/browser/players.py`, in windows that have only clicks, keys and scripts."""

import time
from pathlib import Path
from random import Random

from tests.browser.players import CALLED, CHOOSE, HABITS, STALLED
from tests.other_browsers.engines import eventually

# The habits are written with `:has()`, which the app itself never asks an old engine to find.
HAS = Path(__file__).parents[2] / "web/node_modules/css-has-pseudo/dist/browser-global.js"

WATCH = """() => {
  if (!document.querySelector("main")) return false;
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`refused ${event.blockedURI}`));
  return true;
}"""

# A finger can press only what is on the screen, and under nothing else.
AIM = """(element) => {
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Person:
    def __init__(self, window):
        self.window, self.habits = window, HABITS
        eventually(lambda: window.evaluate(WATCH), "the app")
        if not window.evaluate("() => CSS.supports('selector(:has(a))')"):
            window.evaluate(f"() => {{ {HAS.read_text()}\n }}")
            self.habits = [
                [part and part.replace(":is(", ":-webkit-any(") for part in pair] for pair in HABITS
            ]

    def texts(self, selector):
        read = "(selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent)"
        return self.window.evaluate(read, selector)

    def wait_for(self, selector):
        return eventually(lambda: self.texts(selector), selector)

    def press(self, selector):
        aim = f"(selector) => ({AIM})(document.querySelector(selector))"
        self.window.click_at(*eventually(lambda: self.window.evaluate(aim, selector), selector))

    def enter(self, selector, text):
        self.press(selector)
        self.window.evaluate("() => document.activeElement.select()")
        self.window.type(text)
        self.press(".entry .primary")

    def act(self, luck):
        """Makes the next sensible press, and says whether there was one."""
        point = self.window.evaluate(f"(what) => ({AIM})(({CHOOSE})(what))", [self.habits, CALLED, luck])
        if point:
            self.window.click_at(*point)
        return bool(point)

    @property
    def errors(self):
        return self.window.evaluate("() => errors")


def play_out(person):
    rng, first_seen = Random(0), {}
    while not person.texts(".winners"):
        seq = person.window.evaluate("() => document.querySelector('.room').dataset.seq")
        assert time.monotonic() - first_seen.setdefault(seq, time.monotonic()) < STALLED, person.texts("main")
        if not person.act(rng.random()):
            time.sleep(0.05)
