"""The vectors of a shelf's texts: embedded once, kept in a store, and compared with a question's."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from gm_assistant.errors import GmError
from gm_assistant.models.embedder import Embedder
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.chroma import read_all
from gm_assistant.rulebooks.passages import digest
from gm_assistant.rulebooks.vector_stores import VectorStore

_EMBED_STEP = 128


class VectorIndex:
    def __init__(self, store: VectorStore, shelf: str, texts: Sequence[str], embedder: Embedder) -> None:
        self._store, self._embedder, self._texts = store, embedder, texts
        self._family = f"gm-{digest([shelf], 12)}-{digest([embedder.name], 12)}-"
        self._name = self._family + digest(texts)
        self._places: dict[str, list[int]] = {}
        for place, text in enumerate(texts):
            self._places.setdefault(digest([text]), []).append(place)

    def build(self, progress: Progress, label: str) -> bool:
        """Makes the index unless it exists, and says whether it did. Known texts are not embedded again."""
        names = self._store.names()
        if self._name in names:
            return False
        self._store.check()
        vectors: dict[str, np.ndarray] = {}
        for earlier in names:
            if earlier.startswith(self._family):
                with suppress(GmError), self._store.collection(earlier) as collection:
                    vectors |= read_all(collection, "embeddings")
        missing = [key for key in self._places if key not in vectors]
        with progress.task("books.indexing", len(missing), book=label) as advance:
            for start in range(0, len(missing), _EMBED_STEP):
                keys = missing[start : start + _EMBED_STEP]
                rows = self._embedder.embed([self._texts[self._places[key][0]] for key in keys])
                vectors.update(zip(keys, rows, strict=True))
                advance(len(keys))
            self._store.write(self._name, {key: vectors[key] for key in self._places}, self._embedder.name)
        return True

    def rebuild(self, progress: Progress, label: str) -> None:
        if self._name in self._store.names():
            self._store.drop(self._name)
        self.build(progress, label)

    def similarities(self, vector: np.ndarray, count: int) -> np.ndarray:
        """For each text, its cosine with `vector`. Those beyond the `count` nearest get the last one's."""
        with self._store.collection(self._name) as collection:
            count = min(count, len(self._places))
            found = collection.query(query_embeddings=[vector], n_results=count, include=["distances"])
            cosines = np.full(len(self._texts), 1 - max(found["distances"][0]))
            for key, distance in zip(found["ids"][0], found["distances"][0], strict=True):
                cosines[self._places[key]] = 1 - distance
        return cosines
