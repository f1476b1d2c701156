"""Trains a system's classifier once, and keeps it as plain arrays in the cache."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from gm_assistant import settings
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.models.embedder import Embedder
from gm_assistant.progress import Progress
from gm_assistant.text.names import words_of
from gm_assistant.understand.fight.classifier import Arrays, Classifier
from gm_assistant.understand.fight.clauses import clauses_of
from gm_assistant.understand.fight.features import Features, features_of
from gm_assistant.understand.fight.phrasings import load_phrasebook, stunt_examples
from gm_assistant.understand.fight.tokens import PROPS, tokenise
from gm_assistant.understand.fight.vocabulary import Vocabulary

_BATCH = 256
SHIPPED_VECTORS = settings.shipped("knowledge") / "common" / "interpret" / "vectors.npz"


def line_features(line: str, vocabulary: Vocabulary) -> Features:
    """The features of a whole line, out of any scene."""
    clauses = clauses_of(tokenise(line, vocabulary))
    return features_of([token for clause in clauses for token in clause.tokens], vocabulary)


class Course:
    """All that is learnt of a system. It depends on no game, so every table of a process shares it."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.book, self.examples = load_phrasebook(ruleset)
        texts = [example.text for example in self.examples]
        self.vocabulary = Vocabulary(ruleset.common / "interpret", self.book.cues, texts)
        known = set(texts)
        stunts = stunt_examples(ruleset, self.book, self._has_prop)
        self.examples += (example for example in stunts if example.text not in known)
        self._classifiers: dict[Embedder | None, Classifier] = {}

    def classifier(self, embedder: Embedder | None, progress: Progress) -> Classifier:
        if embedder not in self._classifiers:
            self._classifiers[embedder] = self._trained(embedder, progress)
        return self._classifiers[embedder]

    def _has_prop(self, line: str) -> bool:
        return any(hit.name in PROPS for hit in self.vocabulary.cues.find(words_of(line)))

    def _trained(self, embedder: Embedder | None, progress: Progress) -> Classifier:
        sources = [*(self._ruleset.common / "interpret").glob("*.yaml"), *Path(__file__).parent.glob("*.py")]
        contents = [
            self.book.model_dump_json(),
            repr(self.examples),
            *(path.read_text("utf-8") for path in sorted(sources)),
        ]
        return Classifier(
            kept(self._ruleset.id, embedder, contents, lambda: self._fitted(embedder, progress))
        )

    def _fitted(self, embedder: Embedder | None, progress: Progress) -> Arrays:
        features = [line_features(example.text, self.vocabulary) for example in self.examples]
        vectors = vectors_of([each.text for each in features], embedder, progress) if embedder else None
        with progress.task("interpret.training"):
            labels = [example.meaning for example in self.examples]
            return Classifier.train(features, labels, len(self.book.meanings), vectors).arrays


@lru_cache(maxsize=16)
def course_of(ruleset: Ruleset) -> Course:
    return Course(ruleset)


def kept(
    name: str,
    embedder: Embedder | None,
    sources: Iterable[str],
    fit: Callable[[], Arrays],
    is_whole: Callable[[Arrays], bool] = bool,
) -> Arrays:
    """The cached arrays, or else those of `fit`, which are kept until a text of `sources` changes."""
    key, path = digest(sources), cache_file(name, embedder.name if embedder else "")
    arrays = read_arrays(path)
    if str(arrays.get("key")) != key:
        arrays = fit()
        if is_whole(arrays):
            write_arrays(path, arrays | {"key": np.array(key)})
    return arrays


def vectors_of(texts: list[str], embedder: Embedder, progress: Progress) -> np.ndarray:
    """Systems share most of their phrasings, so each is embedded once for all of them."""
    path = cache_file("vectors", embedder.name)
    arrays = read_arrays(path)
    known = dict(zip(arrays["texts"].tolist(), arrays["rows"], strict=True)) if arrays else {}
    shipped = shipped_vectors(embedder.name)
    if missing := sorted(set(texts) - known.keys() - shipped.keys(), key=lambda text: (len(text), text)):
        with progress.task("interpret.embedding", len(missing)) as advance:
            for start in range(0, len(missing), _BATCH):
                batch = missing[start : start + _BATCH]
                known.update(zip(batch, embedder.embed(batch), strict=True))
                advance(len(batch))
        write_arrays(path, {"texts": np.array(list(known)), "rows": np.stack(list(known.values()))})
    return np.stack([shipped[text] if text in shipped else known[text] for text in texts])


def shipped_vectors(embedder_name: str, path: Path = SHIPPED_VECTORS) -> dict[str, np.ndarray]:
    """The default embedder's vectors of our own phrasings, which would take a first start a minute."""
    arrays = read_arrays(path)
    if str(arrays.get("embedder")) != embedder_name:
        return {}
    rows = arrays["rows"].astype(np.float32)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return dict(zip(arrays["texts"].tobytes().decode().split("\n"), rows, strict=True))


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def cache_file(*names: str) -> Path:
    return settings.cache() / "interpreter" / f"{digest(names)}.npz"


def read_arrays(path: Path) -> Arrays:
    """Nothing if the file is missing or damaged: it is then made again."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return dict(arrays)
    except Exception:  # Each damaged field of a zip file has an error of its own.
        return {}


def write_arrays(path: Path, arrays: Arrays) -> None:
    """Swapped in whole, so that another process never reads half. A read-only cache only costs time."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            np.savez(draft, allow_pickle=False, **arrays)
            draft.replace(path)
