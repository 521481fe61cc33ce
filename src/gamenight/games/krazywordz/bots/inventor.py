"""Makes up a word for a topic from a rack: a cue respelled, dressed up, or blended with another."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import chain, permutations, product
from random import Random

import msgspec

from gamenight.games.krazywordz.bots.associations import Cue, cues_for
from gamenight.games.krazywordz.bots.respelling import is_sayable, spellings, take
from gamenight.games.krazywordz.bots.stems import Stem, is_fair, stems_for
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.phrases import words_of
from gamenight.games.krazywordz.language.sounds import sound_keys
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.referee.verdict import check_word

# Endings that suit any topic, by how much they sound like a finished word.
_ENDINGS = (
    (
        0.8,
        "zilla tron omat ulus opia ator orama arama aroo tastic matic oni ini ify ster ling kins ette ology",
    ),
    (
        0.55,
        "kin ino ina ito ola ello ella oid ero ado ari ski sky ton son let ful ism ish ius ium ica ista ique",
    ),
    (0.3, "y oo ix ox ex us um zo ko bo zy sy ble dle kle gle zle ler zer ax ic ie"),
    (-0.2, "o a i or on el al ik ot in an za le"),
)
_NOISE_ENDINGS = "oof oosh ump onk unk umf oop oing ang ong urp ush arg ug up ee oo"
# Words of a topic that ask for a noise, and for somebody's name.
_NOISY = re.compile("noise|sound|cry|says|squeak|sneeze|laugh|shout|call|siren|ringtone|swear|yodel|roar")
_PERSONAL = re.compile("(?:nick|sur)?name|who|whose|detective|butler|wizard|star|villain|superhero|teacher")
_FUNNY_ONSETS = "b bl br d dr f fl fr g gl gr j k kl kr m n p pl sk sl sn sp spl t tw v w y z"
_FUNNY_CODAS = "b d f g k l m mp mb nk p t x z"
_SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][bdfglmnptz]")
_WHIM = 0.2
# The clarity of a syllable that means nothing.
_NONSENSE = -0.6
_VOWELS = "aeiouy"


class Idea(msgspec.Struct, frozen=True, gc=False):
    letters: str
    """In lower case, perhaps with spaces."""
    appeal: float
    stem: Stem | None = None
    """The stem at its start, if what follows could blur it."""


def invent(topic: str, rack: str, rng: Random) -> str:
    """A word in capitals that the tiles, the referee and a family all accept."""
    tiles = "".join(sorted(rack.lower()))
    cues = cues_for(topic)
    stems = [stem for stem in stems_for(cues, tiles) if is_fair(stem, topic)]
    ideas = _ideas(topic, cues, tiles, stems, _nonsense(tiles, rng))
    for letters in chain(_best_first(ideas, rng), _babble(tiles, rng)):
        if is_sayable(letters) and is_decent(letters) and check_word(letters, topic).allowed:
            return letters.upper()
    # A single letter is always allowed.
    return tiles[0].upper()


def could_have_invented(word: str, topic: str) -> bool:
    """Whether a bot would think of this very word for the topic, given its letters as a rack."""
    return _is_among_ideas(word.lower(), topic, tuple(cues_for(topic)))


@lru_cache(maxsize=1024)
def _is_among_ideas(letters: str, topic: str, cues: tuple[Cue, ...]) -> bool:
    tiles = "".join(sorted(letters.replace(" ", "")))
    stems = [stem for stem in stems_for(cues, tiles) if _may_hold(letters, stem) and is_fair(stem, topic)]
    return bool(stems) and letters in _ideas(topic, cues, tiles, stems, [])


def _may_hold(letters: str, stem: Stem) -> bool:
    """An idea has all of its stem but the last letter, unless it draws a vowel out."""
    return stem.letters[:-1] in letters or "ooo" in letters or "eee" in letters


def _ideas(
    topic: str, cues: Sequence[Cue], tiles: str, stems: list[Stem], nonsense: list[Stem]
) -> dict[str, list[Idea]]:
    """The words that the tiles can spell, each with the ways of arriving at it."""
    words = words_of(topic)
    noisy, personal = (any(map(kind.fullmatch, words)) for kind in (_NOISY, _PERSONAL))
    endings = _endings(cues, tiles, noisy)
    ideas = list(_blends(stems, tiles))
    for stem in stems + nonsense:
        ideas += _with_endings(stem, endings, tiles)
        ideas += _noises(stem) if noisy else _names(stem, personal)
    ways: dict[str, list[Idea]] = {}
    for idea in ideas:
        if take(idea.letters.replace(" ", ""), tiles) is not None:
            ways.setdefault(idea.letters, []).append(idea)
    return ways


def _best_first(ideas: dict[str, list[Idea]], rng: Random) -> Iterator[str]:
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
            heappush(queue, (-(_appeal(letters, ideas[letters]) + whims[letters]), True, letters))


def _appeal(letters: str, ways: list[Idea]) -> float:
    return max(way.appeal - (_blurs(way.stem, letters) if way.stem else 0) for way in ways) + _ring(letters)


def _endings(cues: Sequence[Cue], tiles: str, noisy: bool) -> list[Idea]:
    # A noise does not end like a product.
    groups = [(appeal - 0.7 * noisy, group) for appeal, group in _ENDINGS] + [(0.6, _NOISE_ENDINGS)] * noisy
    endings = [Idea(text, appeal) for appeal, group in groups for text in _spellable(group, tiles)]
    for cue in cues:
        if cue.ending and cue.strength > 0.55:
            worth = cue.strength * (0.2 + 0.5 * min(len(cue.text), 5))
            fitting = (s for s in spellings(cue.text, tiles) if not s.cut and s.strain < 0.7)
            endings += [Idea(spelling.letters, worth - 1.5 * spelling.strain) for spelling in fitting]
    return endings


def _with_endings(stem: Stem, endings: list[Idea], tiles: str) -> Iterator[Idea]:
    if len(stem.letters) > (3 if stem.whole else 5):
        # A long cue needs nothing added: KECHIP is a word already.
        yield Idea(stem.letters, stem.clarity - 0.4 + 1.1 * (len(stem.letters) > 5))
        yield Idea(stem.letters + "z", stem.clarity + 0.1)
        if stem.letters[-1] in "aio":
            yield from (Idea(stem.letters + last, stem.clarity + 0.2) for last in "xn")
    # However it is joined on, an ending's last two letters need tiles of their own, or the stem's last E.
    spare = (take(stem.letters, tiles) or "") + "e" * stem.letters.endswith("e")
    for ending in endings:
        letters = ending.letters
        if letters[-1] in spare and letters[-2:][0] in spare:
            for word, strain in _joins(stem.letters, letters, tiles):
                yield Idea(word, stem.clarity + ending.appeal - strain, stem)


def _blends(stems: list[Stem], tiles: str) -> Iterator[Idea]:
    """Two cues in one word, or side by side. Two hints are surer than one, and funnier."""
    for first, second in permutations(stems, 2):
        weaker, stronger = sorted((first.clarity, second.clarity))
        if first.cue[:3] != second.cue[:3] and weaker > 0.6:
            worth = stronger + 0.7 * weaker - 0.7 * (not second.whole)
            # A respelled cue is hard to find unless it starts the word.
            buried = 0.6 * (second.letters != second.cue) + 0.6 * (second.letters[0] in _VOWELS)
            for letters, strain in _joins(first.letters, second.letters, tiles):
                yield Idea(letters, worth - strain - buried, first)
            # The referee judges each piece, so only respelled cues can stand alone.
            if not is_real(first.letters) and not is_real(second.letters):
                yield Idea(f"{first.letters} {second.letters}", worth + 0.3)


def _noises(stem: Stem) -> Iterator[Idea]:
    """KABLAM, and a cue drawn out: HISSS."""
    letters = stem.letters
    if stem.whole and letters[0] not in _VOWELS:
        yield from (Idea(start + letters, stem.clarity + 0.7) for start in ("ka", "ker"))
        yield Idea(re.sub("(oo|ee|[sfzrm]$)", lambda run: run[0] + run[0][0], letters), stem.clarity + 0.3)


def _names(stem: Stem, personal: bool) -> Iterator[Idea]:
    """MCFLUF, MEGAPONG, and a name with an initial: J SNOZ."""
    letters = stem.letters
    if stem.whole:
        for start, appeal in (("mc", 0.6 + 0.7 * personal), ("mega", 0.7), ("uber", 0.5), ("uni", 0.2)):
            yield Idea(start + letters, stem.clarity + appeal)
        if personal and not is_real(letters):
            yield from (Idea(f"{initial} {letters}", stem.clarity + 0.6) for initial in "bjko")


def _nonsense(tiles: str, rng: Random) -> list[Stem]:
    """Syllables that are only fun to say, to carry a telling ending."""
    syllables = [
        onset + vowel + coda
        for onset, vowel in product(_spellable(_FUNNY_ONSETS, tiles), "aiou")
        if vowel in tiles
        for coda in _spellable(_FUNNY_CODAS, take(onset, tiles) or "")
        if not is_real(onset + vowel + coda)
    ]
    return [Stem(letters, "", _NONSENSE, False) for letters in rng.sample(syllables, min(8, len(syllables)))]


def _spellable(group: str, tiles: str) -> list[str]:
    return [text for text in group.split() if text[0] in tiles and take(text, tiles) is not None]


def _joins(front: str, back: str, tiles: str) -> list[tuple[str, float]]:
    """The ways to run two parts together, and how much each strains them."""
    joins = []
    for overlap in (2, 1):
        if len(back) > overlap + 1 and len(front) > overlap and front.endswith(back[:overlap]):
            joins.append((front + back[overlap:], 0.5 if len(front) == 3 else 0.1))
    if back[0] in _VOWELS and _SHORT_SYLLABLE.fullmatch(front):
        # HOPPO keeps the hop that HOPO loses.
        joins += [(front + front[-1] + back, -0.2), (front + back, 0.5 if len(front) == 3 else 0.2)]
    elif front[-1] not in _VOWELS or back[0] not in _VOWELS:
        joins.append((front + back, 0.0))
    elif front[-1] == "e" and front[-2] not in _VOWELS and len(front) > 3:
        joins.append((front[:-1] + back, 1.4 if len(front) == 4 else 0.3))
    else:
        joins += [(front + link + back, 0.7) for link in "ltz"]
    if front[-1] not in _VOWELS and back[0] not in _VOWELS and len(back) > 2:
        joins += [(front + link + back, 0.3) for link in "oaiy"]
    return [join for join in joins if take(join[0], tiles) is not None]


def _blurs(stem: Stem, word: str) -> float:
    """What is lost if the rest of the word changes how its stem is read, as in MIS and MISHO."""
    size = len(stem.letters)
    if stem.letters[-1] in "cg" and word[size:].startswith(("e", "i", "y")):
        return 1.0
    # Nobody sees the pop in POPERA once they have seen the pope.
    hidden = any(is_real(word[:end]) for end in range(size + 1, len(word)) if word[:end] != stem.cue)
    heard = sound_keys(word)[0].startswith(sound_keys(stem.letters)[0])
    return 0.4 * hidden + 0.8 * (not heard)


def _ring(letters: str) -> float:
    """How good a word is to say aloud: two or three beats, and no pile of consonants."""
    beats = len(re.findall("[aeiouy]+", letters.removesuffix("e")))
    crowded = len(re.findall("[^aeiouyhlr ]{3}", letters.removeprefix("mc")))
    foreign = len(re.findall("z[^aeiouyzl ]|q(?!u)|[aeou]a$|oe|ao|eo|[vj]$|[bdgkpt]{2}$", letters))
    return _best_ring(letters) - 0.4 * (beats < 2) - 0.3 * (crowded + foreign)


def _best_ring(letters: str) -> float:
    return 0.25 * min(len(letters), 8) + 0.4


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
