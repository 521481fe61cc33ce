"""From a file, or pasted text, to its topics."""

import re
from typing import NamedTuple

from gamenight.engine.phrases import Mistake, Phrase, phrase, plural, side_by_side
from gamenight.games.krazywordz.rules.match import topic_key
from gamenight.games.krazywordz.topics.lists import headings, kinds
from gamenight.games.krazywordz.topics.lists.cleaning import quoted, tidy
from gamenight.games.krazywordz.topics.lists.columns import Column, choose_column
from gamenight.games.krazywordz.topics.lists.decoding import decode
from gamenight.games.krazywordz.topics.lists.delimited import read_text
from gamenight.games.krazywordz.topics.lists.limits import (
    LARGEST_FILE,
    LONGEST_TOPIC,
    MOST_TOPICS,
    MOST_WARNINGS,
)
from gamenight.games.krazywordz.topics.lists.markers import without_markers
from gamenight.games.krazywordz.topics.lists.sheets import Sheet, letter
from gamenight.games.krazywordz.topics.lists.writing import is_guarded

# A letter that an earlier program lost, or UTF-8 that it read as cp1252.
_DAMAGED = re.compile(r"\ufffd|Ã[¡-¿]|â€")
_EMPTY = phrase("The list has no topics. Put one on each line or row.")


class TopicList(NamedTuple):
    topics: list[str]
    warnings: list[Phrase]


class _Item(NamedTuple):
    row: int
    text: str
    # Without its bullet or number.
    topic: str
    is_heading: bool


def read_list(data: bytes, filename: str = "", column: str | None = None) -> TopicList:
    """The distinct topics in a file, and what was skipped or guessed.

    Pasted text has no filename. Raises ValueError with a message for the host, or its subclass
    AmbiguousColumn, whose labels can be passed back as `column`.
    """
    if len(data) > LARGEST_FILE:
        raise Mistake(
            phrase(
                "The file is too large: the limit is {megabytes:g} MB. Copy just the topics into a new file.",
                megabytes=LARGEST_FILE / 1e6,
            )
        )
    warnings: list[Phrase] = []
    chosen = choose_column(_sheets(data, filename, warnings), column or None, warnings)
    topics = _topics(chosen, warnings) if chosen else []
    if not topics:
        # What was skipped last is the likeliest reason.
        raise Mistake(side_by_side(_EMPTY, warnings[-1]) if warnings else _EMPTY)
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS - 1 :] = [
            plural(
                "There is {count:,} more warning.",
                "There are {count:,} more warnings.",
                count=len(warnings) - MOST_WARNINGS + 1,
            )
        ]
    return TopicList(topics, warnings)


def _sheets(data: bytes, filename: str, warnings: list[Phrase]) -> list[Sheet]:
    if data.startswith((*kinds.ZIP, kinds.OLD_OFFICE)):
        from gamenight.games.krazywordz.topics.lists.workbook import read_workbook

        return read_workbook(data, warnings)
    kinds.check_bytes(data)
    text = decode(data, warnings)
    kinds.check_text(text)
    return [read_text(text, filename, warnings)]


def _topics(column: Column, warnings: list[Phrase]) -> list[str]:
    def place(row: int) -> Phrase:
        return column.sheet.place(row, column.at)

    for number, cells in column.titles:
        at, cell = next(iter(cells.items()))
        warnings.append(
            phrase(
                "Skipped the title {title} ({place}).",
                title=quoted(cell.text),
                place=column.sheet.place(number, at),
            )
        )
    if column.header and not headings.names_topics(column.header):
        warnings.append(
            phrase("Took {header} for the column's header, not a topic.", header=quoted(column.header))
        )
    warnings += [
        phrase(
            "Skipped cell {cell} of “{sheet}”, which holds a date or a time. "
            "Type the topic there with an apostrophe in front.",
            cell=f"{letter(column.at)}{row}",
            sheet=column.sheet.name,
        )
        for row, cell in column.cells
        if cell.is_date
    ]

    items = _items(column, warnings)
    titles = 0 if column.header else _count_titles(items)
    topics: dict[str, str] = {}
    repeats = []
    for at, item in enumerate(items):
        if at < titles or _is_heading(item, items[at + 1 : at + 2]):
            warnings.append(
                phrase(
                    "Skipped the heading {topic} ({place}).", topic=quoted(item.topic), place=place(item.row)
                )
            )
        elif len(item.topic) > LONGEST_TOPIC:
            warnings.append(
                phrase(
                    "Skipped {topic} ({place}), which is too long. Shorten it to {most} characters or fewer.",
                    topic=quoted(item.topic),
                    place=place(item.row),
                    most=LONGEST_TOPIC,
                )
            )
        elif topic_key(item.topic) in topics:
            repeats.append(
                phrase(
                    "Skipped the repeat {topic} ({place}).", topic=quoted(item.topic), place=place(item.row)
                )
            )
        else:
            topics[topic_key(item.topic)] = item.topic
            if _DAMAGED.search(item.topic):
                warnings.append(
                    phrase(
                        "Some letters look damaged in {topic} ({place}).",
                        topic=quoted(item.topic),
                        place=place(item.row),
                    )
                )
    if len(topics) > MOST_TOPICS:
        raise Mistake(
            phrase(
                "The list has too many topics: {topics:,}, and the limit is {most:,}. "
                "Split it into smaller lists.",
                topics=len(topics),
                most=MOST_TOPICS,
            )
        )
    # Repeats come last, so that many of them do not crowd out graver warnings.
    warnings += repeats
    return list(topics.values())


def _items(column: Column, warnings: list[Phrase]) -> list[_Item]:
    cells = [(row, cell) for row, cell in column.cells if cell.text and not headings.is_rule(cell.text)]
    bare = without_markers([cell.text for _, cell in cells], warnings)
    may_be_download = headings.is_plain_topic_header(column.header or "")
    items = []
    for (row, cell), topic in zip(cells, bare, strict=True):
        if may_be_download and is_guarded(cell.text):
            topic = cell.text[1:]
        if topic := tidy(topic):
            items.append(_Item(row, cell.text, topic, cell.is_heading))
    return items


def _count_titles(items: list[_Item]) -> int:
    """How many lines at the top of a list with no header are set apart from its topics."""
    marked = [item.text != item.topic for item in items]
    first = marked.index(True) if any(marked) else 0
    if first and first <= 3 and len(items) - first > first and all(marked[first:]):
        return first
    if len(items) > 1 and not marked[0] and headings.describes_a_list(items[0].text):
        set_apart = items[1].row > items[0].row + 1 or marked[1]
        return int(set_apart or (items[0].text.endswith(":") and not items[1].text.endswith(":")))
    return 0


def _is_heading(item: _Item, following: list[_Item]) -> bool:
    if item.text != item.topic:
        return item.is_heading
    heads_bullets = any(after.text != after.topic and not is_guarded(after.text) for after in following)
    return (
        headings.is_plain_topic_header(item.text)
        or headings.is_comment(item.text)
        or (item.text.endswith(":") and heads_bullets)
    )
