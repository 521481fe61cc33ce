"""A list that is all on one line, as drawing and guessing games take it."""

import re

from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.krazywordz.topics.lists.headings import is_comment, is_rule
from gamenight.games.krazywordz.topics.lists.markers import without_marker
from gamenight.games.krazywordz.topics.lists.records import (
    SAMPLE,
    Record,
    is_parted,
    is_parted_inside,
)

_SPLIT_AT = {
    ",": phrase(
        "The list is one line, so it was split at each comma. "
        "To keep a comma in a topic, give each topic a line of its own."
    ),
    ";": phrase(
        "The list is one line, so it was split at each semicolon. "
        "To keep a semicolon in a topic, give each topic a line of its own."
    ),
}


def one_line_list(samples: dict[str, list[Record]], is_csv: bool, warnings: list[Phrase]) -> list[Record]:
    """The topics of a list that is one line, below any titles, with commas or semicolons between them."""
    for mark in ";,":
        sample = [record for record in samples[mark] if not is_rule(record.raw.strip())]
        if not sample or len(samples[mark]) == SAMPLE:
            continue
        *titles, line = sample
        if not all(is_comment(title.raw) or title.raw.rstrip().endswith(":") for title in titles):
            continue
        topics = _with_thousands_joined(line, mark)
        # "A big, bad wolf" and "lock, stock, and barrel" are one topic each. Two cells of a CSV are columns.
        is_phrase = len(topics) == 3 and re.match(r"(?:and|or|&) ", topics[-1])
        is_pair = len(topics) == 2 and not is_csv and is_parted_inside(line, mark)
        if is_pair or (len(topics) > 2 and not is_phrase and without_marker(line.raw) == line.raw):
            if not (is_csv and is_parted(line, mark)):
                warnings.append(_SPLIT_AT[mark])
            whole_titles = [title._replace(cells=[title.raw]) for title in titles]
            return whole_titles + [Record(line.number, topic, [topic]) for topic in topics]
    return []


def _with_thousands_joined(line: Record, mark: str) -> list[str]:
    """The filled cells of a line, with "1,000 bees" in one piece."""
    numbers = set(re.findall(r"(?<!\d)(\d{1,3}),(?=(\d{3})\b)", line.raw)) if mark == "," else set()
    topics: list[str] = []
    before = ""
    for cell in filter(None, map(str.strip, line.cells)):
        if (re.split(r"\D", before[-4:])[-1], cell[:3]) in numbers:
            topics[-1] += f",{cell}"
        else:
            topics.append(cell)
        before = cell
    return topics
