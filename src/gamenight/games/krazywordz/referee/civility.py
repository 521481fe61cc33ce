"""The family filter for names and free text, in all languages at once.

It goes by spelling and context alone. Matching by sound would need the dictionaries, to spare real words,
and none of them has the world's names.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import msgspec

from gamenight.games.krazywordz.data import LANGUAGES, data_file, lines
from gamenight.games.krazywordz.referee.decency import HYPHENATED, SYMBOLS, is_obscene, plain_letters

# Past any limit on what guests type. One character can unfold into eighteen.
_MOST_CHARACTERS = 1000
_MOST_PIECES = 4
_SPARED = "zq"
_SIGNS = re.compile(r"[🖕卐]|ϟϟ|ᛋᛋ|(?<!\d)8=+D")
_NAZI_NUMBER = re.compile(r"14\W?88")
_ACCENTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ñ": "ny"})
_MORE_LETTERS = str.maketrans("һυսцѵгпɡɑƒ’`´", "huuuvrngaf'''")
_MORE_SYMBOLS = str.maketrans("689(+¡", "gbgcti")
_ENCLOSED = {first + place: ord("a") + place for first in (0x1F150, 0x1F170, 0x1F1E6) for place in range(26)}
_CAMEL = re.compile("(?<=[a-zß-ÿ])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MASKED = re.compile(r"[a-z]+(?:(?:[*#%]+[a-z]+)+|\*{2,})")
_SPELLED_OUT = re.compile(r"\b[a-z](?: (?:\. )?[a-z]\b){2,}")


class _File(msgspec.Struct, forbid_unknown_fields=True):
    """A language's `civility.toml`. The English one explains the keys."""

    doubtful: str
    rude: str
    innocent: list[str]
    phrases: list[str]
    names: list[str]
    padding: str
    groups: dict[str, str]


class _Lists(NamedTuple):
    words: str
    """Each rude word, on a line of its own."""
    start: re.Pattern[str]
    inside: re.Pattern[str]
    whole: re.Pattern[str]
    gross: re.Pattern[str]
    padded: re.Pattern[str]
    innocent: re.Pattern[str]
    phrases: re.Pattern[str]
    names: re.Pattern[str]


def is_rude_text(text: str) -> bool:
    """Whether a topic or a line of chat holds an obscenity, a slur or an insult aimed at somebody."""
    return _has_sign(text) or any(map(_is_rude_line, _readings(text)))


def is_rude_name(name: str) -> bool:
    """As for text, but words may be run together, and an insult needs no aim."""
    return (
        _has_sign(name)
        or bool(_NAZI_NUMBER.search(name))
        or any(_is_rude_line(line) or _is_rude_handle(line) for line in _readings(name))
    )


def is_rude_saying(say: str, language: str) -> bool:
    """Whether a "say it like" is rude: by its sound at this table, or as written in any language."""
    # A syllable is no word: the CUL of cul-TOO-ra is not French.
    joined = HYPHENATED.sub(lambda found: re.sub(r"\W", "", found[0]), say.lower())
    return is_obscene(say, language) or is_rude_text(joined)


def _has_sign(text: str) -> bool:
    """Whether it has a rude picture, or a word with letters starred out."""
    masked = {re.sub("[*#%]", ".", word) for word in _MASKED.findall(text[:_MOST_CHARACTERS].lower())}
    masked |= {re.sub("(?:ing|ed|er|s)$", "", word) for word in masked}
    return bool(_SIGNS.search(text)) or any(re.search(f"\n{word}\n", _lists().words) for word in masked)


def _readings(text: str) -> set[str]:
    """Each way to read it, as words of a to z between spaces, with a full stop where a clause ends."""
    text = unicodedata.normalize("NFKC", text[:_MOST_CHARACTERS])[:_MOST_CHARACTERS]
    # Without its accent, the French for "grated" is an English crime.
    text = re.sub("(?i)râp", "rasp", text.translate(_ENCLOSED))
    cased = {text.lower().translate(_MORE_LETTERS), _CAMEL.sub(" ", text).lower().translate(_MORE_LETTERS)}
    plain = {plain_letters(each) for each in cased | {each.translate(_ACCENTS) for each in cased}}
    spelled = {_words(reading) for each in plain for reading in _deciphered(each)}
    short = {re.sub(r"([a-z])\1{2,}", kept, line) for line in spelled for kept in (r"\1", r"\1\1")}
    return {_lists().innocent.sub(_SPARED, line) for line in spelled | short}


def _deciphered(text: str) -> Iterator[str]:
    """A digit or a symbol may be what it seems, or stand for a letter."""
    yield text
    text = re.sub(r"(?<!\S)[\d\W]{2,}(?!\S)", " . ", text) if re.search(r"\d\d", text) else text
    yield text.translate(SYMBOLS)
    inner = re.sub(r"[\d!]+(?![\w$@!])", " ", text)
    yield inner.translate(SYMBOLS).translate(_MORE_SYMBOLS)
    yield re.sub("[1|]", "l", re.sub("[4@]", "u", inner)).translate(SYMBOLS)


def _words(text: str) -> str:
    text = re.sub(r"'re\b", " are", re.sub(r"(?<=[a-z]{2})'s\b", " is", text))
    text = re.sub(r"(?<=[a-z]) ?69\b", " sixtynine", text)
    # A mark with a letter on each side ends no clause, but may cut a word.
    text = re.sub(r"(?<=[a-z])[.,;:!?](?=[a-z])", " ", text)
    text = re.sub(r"[.,;:!?\n][^a-z]*", " . ", text)
    return " ".join(re.findall(r"[a-z]+|\.", text)).strip(". ")


def _is_rude_line(line: str) -> bool:
    lists = _lists()
    joined = _SPELLED_OUT.sub(lambda found: _squashed(found[0]), line)
    words = line.split()
    # The first letter may be a word of its own, as in "a s l u t".
    spelled = [_squashed(run)[first:] for run in _SPELLED_OUT.findall(line) for first in (0, 1)]
    return bool(
        any(map(_is_rude_word, {*words, *spelled}))
        or lists.phrases.search(line)
        or (joined != line and lists.phrases.search(joined))
        # Only the grossest count when cut in pieces, since ordinary words meet by chance.
        or any(map(lists.gross.fullmatch, _runs(words)))
    )


def _is_rude_word(word: str) -> bool:
    lists = _lists()
    return bool(lists.start.match(word) or lists.inside.search(word) or lists.gross.fullmatch(word))


def _is_rude_handle(line: str) -> bool:
    lists = _lists()
    words = line.replace(".", "").split()
    bare = re.sub("^x{2,}|x{2,}$", "", "".join(words))
    # Ana L. gives her initial.
    initial = len(words) == 2 and len(words[1]) == 1
    return bool(
        lists.names.search(" ".join(words))
        or lists.phrases.match(bare)
        or any(map(lists.padded.fullmatch, words if initial else [*words, bare]))
        or (not initial and (lists.names.fullmatch(bare) or any(map(lists.whole.fullmatch, _runs(words)))))
    )


def _runs(words: list[str]) -> set[str]:
    """Neighbours, joined."""
    return {
        run
        for start in range(len(words) - 1)
        for run in accumulate(
            words[start + 2 : start + _MOST_PIECES], initial=words[start] + words[start + 1]
        )
    }


def _squashed(line: str) -> str:
    return line.replace(" ", "").replace(".", "")


@cache
def _lists() -> _Lists:
    files = {
        language: msgspec.toml.decode(data_file("civility.toml", language).read_bytes(), type=_File)
        for language in LANGUAGES
    }
    doubtful = {word for file in files.values() for word in file.doubtful.split()}
    listed = [entry for language in LANGUAGES for entry in " ".join(lines("obscene.txt", language)).split()]
    entries = [entry for entry in listed if entry[0] != "!" and entry.strip("+=^$") not in doubtful]
    entries += [entry for file in files.values() for entry in file.rude.split()]
    marked = {entry.lstrip("+=") for entry in entries}
    words = {entry.strip("^$") for entry in marked}
    gross = {entry.strip("+=^$") for entry in entries if entry[0] == "+"}
    padding = _either(word for file in files.values() for word in file.padding.split())
    innocent = [entry[1:] for entry in listed if entry[0] == "!"]
    innocent += [pattern for file in files.values() for pattern in file.innocent]
    phrases = [_expanded(pattern, file) for file in files.values() for pattern in file.phrases]
    names = [_expanded(pattern, file) for file in files.values() for pattern in file.names]
    return _Lists(
        words="\n".join(["", *words, ""]),
        start=re.compile(_either(entry[1:] for entry in marked if entry[0] == "^")),
        inside=re.compile(_either(entry for entry in marked if entry[0] != "^")),
        whole=re.compile(_either(word for word in words if len(word) > 4)),
        gross=re.compile(_either(map(_drawn_out, gross))),
        padded=re.compile(f"{padding}{{0,3}}{_either(words)}{padding}{{0,3}}"),
        innocent=re.compile(rf"\b{_either(innocent)}"),
        phrases=re.compile(rf"\b(?=[a-z]){_either(phrases)}\b"),
        names=re.compile(rf"\b{_either(names)}\b"),
    )


def _drawn_out(word: str) -> str:
    # Longer runs of a letter have been cut to two, in one of the readings.
    return re.sub("([aiu])", r"\1\1?", word)


def _expanded(pattern: str, file: _File) -> str:
    """With each {group} filled in. A space may be left out, but not one written as an underscore."""
    while "{" in re.sub(r"\{\d,\d\}", "", pattern):
        pattern = re.sub(r"\{([a-z]+)\}", lambda found: _group(file.groups[found[1]]), pattern)
    return re.sub("[ -](?!z])", " ?", pattern).replace("_", " ")


def _group(words: str) -> str:
    return _either(words.split())


def _either(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(patterns, reverse=True))})"
