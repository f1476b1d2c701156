"""Kernel ridge regression from a line's features to a score for each label.

It is solved in closed form, with numpy alone, so training gives the same arrays every time.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

import numpy as np

from gm_assistant.learning.features import TextFeatures
from gm_assistant.learning.storage import Arrays
from gm_assistant.learning.vectors import unit

_BLOCKS = ("words", "letters", "cues")
_RIDGE = 0.4
_BAND = 256


def _blocks(features: TextFeatures) -> tuple[frozenset[str], ...]:
    return features.words, features.letters, features.cues


class _InvertedIndex:
    """Cosine similarity between a set of features and each example's."""

    def __init__(self, arrays: Arrays, block: str) -> None:
        self._block, self._size = block, len(arrays["labels"])
        names, starts = arrays[f"{block}_names"].tolist(), arrays[f"{block}_starts"].tolist()
        self._spans: dict[str, tuple[int, int]] = dict(zip(names, pairwise(starts), strict=True))
        self._rows, self._weights = arrays[f"{block}_rows"], arrays[f"{block}_weights"]

    @staticmethod
    def build(block: str, examples: Sequence[Collection[str]]) -> Arrays:
        holders = defaultdict(list)
        for row, features in enumerate(examples):
            for feature in features:
                holders[feature].append(row)
        names = sorted(holders)
        counts = np.array([len(holders[name]) for name in names], dtype=int)
        rows = np.array([row for name in names for row in holders[name]], dtype=np.int32)
        weights = np.repeat(_rarity(block, counts, len(examples)), counts)
        lengths = np.sqrt(np.bincount(rows, weights**2, len(examples)))
        return {
            f"{block}_names": np.array(names, dtype=str),
            f"{block}_starts": np.cumsum([0, *counts]),
            f"{block}_rows": rows,
            f"{block}_weights": (weights / lengths[rows]).astype(np.float32),
        }

    def holders(self, feature: str) -> np.ndarray:
        return self._rows[slice(*self._spans.get(feature, (0, 0)))]

    def similarities(self, features: Collection[str]) -> np.ndarray:
        spans = [self._spans.get(feature, (0, 0)) for feature in sorted(features)]
        if not spans:
            return np.zeros(self._size, dtype=np.float32)
        counts = np.array([end - start for start, end in spans])
        own = _rarity(self._block, counts, self._size)
        rows = np.concatenate([self._rows[start:end] for start, end in spans])
        theirs = np.concatenate([self._weights[start:end] for start, end in spans])
        products = np.repeat(own / np.linalg.norm(own), counts) * theirs
        return np.bincount(rows, products, self._size).astype(np.float32)


def _rarity(block: str, holders: np.ndarray, examples: int) -> np.ndarray:
    """Rare words tell more than common ones. Not so cues: the commonest are the verbs."""
    return np.ones(len(holders)) if block == "cues" else 1 + np.log((1 + examples) / (1 + holders))


class KernelRidge:
    """Trained with sentence vectors, it needs one for each line. Trained without, it takes none."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._indexes = [_InvertedIndex(arrays, block) for block in _BLOCKS]

    @classmethod
    def train(
        cls, examples: Sequence[TextFeatures], labels: Sequence[int], vectors: np.ndarray | None
    ) -> "KernelRidge":
        arrays: Arrays = {"labels": np.array(labels)}
        for block, features in zip(_BLOCKS, zip(*map(_blocks, examples), strict=True), strict=True):
            arrays |= _InvertedIndex.build(block, features)
        if vectors is not None:
            arrays["centre"] = vectors.mean(axis=0)
            arrays["vectors"] = vectors = unit(vectors - arrays["centre"])
        model = cls(arrays)

        def columns(band: slice) -> np.ndarray:
            rest = slice(band.start, None)
            lexical = np.array([[row[rest] for row in model._lexical(one)] for one in examples[band]])
            by_sense = None if vectors is None else vectors[band] @ vectors[rest].T
            kernel = _kernel(list(lexical.swapaxes(0, 1)), by_sense).T
            return np.asarray(kernel + _RIDGE * np.eye(*kernel.shape, dtype=np.float32))

        arrays["weights"] = solve_in_bands(columns, np.eye(max(labels) + 1, dtype=np.float32)[list(labels)])
        return model

    def similarities(self, features: TextFeatures, vector: np.ndarray | None) -> np.ndarray:
        """How like each example the line is."""
        if vector is None:
            return _kernel(self._lexical(features), None)
        # Unlike `@`, einsum wakes no threads: for so small a product they cost more than they save.
        by_sense = np.einsum("ij,j", self.arrays["vectors"], unit(vector - self.arrays["centre"]))
        return _kernel(self._lexical(features), by_sense)

    def scores(self, features: TextFeatures, vector: np.ndarray | None) -> np.ndarray:
        return np.asarray(np.einsum("i,ij", self.similarities(features, vector), self.arrays["weights"]))

    def examples_with(self, cue: str) -> list[int]:
        return list(self._indexes[_BLOCKS.index("cues")].holders(cue))

    def _lexical(self, features: TextFeatures) -> list[np.ndarray]:
        return [index.similarities(own) for index, own in zip(self._indexes, _blocks(features), strict=True)]


def _kernel(lexical: Sequence[np.ndarray], by_sense: np.ndarray | None) -> np.ndarray:
    """The products reward agreeing on several things at once: "shoot" with "leg" is more than either."""
    words, letters, cues = lexical
    kernel = 0.3 * words + 0.5 * (letters + cues + cues**2) + cues * (words + letters)
    if by_sense is not None:
        kernel += 0.5 * by_sense + (1 + cues) * np.exp(2 * (by_sense - 1))
    return np.asarray(kernel)


def solve_in_bands(columns: Callable[[slice], np.ndarray], wanted: np.ndarray) -> np.ndarray:
    """`np.linalg.solve` for a positive definite matrix. `columns` gives a band, from the diagonal down.

    It factors a band at a time, in a tenth of the 750 MB that numpy takes for 6,000 examples at once.
    """
    solved = wanted.copy()
    factors: list[tuple[slice, np.ndarray, np.ndarray]] = []
    for band in (slice(start, start + _BAND) for start in range(0, len(wanted), _BAND)):
        panel = columns(band)
        for _, _, earlier in factors:
            panel -= earlier[-len(panel) :] @ earlier[-len(panel) :][:_BAND].T
        inverse = np.linalg.inv(np.linalg.cholesky(panel[:_BAND]))
        below = panel[_BAND:] @ inverse.T
        solved[band] = inverse @ solved[band]
        solved[band.stop :] -= below @ solved[band]
        factors.append((band, inverse, below))
    for band, inverse, below in reversed(factors):
        solved[band] = inverse.T @ (solved[band] - below.T @ solved[band.stop :])
    return solved
