"""Which of a system's cards settle a question, and how likely it is that they do."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.rulebooks import topics
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, MOST_QUOTED, SOURCE_COUNT, Extract
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import CardShelf
from gm_assistant.rulebooks.words import clipped
from gm_assistant.text.messages import message

# A card's answer is taken for the rule, so it needs more than a quotation from a book.
ENOUGH_FOR_CARDS = 0.62
# In log-odds. Set by hand: our own questions know these lists too well to weigh them.
_MISSING_SUBJECT = -1.5
_MISSING_MATTER = -4.0
_MISSING_THING = -2.0
_NEAR = 3
# The strength of a word that a card of ordinary length holds once.
_PLAIN_MENTION = 0.4
# How far behind the first a card may score and still be part of the answer.
_CLOSE_CARD = 0.13
_CLOSE_LINKED_CARD = 0.3
_MOST_PARTS = 3


def signals(query: Query, hit: SearchHit) -> Evidence:
    """Each but the reranker's is a share of the question, its words weighted by their rarity."""
    shares = hit.match.weights / max(hit.match.weights.sum(), 1e-9)
    things = np.array([need.thing and need.importance >= 1 for need in query.needs], dtype=bool)
    glossed = np.array([need.glossed and need.importance >= 1 for need in query.needs], dtype=bool)
    strengths = hit.match.strengths[:, hit.entry]
    found = {
        "keywords": float(hit.match.scores[hit.entry]),
        "things_missed": float(shares @ (things * (1 - np.minimum(1, strengths / _PLAIN_MENTION)))),
        "ideas_not_in_book": float(shares @ (glossed & ~hit.match.mentions.any(axis=1))),
    }
    return found if hit.reranked is None else found | {"reranker": hit.reranked}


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


def _titled(cards: CardShelf, entry: int, lang: Lang) -> str:
    card = cards.cards[entry]
    title = card.title[lang]
    if card.origin != "text":
        title += f" ({message(f'books.origin_{card.origin}', lang)})"
    return message("books.labelled", lang, title=title, text=card.text[lang])


def card_extract(query: Query, hits: Sequence[SearchHit], lang: Lang) -> Extract:
    """`hits` are all those on the cards, best first. The cards cited need not be the first of them."""
    if not hits or not query.needs:
        return Extract(0)
    first, cards = hits[0], hits[0].shelf
    assert isinstance(cards, CardShelf)
    found = signals(query, first)
    ranker = shipped_ranker("card_confidence_reranked" if "reranker" in found else "card_confidence")
    chance = 1 / (1 + math.exp(-ranker.score(found) - _left_open(query, hits, cards)))
    if chance < ENOUGH_FOR_CARDS:
        return Extract(chance)
    parts = {first.entry: _titled(cards, first.entry, lang)}
    for hit in hits[1:SOURCE_COUNT]:
        close = _CLOSE_LINKED_CARD if cards.linked(first.entry, hit.entry) else _CLOSE_CARD
        part = _titled(cards, hit.entry, lang)
        fits = len(parts) < _MOST_PARTS and len("\n".join((*parts.values(), part))) <= MOST_CHARACTERS
        if first.score - hit.score <= close and fits:
            parts[hit.entry] = part
    return Extract(
        chance,
        clipped("\n".join(parts.values()), MOST_CHARACTERS),
        clipped("\n\n".join(parts.values()), MOST_QUOTED),
        tuple(cards.source(entry, lang) for entry in parts),
    )
