"""Each language's bag of 64 tiles, and what can be spelled from a rack."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from string import ascii_letters, ascii_uppercase
from typing import NamedTuple

from gamenight.engine.errors import IllegalMove
from gamenight.engine.phrases import phrase
from gamenight.games.krazywordz.data import lines

RACK_CONSONANTS = 6
RACK_VOWELS = 3
_VOWELS = "AEIOU"


class Bag(NamedTuple):
    """Each string has one letter for each tile."""

    consonants: str
    vowels: str


@cache
def bag(language: str = "en") -> Bag:
    counts = " ".join(lines("tiles.txt", language)).split()
    letters = sorted("".join(count[0] * int(count[1:]) for count in counts))
    return Bag(
        "".join(letter for letter in letters if letter not in _VOWELS),
        "".join(letter for letter in letters if letter in _VOWELS),
    )


CONSONANTS, VOWELS = bag()
BAG = Counter(CONSONANTS + VOWELS)


def draw_racks(players: int, rng: Random, language: str = "en") -> list[str]:
    consonants = rng.sample(bag(language).consonants, players * RACK_CONSONANTS)
    vowels = rng.sample(bag(language).vowels, players * RACK_VOWELS)
    return ["".join(consonants[seat::players] + vowels[seat::players]) for seat in range(players)]


def check_racks(racks: Sequence[str], language: str = "en") -> None:
    for rack in racks:
        vowels = sum(tile in _VOWELS for tile in rack)
        consonants = sum(tile in ascii_uppercase for tile in rack) - vowels
        if (consonants, vowels) != (RACK_CONSONANTS, RACK_VOWELS) or len(rack) != consonants + vowels:
            raise IllegalMove(
                phrase(
                    "A rack is {consonants} consonants and {vowels} vowels, in capital letters.",
                    consonants=RACK_CONSONANTS,
                    vowels=RACK_VOWELS,
                )
            )
    held = Counter("".join(bag(language)))
    for tile in Counter("".join(racks)) - held:
        raise IllegalMove(
            phrase("The racks hold more of {tile} than the {most} in the bag.", tile=tile, most=held[tile])
        )


def tidy(word: str) -> str:
    """A word as it lies on the board: in capitals, with no extra spaces."""
    return " ".join(word.upper().split())


def check_spelling(word: str, rack: str) -> None:
    # Checked before upper-casing, which would turn ß into SS.
    letters = word.replace(" ", "")
    if not letters:
        raise IllegalMove(phrase("A word needs at least one tile."))
    if any(letter not in ascii_letters for letter in letters):
        raise IllegalMove(phrase("A word is made of the letters A to Z and spaces."))
    for tile in Counter(letters.upper()) - Counter(rack):
        if held := rack.count(tile):
            raise IllegalMove(phrase("Your rack has only {held} of {tile}.", held=held, tile=tile))
        raise IllegalMove(phrase("Your rack has no {tile}.", tile=tile))
