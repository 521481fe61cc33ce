"""The rules, as they are played with real tiles."""

from functools import partial

from gamenight.games.krazywordz.printing import art
from gamenight.games.krazywordz.printing.box import ROUNDS
from gamenight.games.krazywordz.rules.entries import PLAYERS
from gamenight.games.krazywordz.rules.match import numbers_on_show
from gamenight.games.krazywordz.rules.tiles import RACK_CONSONANTS, RACK_VOWELS
from gamenight.paper.leaflet import Step, draw_rules
from gamenight.paper.pen import Art, Pen


def _row(scale: float, step: float, *pieces: Art) -> Art:
    def draw(pen: Pen) -> None:
        for index, piece in enumerate(pieces):
            offset = index - (len(pieces) - 1) / 2
            with pen.at(offset * step, abs(offset), scale, offset * 8):
                piece(pen)

    return draw


def draw_rulebook(pen: Pen) -> None:
    say = pen.say
    numbers = {"few": numbers_on_show(PLAYERS[0]), "six": numbers_on_show(6), "seven": numbers_on_show(7)}
    steps = [
        Step(
            say("Set up"),
            _row(0.42, 11, *(partial(art.guess_back, seat) for seat in range(3))),
            [
                say(
                    "Lay out the first {few} number cards (6 players use {six}, and 7 players use "
                    "{seven}). Everybody takes a word board, and their colour’s guess cards for those "
                    "numbers. Shuffle the topics, and mix the tiles face down. Whoever has the most vowels "
                    "in their name is the starting player.",
                    **numbers,
                ),
            ],
        ),
        Step(
            say("Draw a topic and tiles"),
            _row(0.56, 0, partial(art.topic_card, say("a shampoo for yetis"))),
            [
                say(
                    "Take a topic card and keep it secret. Take {consonants} consonants, which have dark "
                    "backs, and {vowels} vowels, which have light backs. Y is a consonant (ours).",
                    consonants=RACK_CONSONANTS,
                    vowels=RACK_VOWELS,
                ),
            ],
        ),
        Step(
            say("Invent a word"),
            partial(art.word, "FLUZO", 0.42),
            [
                say(
                    "All at once, make a word for your topic on your board. Use as many of your tiles as you "
                    "like, with gaps if you want. Don’t say it aloud or give hints. Once it is shown, it is "
                    "final (ours)."
                ),
                say(
                    "It must not be a real word or a well-known name, nor imitate, shorten or translate "
                    "any part of the topic. For “a shampoo for yetis”, FLUZO is fine, but SOAP and SHAMPU "
                    "are not. Pieces between gaps are judged alone and joined up, and single letters are "
                    "free (ours)."
                ),
            ],
        ),
        Step(
            say("Lay out the topics"),
            _row(0.5, 11, *(partial(art.number_card, n) for n in (1, 2, 3))),
            [
                say(
                    "Collect the topics face down. Add unseen ones from the pile until there is one for each "
                    "number card. Shuffle them, and lay one face up at each number."
                ),
            ],
        ),
        Step(
            say("Guess"),
            _row(0.42, 11, *(partial(art.guess_card, 1, n) for n in (2, 4, 5))),
            [
                say(
                    "Hide the guess card with your own topic’s number under your board. Then put one guess "
                    "card face down at every other player’s word. Don’t think aloud, or you will give your "
                    "own topic away. You may change your mind until the last player is done (ours)."
                ),
            ],
        ),
        Step(
            say("Reveal and score"),
            _row(0.6, 11, *(partial(art.chip, n) for n in (1, 3, 5))),
            [
                say(
                    "From the starting player on, say your word as you mean it to sound. Turn the guesses on "
                    "it one by one, and show your own number last. Each right guess earns 1 point for the "
                    "guesser and 1 for you. Take chips, making change as you go, and keep them face down if "
                    "you like."
                ),
            ],
        ),
        Step(
            say("The most points after {rounds} rounds wins", rounds=ROUNDS),
            partial(art.word, say("YAY"), 0.6),
            [
                say(
                    "After each round, take back your guess cards, mix the tiles in again and put the used "
                    "topics away. The next player becomes the starting player. Equal totals share the win."
                ),
            ],
        ),
    ]
    draw_rules(
        pen,
        art.logo,
        art.ACCENT,
        say(
            "Invent a word, and guess the others. For {fewest} to {most} players.",
            fewest=PLAYERS[0],
            most=PLAYERS[-1],
        ),
        steps,
    )
