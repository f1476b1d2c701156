"""Chroma's indexes. Each is written once, under a name that says what it holds, and never changed.

That is what makes them safe to share between processes, which Chroma by itself is not: a new edition of a
book, or another embedder, is a new index, and it takes its name only when it is whole.
"""

import shutil
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from filelock import FileLock

from gm_assistant.errors import GmError
from gm_assistant.models.embedder import Embedder
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.catalogue import digest
from gm_assistant.rulebooks.chroma import BATCH, embedded_client, read_all, server_client

_COLLECTION = "passages"
# With every vector written out at once, reading leaves the files of the graph as they are.
_CONFIGURATION = {"hnsw": {"space": "cosine", "ef_search": 300, "sync_threshold": 1}}
_CHECKSUMS = "checksums"


def _fill(client: Any, name: str, vectors: dict[str, np.ndarray], embedder: str) -> Any:
    collection = client.create_collection(
        name, configuration=_CONFIGURATION, metadata={"embedder": embedder}, embedding_function=None
    )
    ids = list(vectors)
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        collection.add(ids=batch, embeddings=np.stack([vectors[key] for key in batch]))
    return collection


def _checksums(index: Path) -> str:
    """Of the graph's files, which Chroma trusts: damaged, they give wrong neighbours or crash the process."""
    return " ".join(f"{path.name}:{crc32(path.read_bytes()):x}" for path in sorted(index.glob("*/*")))


class VectorStore(ABC):
    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def write(self, name: str, vectors: dict[str, np.ndarray], embedder: str) -> None: ...

    @abstractmethod
    def drop(self, name: str) -> None: ...

    @abstractmethod
    @contextmanager
    def collection(self, name: str) -> Iterator[Any]: ...

    def check(self) -> None:  # noqa: B027
        """Raises if nothing could be written, so that no time is spent on embedding."""

    def prune(self, shelf: str, keep: Sequence[str] | None = None) -> None:
        """Drops a shelf's indexes, except those of the texts `keep`."""
        for name in self.names():
            if name.startswith(f"gm-{digest([shelf], 12)}-") and not (keep and name.endswith(digest(keep))):
                self.drop(name)


class EmbeddedStore(VectorStore):
    """One folder an index."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[str, tuple[Any, Any]] = {}

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("gm-*"))

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / "lock")

    def check(self) -> None:
        with self._explained(), self._lock():
            pass

    def write(self, name: str, vectors: dict[str, np.ndarray], embedder: str) -> None:
        with self._explained(), self._lock():
            if (self.folder / name).exists():
                return
            with self._draft() as draft:
                with embedded_client(draft) as client:
                    _fill(client, _COLLECTION, vectors, embedder)
                (draft / _CHECKSUMS).write_text(_checksums(draft), encoding="ascii")
                draft.rename(self.folder / name)

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """Drafts are made under the lock, so any other that is found was left by a process that died."""

        def clear() -> None:
            for draft in self.folder.glob("draft-*"):
                shutil.rmtree(draft, ignore_errors=True)

        try:
            yield self.folder / f"draft-{uuid.uuid4().hex}"
            clear()
        except BaseException:
            # Ctrl-C may even have come while it was being cleared.
            clear()
            raise

    def release(self, name: str) -> None:
        if name in self._open:
            self._open.pop(name)[0].close()

    def drop(self, name: str) -> None:
        self.release(name)
        # Windows refuses while another process reads it; the next import tries again.
        with self._explained(), self._lock(), self._draft() as draft, suppress(OSError):
            (self.folder / name).rename(draft)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (GmError, KeyboardInterrupt, SystemExit, GeneratorExit):
            raise
        except BaseException as error:  # A damaged file makes Chroma's core panic, which is no Exception.
            cause = getattr(error, "strerror", None) or str(error)[:200] or type(error).__name__
            raise GmError("books.index_unusable", folder=self.folder, cause=cause) from error

    @contextmanager
    def collection(self, name: str) -> Iterator[Any]:
        # Even a first read writes to Chroma's files, so readers take turns too.
        with self._explained(), self._lock():
            if name not in self._open:
                if (self.folder / name / _CHECKSUMS).read_text(encoding="ascii") != _checksums(
                    self.folder / name
                ):
                    raise ValueError("checksum mismatch")
                for superseded in [old for old in self._open if not (self.folder / old).exists()]:
                    self.release(superseded)
                client = embedded_client(self.folder / name)
                try:
                    self._open[name] = client, client.get_collection(_COLLECTION, embedding_function=None)
                except Exception:
                    client.close()
                    raise
            yield self._open[name][1]


class ServerStore(VectorStore):
    """One collection an index."""

    def __init__(self, url: str) -> None:
        self.url = url

    def names(self) -> list[str]:
        with server_client(self.url) as client:
            return [collection.name for collection in client.list_collections()]

    def write(self, name: str, vectors: dict[str, np.ndarray], embedder: str) -> None:
        with server_client(self.url) as client:
            draft = f"{name}-draft-{uuid.uuid4().hex}"
            collection = _fill(client, draft, vectors, embedder)
            if name in self.names():
                client.delete_collection(draft)
            else:
                collection.modify(name=name)

    def drop(self, name: str) -> None:
        with server_client(self.url) as client:
            client.delete_collection(name)

    @contextmanager
    def collection(self, name: str) -> Iterator[Any]:
        with server_client(self.url) as client:
            yield client.get_collection(name, embedding_function=None)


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

    def similarities(self, vectors: np.ndarray, count: int) -> np.ndarray:
        """For each vector, its cosine with each text. Those beyond the `count` nearest get the last one's."""
        with self._store.collection(self._name) as collection:
            count = min(count, len(self._places))
            found = collection.query(query_embeddings=vectors, n_results=count, include=["distances"])
        cosines = np.empty((len(vectors), len(self._texts)))
        for row, keys, distances in zip(cosines, found["ids"], found["distances"], strict=True):
            row[:] = 1 - max(distances)
            for key, distance in zip(keys, distances, strict=True):
                row[self._places[key]] = 1 - distance
        return cosines
