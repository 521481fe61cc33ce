"""Going through a finished game, and judging each decision from what its player could see then."""

from collections.abc import Callable, Sequence, Set
from math import prod
from typing import Any

from gamenight.engine.game import Entry
from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.knuknfutz.bots.counting import count_cards
from gamenight.games.knuknfutz.bots.position import Position, deck_measures
from gamenight.games.knuknfutz.bots.weighing import options, standing_chance, values
from gamenight.games.knuknfutz.coach.phrases import describe, describe_keeping, describe_taking, slots_of
from gamenight.games.knuknfutz.coach.review_shapes import Mistake, Review
from gamenight.games.knuknfutz.coach.standings import win_chances
from gamenight.games.knuknfutz.rules.entries import KnukNFutzMove, Options
from gamenight.games.knuknfutz.rules.match import KnukNFutz
from gamenight.games.knuknfutz.rules.scoring import MISSED_CALL
from gamenight.games.knuknfutz.rules.view import KnukNFutzView, view

_TRIVIAL = 0.01
_SHOWN = 3


def review_game(
    record: dict[str, Any], seat: int, progress: Callable[[float], None], by_bots: Set[int]
) -> Review:
    match = KnukNFutz(len(record["players"]), parse(record.get("options", {}), Options))
    if not 0 <= seat < match.players:
        raise ValueError(f"There is no seat {seat} in this game.")
    chances, starts = [1 / match.players], []
    slips: list[Mistake] = []
    for index, entry in enumerate(record["log"]):
        if entry["type"] == "deal":
            starts.append(len(chances) - 1)
        move, current = parse(entry, KnukNFutzMove), match.round
        match.check(move)
        before = view(match, seat) if entry["by"] == seat else None
        turns_left = current.turns_left if current else 0
        match.play(move)
        if before and current:
            progress(index / len(record["log"]))
            if index not in by_bots:
                slips += judge(before, entry, record["players"], len(chances))
            if current.turns_left != turns_left and match.round:
                chances.append(standing_chance(Position(view(match, seat))))
        if current and not match.round:
            counted = view(match, seat)
            scale = deck_measures(tuple(counted["cards"].items()))[1]
            chances.append(win_chances(counted["totals"], counted["rounds"] - counted["round"], scale)[seat])
    if not match.over:
        raise ValueError("Only a finished game can be reviewed.")
    progress(1.0)
    lost = _lost_in_all(chances[0], slips)
    moves = {index for index, entry in enumerate(record["log"]) if entry["by"] == seat}
    costly = sorted((slip for slip in slips if slip["cost"] >= _TRIVIAL), key=lambda slip: -slip["cost"])
    return {
        "chances": chances,
        "round_starts": starts,
        "mistakes": costly[:_SHOWN],
        "decisions": 0.0 - lost,
        "luck": chances[-1] - chances[0] + lost,
        "own_moves": len(moves - by_bots),
        "bot_moves": len(moves & by_bots),
    }


def _lost_in_all(start: float, slips: Sequence[Mistake]) -> float:
    """Each slip gives away a share of what is left, so together they never cost more than there was."""
    # A share of a very small chance would be mostly the network's noise.
    return start * (1 - prod(1 - slip["cost"] / max(slip["chance"], start) for slip in slips))


def judge(seen: KnukNFutzView, move: Entry, players: Sequence[str], at: int) -> list[Mistake]:
    """What a move cost beside the expert's, and what a missed call cost."""
    if move["type"] in ("call", "keep", "peek"):
        return []
    position = Position.to_move(seen)
    layout, played = position.layout, describe(position, move, players)

    def slip(
        better: Phrase, better_slots: list[int], chance: float, left: float, played: Phrase = played
    ) -> Mistake:
        return {
            "at": at,
            "round": seen["round"],
            "grid": layout["grids"][position.seat],
            "held": layout["held"]["card"] if layout["held"] else None,
            "discard": layout["discards"][-1] if position.pile else None,
            "played": played.english,
            "better": better.english,
            "played_wording": played.wording,
            "better_wording": better.wording,
            "played_slots": slots_of(move),
            "better_slots": better_slots,
            "chance": chance,
            "cost": max(0.0, chance - left),
        }

    if move["type"] == "clear":
        kept = _chance_now(seen)
        grids = [faces[:] for faces in layout["grids"]]
        card = position.own[move["column"]]
        grids[position.seat][move["column"] :: 3] = [None] * 3
        after = layout.copy()
        after["grids"], after["cleared"] = grids, layout["cleared"] + [card] * 3
        cleared = _chance_now({**seen, "layout": after})
        better = describe_keeping(position, move["column"])
        return [slip(better, slots_of(move), kept, cleared)] if card < 0 and cleared < kept else []

    ranked = options(position)
    if move["type"] == "draw":
        chance = next(option.chance for option in ranked if option.move["from"] == move["from"])
    else:
        slot, other = move.get("slots") or (move["slot"], move.get("take", -1))
        way = (position.held, position.held_from_deck, slot, other, move.get("victim", -1))
        chance = float(values(position, count_cards(position), [way])[0][0])
    best, slips = ranked[0], []
    if best.chance > chance + 1e-5:
        better, slots = describe(position, best.move, players), slots_of(best.move)
        if move["type"] == "draw" and best.way:
            better, slots = describe_taking(position, best.way, players)
        slips.append(slip(better, slots, best.chance, chance))
    if position.goes_out(move) and not layout["called"]:
        totals = [total + MISSED_CALL * (seat == position.seat) for seat, total in enumerate(seen["totals"])]
        fined = Position({**seen, "totals": totals})
        left = float(values(fined, count_cards(fined), [way])[0][0])
        silently = phrase("{move} without calling", move=played)
        slips.append(slip(phrase("Call KnukNFutz first"), slots_of(move), chance, left, silently))
    return slips


def _chance_now(seen: KnukNFutzView) -> float:
    return standing_chance(Position(seen))
