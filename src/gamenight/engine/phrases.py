"""What the server says to people: English for programs, and its wording for a browser to translate.

Templates are literal strings in `str.format`'s syntax. `tools/server_phrases.py` collects them for the
catalogues, so each is a whole sentence, and none is put together from pieces.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import TypeAlias

import msgspec

Value: TypeAlias = "str | int | float | Phrase | Sequence[str | Phrase]"
"""Text is shown as it is, a phrase is translated, and a list is joined as in "a, b and c"."""


class Wording(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a browser needs to translate a message."""

    id: str
    """The English template, in ICU's message format, by which the catalogues know it."""
    values: "dict[str, str | float | Wording | list[str | Wording]]" = {}


@dataclass(frozen=True)
class Phrase:
    english: str
    wording: Wording

    def __str__(self) -> str:
        return self.english


class Mistake(ValueError):
    """Bad input, with a reason that is meant for whoever gave it."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason.english)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        # So that it can come back from a worker process.
        return type(self), (self.reason,), self.__dict__


def phrase(template: str, /, **values: Value) -> Phrase:
    return _fill(template, message_id(template), values)


def plural(one: str, other: str, /, *, count: int, **values: Value) -> Phrase:
    """A phrase whose form depends on `count`. Each language brings the forms that it needs."""
    return _fill(one if count == 1 else other, message_id(one, other), {"count": count, **values})


def as_phrase(text: str | Phrase) -> Phrase:
    """Plain text stays as it is in every language. It comes from a library, or a game without catalogues."""
    return text if isinstance(text, Phrase) else phrase("{text}", text=text)


def reason_of(error: Exception) -> Phrase:
    return error.reason if isinstance(error, Mistake) else as_phrase(str(error))


def with_full_stop(reason: Phrase) -> Phrase:
    """For the end of a sentence, where either a clause or a whole sentence may be given."""
    return reason if reason.english.endswith(".") else phrase("{reason}.", reason=reason)


def side_by_side(first: Phrase, second: Phrase) -> Phrase:
    """Two whole sentences."""
    return phrase("{first} {second}", first=first, second=second)


def with_commas(items: Sequence[Phrase]) -> Phrase:
    """A few items with no "and", as at the start of a longer list."""
    first, *rest = items or [as_phrase("")]
    return phrase("{first}, {rest}", first=first, rest=with_commas(rest)) if rest else first


def message_id(template: str, other: str | None = None) -> str:
    """The same template in ICU's syntax. A field with a format, such as `{most:,}`, is a number."""
    if other is not None:
        return f"{{count, plural, one {{{message_id(template)}}} other {{{message_id(other)}}}}}"
    icu = "".join(
        text + ("" if name is None else f"{{{name}, number}}" if spec else f"{{{name}}}")
        for text, name, spec, _ in Formatter().parse(template)
    )
    # In ICU an apostrophe before a brace would quote it.
    return re.sub("'(?=[{}])", "''", icu)


def _fill(template: str, known_as: str, values: Mapping[str, Value]) -> Phrase:
    english = template.format_map({name: _english(value) for name, value in values.items()})
    return Phrase(english, Wording(known_as, {name: _sent(value) for name, value in values.items()}))


def _english(value: Value) -> str | float:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Phrase):
        return value.english
    *most, last = map(str, value or [""])
    return f"{', '.join(most)} and {last}" if most else last


def _sent(value: Value) -> str | float | Wording | list[str | Wording]:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Phrase):
        return value.wording
    return [item if isinstance(item, str) else item.wording for item in value]
