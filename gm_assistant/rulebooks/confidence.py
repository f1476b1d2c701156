"""How likely it is that the passages found answer the question at all."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.rulebooks import topics
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import CardShelf
from gm_assistant.rulebooks.words import listed
from gm_assistant.text.words import stem

# A model is asked from DOUBTFUL, and may not decline from SURE: small ones decline too readily.
DOUBTFUL = 0.15
SURE = 0.75
# With no model. A card's answer is taken for the rule, so it needs more than a quotation from a book.
ENOUGH_FOR_CARDS = 0.62
ENOUGH_FOR_BOOKS = 0.45
# In log-odds. Set by hand: our own questions know these lists too well to weigh them.
_MISSING_SUBJECT = -1.5
_MISSING_MATTER = -4.0
_MISSING_THING = -2.0
_NEAR = 3
# The strength of a word that a passage of ordinary length holds once.
_PLAIN_MENTION = 0.4


@cache
def _subjects(lang: Lang) -> frozenset[str]:
    return frozenset(stem(word, lang) for word in listed("subjects", lang))


def signals(query: Query, hit: SearchHit) -> Evidence:
    """Each but the reranker's is a share of the question, its words weighted by their rarity."""
    shares = hit.match.weights / max(hit.match.weights.sum(), 1e-9)
    things = np.array([need.thing and need.importance >= 1 for need in query.needs], dtype=bool)
    glossed = np.array([need.glossed and need.importance >= 1 for need in query.needs], dtype=bool)
    strengths = hit.match.strengths[:, hit.entry]
    found = {
        "cards": float(isinstance(hit.shelf, CardShelf)),
        "keywords": float(hit.match.scores[hit.entry]),
        "things_missed": float(shares @ (things * (1 - np.minimum(1, strengths / _PLAIN_MENTION)))),
        "ideas_not_in_book": float(shares @ (glossed & ~hit.match.mentions.any(axis=1))),
    }
    return found if hit.reranked is None else found | {"reranker": hit.reranked}


def _misses_subject(query: Query, hits: Sequence[SearchHit]) -> bool:
    return any(
        stem(need.word, query.lang) in _subjects(query.lang)
        and not any(hit.match.mentions[at, hit.entry] for hit in hits[:_NEAR])
        for at, need in enumerate(query.needs)
    )


def _left_open(query: Query, hits: Sequence[SearchHit], cards: CardShelf) -> float:
    """In log-odds. Cards are few and terse: what they never name, they do not rule on."""

    def lack(raised: Iterable[topics.Topic], entries: Sequence[int]) -> bool:
        return not all(
            any(topic.is_covered_by(cards.wording(entry, query.lang), query.lang) for entry in entries)
            for topic in raised
        )

    matters = topics.matters(query.text, query.lang)
    if lack(matters, range(cards.size)):
        return _MISSING_MATTER
    if lack(matters, [hit.entry for hit in hits[:_NEAR]]):
        return _MISSING_SUBJECT
    names = topics.names(query.text, query.lang)
    unknown = any(
        need.word in names and need.importance >= 1 and not mentions.any()
        for need, mentions in zip(query.needs, hits[0].match.mentions, strict=True)
    )
    return _MISSING_THING * (unknown or lack(topics.props(query.text, query.lang), range(cards.size)))


def confidence(query: Query, hits: Sequence[SearchHit]) -> float:
    """From 0 to 1, by a logistic model of the first hit."""
    if not hits or not query.needs:
        return 0
    found = signals(query, hits[0])
    odds = shipped_ranker("confidence_reranked" if "reranker" in found else "confidence").score(found)
    if isinstance(shelf := hits[0].shelf, CardShelf):
        odds += _left_open(query, hits, shelf)
    else:
        odds += _MISSING_SUBJECT * _misses_subject(query, hits)
    return 1 / (1 + math.exp(-odds))
