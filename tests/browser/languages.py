"""Reads the app's catalogues, and switches an open page to another language."""

import contextlib
from functools import cache
from pathlib import Path

import polib
from playwright.sync_api import expect

LOCALES = Path(__file__).parents[2] / "web/locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir())
MADE_UP = "en-XA"

CHOOSE = """(stored) => {
  const before = localStorage.getItem("gamenight.language");
  if (stored) localStorage.setItem("gamenight.language", stored);
  else localStorage.removeItem("gamenight.language");
  dispatchEvent(new Event("storage"));
  return before;
}"""


@cache
def catalogue(language):
    files = sorted((LOCALES / language).glob("*.po"))
    return {
        entry.msgid: entry.msgstr or entry.msgid
        for file in files
        for entry in polib.pofile(file)
        if not entry.msgctxt
    }


def say(language, english, **values):
    return catalogue(language)[english].format(**values)


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


@contextlib.contextmanager
def reading(page, language):
    """As if the language had been changed in another tab, so whatever is open stays open."""
    usual = page.locator("html").get_attribute("lang")
    stored = page.evaluate(CHOOSE, f'"{language}"')
    expect_language(page, language)
    yield
    page.evaluate(CHOOSE, stored)
    expect_language(page, usual)
