"""The expert's move, with the facts that weighed most in it."""

from gamenight.engine.game import Entry
from gamenight.engine.phrases import Phrase, phrase, plural
from gamenight.games.knuknfutz.bots import thumb
from gamenight.games.knuknfutz.bots.afterstates import Way, afterstates, ways_to_use
from gamenight.games.knuknfutz.bots.codes import HIDDEN, LOSE_TURN, PEEK, STEAL, SWITCH
from gamenight.games.knuknfutz.bots.columns import ODDS, POINTS
from gamenight.games.knuknfutz.bots.counting import count_cards
from gamenight.games.knuknfutz.bots.position import Position
from gamenight.games.knuknfutz.bots.weighing import Option, options
from gamenight.games.knuknfutz.coach.phrases import name, percent
from gamenight.games.knuknfutz.coach.undercut import undercut_chance

LONGEST_REASON = 140


def hint(position: Position) -> tuple[Entry, Phrase]:
    if move := position.column_move():
        if move["type"] == "keep":
            return move, phrase("A negative column takes points off your count, so keep it.")
        return move, phrase("A cleared column counts nothing, and nobody can steal from it.")
    ranked = options(position)
    best = ranked[0]
    fact = _fact(position, best.way) if best.way else _why_the_deck(position, ranked)
    outlook = _going_out(position, ranked) or phrase(
        "Your chance of winning: {chance}.", chance=percent(best.chance)
    )
    both = phrase("{fact} {outlook}", fact=fact, outlook=outlook)
    return best.move, both if len(both.english) <= LONGEST_REASON else outlook


def _why_the_deck(position: Position, ranked: list[Option]) -> Phrase:
    if len(ranked) == 1:
        return phrase("Only the deck can be drawn from.")
    edge = round(100 * (ranked[0].chance - ranked[1].chance))
    card = name(position.layout["discards"][-1])
    if edge > 0:
        return phrase("The deck adds {edge}% to your chances over the {card}.", edge=edge, card=card)
    return phrase("The deck is a little better than the {card}.", card=card)


def _going_out(position: Position, ranked: list[Option]) -> Phrase | None:
    if not position.can_go_out():
        return None
    last, best = position.own.index(HIDDEN), ranked[0]
    ways = [option.way for option in ranked if option.way]
    if position.step == "draw" and position.pile:
        ways += ways_to_use(position, position.pile[-1], False)
    way = next((way for way in ways if way[2] == last and way[0] <= STEAL), None)
    if way is None:
        return _going_out_blind(position, last) if position.step == "draw" else None
    risk = percent(undercut_chance(position, way))
    if way == best.way and position.layout["called"]:
        return phrase("Go out: {risk} chance of being undercut.", risk=risk)
    if way == best.way:
        return phrase("Call, then go out: {risk} chance of being undercut.", risk=risk)
    if position.step == "draw":
        return phrase("Going out with the discard: {risk} chance of being undercut.", risk=risk)
    return phrase("Going out now: {risk} chance of being undercut.", risk=risk)


def _going_out_blind(position: Position, last: int) -> Phrase | None:
    unseen = count_cards(position)
    numbers = unseen.kinds.repeat(unseen.copies * (unseen.kinds < STEAL)).tolist()
    if not numbers:
        return None
    middling = numbers[len(numbers) // 2]
    risk = percent(undercut_chance(position, (middling, True, last, -1, -1)))
    return phrase(
        "Going out if you draw the {card}: {risk} chance of being undercut.", card=name(middling), risk=risk
    )


def _fact(position: Position, way: Way) -> Phrase:
    card, _, slot, _, victim = way
    if card == LOSE_TURN:
        return phrase("Passing and turning the play round beats risking a draw.")
    if card == PEEK:
        return phrase("Look where you know the least.")
    if slot < 0:
        return phrase("There is nothing to steal, so this is a safe pass.")
    unseen, own = count_cards(position), afterstates(position, [way]).own[0].tolist()
    mean = unseen.table[POINTS, HIDDEN] * position.scale
    saved = round(thumb.worth(position.known, mean, 0) - thumb.worth(own, mean, 0))
    points = _points(abs(saved), sure=position.known[slot] != HIDDEN)
    laid = own[slot]
    alike = own[slot % 3 :: 3].count(laid) if 0 < laid < STEAL else 0
    if alike == 3:
        return phrase("It completes a column of {card}s and saves {points}.", card=laid, points=points)
    if alike == 2 and position.out < 0 and card != SWITCH:
        odds = unseen.table[ODDS, laid] - unseen.one_card * (way[1] and laid == card)
        if odds > 1e-9:
            return phrase(
                "It pairs your {card}s: each draw has a {odds}% chance of the third.",
                card=laid,
                odds=max(round(100 * odds), 1),
            )
    if saved > 0:
        return phrase("It saves {points}.", points=points)
    if victim >= 0:
        return phrase("This trade does the most for you against your rivals.")
    if card < STEAL and (wanted := _wanted_by_next(position)) and position.known[slot] not in wanted:
        return phrase("It keeps your {card} from the next player, who has a pair.", card=wanted[0])
    if card < STEAL and position.own[slot] == HIDDEN:
        return (
            phrase("It turns a card, for {points} more.", points=points)
            if saved
            else phrase("It turns a card at no cost.")
        )
    if saved:
        return phrase("It costs {points}, and is the best place for it.", points=points)
    return phrase("It leaves your count as it is.")


def _points(count: int, sure: bool) -> Phrase:
    if sure:
        return plural("{count} point", "{count} points", count=count)
    return plural("about {count} point", "about {count} points", count=count)


def _wanted_by_next(position: Position) -> list[int]:
    following = position.layout["next"]
    theirs = position.faces[following] if following != position.seat else []
    columns = [theirs[top::3] for top in range(3)]
    return [card for card in position.known if 0 < card < STEAL and any(c.count(card) == 2 for c in columns)]
