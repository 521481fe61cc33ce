"""A language's `bots.toml`: how its speakers respell words, what they can say, and how they coin names."""

import re
from functools import cache

import msgspec

from gamenight.games.krazywordz.data import data_file

Pattern = re.Pattern[str]
Costs = dict[str, float]
_NOTHING = re.compile("(?!)")
_ANYTHING = re.compile("")


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Rule(_Table, frozen=True):
    """The stand-ins for some units in one setting, instead of their usual ones."""

    units: str
    ways: Costs
    before: Pattern = _ANYTHING
    """Searched for in the letters before the unit."""
    after: Pattern = _ANYTHING
    """Matched at the start of the letters after it."""


class Spelling(_Table, frozen=True):
    unit: Pattern
    """The letters that spell one sound, where they are not a single or a doubled letter."""
    stand_ins: dict[str, Costs]
    """Other spellings of a unit, and how much harder each makes the word to recognise."""
    rules: tuple[Rule, ...] = ()
    """The first that fits applies."""


class Saying(_Table, frozen=True):
    """Patterns for the parts of a syllable. `first` and `last` may name {onset} and {coda}."""

    onset: str
    vowel: str
    coda: str
    awkward: Pattern
    """What no word may hold, though it falls into syllables."""
    suggestive: Pattern = _NOTHING
    """What would be heard as rude, though indecent.txt does not have it."""
    first: str = "{onset}"
    last: str = "{coda}"
    title: Pattern = _NOTHING
    """A start that is said apart, such as Mc."""
    silent_end: str = ""
    crowded: Pattern = _NOTHING
    """Piles of consonants. Each makes a word less appealing."""
    foreign: Pattern = _NOTHING
    """Spellings that look out of place, and count the same."""


class Coining(_Table, frozen=True):
    endings: tuple[tuple[float, str], ...]
    """Those that suit any topic, by how much they sound like a finished word."""
    onsets: str
    codas: str
    """With the onsets, they make syllables that are only fun to say."""
    noisy: Pattern = _NOTHING
    """The words of a topic that ask for a noise."""
    noise_starts: str = ""
    noise_endings: str = ""
    drawn_out: Pattern = _NOTHING
    """The part of a noise whose letter may be said for longer."""
    personal: Pattern = _NOTHING
    """The words of a topic that ask for somebody's name."""
    starts: tuple[tuple[str, float, float], ...] = ()
    """A prefix, its appeal, and what it gains in somebody's name."""
    initials: str = ""
    tails: tuple[tuple[Pattern, str, float], ...] = ()
    """How a stem ends, the single letters that can then finish it, and their appeal."""
    doubling: Pattern = _NOTHING
    """A stem whose last letter is doubled before a vowel."""
    elided: str = ""
    """The last vowels of a stem that give way to an ending's."""
    elision: tuple[float, float] = (0.0, 0.0)
    """What that costs a stem of four letters, and a longer one."""
    between_vowels: str = ""
    between_consonants: str = ""
    softened: str = ""
    """The letters that E, I or Y gives another sound."""
    capitals: bool = False
    """Whether a spark writes its cue with a capital."""


class Meaning(_Table, frozen=True):
    derivations: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """What turns a thing into its person or its adjective, and how the thing's own word may end."""


class Habits(_Table, frozen=True):
    spelling: Spelling
    saying: Saying
    coining: Coining
    meaning: Meaning = Meaning()


@cache
def habits(language: str) -> Habits:
    """A language without the file gets the English one. Raises a ValueError for an unknown language."""
    file = data_file("bots.toml", language)
    if not file.is_file():
        file = data_file("bots.toml")
    return msgspec.toml.decode(file.read_bytes(), type=Habits, dec_hook=lambda _, text: re.compile(text))
