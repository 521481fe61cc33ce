"""Makes up a word for a topic from a rack: a cue respelled, dressed up, or blended with another."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import chain, permutations, product
from math import inf
from random import Random

import msgspec

from gamenight.games.krazywordz.bots.habits import Coining, habits
from gamenight.games.krazywordz.bots.hints import Hint, hints_for
from gamenight.games.krazywordz.bots.manners import is_fit_to_play
from gamenight.games.krazywordz.bots.respelling import spellings, take
from gamenight.games.krazywordz.bots.stems import Stem, is_fair, stems_for, together
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.phrases import words_of
from gamenight.games.krazywordz.language.sounds import sound_keys
from gamenight.games.krazywordz.referee.civility import is_rude_text

_WHIM = 0.2
# The clarity of a syllable that means nothing.
_NONSENSE = -3.0
# The appeal of an ending that suits the topic.
_SUITING = 0.7
# A bare respelling is easy to guess but no fun, so most endings beat it. A long one does better.
_BARE = (-0.7, -0.1)
_VOWELS = "aeiouy"
_BEAT = re.compile("[aeiouy]+")
_TRIPLE = re.compile(r"(.)\1\1")


class Idea(msgspec.Struct, frozen=True, gc=False):
    letters: str
    """In lower case, perhaps with spaces."""
    appeal: float
    parts: tuple[str, ...]
    stem: Stem | None = None
    """The stem at its start, if what follows could blur it."""


class Ending(msgspec.Struct, frozen=True, gc=False):
    letters: str
    appeal: float
    part: str
    clarity: float = -inf
    """How well it calls up the topic by itself."""


class Coinage(msgspec.Struct, frozen=True):
    word: str
    """In capitals."""
    parts: tuple[str, ...] = ()
    """The cues and affixes that it was made from, in order: ("mc-", "fluff") or ("howl", "-zilla")."""


def invent(topic: str, rack: str, rng: Random, language: str = "en") -> str:
    """A word in capitals that the tiles, the referee and a family all accept."""
    return coin(topic, rack, rng, language).word


def coin(topic: str, rack: str, rng: Random, language: str = "en") -> Coinage:
    """The word that invent() gives, and how it was meant."""
    tiles = "".join(sorted(rack.lower()))
    hints = hints_for(topic, language)
    stems = stems_for(hints, tiles, language)
    ideas = _ideas(topic, hints, tiles, stems, _nonsense(tiles, rng, language), language)
    for letters in chain(_best_first(ideas, rng, language), _babble(tiles, rng)):
        ways = ideas.get(letters)
        parts = max(ways, key=lambda way: _worth(way, language)).parts if ways else ()
        # The parts are shown at the reveal.
        if any(map(is_rude_text, parts)):
            continue
        # Judging a stem is slow, so only those of a word that would be played are judged.
        used = (stem for stem in stems if set(stem.parts) <= set(parts) and _may_hold(letters, stem))
        if all(is_fair(stem, topic, language) for stem in used) and is_fit_to_play(letters, topic, language):
            return Coinage(letters.upper(), parts)
    # A single letter is always allowed.
    return Coinage(tiles[0].upper())


def could_have_invented(word: str, topic: str, language: str = "en") -> bool:
    """Whether a bot would think of this very word for the topic, given its letters as a rack."""
    return _is_among_ideas(word.lower(), topic, hints_for(topic, language), language)


@lru_cache(maxsize=1024)
def _is_among_ideas(letters: str, topic: str, hints: tuple[Hint, ...], language: str) -> bool:
    tiles = "".join(sorted(letters.replace(" ", "")))
    stems = [
        stem
        for stem in stems_for(hints, tiles, language)
        if _may_hold(letters, stem) and is_fair(stem, topic, language)
    ]
    return bool(stems) and letters in _ideas(topic, hints, tiles, stems, [], language)


def _may_hold(letters: str, stem: Stem) -> bool:
    """An idea has all of its stem but the last letter, unless it draws a sound out."""
    return stem.letters[:-1] in letters or _TRIPLE.search(letters) is not None


def _ideas(
    topic: str, hints: Sequence[Hint], tiles: str, stems: list[Stem], nonsense: list[Stem], language: str
) -> dict[str, list[Idea]]:
    """The words that the tiles can spell, each with the ways of arriving at it."""
    words, coining = words_of(topic, language), habits(language).coining
    noisy, personal = (any(map(kind.fullmatch, words)) for kind in (coining.noisy, coining.personal))
    endings = _endings(hints, tiles, noisy, language)
    ideas = list(_blends(stems, tiles, language))
    for stem in stems + nonsense:
        ideas += _with_endings(stem, endings, tiles, coining)
        ideas += _noises(stem, coining) if noisy else _names(stem, personal, language)
    ways: dict[str, list[Idea]] = {}
    for idea in ideas:
        if take(idea.letters.replace(" ", ""), tiles) is not None:
            ways.setdefault(idea.letters, []).append(idea)
    return ways


def _best_first(ideas: dict[str, list[Idea]], rng: Random, language: str) -> Iterator[str]:
    """Sounding a word out is slow, so it is done only when the word could be the best that is left."""
    whims = {letters: rng.gauss(0, _WHIM) for letters in ideas}
    queue = [
        (-(max(way.appeal for way in ways) + _best_ring(letters) + whims[letters]), False, letters)
        for letters, ways in ideas.items()
    ]
    heapify(queue)
    while queue:
        _, sounded_out, letters = heappop(queue)
        if sounded_out:
            yield letters
        else:
            heappush(queue, (-(_appeal(letters, ideas[letters], language) + whims[letters]), True, letters))


def _appeal(letters: str, ways: list[Idea], language: str) -> float:
    return max(_worth(way, language) for way in ways) + _ring(letters, language)


def _worth(way: Idea, language: str) -> float:
    return way.appeal - (_blurs(way.stem, way.letters, language) if way.stem else 0)


def _endings(hints: Sequence[Hint], tiles: str, noisy: bool, language: str) -> list[Ending]:
    coining = habits(language).coining
    # A noise does not end like a product.
    groups = [(appeal - 0.7 * noisy, group) for appeal, group in coining.endings]
    groups += [(0.6, coining.noise_endings)] * noisy
    endings = [
        Ending(text, appeal, f"-{text}") for appeal, group in groups for text in _spellable(group, tiles)
    ]
    for hint in hints:
        if hint.ending:
            clarity = hint.worth + 0.6 * min(len(hint.text), 5) - 4.6
            endings += [
                Ending(way.letters, _SUITING - way.strain, f"-{hint.text}", clarity - 3 * way.strain)
                for way in spellings(hint.text, tiles, 0, language)
                if not way.cut and way.strain < 0.7
            ]
    return endings


def _with_endings(stem: Stem, endings: list[Ending], tiles: str, coining: Coining) -> Iterator[Idea]:
    if len(stem.letters) > (3 if stem.whole else 5):
        yield Idea(stem.letters, stem.clarity + _BARE[len(stem.letters) > 5], stem.parts)
        for end, lasts, appeal in coining.tails:
            if end.search(stem.letters):
                yield from (
                    Idea(stem.letters + last, stem.clarity + appeal, (*stem.parts, f"-{last}"))
                    for last in lasts
                )
    # However it is joined on, an ending's last two letters need tiles of their own, or the stem's last vowel.
    spare = (take(stem.letters, tiles) or "") + stem.letters[-1] * (stem.letters[-1] in coining.elided)
    for ending in endings:
        letters = ending.letters
        if letters[-1] in spare and letters[-2:][0] in spare:
            for word, strain in _joins(stem.letters, letters, tiles, coining):
                worth = together(stem.clarity, ending.clarity) + ending.appeal - strain
                yield Idea(word, worth, (*stem.parts, ending.part), stem)


def _blends(stems: list[Stem], tiles: str, language: str) -> Iterator[Idea]:
    """Two cues in one word, or side by side. Two hints are surer than one, and funnier."""
    coining = habits(language).coining
    # A fainter cue only gets in the way.
    for first, second in permutations([stem for stem in stems if stem.clarity > 0], 2):
        if first.cue[:3] != second.cue[:3]:
            worth = together(first.clarity, second.clarity) - 0.3 * (not second.whole)
            for letters, strain in _joins(first.letters, second.letters, tiles, coining):
                yield Idea(letters, worth - strain, first.parts + second.parts, first)
            # The referee judges each piece, so only respelled cues can stand alone.
            if not is_real(first.letters, language) and not is_real(second.letters, language):
                yield Idea(f"{first.letters} {second.letters}", worth + 0.6, first.parts + second.parts)


def _noises(stem: Stem, coining: Coining) -> Iterator[Idea]:
    """KABLAM, and a cue drawn out: HISSS."""
    letters = stem.letters
    if stem.whole and letters[0] not in _VOWELS:
        yield from (
            Idea(start + letters, stem.clarity + 0.7, (f"{start}-", *stem.parts))
            for start in coining.noise_starts.split()
        )
        yield Idea(
            coining.drawn_out.sub(lambda run: run[0] + run[0][0], letters), stem.clarity + 0.3, stem.parts
        )


def _names(stem: Stem, personal: bool, language: str) -> Iterator[Idea]:
    """MCFLUF, MEGAPONG, and a name with an initial: J SNOZ."""
    letters, coining = stem.letters, habits(language).coining
    if stem.whole:
        for start, appeal, as_name in coining.starts:
            yield Idea(
                start + letters, stem.clarity + (appeal + as_name * personal), (f"{start}-", *stem.parts)
            )
        if personal and not is_real(letters, language):
            yield from (
                Idea(f"{initial} {letters}", stem.clarity + 0.6, (f"{initial}.", *stem.parts))
                for initial in coining.initials
            )


def _nonsense(tiles: str, rng: Random, language: str) -> list[Stem]:
    """Syllables that are only fun to say, to carry a telling ending."""
    coining = habits(language).coining
    syllables = [
        onset + vowel + coda
        for onset, vowel in product(_spellable(coining.onsets, tiles), "aiou")
        if vowel in tiles
        for coda in _spellable(coining.codas, take(onset, tiles) or "")
        if not is_real(onset + vowel + coda, language)
    ]
    return [Stem(letters, "", _NONSENSE, False) for letters in rng.sample(syllables, min(8, len(syllables)))]


def _spellable(group: str, tiles: str) -> list[str]:
    return [text for text in group.split() if text[0] in tiles and take(text, tiles) is not None]


def _joins(front: str, back: str, tiles: str, coining: Coining) -> list[tuple[str, float]]:
    """The ways to run two parts together, and how much each strains them."""
    joins = []
    for overlap in (2, 1):
        if len(back) > overlap + 1 and len(front) > overlap and front.endswith(back[:overlap]):
            joins.append((front + back[overlap:], 1.0 if len(front) == 3 else 0.6))
    if back[0] in _VOWELS and coining.doubling.fullmatch(front):
        # HOPPO keeps the hop that HOPO loses.
        joins += [(front + front[-1] + back, -0.2), (front + back, 0.5 if len(front) == 3 else 0.2)]
    elif front[-1] not in _VOWELS or back[0] not in _VOWELS:
        joins.append((front + back, 0.0))
    elif front[-1] in coining.elided and front[-2] not in _VOWELS and len(front) > 3:
        joins.append((front[:-1] + back, coining.elision[len(front) > 4]))
    else:
        joins += [(front + link + back, 0.7) for link in coining.between_vowels]
    if front[-1] not in _VOWELS and back[0] not in _VOWELS and len(back) > 2:
        joins += [(front + link + back, 0.3) for link in coining.between_consonants]
    return [join for join in joins if take(join[0], tiles) is not None]


def _blurs(stem: Stem, word: str, language: str) -> float:
    """What is lost if the rest of the word changes how its stem is read, as in MIS and MISHO."""
    size = len(stem.letters)
    if stem.letters[-1] in habits(language).coining.softened and word[size:].startswith(("e", "i", "y")):
        return 1.0
    # Nobody sees the pop in POPERA once they have seen the pope.
    hidden = any(
        is_real(word[:end], language) for end in range(size + 1, len(word)) if word[:end] != stem.cue
    )
    heard = sound_keys(word, language)[0].startswith(sound_keys(stem.letters, language)[0])
    return 0.8 * hidden + 0.8 * (not heard)


def _ring(letters: str, language: str) -> float:
    """How good a word is to say aloud: two or three beats, and no pile of consonants."""
    saying = habits(language).saying
    title = saying.title.match(letters)
    beats = len(_BEAT.findall(letters.removesuffix(saying.silent_end)))
    crowded = len(saying.crowded.findall(letters, title.end() if title else 0))
    foreign = len(saying.foreign.findall(letters))
    return _best_ring(letters) - 0.4 * (beats < 2) - 0.3 * (crowded + foreign)


def _best_ring(letters: str) -> float:
    return 0.15 * min(len(letters), 8) + 0.4


def _babble(tiles: str, rng: Random) -> Iterator[str]:
    """Plain syllables, for a rack or a topic that gives no idea."""
    vowels = [tile for tile in tiles if tile in "aeiou"]
    consonants = [tile for tile in tiles if tile not in "aeiou"]
    for length in (6, 5, 4, 3):
        for _ in range(40):
            pairs = zip(
                rng.sample(consonants, len(consonants)), rng.sample(vowels, len(vowels)), strict=False
            )
            yield "".join(consonant + vowel for consonant, vowel in pairs)[:length]
