"""What goes in the KnukNFutz kit."""

from collections.abc import Mapping
from functools import partial

from gamenight.engine.printing import Printout, PrintSettings
from gamenight.games.knuknfutz.printing import art
from gamenight.games.knuknfutz.printing.rulebook import draw_rulebook
from gamenight.games.knuknfutz.printing.score_sheets import SHEETS_A_PAGE, draw_score_sheets
from gamenight.games.knuknfutz.rules.cards import GRID_SIZE, SPARE_CARDS, WORD_CARDS, deck_counts
from gamenight.games.knuknfutz.rules.entries import PLAYERS
from gamenight.paper.kit import Kit
from gamenight.paper.pages import Page
from gamenight.paper.sheets import Batch, Piece
from gamenight.paper.translating import translator


def lay_out(deck: str | Mapping[str, int], settings: PrintSettings) -> Printout:
    say = translator(settings.language)
    counts = deck_counts(deck, PLAYERS[0])
    # One of each in turn, so that a sheet that prints a little askew does not mark all the cards of a value.
    cards = [card for copy in range(max(counts.values())) for card in counts if copy < counts[card]]
    pieces = [Piece(partial(art.front, card), art.back) for card in cards]
    score_pages = [Page(draw_score_sheets, say("Score sheets")), Page(draw_score_sheets)]
    words = [f"{counts[card]} {art.directions(card, say).name}" for card in WORD_CARDS if card in counts]
    players = (len(cards) - SPARE_CARDS) // GRID_SIZE
    kit = Kit(
        title="KnukNFutz",
        accent=art.ACCENT,
        wash=art.FELT,
        logo=art.logo,
        cover=partial(art.fan, (None, -5, 3, 7, 12), 0.64),
        contents=[
            say.plural(
                "{count} card, with {words}",
                "{count} cards, with {words}",
                count=len(cards),
                words=", ".join(words),
            )
            if words
            else say.plural("{count} card", "{count} cards", count=len(cards)),
            say.plural("{count} score sheet", "{count} score sheets", count=SHEETS_A_PAGE * len(score_pages)),
            say("The rules"),
        ],
        rules=partial(draw_rulebook, counts),
        batches=[Batch(say("cards"), art.CARD_WIDTH, art.CARD_HEIGHT, art.RUST, pieces)],
        loose=score_pages,
    )
    return kit.bind(
        settings,
        [
            say.plural(
                "This deck is enough for {count} player.",
                "This deck is enough for {count} players.",
                count=players,
            )
        ]
        if players < PLAYERS[-1]
        else [],
    )
