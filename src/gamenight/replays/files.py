"""Reading a record file, however an editor or a shell has saved it."""

import json
from typing import Any

from gamenight.match import Match, replay


def open_record(data: bytes) -> Match:
    """Raises a ValueError that says what is wrong, and names the entry if one is at fault."""
    return replay(_decode(data))


def _decode(data: bytes) -> Any:
    if not data.strip():
        raise ValueError("It is empty.")
    try:
        try:
            # Given bytes, json tells UTF-8, UTF-16 and their byte-order marks apart by itself.
            return json.loads(data)
        except UnicodeDecodeError:
            return json.loads(data.decode("cp1252"))
    except json.JSONDecodeError as error:
        raise ValueError(
            f"It is not JSON: see line {error.lineno}, column {error.colno} ({error.msg})."
        ) from None
    except (UnicodeDecodeError, RecursionError):
        raise ValueError("It is not a JSON text file.") from None
    except ValueError:
        raise ValueError("It holds a number that is thousands of digits long.") from None
