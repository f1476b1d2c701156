"""The text classifier: labelled example lines in, a score or a chance for each label out.

>>> answers = TrainingSet([("oui", "yes"), ("bien sûr", "yes"), ("non merci", "no")])
>>> TextClassifier(answers).chances("mais oui")["yes"] > 0.9
True
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from gm_assistant.learning.features import TextFeatures, text_features
from gm_assistant.learning.kernel_ridge import KernelRidge
from gm_assistant.learning.ranker import softmax
from gm_assistant.learning.storage import cache_folder, digest, keep_newest, read_arrays, write_arrays
from gm_assistant.learning.vectors import SentenceVectors
from gm_assistant.models.embedder import Embedder
from gm_assistant.progress import SILENT, Progress

Label = TypeVar("Label", bound=Hashable)

# Turns scores into chances: a lead of 0.1 makes a label e times likelier.
SHARPNESS = 10.0
# Two installs may share a cache, and an author may take an edit back.
_VERSIONS_KEPT = 6
_ALWAYS_SOURCES = (Path(__file__).parent, Path(__file__).parents[1] / "text")


def labelled_lines(blocks: Mapping[Label, str]) -> list[tuple[str, Label]]:
    """The examples of a file that gives each label a block of lines."""
    return [(line, label) for label, block in blocks.items() for line in block.splitlines()]


@dataclass(frozen=True)
class DiskCache:
    """For a set that takes long to learn. It is learnt again when its examples or a source change."""

    name: str
    # The message that is shown meanwhile.
    task: str
    # What the features depend on: texts, and folders of code and word lists.
    sources: Sequence[str | Path]

    def contents(self) -> Iterable[str]:
        for source in (*self.sources, *_ALWAYS_SOURCES):
            if isinstance(source, str):
                yield source
            else:
                files = sorted((*source.glob("*.py"), *source.glob("*.yaml")))
                yield from (path.read_text("utf-8") for path in files)


@dataclass(eq=False)
class TrainingSet(Generic[Label]):
    """Lines with their labels. It holds what is learnt from them, so a process should make it once."""

    examples: Sequence[tuple[str, Label]]
    features: Callable[[str], TextFeatures] = text_features
    # Whether sentence vectors count too, when there is an embedder.
    embedded: bool = False
    cache: DiskCache | None = None
    models: dict[Embedder | None, KernelRidge] = field(default_factory=dict, init=False)

    @cached_property
    def labels(self) -> list[Label]:
        return list(dict.fromkeys(label for _, label in self.examples))

    def example_features(self) -> list[TextFeatures]:
        return [self.features(line) for line, _ in self.examples]


class TextClassifier(Generic[Label]):
    """Trains on first use. Where a line is given with no `vector`, it is embedded if the set asks for it."""

    def __init__(self, training: TrainingSet[Label], progress: Progress = SILENT) -> None:
        self._training, self._progress = training, progress
        self._vectors = SentenceVectors(progress) if training.embedded else None

    def prepare(self) -> None:
        """Train or load now, and not at the first line."""
        self._model()

    def vectors(self, texts: Iterable[str]) -> dict[str, np.ndarray]:
        """Empty where the classifier goes by words alone."""
        return self._vectors.of(texts) if self._vectors else {}

    def scores(self, line: str | TextFeatures, vector: np.ndarray | None = None) -> dict[Label, float]:
        """For each label, about 1 where it is meant and 0 where it is not. All are low for a strange line."""
        model, features, vector = self._read(line, vector)
        return dict(zip(self._training.labels, model.scores(features, vector).tolist(), strict=True))

    def chances(self, line: str | TextFeatures) -> dict[Label, float]:
        """They add up to 1, and the likeliest comes first."""
        scores = self.scores(line)
        chances = zip(scores, softmax([SHARPNESS * score for score in scores.values()]), strict=True)
        return dict(sorted(chances, key=lambda pair: -pair[1]))

    def nearest(self, line: str | TextFeatures) -> list[tuple[str, Label]]:
        """The examples, from the most like the line to the least."""
        model, features, vector = self._read(line, None)
        return [self._training.examples[at] for at in np.argsort(-model.similarities(features, vector))]

    def labels_with(self, cue: str) -> list[Label]:
        """The label of each example that holds the cue."""
        return [self._training.examples[at][1] for at in self._model().examples_with(cue)]

    @property
    def _embedder(self) -> Embedder | None:
        return self._vectors.embedder if self._vectors else None

    def _read(
        self, line: str | TextFeatures, vector: np.ndarray | None
    ) -> tuple[KernelRidge, TextFeatures, np.ndarray | None]:
        features = self._training.features(line) if isinstance(line, str) else line
        if vector is None:
            vector = self.vectors([features.text]).get(features.text)
        model = self._model()
        return model, features, vector if self._embedder else None

    def _model(self) -> KernelRidge:
        models = self._training.models
        # Training may find that the embedder fails, and starts again without it.
        while (embedder := self._embedder) not in models:
            if model := self._loaded(cache) if (cache := self._training.cache) else self._trained():
                models[embedder] = model
        return models[embedder]

    def _loaded(self, cache: DiskCache) -> KernelRidge | None:
        folder = cache_folder(cache.name, self._embedder.name if self._embedder else "")
        path = folder / f"{digest([repr(self._training.examples), *cache.contents()])}.npz"
        if arrays := read_arrays(path):
            return KernelRidge(arrays)
        if model := self._trained():
            write_arrays(path, model.arrays)
            keep_newest(folder, _VERSIONS_KEPT)
        return model

    def _trained(self) -> KernelRidge | None:
        features, vectors = self._training.example_features(), None
        if self._vectors and self._embedder:
            vectors = self._vectors.of_examples([one.text for one in features])
            if vectors is None:
                return None
        numbers = {label: at for at, label in enumerate(self._training.labels)}
        cache = self._training.cache
        with self._progress.task(cache.task) if cache else nullcontext():
            return KernelRidge.train(
                features, [numbers[label] for _, label in self._training.examples], vectors
            )
