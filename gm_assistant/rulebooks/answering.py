"""From the passages found to the answer shown, and how likely it is that they answer at all."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, SOURCE_COUNT, Answer, Source
from gm_assistant.rulebooks.card_answers import ENOUGH_FOR_CARDS, card_extract
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit, settling_lines
from gm_assistant.rulebooks.shelves import CardShelf
from gm_assistant.rulebooks.words import clipped, listed, terms
from gm_assistant.text.messages import message
from gm_assistant.text.words import stem

# A model is asked from DOUBTFUL, and may not decline from SURE: small ones decline too readily.
DOUBTFUL = 0.15
SURE = 0.75
ENOUGH_FOR_BOOKS = 0.45
# In log-odds. Set by hand: our own questions know these lists too well to weigh them.
_MISSING_SUBJECT = -1.5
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


def confidence(query: Query, hits: Sequence[SearchHit]) -> float:
    """From 0 to 1, by a logistic model of the first hit."""
    if not hits or not query.needs:
        return 0
    found = signals(query, hits[0])
    odds = shipped_ranker("confidence_reranked" if "reranker" in found else "confidence").score(found)
    odds += _MISSING_SUBJECT * _misses_subject(query, hits)
    return 1 / (1 + math.exp(-odds))


if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel

Find = Callable[[str], tuple[Query, list[SearchHit]]]

# How far behind the first a passage may score and still be part of the answer.
_CLOSE_PASSAGE = 0.03
_MOST_PARTS = 3
# How much less of the question a card may mention than a book, and still lead.
_CARD_ALLOWANCE = 0.25
# The share of a card's words that a passage of the user's copy must hold to be the same rule.
_SAME_RULE = 0.25


@dataclass
class _Found:
    query: Query
    hits: list[SearchHit]
    confidence: float

    @property
    def settled(self) -> bool:
        enough = ENOUGH_FOR_CARDS if self.hits and _is_card(self.hits[0]) else ENOUGH_FOR_BOOKS
        return self.confidence >= enough


def _is_card(hit: SearchHit) -> bool:
    return isinstance(hit.shelf, CardShelf)


def _found(query: Query, hits: list[SearchHit]) -> _Found:
    """Cards lead when they settle the question, since they are what the engine applies."""
    cards = [hit for hit in hits if _is_card(hit)]
    if cards and hits[0].coverage <= cards[0].coverage + _CARD_ALLOWANCE:
        sure = card_extract(query, cards, query.lang).chance
        if sure >= ENOUGH_FOR_CARDS:
            return _Found(query, [cards[0], *(hit for hit in hits if hit is not cards[0])], sure)
    copies = [hit for hit in hits if not _is_card(hit)]
    if copies and _is_card(hits[0]) and (sure := confidence(query, copies)) >= ENOUGH_FOR_CARDS:
        # The nearest card leaves the question open, and a book does not.
        return _Found(query, [copies[0], *(hit for hit in hits if hit is not copies[0])], sure)
    if cards and cards[0] is hits[0]:
        return _Found(query, hits, card_extract(query, cards, query.lang).chance)
    return _Found(query, hits, confidence(query, copies))


def _book_parts(found: _Found, lang: Lang) -> list[tuple[SearchHit, str]]:
    first = found.hits[0]
    close = [
        hit
        for hit in found.hits[:SOURCE_COUNT]
        if hit.shelf is first.shelf and abs(first.score - hit.score) <= _CLOSE_PASSAGE
    ]
    return [
        (hit, settling_lines(found.query, hit.match.weights, hit.shelf.passage(hit.entry, lang)))
        for hit in close
    ]


def _extract(found: _Found, lang: Lang) -> tuple[str, list[Source]]:
    (first, text), *others = _book_parts(found, lang)
    cited = [first]
    for hit, part in others:
        if len(cited) < _MOST_PARTS and len(text) + len(part) < MOST_CHARACTERS and part not in text:
            cited.append(hit)
            text += "\n" + part
    return clipped(text, MOST_CHARACTERS), [hit.shelf.source(hit.entry, lang) for hit in cited]


def _original(found: _Found, lang: Lang) -> Source | None:
    """The passage of the user's copy that speaks of the same rule as the card that answers."""
    if not found.hits or not _is_card(card := found.hits[0]):
        return None

    def likeness(hit: SearchHit) -> float:
        passage = hit.shelf.passage(hit.entry, lang)
        ours = card.shelf.passage(card.entry, passage.lang)
        rule, copy = (
            set(terms(" ".join((*each.path[-1:], each.text)), passage.lang)) for each in (ours, passage)
        )
        return len(rule & copy) / max(len(rule), 1)

    copies = [hit for hit in found.hits if not _is_card(hit) and hit.shelf.system]
    best = max(copies, key=lambda hit: likeness(hit) + hit.coverage / 4, default=None)
    if not best or likeness(best) < _SAME_RULE:
        return None
    lines = settling_lines(found.query, best.match.weights, best.shelf.passage(best.entry, lang))
    return best.shelf.source(best.entry, lang).model_copy(update={"text": lines})


def _sources(
    found: _Found, lang: Lang, original: Source | None, cited: Sequence[Source] = ()
) -> list[Source]:
    sources = [hit.shelf.source(hit.entry, lang) for hit in found.hits]
    for source in sources:
        source.cited = any(source.ref == other.ref for other in cited)
    order = [source.ref for source in cited if source.card]
    sources.sort(key=lambda source: order.index(source.ref) if source.ref in order else len(order))
    del sources[SOURCE_COUNT:]
    spare = [source for source in sources if not source.cited]
    if original and spare and all(source.ref != original.ref for source in sources):
        sources.remove(spare[-1])
        sources.append(
            original.model_copy(update={"cited": any(original.ref == other.ref for other in cited)})
        )
    return sources


def _with_origins(text: str, cited: Sequence[Source], lang: Lang) -> str:
    """The model is not trusted to say that a rule is ours."""
    ours = dict.fromkeys(source.origin for source in cited if source.card and source.origin != "text")
    return (
        f"{text} ({', '.join(message(f'books.origin_{origin}', lang) for origin in ours)})" if ours else text
    )


def _answer(question: str, lang: Lang, found: _Found, text: str, cited: Sequence[Source]) -> Answer:
    original = _original(found, lang) if cited else None
    sources = _sources(found, lang, original, cited)
    text = text or message("books.silent", lang)
    return Answer(
        question=question,
        lang=lang,
        answered=bool(cited),
        answer=text,
        sources=sources,
        original=original,
        quoted="\n\n".join(source.text for source in cited),
        thread=question,
    )


def _by_extract(question: str, lang: Lang, found: _Found) -> Answer:
    if found.settled and _is_card(found.hits[0]):
        cards = card_extract(found.query, [hit for hit in found.hits if _is_card(hit)], lang)
        answered = _answer(question, lang, found, cards.answer, cards.cited)
        return answered.model_copy(update={"quoted": cards.quoted})
    text, cited = _extract(found, lang) if found.settled else ("", [])
    return _answer(question, lang, found, text, cited)


def _by_model(
    question: str, lang: Lang, found: _Found, find: Find, model: "ChatModel", progress: Progress
) -> Answer | None:
    from gm_assistant.rulebooks.composing import compose, reword

    if not found.settled:
        book_lang = found.hits[0].shelf.passage(found.hits[0].entry, lang).lang
        again = _found(*find(reword(model, question, book_lang, _sources(found, lang, None)) or question))
        found = max(found, again, key=lambda each: each.confidence)
    if found.confidence < DOUBTFUL:
        return None
    composed = compose(model, question, lang, _sources(found, lang, _original(found, lang)))
    if not composed:
        progress.notice("books.model_unchecked")
        return None
    if not composed.cited and found.confidence >= SURE:
        return None
    text = _with_origins(composed.text, composed.cited, lang)
    return _answer(question, lang, found, text, composed.cited).model_copy(update={"by": "model"})


def answer(question: str, lang: Lang, find: Find, model: "ChatModel | None", progress: Progress) -> Answer:
    found = _found(*find(question))
    if model and found.hits:
        from gm_assistant.models.chat import ModelFailure

        try:
            if composed := _by_model(question, lang, found, find, model, progress):
                return composed
        except ModelFailure as failure:
            failure.announce(progress)
    return _by_extract(question, lang, found)
