"""A hit of the search, and the cards that keywords and vectors find."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from gm_assistant.rulebooks.query import KeywordMatch, Query, match_keywords
from gm_assistant.rulebooks.shelves import CardShelf, Shelf

_CANDIDATES = 20
_PARAPHRASE_COSINE = 0.78

Searched = TypeVar("Searched", bound=Shelf, covariant=True)


@dataclass
class SearchHit(Generic[Searched]):
    shelf: Searched
    entry: int
    match: KeywordMatch
    score: float

    @property
    def coverage(self) -> float:
        """The share of the question that the passage mentions."""
        return float(self.match.coverages[self.entry])


def search(
    query: Query, cards: CardShelf, cosines: np.ndarray | None, count: int = 0
) -> list[SearchHit[CardShelf]]:
    """Hits, best first. `cosines` holds each card's nearness to the question."""
    match, blend = match_keywords(query, cards), cards.blend
    scores = match.scores + blend.coverage * match.coverages + cards.priors
    if cosines is not None:
        scores += blend.cosine * cosines + blend.paraphrase * np.maximum(0, cosines - _PARAPHRASE_COSINE)
    return [
        SearchHit(cards, int(at), match, float(scores[at]))
        for at in np.argsort(-scores, kind="stable")[: max(count, _CANDIDATES)]
    ]
