"""Sentence vectors for the reader: the shipped ones, and those that a process has already worked out."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from gm_assistant.errors import GmError
from gm_assistant.models.embedder import load_embedder
from gm_assistant.progress import Progress
from gm_assistant.settings import shipped
from gm_assistant.understand.fight.training import shipped_vectors

SHIPPED_VECTORS = shipped("knowledge") / "common" / "story" / "vectors.npz"
_MOST_KEPT = 4096

Vectors = dict[str, np.ndarray]


@cache
def _stores(embedder_name: str) -> tuple[Vectors, Vectors]:
    return shipped_vectors(embedder_name, SHIPPED_VECTORS), {}


def senses_of(texts: Iterable[str], progress: Progress) -> Vectors | None:
    """None with no embedder, or while its server fails."""
    if (embedder := load_embedder(progress)) is None:
        return None
    ready, kept = _stores(embedder.name)
    if len(kept) > _MOST_KEPT:
        kept.clear()
    wanted = dict.fromkeys(texts)
    if new := [text for text in wanted if text not in ready and text not in kept]:
        try:
            kept.update(zip(new, embedder.embed(new), strict=True))
        except GmError as error:
            progress.notice("embedder.unavailable", name=embedder.name, cause=error)
            return None
    return {text: ready[text] if text in ready else kept[text] for text in wanted}
