from typing import Literal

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
    "not_saved",
    "table_damaged",
]


class Refusal(Exception):
    """A request that is turned down. The code is for programs and the message for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
