"""CSV files in which text stays text, and numbers stay numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_TRUTH_VALUES = re.compile(
    r"true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|vero|waar|onwaar", re.IGNORECASE
)


def csv_file(rows: Iterable[Iterable[str | int]]) -> bytes:
    """Users' text belongs in the first column, where its quotes hold whichever separator is expected."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
    return out.getvalue().encode("utf-8-sig")


def may_be_converted(text: str) -> bool:
    """Whether a spreadsheet may take this for a formula, number or date, unless an apostrophe leads it."""
    text = unicodedata.normalize("NFKC", text).strip()
    if text.lstrip('" ').startswith(tuple("=+-−@#")) or _TRUTH_VALUES.fullmatch(text):
        return True
    if not re.search(r"\d", text) or re.match(r"\d0s\b", text):
        return False
    # Months have other names in every language, so any number with few words beside it may be a date.
    return text[0].isdigit() or len(re.findall(r"[^\W\d_]+", text)) <= 3
