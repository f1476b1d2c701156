"""BM25 over weighted fields."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

_SATURATION = 1.0
_LENGTH_EFFECT = 0.5
# In a book of three passages, a word that one of them holds is not yet a common word.
_UNSEEN_DOCUMENTS = 20


class KeywordIndex:
    def __init__(self, documents: Iterable[Mapping[str, float]]) -> None:
        """Each document is its terms, each with its weighted count."""
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        lengths = []
        for number, counts in enumerate(documents):
            lengths.append(sum(counts.values()))
            for term, count in counts.items():
                self._postings[term][number] = count
        self.size = len(lengths)
        relative = np.array(lengths) / max(sum(lengths) / max(self.size, 1), 1)
        self._damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * relative)

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def terms(self) -> list[str]:
        return list(self._postings)

    def rarity(self, found_in: float) -> float:
        """From 0, for what every document holds, to 1, for what none does."""
        size = self.size + _UNSEEN_DOCUMENTS
        return math.log(size / (found_in + 0.5)) / math.log(size / 0.5)

    def strength(self, term: str) -> np.ndarray:
        """For each document, from 0 to 1: how much it is about the term."""
        counts = np.zeros(self.size)
        if postings := self._postings.get(term):
            counts[list(postings)] = list(postings.values())
        return np.asarray(counts / (counts + self._damping))


def weighted(*fields: tuple[Iterable[str], float]) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for field, weight in fields:
        for term, count in Counter(field).items():
            counts[term] += count * weight
    return counts
