"""How many of each piece the box has, and which topics get its cards."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from random import Random

from gamenight.engine.phrases import Mistake, phrase
from gamenight.games.krazywordz.hosting import HouseRules
from gamenight.games.krazywordz.printing.options import KitOptions
from gamenight.games.krazywordz.rules.entries import PLAYERS, Options
from gamenight.games.krazywordz.rules.match import numbers_on_show, topic_key
from gamenight.games.krazywordz.topics.lists import clean_topic
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.paper.proofing import Proofreader
from gamenight.paper.translating import Translator

SEATS = range(PLAYERS[-1])
NUMBERS = range(1, numbers_on_show(PLAYERS[-1]) + 1)
ROUNDS = Options().rounds
TOPIC_CARDS = 156
BLANK_CARDS = 9
CHIPS = {1: 14, 3: 7, 5: 7, 10: 7, 20: 13}
"""By value. Two 1s, a 3, a 5 and a 10 for each seat make any score up to 20."""


def choose_topics(
    options: KitOptions, proofreader: Proofreader, say: Translator
) -> tuple[list[str], list[str]]:
    """The topics to print, and notes on how they were chosen."""
    own = _distinct([clean_topic(topic) for topic in options.topics])
    offered = _distinct([*own, *_mixed(HouseRules(options.packs).packs, say.language)])
    chosen: list[str] = []
    read = own_chosen = 0
    for topic in offered:
        if len(chosen) == TOPIC_CARDS and not options.all_topics:
            break
        read += 1
        if (printed := proofreader.read(topic)) is not None:
            chosen.append(printed)
            own_chosen += read <= len(own)
    faults, notes = proofreader.report(), []
    if not chosen:
        raise Mistake(phrase("There are no topics to print. Choose a pack, or add your own."))
    if 0 < own_chosen < len(chosen):
        notes.append(
            say(
                "The topics are {own:,} of your own and {others:,} from the packs.",
                own=own_chosen,
                others=len(chosen) - own_chosen,
            )
        )
    if read < len(own):
        notes.append(
            say(
                "The box has {cards} topic cards, so the last {rest:,} of your own are left "
                "out. To have them too, print all topics.",
                cards=TOPIC_CARDS,
                rest=len(own) - read,
            )
        )
    if len(chosen) < TOPIC_CARDS:
        notes.append(
            say(
                "These topics fill {filled} of the box’s {cards} cards. A game uses {fewest} to {most}. "
                "For more, add a pack.",
                filled=len(chosen),
                cards=TOPIC_CARDS,
                fewest=ROUNDS * numbers_on_show(PLAYERS[0]),
                most=ROUNDS * len(NUMBERS),
            )
        )
    return chosen, notes + faults


def _distinct(topics: Sequence[str]) -> list[str]:
    first: dict[str, str] = {}
    for topic in topics:
        first.setdefault(topic_key(topic), topic)
    return list(first.values())


def _mixed(packs: Sequence[str], language: str) -> list[str]:
    """One from each pack in turn. The shuffle is fixed, so that a spoiled sheet can be printed again."""
    piles = [
        Random(pack).sample(pack_topics(pack, language), len(pack_topics(pack)))
        for pack in sorted(set(packs))
    ]
    return [topic for topic in chain(*zip_longest(*piles)) if topic]
