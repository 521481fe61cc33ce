"""A room's standings as a CSV file: a row for each person, with their table and score in each game."""

from gamenight.engine.spreadsheets import csv_file, may_be_converted
from gamenight.games import find_game
from gamenight.paper.translating import Translator
from gamenight.tables.state.room import Room


def standings_csv(room: Room, say: Translator) -> bytes:
    games = [game for game in room.games if game.outcomes]
    heading: list[str | int] = [say("Name"), say("Place"), say("Wins"), say("Points"), say("Games")]
    for number, game in enumerate(games, 1):
        heading.append(say("Game {number}: table", number=number))
        heading.append(say("Game {number}: {title}", number=number, title=find_game(game.name).title))
    by_game = [{o.name.casefold(): o for each in game.outcomes.values() for o in each} for game in games]
    rows = [heading]
    for person in room.standings():
        name = f"'{person.name}" if may_be_converted(person.name) else person.name
        rows.append([name, person.place, person.wins, person.points, person.played])
        for outcomes in by_game:
            outcome = outcomes.get(person.name.casefold())
            rows[-1] += [outcome.table, outcome.score] if outcome else ["", ""]
    return csv_file(rows)
