"""Dealing topics and tiles, and laying the topics out."""

from collections.abc import Container, Iterable, Mapping
from functools import cache
from math import ceil
from random import Random

from gamenight.engine.game import CHANCE, Entry
from gamenight.engine.hosting import House
from gamenight.engine.phrases import Phrase, plural
from gamenight.games.krazywordz.rules.match import KrazyWordz, numbers_on_show, topic_key
from gamenight.games.krazywordz.rules.tiles import draw_racks
from gamenight.games.krazywordz.topics.packs import pack_topics, when_last_seen

# Large enough for the longest game by itself.
_SPARE_PACK = "classic"


def chance(match: KrazyWordz, rng: Random, house: House) -> Entry:
    if match.phase == "deal":
        topics = _draw(match, match.players, rng, house)
        rng.shuffle(topics)
        racks = draw_racks(match.players, rng, match.options.language)
        return {"by": CHANCE, "type": "deal", "topics": topics, "racks": racks}
    topics = [*match.round.topics, *_draw(match, numbers_on_show(match.players) - match.players, rng, house)]
    rng.shuffle(topics)
    return {"by": CHANCE, "type": "layout", "topics": topics}


def shortage(match: KrazyWordz, house: House) -> Phrase | None:
    rounds = match.options.rounds
    needed = rounds * numbers_on_show(match.players)
    if (slips := len(_distinct(house.slips, ()))) <= needed:
        return None
    return plural(
        "A game of {count} round shows {needed} topics, and {slips} have been slipped in. "
        "Play more rounds, or take some out.",
        "A game of {count} rounds shows {needed} topics, and {slips} have been slipped in. "
        "Play more rounds, or take some out.",
        count=rounds,
        needed=needed,
        slips=slips,
    )


def _draw(match: KrazyWordz, count: int, rng: Random, house: House) -> list[str]:
    """Slips come first, then the host's lists, then the chosen packs, and last the spare one."""
    language = match.options.language
    last_seen = when_last_seen(house.used_up, language)
    slips = _distinct(house.slips, match.used_topics)
    stock = _distinct(house.stock, match.used_topics | slips.keys())
    # One that an earlier game had waits its turn among the packs' topics, if there are any.
    listed = _without(stock, last_seen) if house.rules.packs else stock
    drawn = rng.sample(list(slips.values()), min(count, _share(match, len(slips))))
    own = min(count, _share(match, len(slips) + len(listed)))
    drawn += _freshest(listed, own - len(drawn), last_seen, rng)

    taken = match.used_topics | slips.keys() | listed.keys()
    pile = dict(stock)
    for pack in house.rules.packs:
        pile |= _pack(pack, language)
    drawn += _freshest(_without(pile, taken), count - len(drawn), last_seen, rng)
    if len(drawn) < count:
        drawn += _freshest(
            _without(_pack(_SPARE_PACK, language), taken | pile.keys()), count - len(drawn), last_seen, rng
        )
    return drawn


def _share(match: KrazyWordz, own: int) -> int:
    """How many of the players' own topics are due now.

    They are secret topics, spread over the game so that decoys do not stand out. Only a surplus is decoys.
    """
    rounds_to_deal = match.options.rounds - len(match.rounds)
    if match.phase == "deal":
        return ceil(own / rounds_to_deal)
    return max(0, own - rounds_to_deal * match.players)


def _freshest(pile: Mapping[str, str], most: int, last_seen: Mapping[str, int], rng: Random) -> list[str]:
    count = min(most, len(pile))
    fresh = [key for key in pile if key not in last_seen]
    drawn = rng.sample(fresh, min(count, len(fresh)))
    # Once a pile is used up, topics return from the older half, so that games differ.
    oldest_first = sorted(pile.keys() & last_seen.keys(), key=last_seen.__getitem__)
    drawn += rng.sample(oldest_first[: max(count, len(oldest_first) // 2)], count - len(drawn))
    return [pile[key] for key in drawn]


@cache
def _pack(name: str, language: str) -> dict[str, str]:
    return _distinct(pack_topics(name, language), ())


def _distinct(topics: Iterable[str], without: Container[str]) -> dict[str, str]:
    return {key: topic for topic in topics if (key := topic_key(topic)) not in without}


def _without(pile: Mapping[str, str], keys: Iterable[str]) -> dict[str, str]:
    rest = dict(pile)
    for key in keys:
        rest.pop(key, None)
    return rest
