"""A list as a CSV file in which every topic stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from gamenight.games.krazywordz.lists.headings import is_comment, is_rule, names_topics
from gamenight.games.krazywordz.lists.markers import may_have_marker

HEADER = "Topic"

_TRUTH_VALUES = re.compile(
    r"true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|vero|waar|onwaar", re.IGNORECASE
)


def write_csv(topics: Sequence[str]) -> bytes:
    """A download of clean topics, which `read_list` reads back unchanged."""
    out = io.StringIO()
    # Quotes keep a line whole whichever separator the spreadsheet expects.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow([HEADER])
    writer.writerows([f"'{topic}" if _needs_guard(topic) else topic] for topic in topics)
    # Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
    return out.getvalue().encode("utf-8-sig")


def is_guarded(text: str) -> bool:
    """Whether this starts with the apostrophe that `write_csv` adds, unlike "'Tis the season"."""
    return len(text) > 1 and text.startswith("'") and _needs_guard(text[1:])


def _needs_guard(topic: str) -> bool:
    text = topic.lstrip("'")
    layout = (may_have_marker, names_topics, is_rule, is_comment)
    return not text or _may_be_converted(text) or any(test(text) for test in layout)


def _may_be_converted(text: str) -> bool:
    text = unicodedata.normalize("NFKC", text).strip()
    if text.lstrip('" ').startswith(tuple("=+-−@#")) or _TRUTH_VALUES.fullmatch(text):
        return True
    if not re.search(r"\d", text) or re.match(r"\d0s\b", text):
        return False
    # Months have other names in every language, so any number with few words beside it may be a date.
    return text[0].isdigit() or len(re.findall(r"[^\W\d_]+", text)) <= 3
