"""A nudge for a child who is stuck: something to think of, and a few tiles to start with."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec.structs import astuple

from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.krazywordz.bots.habits import habits
from gamenight.games.krazywordz.bots.hints import hints_for
from gamenight.games.krazywordz.bots.manners import is_fit_to_play
from gamenight.games.krazywordz.bots.respelling import is_sayable, spellings
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.referee.imitation import find_imitation

_WHIM = 0.6


def spark(topic: str, rack: str, rng: Random, language: str = "en") -> Phrase:
    """The start that it suggests can be laid from the rack, and the referee allows it as it stands."""
    tiles = "".join(sorted(rack.lower()))
    ideas = sorted(
        (worth + rng.gauss(0, _WHIM), cue, start) for worth, cue, start in _starts(topic, tiles, language)
    )
    for _, cue, start in reversed(ideas):
        if (
            is_fit_to_play(start, topic, language)
            and is_decent(cue, language)
            and _is_fair_to_think_of(cue, topic, language)
        ):
            shown = cue.capitalize() if habits(language).coining.capitals else cue
            return phrase('Think of "{cue}". You could start with {start}.', cue=shown, start=start.upper())
    consonants = [tile for tile in tiles if tile not in "aeiou"]
    vowels = [tile for tile in tiles if tile in "aeiou"]
    syllables = [
        one + vowel + two for one, vowel, two in product(consonants, vowels, consonants) if one != two
    ]
    rng.shuffle(syllables)
    for start in syllables:
        if is_fit_to_play(start, topic, language):
            return phrase("What noise would it make? You could start with {start}.", start=start.upper())
    return phrase("What noise would it make? Try to spell that.")


def _starts(topic: str, tiles: str, language: str) -> Iterator[tuple[float, str, str]]:
    """The first few letters of each cue that the tiles can spell, and how good a nudge they are."""
    for cue in hints_for(topic, language):
        if not cue.ending and is_real(fold(cue.text, language), language):
            fitting = [
                (
                    0.5 * cue.worth + 1.5 * min(len(letters), 3) - 4 * strain - 0.2 * len(cut),
                    cue.text,
                    letters,
                )
                for letters, strain, cut in map(astuple, spellings(cue.text, tiles, 2, language))
                if len(letters) <= 4
                and strain <= 0.4
                and is_sayable(letters, language)
                and not is_real(letters, language)
            ]
            yield from sorted(fitting)[-1:]


def _is_fair_to_think_of(cue: str, topic: str, language: str) -> bool:
    """A child will go on spelling the cue, so no longer start of it may imitate the topic."""
    cue = fold(cue, language)
    return not any(find_imitation(cue[:end], topic, language) for end in range(3, len(cue) + 1))
