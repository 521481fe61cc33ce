"""Dealing topics and tiles, and laying the topics out."""

from collections.abc import Sequence
from random import Random

from gamenight.engine.game import CHANCE, Entry
from gamenight.games.krazywordz.rules import KrazyWordz, numbers_on_show, topic_key
from gamenight.games.krazywordz.tiles import draw_racks
from gamenight.games.krazywordz.topics import pack_topics


def chance(match: KrazyWordz, rng: Random, used_up: Sequence[str]) -> Entry:
    if match.phase == "deal":
        topics = _draw_topics(match, match.players, rng, used_up)
        return {"by": CHANCE, "type": "deal", "topics": topics, "racks": draw_racks(match.players, rng)}
    decoys = _draw_topics(match, numbers_on_show(match.players) - match.players, rng, used_up)
    topics = match.round.topics + decoys
    rng.shuffle(topics)
    return {"by": CHANCE, "type": "layout", "topics": topics}


def _draw_topics(match: KrazyWordz, count: int, rng: Random, used_up: Sequence[str]) -> list[str]:
    pile = [topic for topic in pack_topics("classic") if topic_key(topic) not in match.used_topics]
    stale = set(used_up)
    fresh = [topic for topic in pile if topic not in stale]
    if len(fresh) >= count:
        return rng.sample(fresh, count)
    # The pack has been through once. Drawing from the older half, not strictly the oldest,
    # keeps a returning topic from telling anybody whether it is a secret or a decoy.
    last_seen = {topic: when for when, topic in enumerate(used_up)}
    oldest_first = sorted((topic for topic in pile if topic in stale), key=last_seen.__getitem__)
    older_half = oldest_first[: max(count, len(oldest_first) // 2)]
    drawn = fresh + rng.sample(older_half, count - len(fresh))
    rng.shuffle(drawn)
    return drawn
