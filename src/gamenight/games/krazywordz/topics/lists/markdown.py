"""Notes in Markdown: emphasis and links, and bullets that only name the group below them."""

import re
from itertools import pairwise

from gamenight.engine.phrases import Mistake
from gamenight.games.krazywordz.topics.lists.headings import is_rule
from gamenight.games.krazywordz.topics.lists.limits import MOST_MARKUP, TOO_MUCH
from gamenight.games.krazywordz.topics.lists.markers import without_marker
from gamenight.games.krazywordz.topics.lists.sheets import Row

# Not a single pair of stars, which "*Sigh*" has in a list of plain text.
_SURE_MARKUP = re.compile(r"(?<![\w*])\*\*\w[^*]*\*\*|\]\((?:https?:|[#./])")
_ANY_MARKUP = re.compile(r"[*_`~\[\\&<]")
_FRONT_MATTER = re.compile(r"\A---\n\w[\w -]*:.*?\n---$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_LINK_TARGET = re.compile(r"^\[[^][\n]+\]: +\S+.*", re.MULTILINE)
_ALL_BOLD = re.compile(r"\*\*[^*]+\*\*:?")


def is_markdown(lines: list[str], suffix: str) -> bool:
    # A pasted download has each line in quotes, and must read back unchanged.
    return suffix in (".md", ".markdown") or any(
        _SURE_MARKUP.search(line) for line in lines if not line.startswith('"')
    )


def without_markup(lines: list[str]) -> list[str]:
    """The same number of lines, as a reader of the rendered page sees them, but with their bullets."""
    from markdown_it import MarkdownIt

    if sum(len(line) for line in lines if _ANY_MARKUP.search(line)) > MOST_MARKUP:
        raise Mistake(TOO_MUCH)
    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
    text = "\n".join(lines)
    links: dict[str, object] = {}
    parser.parse("\n\n".join(_LINK_TARGET.findall(text)), links)
    for unseen in (_FRONT_MATTER, _COMMENT, _LINK_TARGET):
        text = unseen.sub(lambda found: "\n" * found[0].count("\n"), text)

    def plain(line: str) -> str:
        if not _ANY_MARKUP.search(line) or is_rule(line.strip()):
            return line
        tokens = parser.parseInline(line.lstrip(), links)[0].children or []
        shown = "".join(token.content for token in tokens if token.type in ("text", "code_inline"))
        return line[: len(line) - len(line.lstrip())] + shown.replace("\n", " ")

    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    for at, below in pairwise(filled):
        if _ALL_BOLD.fullmatch(lines[at].strip()) and _is_item(lines[below]):
            lines[at] = f"# {lines[at].strip()}"
    return list(map(plain, lines))


def with_groups_marked(rows: list[Row], lines: list[str]) -> list[Row]:
    """The rows, with each bullet that has bullets indented below it marked as a heading."""
    depths = [_depth(lines[row.number - 1]) for row in rows] + [None, None]

    def is_below(at: int, parent: int) -> bool:
        depth, above = depths[at], depths[parent]
        # One space may only line "9." up with "10.".
        return depth is not None and above is not None and depth > above + 1

    parents = {at for at in range(len(rows)) if is_below(at + 1, at)}
    # A single indented line is no sign of groups.
    if not any(is_below(at + 2, at) for at in parents):
        return rows
    return [
        Row(row.number, {place: cell._replace(is_heading=True) for place, cell in row.cells.items()})
        if at in parents
        else row
        for at, row in enumerate(rows)
    ]


def _is_item(line: str) -> bool:
    return without_marker(line.strip()) != line.strip()


def _depth(line: str) -> int | None:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4)) if _is_item(line) else None
