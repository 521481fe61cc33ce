"""What a topic brings to mind: the cues that the bots invent from and guess by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, compress
from math import log
from operator import attrgetter
from typing import TYPE_CHECKING

import msgspec

from gamenight.games.krazywordz.bots import model_loader
from gamenight.games.krazywordz.bots.cue_lists import (
    as_listed,
    cue_lists,
    graded_cues,
    lenders,
    lists_by_word,
    meaningful_words,
    shared_lists,
    topic_cues,
)
from gamenight.games.krazywordz.bots.habits import habits
from gamenight.games.krazywordz.language.dictionary import is_real, synonyms
from gamenight.games.krazywordz.language.glossary import LINK, translations
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.language.phrases import MOST_CHARACTERS, forms, halves

if TYPE_CHECKING:
    from gamenight.games.krazywordz.bots.word_model import Meanings

_MOST_NEAR = 160
_MOST_FAR = 100
_MOST_WITH_MODEL = 500
_MOST_TRANSLATED = 200
_MOST_WORDS = 8
_CLOSEST = 12
_MOST_KIN = 16
# The strengths of a topic's graded cues, and the share of them that is left when another topic lends them.
_SURE = 0.8
_FAIR = 0.68
_LENT = 0.7

# Cues by their text, in which a hyphen marks an ending.
Weights = dict[str, float]


class Cue(msgspec.Struct, frozen=True, gc=False):
    text: str
    strength: float
    """From 0 to 1: how readily the topic brings it to mind."""
    ending: bool

    @property
    def weight(self) -> float:
        """In proportion to the chance that a player builds on it."""
        return self.strength**3


def needs_model(topic: str, language: str = "en") -> bool:
    """Whether the topic has words, but no cues of its own, and the model knows its language."""
    if language != model_loader.MODEL_LANGUAGE:
        return False
    return bool(_words(topic, language)) and not built_in(topic, language)


def model_for(topic: str, language: str = "en") -> "Meanings | None":
    """The model, if it is ready and the topic is one that needs it."""
    return model_loader.model() if needs_model(topic, language) else None


def cues_for(topic: str, language: str = "en") -> Sequence[Cue]:
    """Strongest first. A topic from outside the packs borrows from the lists, and the model or English."""
    return _cues(_words(topic, language), model_for(topic, language), language)


def built_in(topic: str, language: str = "en") -> str:
    """The built-in topic that has the same words, or "" if none has."""
    return _by_words(language).get(_words(topic, language), "")


def lenders_to(topic: str, language: str = "en") -> Iterable[str]:
    """The built-in topics that a word of this one stands for."""
    return _lent(_all_bases(_words(topic, language), language), language)


def _words(topic: str, language: str) -> tuple[str, ...]:
    # Cut first, so that the cache holds no long text.
    return _content_words(topic.strip()[:MOST_CHARACTERS], language)


@lru_cache(maxsize=1024)
def _content_words(topic: str, language: str) -> tuple[str, ...]:
    return tuple(meaningful_words(topic, language))


@lru_cache(maxsize=512)
def _cues(words: tuple[str, ...], model: "Meanings | None", language: str) -> Sequence[Cue]:
    topic = _by_words(language).get(words, "")
    bases = _all_bases(words, language)
    near = _near(bases, topic, language)
    weights = _strongest({cue: strength**3 for cue, strength in near.items()}, _MOST_NEAR)
    far = _second_degree(weights | dict.fromkeys(bases, 3.0), language)
    mass = max(sum(weights.values()), 8.0)
    if model:
        # Each source gets a fixed share, so that a topic with few cues of its own leans on the model.
        sources = [(6 / mass, weights), (2.0, far), *_by_meaning(words, model, language)]
        weights = _strongest(_mixed(sources), _MOST_WITH_MODEL)
    elif topic or language == LINK:
        weights = _mixed([(1.0, weights), (0.25 * mass, far)])
    else:
        weights = _mixed([(1.0, weights), (0.25 * mass, far), (0.8, _by_way_of_english(bases, language))])
    cues = [
        Cue(cue.lstrip("-"), weight ** (1 / 3) if weight < 1 else 1.0, cue[0] == "-")
        for cue, weight in weights.items()
    ]
    return tuple(sorted(cues, key=attrgetter("strength"), reverse=True))


def _lent(bases: list[str], language: str) -> Iterable[str]:
    topics = lenders(language)
    return dict.fromkeys(topics[word] for word in bases if word in topics)


@lru_cache(maxsize=512)
def _all_bases(words: tuple[str, ...], language: str) -> list[str]:
    listed = [as_listed(word, language) for word in words[:_MOST_WORDS]]
    return list(dict.fromkeys(base for word in listed for base in _bases(word, language)))


def _bases(word: str, language: str) -> list[str]:
    base = forms(word, language)[-1]
    derivations = habits(language).meaning.derivations
    stems = [(base.removesuffix(suffix), ends) for suffix, ends in derivations if base.endswith(suffix)]
    roots = [stem + end for stem, ends in stems if len(stem) > 3 for end in ends]
    roots = [root for root in roots if is_real(fold(root, language), language)]
    return [word, base, *halves(base, language), *roots[:1]]


def _synonyms(word: str, language: str) -> list[str]:
    return [as_listed(other, language) for other in synonyms(fold(word, language), language)]


def _near(bases: list[str], topic: str, language: str) -> dict[str, float]:
    """The strengths of the topic's own cues, and of those from the themes and families that it calls up."""
    own, strengths = topic_cues(language).get(topic, ()), _known(topic, language)
    for cue, strength in list(strengths.items())[:_CLOSEST]:
        for other in _synonyms(cue, language):
            strengths.setdefault(other, 0.7 * strength)
    others = list(dict.fromkeys(other for base in bases for other in _synonyms(base, language)))
    borrowed: dict[str, float] = {}
    # Other topics' cues are often beside the point, so they only stand in for a topic that has none.
    sources = chain(
        _from_themes(bases, others, language),
        _from_families(own, language) if own else _from_packs(bases, others, language),
    )
    for cue, strength in sources:
        # Cues that several sources agree on are the likelier ones.
        borrowed[cue] = 1 - (1 - borrowed.get(cue, 0.0)) * (1 - strength)
    for cue, strength in borrowed.items():
        strengths.setdefault(cue, strength * (0.85 if own else 1.0))
    return strengths


def _known(topic: str, language: str) -> Weights:
    """The strengths of the cues that were written for a built-in topic."""
    strengths, grades = dict(_fading(topic_cues(language).get(topic, ()))), graded_cues(topic, language)
    for strength, cues in ((_SURE, grades.sure), (_FAIR, grades.fair)):
        strengths |= {cue: max(strength, strengths.get(cue, 0.0)) for cue in cues}
    return strengths


@cache
def _fading(cues: Sequence[str]) -> Weights:
    """The strengths down one of the data files' lists."""
    return {cue: 0.9 if cue[0] == "-" else max(0.75, 1 - place * 0.012) for place, cue in enumerate(cues)}


def _from_themes(bases: list[str], others: list[str], language: str) -> Iterator[tuple[str, float]]:
    yield from ((word, 0.8) for word in bases)
    yield from ((word, 0.7) for word in others)
    for topic in _lent(bases, language):
        yield from ((cue, _LENT * strength) for cue, strength in _known(topic, language).items())
    for name, trust in (("themes.txt", 0.8), ("families.txt", 0.88)):
        for cues in dict.fromkeys(
            cues for word in bases + others for cues in _called_up(name, language).get(word, ())
        ):
            yield from ((cue, trust * strength) for cue, strength in _fading(cues).items())


def _from_families(own: Sequence[str], language: str) -> Iterator[tuple[str, float]]:
    """One shared cue may be a pun, so it takes two to bring in a family."""
    votes = Counter(family for cue in own for family in _families_of(language).get(cue, ()))
    for family, count in votes.items():
        if count > 1:
            yield from ((cue, min(0.4 + 0.1 * count, 0.85)) for cue in family if cue[0] != "-")


def _from_packs(bases: list[str], others: list[str], language: str) -> Iterator[tuple[str, float]]:
    for word in bases + others:
        neighbours = _neighbours(language).get(word, ())
        for cues in neighbours:
            # A word that many topics share says little about any of them.
            share = (0.45 if word in bases else 0.25) / len(neighbours) ** 0.6
            yield from ((cue, share * strength) for cue, strength in _fading(cues).items())


def _second_degree(known: Weights, language: str) -> Weights:
    """The other cues of the lists that have most in common with the known ones."""
    by_word, lengths = lists_by_word(language), _root_lengths(language)
    overlaps = [0.0] * len(lengths)
    for cue, weight in known.items():
        places = by_word.get(cue, ())
        telling = weight * log(len(lengths) / (len(places) + 1))
        for place in places:
            overlaps[place] += telling / lengths[place]
    closest = sorted(compress(range(len(overlaps)), overlaps), key=overlaps.__getitem__, reverse=True)[
        :_MOST_KIN
    ]
    pooled = _pooled({place: overlaps[place] ** 2 for place in closest}, language)
    return _shares(_strongest({cue: weight for cue, weight in pooled.items() if cue not in known}, _MOST_FAR))


def _by_meaning(words: tuple[str, ...], model: "Meanings", language: str) -> Iterator[tuple[float, Weights]]:
    topic, parts = " ".join(words), words[:_MOST_WORDS]
    yield 12.0, model.near_words(topic, _MOST_WITH_MODEL)
    # The whole is dominated by its rarest word, but a player may build on any of them.
    yield from (
        (12 / len(parts), model.near_words(forms(word, language)[-1], _MOST_WITH_MODEL // 2))
        for word in parts
    )
    yield 6.0, _shares(_pooled(model.near_lists(topic), language))


def _by_way_of_english(bases: list[str], language: str) -> Weights:
    """What the topic's words bring to mind in English, put back into the language by the glossary."""
    english = dict.fromkeys(word for base in bases for word in _translated(base, language, LINK)[:2])
    borrows = LINK in grammar(language).borrows_from
    # The glossary's other words for the same things are as near as synonyms.
    weights = {other: 0.3 for word in english for other in _translated(word, LINK, language)}
    for cue in _cues(tuple(english), None, LINK)[:_MOST_TRANSLATED] if english else ():
        if not cue.ending:
            # Brands are often named in English.
            ways = {cue.text: 0.6} if borrows else {}
            ways |= {word: 0.5**place for place, word in enumerate(_translated(cue.text, LINK, language))}
            for word, share in ways.items():
                weights[word] = weights.get(word, 0.0) + share * cue.weight
    return weights


@lru_cache(maxsize=8192)
def _translated(word: str, source: str, target: str) -> Sequence[str]:
    found = (other.text for other in translations(word, source) if other.language == target)
    return [text for text in dict.fromkeys(found) if text.isalpha()]


def _pooled(shares: Mapping[int, float], language: str) -> Weights:
    return _mixed((share, _fading(cue_lists(language)[place].cues)) for place, share in shares.items())


def _mixed(sources: Iterable[tuple[float, Weights]]) -> Weights:
    mixed: Weights = {}
    for share, weights in sources:
        for cue, weight in weights.items():
            mixed[cue] = mixed[cue] + share * weight if cue in mixed else share * weight
    return mixed


def _shares(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {cue: weight / total for cue, weight in weights.items()}


def _strongest(weights: Weights, count: int) -> Weights:
    return {cue: weights[cue] for cue in sorted(weights, key=weights.__getitem__, reverse=True)[:count]}


@cache
def _root_lengths(language: str) -> list[float]:
    return [len(cues) ** 0.5 for _, cues in cue_lists(language)]


@cache
def _by_words(language: str) -> dict[tuple[str, ...], str]:
    """The built-in topics that have cues."""
    return {
        tuple(meaningful_words(topic, language)): topic
        for topic, cues in topic_cues(language).items()
        if cues
    }


@cache
def _called_up(name: str, language: str) -> dict[str, list[Sequence[str]]]:
    lists: dict[str, list[Sequence[str]]] = {}
    for triggers, cues in shared_lists(name, language):
        for word in triggers.split():
            lists.setdefault(word, []).append(cues)
    return lists


@cache
def _families_of(language: str) -> dict[str, list[Sequence[str]]]:
    families: dict[str, list[Sequence[str]]] = {}
    for triggers, members in shared_lists("families.txt", language):
        for word in dict.fromkeys([*triggers.split(), *members]):
            families.setdefault(word, []).append(members)
    return families


@cache
def _neighbours(language: str) -> dict[str, list[Sequence[str]]]:
    """The cues of the packs' topics, by each word of the topic and by its first few cues."""
    neighbours: dict[str, list[Sequence[str]]] = {}
    for words, topic in _by_words(language).items():
        cues = topic_cues(language)[topic]
        for word in dict.fromkeys([*(forms(word, language)[-1] for word in words), *cues[:3]]):
            neighbours.setdefault(word, []).append(cues)
    return neighbours
