"""Keywords and vectors each propose passages; the reranker reads the best few; one score orders them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gm_assistant.models.reranker import Reranker
from gm_assistant.rulebooks.extracts import focus
from gm_assistant.rulebooks.query import KeywordMatch, Query, match_keywords
from gm_assistant.rulebooks.shelves import Shelf

_CANDIDATES = 20
_RERANKED = 6
_RERANK_CHARACTERS = 240


@dataclass
class Hit:
    shelf: Shelf
    entry: int
    match: KeywordMatch
    keywords: float
    cosine: float | None
    reranked: float | None = None

    @property
    def coverage(self) -> float:
        """The share of the question that the passage mentions."""
        weights = self.match.weights
        return float(weights @ self.match.mentions[:, self.entry] / max(weights.sum(), 1e-9))

    @property
    def score(self) -> float:
        return self.keywords + 0.5 * (self.cosine or 0) + 0.03 * (self.reranked or 0)


def search(
    query: Query, shelves: Sequence[Shelf], cosines: Mapping[str, np.ndarray], reranker: Reranker | None
) -> list[Hit]:
    """`cosines` holds, by shelf id, each entry's nearness to the question."""
    hits = []
    for shelf in shelves:
        match = match_keywords(query, shelf)
        scores, near = match.scores, cosines.get(shelf.id)
        order = np.argsort(-(scores + (0 if near is None else 0.5 * near)), kind="stable")[:_CANDIDATES]
        hits += [Hit(shelf, int(at), match, scores[at], None if near is None else near[at]) for at in order]
    hits.sort(key=lambda hit: -hit.score)
    if reranker:
        best = hits[:_RERANKED]
        texts = []
        for hit in best:
            passage = hit.shelf.passage(hit.entry, query.lang)
            texts.append(
                f"{' '.join(passage.path[-1:])}: {focus(query, hit.match.weights, passage, _RERANK_CHARACTERS)}"
            )
        for hit, score in zip(best, reranker.score(query.text, texts), strict=True):
            hit.reranked = score
        hits[:_RERANKED] = sorted(best, key=lambda hit: -hit.score)
    return hits


def settles(hit: Hit) -> bool:
    return hit.coverage > 0.4
