"""Writes the server's limits and defaults that the web app needs, as its `limits.ts` files.

They are committed, because the wheel's build cannot import gamenight. A test fails when they are stale.
"""

import json
from pathlib import Path
from typing import Any

import msgspec

from gamenight.games import GAMES
from gamenight.games.knuknfutz.rules.cards import DECKS, GRID_SIZE, MOST_CARDS, SPARE_CARDS
from gamenight.games.knuknfutz.rules.scoring import MISSED_CALL
from gamenight.games.krazywordz.blanking import BLANK
from gamenight.pads.storage import INITIAL
from gamenight.server.api.openapi import describe
from gamenight.server.config import REQUEST_BYTES
from gamenight.tables.limits import CHAT_LENGTH, CHAT_LINES, LIST_NAME_LENGTH, TABLES_ASKED_ABOUT
from gamenight.tables.registry import WATCH_INITIAL

SOURCE = Path(__file__).resolve().parents[1] / "web/src"
HEADER = "// Written by tools/web_limits.py from the server's own values. Change those, and run it.\n"


def constants(**values: object) -> str:
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())


def defaults(name: str) -> str:
    game = GAMES[name]
    options = json.dumps(msgspec.to_builtins(game.options_shape()))
    house = json.dumps(msgspec.to_builtins(game.hosting.house_shape()))
    return (
        f'import type {{ HouseRules, Options }} from "../../generated/{name}";\n\n'
        f"export const DEFAULT_OPTIONS = {options} satisfies Options;\n"
        f"export const DEFAULT_HOUSE: Required<HouseRules> = {house};\n"
    )


def files() -> dict[Path, str]:
    schemas = describe()["components"]["schemas"]

    def field(shape: str, name: str) -> Any:
        return schemas[shape]["properties"][name]

    card = field("knuknfutz.Deal", "discard")["anyOf"][0]
    count = field("knuknfutz.PadEntry", "hands")["items"]["anyOf"][0]
    shared = constants(
        REQUEST_BYTES=REQUEST_BYTES,
        LIST_NAME_LENGTH=LIST_NAME_LENGTH,
        PAD_INITIAL=INITIAL,
        WATCH_INITIAL=WATCH_INITIAL,
        CHAT_LENGTH=CHAT_LENGTH,
        CHAT_LINES=CHAT_LINES,
        TABLES_ASKED_ABOUT=TABLES_ASKED_ABOUT,
    )
    games = {
        "krazywordz": constants(
            MOST_ROUNDS=field("krazywordz.Options", "rounds")["maximum"],
            SAY_LENGTH=field("krazywordz.Word", "say")["maxLength"],
            QUESTION_LENGTH=field("krazywordz.PadQuestion", "word")["maxLength"],
            BLANK=BLANK,
        ),
        "knuknfutz": constants(
            MOST_ROUNDS=field("knuknfutz.Options", "rounds")["maximum"],
            MOST_PAD_ROUNDS=field("knuknfutz.PadOptions", "rounds")["maximum"],
            MOST_CARDS=MOST_CARDS,
            GRID_SIZE=GRID_SIZE,
            SPARE_CARDS=SPARE_CARDS,
            DECK_COUNTS=DECKS,
            LOWEST_CARD=card["minimum"],
            HIGHEST_CARD=card["maximum"],
            HIGHEST_COUNT=count["maximum"],
            MISSED_CALL=MISSED_CALL,
        ),
    }
    return {SOURCE / "limits.ts": HEADER + shared} | {
        SOURCE / f"games/{name}/limits.ts": HEADER + defaults(name) + text for name, text in games.items()
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8", newline="\n")
