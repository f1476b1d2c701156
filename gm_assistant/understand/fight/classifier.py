"""Kernel ridge regression from a run of words to a score for each meaning.

It is solved in closed form, so training is quick and gives the same arrays every time.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from gm_assistant.understand.fight.features import Features

Arrays = dict[str, np.ndarray]

_BLOCKS = ("words", "letters", "cues")
_RIDGE = 0.4
_BAND = 128


class _Index:
    """Cosine similarity between a set of features and each example's."""

    def __init__(self, arrays: Mapping[str, np.ndarray], block: str, size: int) -> None:
        self._block, self._size = block, size
        names, self._starts = arrays[f"{block}_names"].tolist(), arrays[f"{block}_starts"].tolist()
        self._spans: dict[str, tuple[int, int]] = dict(zip(names, pairwise(self._starts), strict=True))
        self._rows, self._weights = arrays[f"{block}_rows"], arrays[f"{block}_weights"]

    @staticmethod
    def build(block: str, examples: Sequence[Collection[str]]) -> Arrays:
        holders = defaultdict(list)
        for row, features in enumerate(examples):
            for feature in features:
                holders[feature].append(row)
        names = sorted(holders)
        counts = [len(holders[name]) for name in names]
        rows = np.array([row for name in names for row in holders[name]], dtype=np.int32)
        weights = np.repeat(_weights(block, np.array(counts), len(examples)), counts)
        lengths = np.sqrt(np.bincount(rows, weights**2, len(examples)))
        return {
            f"{block}_names": np.array(names, dtype=str),
            f"{block}_starts": np.cumsum([0, *counts]),
            f"{block}_rows": rows,
            f"{block}_weights": (weights / lengths[rows]).astype(np.float32),
        }

    def matrix(self) -> Any:
        """A sparse row of weights for each example."""
        from scipy.sparse import csc_array

        columns = (self._weights, self._rows, self._starts)
        return csc_array(columns, shape=(self._size, len(self._spans))).tocsr()

    def holders(self, feature: str) -> np.ndarray:
        return self._rows[slice(*self._spans.get(feature, (0, 0)))]

    def similarities(self, features: Collection[str]) -> np.ndarray:
        spans = [self._spans.get(feature, (0, 0)) for feature in sorted(features)]
        if not spans:
            return np.zeros(self._size, dtype=np.float32)
        counts = np.array([end - start for start, end in spans])
        own = _weights(self._block, counts, self._size)
        rows = np.concatenate([self._rows[start:end] for start, end in spans])
        theirs = np.concatenate([self._weights[start:end] for start, end in spans])
        products = np.repeat(own / np.linalg.norm(own), counts) * theirs
        return np.bincount(rows, products, self._size).astype(np.float32)


def _weights(block: str, holders: np.ndarray, examples: int) -> np.ndarray:
    """Rare words tell more than common ones. Not so cues: the commonest are the verbs."""
    return np.ones(len(holders)) if block == "cues" else 1 + np.log((1 + examples) / (1 + holders))


class Classifier:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._indexes = [_Index(arrays, block, len(arrays["labels"])) for block in _BLOCKS]

    @classmethod
    def train(
        cls, examples: Sequence[Features], labels: Sequence[int], meanings: int, vectors: np.ndarray | None
    ) -> "Classifier":
        """Fits one model on words alone and, given vectors, one on both."""
        arrays: Arrays = {"labels": np.array(labels)}
        for block in _BLOCKS:
            arrays |= _Index.build(block, [getattr(example, block) for example in examples])
        classifier, wanted = cls(arrays), np.eye(meanings, dtype=np.float32)[arrays["labels"]]
        arrays["by_words"] = classifier._solved(wanted, None)
        if vectors is not None:
            arrays["centre"] = vectors.mean(axis=0)
            arrays["vectors"] = classifier._centred(vectors)
            arrays["by_both"] = classifier._solved(wanted, arrays["vectors"])
        return classifier

    def _solved(self, wanted: np.ndarray, vectors: np.ndarray | None) -> np.ndarray:
        """Half of the symmetric kernel, a band at a time, factored in place: whole, it takes a gigabyte."""
        from scipy.linalg import cho_factor, cho_solve

        size, matrices = len(wanted), [index.matrix() for index in self._indexes]
        kernel = np.zeros((size, size), dtype=np.float32, order="F")
        for start in range(0, size, _BAND):
            band = slice(start, start + _BAND)
            lexical = [matrix[start:] @ matrix[band].T.toarray(order="C") for matrix in matrices]
            by_sense = None if vectors is None else vectors[start:] @ vectors[band].T
            kernel[start:, band] = _kernel(lexical, by_sense)
        kernel[np.diag_indices(size)] += _RIDGE
        factor = cho_factor(kernel, lower=True, overwrite_a=True, check_finite=False)
        return np.ascontiguousarray(cho_solve(factor, wanted, check_finite=False))

    def similarities(self, features: Features, vector: np.ndarray | None) -> np.ndarray:
        """How like each example the words are."""
        # Unlike `@`, einsum wakes no threads: for so small a product they cost more than they save.
        by_sense = (
            None if vector is None else np.einsum("ij,j", self.arrays["vectors"], self._centred(vector))
        )
        return _kernel(self._lexical(features), by_sense)

    def scores(self, features: Features, vector: np.ndarray | None) -> np.ndarray:
        """For each meaning, about 1 where it is meant and 0 where it is not."""
        weights = self.arrays["by_words" if vector is None else "by_both"]
        return np.asarray(np.einsum("i,ij", self.similarities(features, vector), weights))

    def meanings_with(self, cue: str) -> list[int]:
        """The meaning of each example that holds the cue."""
        return list(self.arrays["labels"][self._indexes[_BLOCKS.index("cues")].holders(cue)])

    def _lexical(self, features: Features) -> list[np.ndarray]:
        blocks = zip(self._indexes, _BLOCKS, strict=True)
        return [index.similarities(getattr(features, block)) for index, block in blocks]

    def _centred(self, vectors: np.ndarray) -> np.ndarray:
        centred = vectors - self.arrays["centre"]
        return np.asarray(centred / np.maximum(np.linalg.norm(centred, axis=-1, keepdims=True), 1e-9))


def _kernel(lexical: Sequence[np.ndarray], by_sense: np.ndarray | None) -> np.ndarray:
    """The products reward agreeing on several things at once: "shoot" with "leg" is more than either."""
    words, letters, cues = lexical
    kernel = 0.3 * words + 0.5 * (letters + cues + cues**2) + cues * (words + letters)
    if by_sense is not None:
        kernel += 0.5 * by_sense + (1 + cues) * np.exp(2 * (by_sense - 1))
    return np.asarray(kernel)
