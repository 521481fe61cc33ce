"""Which words and cue lists are near a topic in meaning, by a sentence embedding model."""

import contextlib
import hashlib
import os
import zipfile
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from tokenizers import Tokenizer

from gamenight.games.krazywordz.bots.cue_lists import all_words, cue_key, cue_lists, lists_by_word
from gamenight.games.krazywordz.bots.model_loader import MODEL_LANGUAGE

# Without this, importing onnxruntime sends a device id to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime  # type: ignore[import-untyped]

Vectors = NDArray[np.float32]

_BATCH = 64
_DIMENSIONS = 384
_NEAREST_LISTS = 8
# Nearer than this are only other forms of the same word, which the referee would refuse.
_NEAR_ENOUGH = 0.45
_SHARPNESS = 12


class Meanings:
    def __init__(self, tokenizer: Path, weights: Path, report: Callable[[float], None]) -> None:
        """The first time, this embeds the vocabulary and reports the share done. Later it reads a cache."""
        settings = Tokenizer.from_file(str(tokenizer))
        settings.padding = None
        self._tokenizer = settings.compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(weights), options, ["CPUExecutionProvider"])

        self._words = all_words()
        vectors = self._remembered(
            [*self._words, *(subject for subject, _ in cue_lists(MODEL_LANGUAGE))], weights, report
        )
        # All single words lean the same way, and what is left without that is their meaning.
        self._centre = vectors[: len(self._words)].mean(axis=0)
        self._word_vectors, self._list_vectors = np.split(_unit(vectors - self._centre), [len(self._words)])
        self._readiness = np.array([_readiness(word) for word in self._words], np.float32)
        # Worked out now, in the background, rather than during a bot's first moves.
        for word in self._words:
            cue_key(word, MODEL_LANGUAGE)
        self._vector = lru_cache(maxsize=1024)(lambda text: _unit(self._embed([text]) - self._centre)[0])

    def near_words(self, text: str, count: int) -> dict[str, float]:
        """The words that the text brings to mind, with shares that add up to 1."""
        nearness = np.minimum(_cosines(self._word_vectors, self._vector(text)), _NEAR_ENOUGH)
        shares = _shares(np.exp(_SHARPNESS * nearness) * self._readiness, count)
        return {self._words[place]: share for place, share in shares.items()}

    def near_lists(self, text: str) -> dict[int, float]:
        """The same for places in cue_lists()."""
        return _shares(np.exp(_SHARPNESS * _cosines(self._list_vectors, self._vector(text))), _NEAREST_LISTS)

    def likeness(self, one: str, other: str) -> float:
        """From -1 to 1, and about 0 for texts that have nothing in common."""
        return float(self._vector(one) @ self._vector(other))

    def _embed(self, texts: Sequence[str], report: Callable[[float], None] = lambda share: None) -> Vectors:
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        vectors = np.zeros((len(texts), _DIMENSIONS), np.float32)
        done = 0
        # Texts of one length need no padding.
        for length in sorted(set(map(len, tokens))):
            places = [place for place, ids in enumerate(tokens) if len(ids) == length]
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                ids = np.array([tokens[place] for place in batch], np.int64)
                inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
                vectors[batch] = self._session.run(None, inputs)[0].mean(axis=1)
                done += ids.size
                report(done / sum(map(len, tokens)))
        return _unit(vectors)

    def _remembered(self, texts: list[str], weights: Path, report: Callable[[float], None]) -> Vectors:
        path = user_cache_path("gamenight", appauthor=False) / "meanings.npz"
        # The hub's cache names a file by its content, or its folder by the revision.
        key = hashlib.sha256("\n".join([str(weights.resolve()), *texts]).encode()).hexdigest()
        damaged = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
        with contextlib.suppress(*damaged), path.open("rb") as file, np.load(file) as stored:
            if stored["key"] == key:
                return np.array(stored["vectors"], np.float32)
        vectors = self._embed(texts, report).astype(np.float16)
        draft = path.with_suffix(f".{os.getpid()}.npz")
        # Without a cache, the next start is only slower.
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                np.savez(draft, key=key, vectors=vectors)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        return vectors.astype(np.float32)


def _readiness(word: str) -> float:
    """Short words, and those that many lists share, come to mind first."""
    lists = min(len(lists_by_word(MODEL_LANGUAGE).get(word, ())), 4)
    return float((1 + lists) ** 0.7 * (1.0 if len(word) < 7 else 0.6))


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)


def _cosines(vectors: Vectors, vector: Vectors) -> Vectors:
    # Unlike the @ operator, this keeps to one thread.
    return np.asarray(np.einsum("ij,j->i", vectors, vector), np.float32)


def _shares(odds: Vectors, count: int) -> dict[int, float]:
    best = np.argsort(-odds, kind="stable")[:count]
    return dict(zip(best.tolist(), (odds[best] / odds[best].sum()).tolist(), strict=True))
