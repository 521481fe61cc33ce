"""A language's `language.toml`: its letters, small words, endings and sounds."""

from functools import cache

import msgspec

from gamenight.games.krazywordz.data import data_file


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    word_lists: tuple[str, ...]
    """The files of real words: plain ones with a word in a to z on each line, and at most one packed."""
    accents: dict[str, tuple[str, ...]] = {}
    """The letters beyond a to z that bear on the sound, and how tiles spell each, the usual way first."""
    letter_names: str
    """How a to z are said, in the language's own spelling."""
    numbers: str
    """The names of the numbers from 0 up."""
    headers: tuple[str, ...] = ()
    """What people write above a column of topics, in lower case."""
    dropped: str
    """A pattern for what is left out of a text before it is cut into words, such as a possessive."""
    small_words: str
    """Grammar's glue, which carries none of a topic's meaning."""
    endings: tuple[tuple[str, str, int], ...]
    """An inflection's ending, what stands for it in the base form, and the fewest letters of that form."""
    doubled: str = ""
    """The consonants that an ending may double, as in "napping"."""
    joints: tuple[str, ...] = ("",)
    """What may stand between the two words of a compound."""
    free_compounds: bool = False
    """Whether any two nouns make a real word."""
    borrows_from: tuple[str, ...] = ()
    """The languages whose words keep their sound in this one."""
    sounds: tuple[tuple[str, ...], ...]
    """Patterns in the order they apply, each with its readings. The first reading is the usual one."""
    other_readings: tuple[tuple[str, str], ...] = ()
    """Spellings that real words often say another way, each with a respelling."""
    other_accents: tuple[tuple[str, str], ...] = ()
    """The same for the sounds of a real word."""
    vowels_abroad: tuple[tuple[str, str], ...] = ()
    """Spellings whose vowels a foreigner hears as others, each with those in capitals."""
    foreign_accent: tuple[tuple[str, str], ...] = ()
    """Sounds of other languages, each with what speakers of this one make of it."""


@cache
def grammar(language: str) -> Grammar:
    """Raises a ValueError that names the languages, if this is none of them."""
    return msgspec.toml.decode(data_file("language.toml", language).read_bytes(), type=Grammar)
