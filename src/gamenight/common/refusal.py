"""Turning a request down."""

import logging
from typing import Literal

from gamenight.engine.phrases import Phrase, phrase
from gamenight.store.errors import Damaged

logger = logging.getLogger(__name__)

Code = Literal[
    "bad_request",
    "bad_name",
    "bad_options",
    "bad_token",
    "no_table",
    "not_found",
    "too_large",
    "name_taken",
    "table_full",
    "table_locked",
    "filtered",
    "kept_out",
    "paused",
    "in_progress",
    "not_started",
    "not_finished",
    "cannot_start",
    "not_seated",
    "not_host",
    "not_your_turn",
    "wrong_seat",
    "stale_prompt",
    "illegal_move",
    "referee",
    "no_hint",
    "bad_list",
    "bad_record",
    "bad_sheet",
    "stale_sheet",
    "unprintable",
    "not_saved",
    "table_damaged",
    "forbidden",
    "password_needed",
    "too_fast",
    "busy",
    "failed",
]


class Refusal(Exception):
    """A request that is turned down. The code is for programs and the reason for people."""

    def __init__(self, code: Code, reason: Phrase) -> None:
        # With both as its arguments, it can come back from a worker process.
        super().__init__(code, reason)
        self.code: Code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.english


def no_table() -> Refusal:
    return Refusal("no_table", phrase("There is no table with that code. Check it and try again."))


def not_saved(error: Exception) -> Refusal:
    if isinstance(error, Damaged):
        return damaged(error.code, error)
    logger.error("The database failed: %s", error)
    return Refusal(
        "not_saved", phrase("That was not saved, because the server cannot use its database. Try again.")
    )


def damaged(code: str, error: Exception) -> Refusal:
    logger.error("A table cannot be read: %.200r", error, extra={"table": code})
    return Refusal("table_damaged", phrase("This table's saved game is damaged and cannot be opened."))
