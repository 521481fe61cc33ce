"""Strict reading of plain data, with errors that name the field at fault."""

import re
from typing import Any

import msgspec

from gamenight.engine.phrases import Mistake, Phrase, as_phrase, phrase

_PLAIN_WORDS = {
    "Object contains unknown field": "there is no field",
    "Object missing required field": "it lacks the field",
    "Invalid enum value": "Invalid value",
    "`int`": "a whole number",
    "`float`": "a number with a decimal point",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    ">=": "of at least",
    "<=": "of at most",
    "length of at": "length at",
}
_TOO_LONG = re.compile(r"Expected `(array|object|str)` of length <= (\d+)")
_LONGEST_REASON = 200


def parse(data: object, shape: Any) -> Any:
    """Convert `data` to `shape`, or raise a Mistake that says what is wrong and where."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise Mistake(explain(error)) from None
    except UnicodeError:
        raise Mistake(phrase("it holds text that is not valid Unicode")) from None


def explain(error: msgspec.MsgspecError) -> Phrase:
    """Put msgspec's complaint in plain words, with the field first."""
    reason, _, place = str(error).partition(" - at ")
    field = printable(re.sub(r"^\$\.?", "", place.replace("`", "").removeprefix("key in ")))
    # This is the one that players meet, by typing or pasting too much.
    if (too_long := _TOO_LONG.fullmatch(reason)) and field:
        return (_too_long if too_long[1] == "str" else _too_many)(field, int(too_long[2]))
    detail = error.__cause__.reason if isinstance(error.__cause__, Mistake) else _technical(reason)
    return phrase('"{field}": {reason}', field=field, reason=detail) if field else detail


def _technical(reason: str) -> Phrase:
    """Only a faulty program or a damaged file leads here, so it is not translated."""
    for jargon, plain in _PLAIN_WORDS.items():
        reason = reason.replace(jargon, plain)
    # The reason may quote the input, which can be of any length.
    reason = (reason[:1].lower() + reason[1:])[:_LONGEST_REASON].replace("`", '"')
    return as_phrase(printable(reason))


def _too_long(field: str, most: int) -> Phrase:
    """The fields that people type in have sentences of their own, so that their names can be translated."""
    match field:
        case "word":
            return phrase('"word" is too long, and the most is {most:,} characters', most=most)
        case "say":
            return phrase('"say" is too long, and the most is {most:,} characters', most=most)
        case "topic":
            return phrase('"topic" is too long, and the most is {most:,} characters', most=most)
    if place := re.fullmatch(r"topics\[(\d+)]", field):
        return phrase(
            '"topics[{index}]" is too long, and the most is {most:,} characters', index=place[1], most=most
        )
    return phrase('"{field}" is too long, and the most is {most:,} characters', field=field, most=most)


def _too_many(field: str, most: int) -> Phrase:
    match name := field.rpartition(".")[2]:
        case "items":
            return phrase("there are too many items, and the most is {most:,}", most=most)
        case "topics":
            return phrase("there are too many topics, and the most is {most:,}", most=most)
    if re.fullmatch(r"\w+s", name):
        return phrase(
            "there are too many {field}, and the most is {most:,}", field=name.replace("_", " "), most=most
        )
    return phrase('there are too many items in "{field}", and the most is {most:,}', field=field, most=most)


def printable(text: str) -> str:
    """Input that is quoted back must not break the line, or send a terminal escape codes."""
    return "".join(character if character.isprintable() else "?" for character in text)
