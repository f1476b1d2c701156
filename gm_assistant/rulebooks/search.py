"""Keywords and vectors each propose passages; the reranker reads the best few; one score orders them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gm_assistant.models.reranker import Reranker
from gm_assistant.rulebooks.extracts import focus
from gm_assistant.rulebooks.query import KeywordMatch, Query, match_keywords
from gm_assistant.rulebooks.shelves import CardShelf, Shelf

_CANDIDATES = 20
_PARAPHRASE_COSINE = 0.78
# The reranker costs by the word, and these two keep an answer within its time.
_RERANKED = 4
_RERANK_CHARACTERS = 190


@dataclass
class SearchHit:
    shelf: Shelf
    entry: int
    match: KeywordMatch
    score: float
    cosine: float | None
    # The reranker's log-odds, if it read this one.
    reranked: float | None = None

    @property
    def coverage(self) -> float:
        """The share of the question that the passage mentions."""
        return float(self.match.coverages[self.entry])


def _rerank(query: Query, hits: Sequence[SearchHit], reranker: Reranker) -> None:
    texts = []
    for hit in hits:
        passage = hit.shelf.passage(hit.entry, query.lang)
        lines = focus(query, hit.match.weights, passage, _RERANK_CHARACTERS)
        texts.append(f"{' '.join(passage.path[-1:])}: {lines}")
    scores = reranker.score(query.text, texts)
    for hit, score in zip(hits, scores, strict=True):
        hit.reranked = score
        # Counted from the worst, so that none falls behind those that were not read.
        hit.score += hit.shelf.blend.reranker * (score - min(scores))


def search(
    query: Query,
    shelves: Sequence[Shelf],
    cosines: Mapping[str, np.ndarray],
    reranker: Reranker | None,
    count: int = 0,
) -> list[SearchHit]:
    """Hits, best first. `cosines` holds, by shelf id, each entry's nearness to the question."""
    hits = []
    for shelf in shelves:
        match, near, blend = match_keywords(query, shelf), cosines.get(shelf.id), shelf.blend
        scores = match.scores + blend.coverage * match.coverages + shelf.priors
        if near is not None:
            scores += blend.cosine * near + blend.paraphrase * np.maximum(0, near - _PARAPHRASE_COSINE)
        for at in np.argsort(-scores, kind="stable")[: max(count, _CANDIDATES)]:
            hits.append(
                SearchHit(shelf, int(at), match, float(scores[at]), None if near is None else float(near[at]))
            )
    # A book that prints a rule twice should not fill two places with it.
    distinct: dict[tuple[str, ...], SearchHit] = {}
    for hit in sorted(hits, key=lambda hit: -hit.score):
        passage = hit.shelf.passage(hit.entry, query.lang)
        distinct.setdefault((hit.shelf.id, *passage.path[-1:], passage.text), hit)
    hits = list(distinct.values())
    if reranker and hits:
        # The best card is always read: it may lead the answer though the user's own copy scores higher.
        card = [hit for hit in hits if isinstance(hit.shelf, CardShelf)][:1]
        chosen = {id(hit): hit for hit in (*card, *hits)}
        _rerank(query, list(chosen.values())[:_RERANKED], reranker)
    return sorted(hits, key=lambda hit: -hit.score)
