"""Reading a record file, however an editor or a shell has saved it."""

import json
import re
from typing import Any

from gamenight.engine.phrases import Mistake, Phrase, phrase
from gamenight.match import Match, replay

# A record's few names are too little to tell one Windows encoding from another.
_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]
_NOT_TEXT = phrase("It is not a JSON text file.")
_LOG = re.compile(r'"log"\s*:\s*\[\s*')
_AFTER_ENTRY = re.compile(r"\s*([,\]]?)\s*")


def open_record(data: bytes) -> Match:
    """Raises a ValueError that says what is wrong, and names the entry if one is at fault."""
    return replay(_decode(data))


def _decode(data: bytes) -> Any:
    import chardet

    if not data.strip():
        raise Mistake(phrase("It is empty."))
    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise Mistake(_NOT_TEXT)
    try:
        return json.loads(data.decode(encoding))
    except json.JSONDecodeError as error:
        raise Mistake(_not_json(error)) from None
    except (UnicodeDecodeError, RecursionError):
        raise Mistake(_NOT_TEXT) from None
    except ValueError:
        raise Mistake(phrase("It holds a number that is thousands of digits long.")) from None


def _not_json(error: json.JSONDecodeError) -> Phrase:
    # Some of json's messages end in "at", to be followed by a position.
    detail = re.sub(r"( starting)? at$", "", error.msg)
    if (entry := _broken_entry(error)) is None:
        return phrase(
            "It is not JSON: see line {line}, column {column} ({detail}).",
            line=error.lineno,
            column=error.colno,
            detail=detail,
        )
    return phrase(
        "It is not JSON: see line {line}, column {column}, in entry {entry} of the log ({detail}).",
        line=error.lineno,
        column=error.colno,
        entry=entry,
        detail=detail,
    )


def _broken_entry(error: json.JSONDecodeError) -> int | None:
    """A downloaded record is one long line, so the line and column alone say little."""
    text, decoder, index = error.doc, json.JSONDecoder(), 0
    gap = _LOG.search(text, 0, error.pos)
    while gap and not text.startswith("]", gap.end()):
        try:
            gap = _AFTER_ENTRY.match(text, decoder.raw_decode(text, gap.end())[1])
        except (ValueError, RecursionError):
            return index
        if not gap or gap[1] != ",":
            return None if gap and gap[1] else index
        index += 1
    return None
