"""What a seat may know of a Krazy Wordz match, built field by field, and the open view of replays."""

from typing import Literal, TypedDict

from gamenight.engine.scores import totals
from gamenight.games.krazywordz.rules.match import KrazyWordz, Phase, Round


class Revealed(TypedDict):
    """A word whose guesses and topic have been turned up."""

    maker: int
    word: str
    say: str | None
    topic: str
    number: int
    guesses: list[int | None]
    right: list[int]
    foul: bool
    """The table voided it, so its right guesses scored nothing."""


class Secrets(TypedDict):
    """What only this seat knows in the current round."""

    topic: str
    rack: str
    number: int | None
    guess: list[int | None] | None


class WordUp(TypedDict):
    """The word that its maker is about to read out."""

    maker: int
    say: str | None


class Earned(TypedDict):
    """A seat's points in a finished round, and what they were for."""

    word: str
    foul: bool
    for_word: int
    for_guesses: int


class KrazyWordzView(TypedDict):
    game: Literal["krazywordz"]
    language: str
    seat: int | None
    phase: Phase
    round: int
    rounds: int
    starter: int | None
    secrets: Secrets | None
    words: list[str | None]
    topics: list[str]
    guessed: list[bool]
    up: WordUp | None
    revealed: list[Revealed]
    points: list[int]
    totals: list[int | None]
    earned: list[list[Earned] | None]
    """By seat and then by round. It is null wherever the total is."""
    winners: list[int]
    gallery: list[list[Revealed]]


def view(match: KrazyWordz, seat: int | None) -> KrazyWordzView:
    seats = range(match.players)
    # Before the first deal there is no round. After any other, the last one stays on show.
    current = match.round if match.rounds else Round(0, (), ())
    over = match.phase == "over"
    maker = current.next_maker() if match.phase == "reveal" else None
    shown = [over or match.options.open_totals or other == seat for other in seats]
    return {
        "game": "krazywordz",
        "language": match.options.language,
        "seat": seat,
        "phase": match.phase,
        "round": len(match.rounds),
        "rounds": match.options.rounds,
        "starter": current.starter if match.rounds else None,
        "secrets": secrets_of(current, seat) if match.rounds and seat is not None else None,
        "words": [current.words.get(other) for other in seats],
        "topics": list(current.layout),
        "guessed": [other in current.guesses for other in seats],
        "up": None if maker is None else {"maker": maker, "say": current.sayings.get(maker)},
        "revealed": _revealed(current),
        "points": current.points() if match.rounds else [0] * match.players,
        "totals": [
            total if shown[other] else None for other, total in enumerate(totals(match.scores, match.players))
        ],
        "earned": [_earned(match, other) if shown[other] else None for other in seats],
        "winners": match.winners(),
        # Earlier rounds add up to the hidden totals, so they come back only at the end.
        "gallery": [_revealed(past) for past in match.rounds] if over else [],
    }


def secrets_of(current: Round, seat: int) -> Secrets:
    return {
        "topic": current.topics[seat],
        "rack": current.racks[seat],
        "number": current.number_of(seat) if current.layout else None,
        "guess": list(current.guesses[seat]) if seat in current.guesses else None,
    }


def _earned(match: KrazyWordz, seat: int) -> list[Earned]:
    earned: list[Earned] = []
    for past, points in zip(match.rounds, match.scores, strict=False):
        foul = seat in past.fouls
        for_word = 0 if foul else len(past.right_guessers(seat))
        earned.append(
            {
                "word": past.words[seat],
                "foul": foul,
                "for_word": for_word,
                "for_guesses": points[seat] - for_word,
            }
        )
    return earned


def _revealed(current: Round) -> list[Revealed]:
    return [
        {
            "maker": maker,
            "word": current.words[maker],
            "say": current.sayings.get(maker),
            "topic": current.topics[maker],
            "number": current.number_of(maker),
            "guesses": [current.guesses[seat][maker] for seat in range(len(current.topics))],
            "right": current.right_guessers(maker),
            "foul": maker in current.fouls,
        }
        for maker in current.revealed
    ]


class OpenView(KrazyWordzView):
    hidden: list[Secrets]
    """By seat."""


def lay_open(match: KrazyWordz) -> OpenView:
    """Everything shown, for replays."""
    seats = range(match.players if match.rounds else 0)
    return {
        **view(match, None),
        "totals": [*totals(match.scores, match.players)],
        "earned": [_earned(match, seat) for seat in range(match.players)],
        "hidden": [secrets_of(match.round, seat) for seat in seats],
    }
