"""How like the examples of each meaning a stunt is: by its words, and by its sense if there is an embedder.

The cues are left out. They were written with the examples in view, so a model fitted on both trusts them
too much on new lines.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from gm_assistant.errors import GmError
from gm_assistant.models.embedder import Embedder, load_embedder
from gm_assistant.progress import Progress
from gm_assistant.understand.fight import training
from gm_assistant.understand.fight.classifier import Arrays, Classifier
from gm_assistant.understand.fight.features import Features, features_of
from gm_assistant.understand.fight.tokens import Token
from gm_assistant.understand.stunts.lore import FOLDER, lore, stunt_file
from gm_assistant.understand.stunts.meanings import MEANINGS
from gm_assistant.understand.stunts.wording import StuntLine

# What a perfect likeness weighs, against the figures of evidence.yaml.
_BY_WORDS, _BY_SENSE, _BY_AIM = 9.0, 6.0, 2.0
_RIDGE = 0.5
# The examples serve every system, so a process loads them once.
_learnt: dict[Embedder | None, Classifier] = {}


class Likeness:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._embedder = load_embedder(progress)
        try:
            self._classifier = _classifier(self._embedder, progress)
        except GmError as error:
            self._go_without(error)
            self._classifier = _classifier(None, progress)

    def weights(self, wording: StuntLine) -> dict[str, float]:
        parts = [_features(tokens) for tokens in (wording.typed, wording.aim) if tokens]
        by_words = self._classifier.scores(parts[0], None) if parts else np.zeros(len(MEANINGS))
        by_sense = self._by_sense([part.text for part in parts]) or [by_words]
        total = _BY_WORDS * by_words + _BY_SENSE * by_sense[0] + _BY_AIM * by_sense[-1]
        return dict(zip(MEANINGS, total.tolist(), strict=True))

    def _by_sense(self, texts: list[str]) -> list[np.ndarray]:
        arrays = self._classifier.arrays
        try:
            vectors = self._embedder.embed(texts) if self._embedder else ()
        except GmError as error:
            self._go_without(error)
            return []
        cosines = (np.einsum("ij,j", arrays["senses"], _centred(each, arrays)) for each in vectors)
        return [np.einsum("i,ij", _kernel(each), arrays["by_sense"]) for each in cosines]

    def _go_without(self, error: GmError) -> None:
        assert self._embedder
        self._progress.notice("embedder.unavailable", name=self._embedder.name, cause=error)
        self._embedder = None


def examples() -> list[tuple[str, str]]:
    """Each line with its meaning."""
    return [(line, meaning) for meaning, text in stunt_file("examples").items() for line in text.splitlines()]


def _features(tokens: Sequence[Token]) -> Features:
    return replace(features_of(tokens, lore().vocabulary), cues=frozenset())


def _centred(vectors: np.ndarray, arrays: Arrays) -> np.ndarray:
    centred = vectors - arrays["mean_sense"]
    return np.asarray(centred / np.maximum(np.linalg.norm(centred, axis=-1, keepdims=True), 1e-9))


def _kernel(cosines: np.ndarray) -> np.ndarray:
    return np.asarray(0.5 * cosines + np.exp(2 * (cosines - 1)))


def _classifier(embedder: Embedder | None, progress: Progress) -> Classifier:
    if embedder not in _learnt:
        code = (*Path(__file__).parent.glob("*.py"), *Path(training.__file__).parent.glob("*.py"))
        sources = (*code, *FOLDER.glob("*.yaml"), *(FOLDER.parent / "interpret").glob("*.yaml"))
        texts = (path.read_text("utf-8") for path in sorted(sources))
        arrays = training.kept("stunts", embedder, texts, lambda: _trained(embedder, progress))
        _learnt[embedder] = Classifier(arrays)
    return _learnt[embedder]


def example_features() -> list[Features]:
    return [_features(StuntLine(line, None).typed) for line, _ in examples()]


def _trained(embedder: Embedder | None, progress: Progress) -> Arrays:
    with progress.task("stunts.training"):
        features = example_features()
        labels = [MEANINGS.index(meaning) for _, meaning in examples()]
        arrays = Classifier.train(features, labels, len(MEANINGS), None).arrays
    if embedder:
        vectors = training.vectors_of([each.text for each in features], embedder, progress)
        arrays["mean_sense"] = vectors.mean(axis=0)
        arrays["senses"] = senses = _centred(vectors, arrays)
        kernel = _kernel(senses @ senses.T) + _RIDGE * np.eye(len(labels), dtype=np.float32)
        arrays["by_sense"] = np.linalg.solve(kernel, np.eye(len(MEANINGS), dtype=np.float32)[labels])
    return arrays
