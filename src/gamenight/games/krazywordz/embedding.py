"""The model of meanings, which is fetched in the background for players' own topics."""

from typing import Literal, NamedTuple


class ModelStatus(NamedTuple):
    state: Literal["absent", "loading", "ready", "unavailable"]
    progress: float


def status() -> ModelStatus:
    return ModelStatus("unavailable", 0.0)


def fetch_in_background() -> None:
    pass
