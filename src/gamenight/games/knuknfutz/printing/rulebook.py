"""The rules, as they are played with real cards."""

from collections.abc import Collection, Sequence
from functools import partial

from gamenight.games.knuknfutz.printing import art
from gamenight.games.knuknfutz.rules.cards import WORD_CARDS, Card
from gamenight.games.knuknfutz.rules.entries import PLAYERS
from gamenight.games.knuknfutz.rules.scoring import MISSED_CALL
from gamenight.paper.leaflet import Step, draw_rules
from gamenight.paper.pen import Art, Pen
from gamenight.paper.translating import Translator


def _cards(*cards: Card | None) -> Art:
    return partial(art.fan, cards, min(0.22, 0.62 / len(cards)))


def _grid(cards: Sequence[Card | None], pen: Pen) -> None:
    for slot, card in enumerate(cards):
        with pen.at((slot % 3 - 1) * 5.2, (slot // 3 - 1) * 7.4, 0.09):
            art.miniature(card, pen)


def _word_cards(deck: Collection[Card], say: Translator) -> list[Step]:
    cards = [card for card in WORD_CARDS if card in deck]
    paragraphs = [
        say(
            "When you take one, do what it says, then put it under the discard pile. That is your whole "
            "turn. One that comes out of a grid is an ordinary discard, which the next player may take. A "
            "used one can’t be taken again until it has been shuffled back into the deck (ours)."
        ),
        *(say("{name}: {does}", **art.directions(card, say)._asdict()) for card in cards),
    ]
    return [Step(say("Word cards"), _cards(*cards), paragraphs)] if cards else []


def draw_rulebook(deck: Collection[Card], pen: Pen) -> None:
    say = pen.say
    steps = [
        Step(
            say("Deal nine cards each"),
            partial(_grid, [None] * 9),
            [
                say(
                    "Lay yours face down in three rows of three. Nobody looks at them, not even you. Turn "
                    "up one card to start the discard pile, and the rest are the deck. The player on the "
                    "dealer’s left starts."
                ),
            ],
        ),
        Step(
            say("Take one, swap one"),
            _cards(None, 3),
            [
                say(
                    "Take the top card of the deck or of the discard pile. A number must be played: put it "
                    "face up in place of any card of yours, and discard that card face up. When the deck "
                    "runs out, shuffle all but the top discard into a new one (ours)."
                ),
            ],
        ),
        Step(
            say("Three alike in a column"),
            partial(_grid, [None, 8, 2, -2, 8, None, None, 8, None]),
            [
                say(
                    "You may clear three face-up cards of one number in a column, and they count 0. Rows "
                    "don’t match, and negative cards are worth keeping. Clear before you draw, or as you "
                    "complete the column (ours)."
                ),
            ],
        ),
        *_word_cards(deck, say),
        Step(
            say("Call “KnukNFutz!” and go out"),
            _cards(0, 1, None),
            [
                say(
                    "Call before you turn your last face-down card, or it costs {penalty} points. You may "
                    "look at the card you drew first. The first to end a turn with no face-down card has "
                    "gone out, and everybody else gets one more turn.",
                    penalty=MISSED_CALL,
                ),
            ],
        ),
        Step(
            say("Count, and hope"),
            _cards(12, 11, 10),
            [
                say(
                    "Turn every card up, and remove matching columns (ours: only those above zero). Your "
                    "count is the sum of the rest, and word cards are 0. Everybody scores their own count, "
                    "unless somebody is lower than the player who went out. Then that player scores the "
                    "sum of all the counts, and the others score 0."
                ),
                say(
                    "After a tie everybody scores their own count (ours: any tie for the lowest). "
                    "Add the {penalty} for a missed call last (ours).",
                    penalty=MISSED_CALL,
                ),
            ],
        ),
        Step(
            say("The lowest total wins"),
            _cards(-5, -2),
            [
                say(
                    "Pass the deal to the left, and play to the left again. The game ends when everybody has "
                    "dealt once. Equal totals share the win (ours). The deck’s counts and the word cards’ "
                    "directions are ours too."
                ),
            ],
        ),
    ]
    draw_rules(
        pen,
        art.logo,
        art.ACCENT,
        say(
            "Nine cards, low score wins. For {fewest} to {most} players (ours).",
            fewest=PLAYERS[0],
            most=PLAYERS[-1],
        ),
        steps,
    )
