"""The words on paper, from the gettext catalogues in locales/.

`tools/paper_catalogues.py` collects the literal templates of every call of a `say` or a `say.plural`.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

import polib

from gamenight.engine.phrases import Mistake, phrase

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = ("en", *sorted(path.stem for path in LOCALES.glob("*.po")))


class Translator:
    def __init__(self, language: str, catalogue: NullTranslations) -> None:
        self.language = language
        self._catalogue = catalogue

    def __call__(self, template: str, /, **values: object) -> str:
        return _printable(self._catalogue.gettext(template)).format_map(values)

    def plural(self, one: str, other: str, /, *, count: int, **values: object) -> str:
        return _printable(self._catalogue.ngettext(one, other, count)).format(count=count, **values)


def _printable(template: str) -> str:
    # French puts a narrow no-break space before some marks, and the main font has only the wide one.
    return template.replace("\u202f", "\u00a0")


@cache
def translator(language: str) -> Translator:
    if language == "en":
        return Translator(language, NullTranslations())
    if language not in LANGUAGES:
        raise Mistake(
            phrase(
                "there is no language {name}; the languages are {languages}",
                name=f"{language!r:.40}",
                languages=", ".join(LANGUAGES),
            )
        )
    compiled = polib.pofile(str(LOCALES / f"{language}.po")).to_binary()
    return Translator(language, GNUTranslations(BytesIO(compiled)))
