"""The kits, counted and measured in the PDF itself."""

import re
from collections import Counter
from functools import cache

import numpy as np
import pytest

from gamenight.games.knuknfutz.printing.art import CARD_HEIGHT, CARD_WIDTH, directions
from gamenight.games.knuknfutz.rules.cards import DECKS, WORD_CARDS
from gamenight.games.krazywordz.printing import art
from gamenight.games.krazywordz.rules.tiles import BAG, VOWELS
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.paper.translating import translator
from tests.printing.scissors import Cut, lay_out, printed

DIRECTIONS = {card: directions(card, translator("en")) for card in WORD_CARDS}

STYLES = pytest.mark.parametrize("style", [("a4", False), ("letter", True)], ids=["a4", "letter-ink-saving"])
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@cache
def kit(game, style=("a4", False)):
    return printed(game, paper=style[0], ink_saving=style[1])


def card_named(text):
    for card, words in DIRECTIONS.items():
        if text.startswith(words.name):
            assert words.does in text
            return card
    # The large numeral, and one in each of two corners.
    return int(re.fullmatch(r"(−?\d+?)\1\1", text.replace(" ", ""))[1].replace("−", "-"))


@pytest.mark.parametrize(
    ("deck", "cards"),
    [*DECKS.items(), ({"-99": 1, "66": 20, "3": 0, "peek": 2}, {-99: 1, 66: 20, "peek": 2})],
)
def test_the_whole_deck_is_there_with_its_directions(deck, cards):
    pdf = printed("knuknfutz", {"deck": deck})
    assert Counter(card_named(pdf.text(cut)) for cut in pdf.cuts) == cards
    rules = pdf.page_text(1)
    assert "The lowest total wins" in rules
    assert {card for card in DIRECTIONS if DIRECTIONS[card].does in rules} == cards.keys() & DIRECTIONS.keys()
    assert sum(pdf.page_text(page).count("Score sheet") for page in (2, 3)) == 4


def test_only_six_and_nine_are_underlined():
    pdf = kit("knuknfutz")
    underlined = set()
    for cut in pdf.cuts[: len(DECKS["classic"])]:
        below = Cut(cut.page, cut.left + CARD_WIDTH / 2 - 5, cut.top + CARD_HEIGHT / 2 + 11.5, 10, 1)
        if pdf.picture(below).max() < 60 and isinstance(card := card_named(pdf.text(cut)), int):
            underlined.add(card)
    assert underlined == {6, 9}


@STYLES
def test_every_piece_of_the_krazy_wordz_box_is_there(style):
    pdf = kit("krazywordz", style)
    texts = lambda size: Counter(pdf.text(cut) for cut in pdf.sized(size))  # noqa: E731
    assert texts(art.TILE) == BAG
    assert len(pdf.sized(art.BOARD)) == 7
    assert texts(art.GUESS_CARD) == dict.fromkeys("12345678", 7)
    assert texts(art.NUMBER_CARD) == dict.fromkeys("12345678", 1)
    assert texts(art.CHIP) == {"1": 14, "3": 7, "5": 7, "10": 7, "20": 13}
    topics = texts(art.TOPIC_CARD)
    assert topics.pop("Your own topic") == 9
    assert len(topics) == 156
    assert topics.keys() <= set(pack_topics("classic"))
    assert len(pdf.cuts) == 64 + 7 + 56 + 8 + 48 + 156 + 9
    assert "The most points after 6 rounds wins" in pdf.page_text(1)


@STYLES
def test_consonants_have_dark_backs_and_vowels_light_ones_even_if_the_back_is_off(style):
    pdf = kit("krazywordz", style)
    for cut in pdf.sized(art.TILE):
        back = pdf.picture(pdf.behind(cut).grown(2))
        edge = np.concatenate([back[0], back[-1], back[:, 0], back[:, -1]])
        assert edge.min() > 220 if pdf.text(cut) in VOWELS else edge.max() < 110


def test_a_whole_rack_fits_in_a_boards_tray():
    pdf = kit("krazywordz")
    board, tile = pdf.sized(art.BOARD)[0], pdf.sized(art.TILE)[0]
    width = 9.5 * tile.width
    rack = Cut(board.page, board.left + (board.width - width) / 2, board.top + 20.5, width, tile.height)
    assert pdf.picture(rack).min() > 240


def alike(backs):
    """Allows for the edges of shapes falling on other pixels."""
    return all(
        (abs(back - backs[0]) > 128).mean() < 0.04 and abs(back - backs[0]).mean() < 12 for back in backs
    )


@STYLES
@pytest.mark.parametrize(
    ("game", "size"),
    [("knuknfutz", (CARD_WIDTH, CARD_HEIGHT)), ("krazywordz", art.TOPIC_CARD), ("krazywordz", art.CHIP)],
)
def test_backs_lie_behind_their_fronts_and_give_nothing_away(game, size, style):
    pdf = kit(game, style)
    backs = [pdf.picture(pdf.behind(cut).grown(2)) for cut in pdf.sized(size)]
    assert alike(backs)
    for back in backs:
        drawn = np.nonzero((abs(back - back[0, 0]) > 20).any(axis=0))[0]
        assert (drawn[0] + drawn[-1] + 1) / 2 == pytest.approx(back.shape[1] / 2, abs=1.5)
        assert drawn[0] >= 8


def test_a_players_guess_cards_share_a_sheet_and_a_back_that_nobody_else_has():
    pdf = kit("krazywordz")
    hands = {}
    for cut in pdf.sized(art.GUESS_CARD):
        front, back = (pdf.picture(side)[14, 14] for side in (cut, pdf.behind(cut)))
        assert front == back
        hands.setdefault((cut.page, back), []).append(pdf.text(cut))
    assert list(hands.values()) == [list("12345678")] * 7


@STYLES
def test_pages_are_vector_and_in_pairs_and_keep_to_a_printers_margins(game, style):
    pdf = kit(game, style)
    assert (pdf.width, pdf.height) == pytest.approx(PAPERS[style[0]])
    assert len(pdf.document) % 2 == 0
    for number, page in enumerate(pdf.reader.pages):
        assert "/XObject" not in page["/Resources"]
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
        picture = pdf.page_picture(number).copy()
        picture[13:-13, 13:-13] = 255
        assert picture.min() == 255


def test_every_sheet_has_cut_marks(game):
    pdf = kit(game)
    for cut in {cut.page: cut for cut in reversed(pdf.cuts)}.values():
        assert pdf.picture(Cut(cut.page, cut.left - 0.5, cut.top - 4, 1, 2)).min() < 200
        assert pdf.picture(Cut(cut.page, cut.left - 4, cut.top - 0.5, 2, 1)).min() < 200


def test_saving_ink_saves_most_of_it(game):
    def ink(pdf):
        return sum((255 - pdf.page_picture(page)).sum() for page in range(len(pdf.document)))

    assert ink(kit(game, ("letter", True))) < ink(kit(game)) / 2


def test_the_same_options_print_the_same_kit(game):
    assert lay_out(game).pdf() == lay_out(game).pdf()
