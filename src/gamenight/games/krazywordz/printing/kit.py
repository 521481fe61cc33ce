"""What goes in the Krazy Wordz kit."""

from collections import Counter
from functools import partial

from gamenight.engine.printing import Printout, PrintSettings
from gamenight.games.krazywordz.printing import art
from gamenight.games.krazywordz.printing.box import BLANK_CARDS, CHIPS, NUMBERS, SEATS, choose_topics
from gamenight.games.krazywordz.printing.options import KitOptions
from gamenight.games.krazywordz.printing.rulebook import draw_rulebook
from gamenight.games.krazywordz.rules.tiles import VOWELS, bag
from gamenight.paper.kit import Kit
from gamenight.paper.pen import CREAM, INK, SUN, Pen
from gamenight.paper.proofing import Proofreader
from gamenight.paper.sheets import Batch, Piece
from gamenight.paper.translating import translator


def _tiles(letters: str) -> list[Piece]:
    return [Piece(partial(art.tile, letter), partial(art.tile_back, letter in VOWELS)) for letter in letters]


def _cover(pen: Pen) -> None:
    with pen.at(0, -14):
        art.word("FLUBIK", 1.35, pen)
    with pen.at(0, 16, 0.85, -3):
        art.topic_card(pen.say("a hat for very windy days"), pen)
    for seat, x in enumerate((-68, -46, 46, 68)):
        with pen.at(x, 16, 0.62, x / 7):
            art.guess_card(seat, (3, 1, 5, 2)[seat], pen)


def lay_out(options: KitOptions, settings: PrintSettings) -> Printout:
    say = translator(settings.language)
    consonants, vowels = bag(settings.language)
    topics, notes = choose_topics(options, Proofreader(settings), say)
    boards = [Piece(partial(art.board, seat), partial(art.board_back, seat)) for seat in SEATS]
    guesses = [
        Piece(partial(art.guess_card, seat, number), partial(art.guess_back, seat))
        for seat in SEATS
        for number in NUMBERS
    ]
    numbers = [Piece(partial(art.number_card, number), partial(art.spark, art.VIOLET)) for number in NUMBERS]
    chips = [Piece(partial(art.chip, value), partial(art.spark, INK)) for value in Counter(CHIPS).elements()]
    cards = [
        Piece(partial(art.topic_card, topic), art.topic_back) for topic in [*topics, *[None] * BLANK_CARDS]
    ]
    kit = Kit(
        title="Krazy Wordz",
        accent=art.ACCENT,
        wash=art.PINK,
        logo=art.logo,
        cover=_cover,
        contents=[
            say.plural("{count} tile", "{count} tiles", count=len(consonants + vowels)),
            say.plural("{count} word board", "{count} word boards", count=len(boards)),
            say.plural("{count} guess card", "{count} guess cards", count=len(guesses)),
            say.plural("{count} number card", "{count} number cards", count=len(numbers)),
            say.plural("{count} scoring chip", "{count} scoring chips", count=len(chips)),
            say.plural("{count} topic card", "{count:,} topic cards", count=len(topics)),
            say.plural("{count} blank topic card", "{count} blank topic cards", count=BLANK_CARDS),
            say("The rules"),
        ],
        rules=draw_rulebook,
        batches=[
            Batch(say("consonants"), *art.TILE, INK, _tiles(consonants), saving_ground="#606060"),
            Batch(say("vowels"), *art.TILE, art.BUTTER, _tiles(vowels)),
            Batch(say("number cards"), *art.NUMBER_CARD, art.PINK, numbers),
            Batch(say("word boards"), *art.BOARD, CREAM, boards),
            Batch(say("scoring chips"), *art.CHIP, SUN, chips),
            # A colour stays on one sheet, or one that printed askew would tell its high cards from its low.
            Batch(say("guess cards"), *art.GUESS_CARD, CREAM, guesses[: 4 * len(NUMBERS)]),
            Batch(say("guess cards"), *art.GUESS_CARD, CREAM, guesses[4 * len(NUMBERS) :]),
            Batch(say("topic cards"), *art.TOPIC_CARD, art.VIOLET, cards),
        ],
    )
    return kit.bind(settings, notes)
