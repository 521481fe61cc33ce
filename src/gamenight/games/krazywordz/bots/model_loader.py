"""Which word model the bots use for players' own topics, and whether this process has loaded it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gamenight.engine.model import Model, Report

if TYPE_CHECKING:
    from gamenight.games.krazywordz.bots.word_model import Meanings

MODEL_LANGUAGE = "en"

_loaded: "Meanings | None" = None


def model() -> "Meanings | None":
    return _loaded


def model_suits(options: Mapping[str, Any]) -> bool:
    return bool(options.get("language", "en") == MODEL_LANGUAGE)


def _load(files: Sequence[Path], report: Report) -> None:
    # Its libraries are an extra, and slow to import.
    from gamenight.games.krazywordz.bots.word_model import Meanings

    global _loaded
    tokenizer, weights = files
    _loaded = _loaded or Meanings(tokenizer, weights, report)


WORD_MODEL = Model(
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=("tokenizer.json", "onnx/model_quantized.onnx"),
    libraries=("onnxruntime", "tokenizers"),
    load=_load,
    while_fetching="Fetching the bots’ word model. Until it is here, they are weaker on your own topics.",
    when_missing="The bots will be weaker on your own topics: this server does not have their word model.",
)
