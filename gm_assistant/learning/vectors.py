"""Sentence vectors: the shipped ones, those already worked out, and the embedder for the rest."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from gm_assistant.errors import GmError
from gm_assistant.learning.storage import FITTED, Arrays, cache_folder, read_arrays, write_arrays
from gm_assistant.models.embedder import Embedder, load_embedder
from gm_assistant.progress import SILENT, Progress

SHIPPED_VECTORS = FITTED / "vectors.npz"
_BATCH = 256
_MOST_RECENT = 4096

Vectors = dict[str, np.ndarray]


def unit(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9))


def _in_8_bits(rows: np.ndarray) -> np.ndarray:
    return np.asarray(np.round(127 * rows / np.abs(rows).max(axis=-1, keepdims=True).clip(1e-9)), np.int8)


def packed(embedder_name: str, vectors: Vectors) -> Arrays:
    return {
        "embedder": np.array(embedder_name),
        "texts": np.frombuffer(json.dumps(list(vectors)).encode(), dtype=np.uint8),
        "rows": _in_8_bits(np.array(list(vectors.values()), "f4")),
    }


def _stored(embedder_name: str, path: Path) -> Vectors:
    arrays = read_arrays(path)
    if str(arrays.get("embedder")) != embedder_name:
        return {}
    return dict(zip(json.loads(arrays["texts"].tobytes()), arrays["rows"], strict=True))


@cache
def shipped_vectors(embedder_name: str) -> Vectors:
    """The default embedder's vectors of our own lines, which would take a first start a minute."""
    return _stored(embedder_name, SHIPPED_VECTORS)


@cache
def _recent(embedder: Embedder) -> Vectors:
    return {}


class SentenceVectors:
    """Gives nothing with no embedder. If the embedder fails, it says so once and goes on without."""

    def __init__(self, progress: Progress = SILENT) -> None:
        self._progress = progress
        self.embedder = load_embedder(progress)

    def of(self, texts: Iterable[str]) -> Vectors:
        """A vector of length 1 for each text."""
        if not self.embedder:
            return {}
        shipped, wanted = shipped_vectors(self.embedder.name), dict.fromkeys(texts)
        if len(_recent(self.embedder)) > _MOST_RECENT:
            _recent.cache_clear()
        recent = _recent(self.embedder)
        if new := [text for text in wanted if text not in shipped and text not in recent]:
            recent.update(self._embedded(new))
        if not self.embedder:
            return {}
        return {
            text: unit(shipped[text].astype("f4")) if text in shipped else recent[text] for text in wanted
        }

    def of_examples(self, texts: Sequence[str]) -> np.ndarray | None:
        """A row for each of many texts. They are kept on disk: systems share most of their phrasings."""
        if not self.embedder:
            return None
        name, path = self.embedder.name, cache_folder(self.embedder.name) / "examples.npz"
        shipped, kept = shipped_vectors(name), _stored(name, path)
        if new := sorted(set(texts) - kept.keys() - shipped.keys(), key=lambda text: (len(text), text)):
            with self._progress.task("interpret.embedding", len(new)) as advance:
                for batch in (new[start : start + _BATCH] for start in range(0, len(new), _BATCH)):
                    if not (found := self._embedded(batch)):
                        return None
                    kept |= {text: _in_8_bits(row) for text, row in found.items()}
                    advance(len(batch))
            write_arrays(path, packed(name, kept))
        return unit(np.array([shipped[text] if text in shipped else kept[text] for text in texts], "f4"))

    def _embedded(self, texts: Sequence[str]) -> Vectors:
        assert self.embedder
        try:
            return dict(zip(texts, self.embedder.embed(texts), strict=True))
        except GmError as error:
            self._progress.notice("embedder.unavailable", name=self.embedder.name, cause=error)
            self.embedder = None
            return {}
