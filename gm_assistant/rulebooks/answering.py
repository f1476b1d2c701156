"""From what the search found to the answer shown: that of the cards, of a book, or of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gm_assistant.engine.base import Lang
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import SOURCE_COUNT, Answer, Asker, Extract, Source
from gm_assistant.rulebooks.asker import with_scene
from gm_assistant.rulebooks.book_answers import book_extract
from gm_assistant.rulebooks.book_search import BookHit
from gm_assistant.rulebooks.card_answers import card_extract
from gm_assistant.rulebooks.focusing import settling_lines
from gm_assistant.rulebooks.follow_ups import questions_in, thread_of
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import CardShelf, Shelf
from gm_assistant.rulebooks.words import terms
from gm_assistant.text.messages import message

if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel

Hits = Sequence[SearchHit[Shelf]]
# From a question and the thread before it.
Find = Callable[[str, str], tuple[Query, Hits]]

# From here, a model that has not even searched may not decline: small ones decline too readily.
_SURE = 0.75
# How much less of the question a card may mention than a book, and still lead.
_CARD_ALLOWANCE = 0.25
# The share of a card's words that a passage of the user's copy must hold to be the same rule.
_SAME_RULE = 0.25


def _extract(query: Query, hits: Hits, lang: Lang) -> Extract:
    """Cards lead when they settle the question, since they are what the engine applies."""
    passages = [hit for hit in hits if isinstance(hit, BookHit)]
    cards = [hit for hit in hits if not isinstance(hit, BookHit)]
    ours, theirs = card_extract(query, cards, lang), book_extract(passages, lang)
    if not ours.cited:
        return theirs if passages else ours
    return theirs if theirs.cited and passages[0].coverage > cards[0].coverage + _CARD_ALLOWANCE else ours


def _cited_first(hits: Hits, cited: Sequence[Source]) -> Hits:
    """Cards are chosen among them all, so one that is cited may be no hit."""
    if not (hits and isinstance(cards := hits[0].shelf, CardShelf)):
        return hits
    return [*(replace(hits[0], entry=cards.entries[source.card]) for source in cited if source.card), *hits]


def _original(query: Query, hits: Hits, cited: Sequence[Source], lang: Lang) -> Source | None:
    """The passage of the user's copy that speaks of the same rule as the card that answers."""
    copies = [hit for hit in hits if isinstance(hit, BookHit) and hit.shelf.system]
    if not (copies and cited and cited[0].card):
        return None
    card = _cited_first(hits, cited)[0]

    def likeness(hit: BookHit) -> float:
        passage = hit.shelf.passages[hit.entry]
        ours = card.shelf.passage(card.entry, passage.lang)
        rule, copy = (
            set(terms(" ".join((*each.path[-1:], each.text)), passage.lang)) for each in (ours, passage)
        )
        return len(rule & copy) / max(len(rule), 1)

    best = max(copies, key=lambda hit: likeness(hit) + hit.coverage / 4)
    if likeness(best) < _SAME_RULE:
        return None
    lines = settling_lines(query, best.match.weights, best.shelf.passages[best.entry])
    return best.shelf.source(best.entry, lang).model_copy(update={"text": lines})


def _sources(hits: Hits, cited: Sequence[Source], original: Source | None, lang: Lang) -> list[Source]:
    """Those cited, then the nearest others, from cards and books in turn."""
    kinds = [
        [hit for hit in hits if isinstance(hit, BookHit) == books][:SOURCE_COUNT] for books in (False, True)
    ]
    ranked = sorted(
        ((rank, hit) for kind in kinds for rank, hit in enumerate(kind)), key=lambda each: each[0]
    )
    sources = {source.ref: source.model_copy(update={"cited": True}) for source in cited}
    for source in (*filter(None, [original]), *(hit.shelf.source(hit.entry, lang) for _, hit in ranked)):
        sources.setdefault(source.ref, source)
    return list(sources.values())[:SOURCE_COUNT]


def _with_origins(composed: Extract, lang: Lang) -> Extract:
    """The model is not trusted to say that a rule is ours."""
    ours = dict.fromkeys(
        source.origin for source in composed.cited if source.card and source.origin != "text"
    )
    named = ", ".join(message(f"books.origin_{origin}", lang) for origin in ours)
    return composed._replace(answer=f"{composed.answer} ({named})") if ours else composed


def _silence(query: Query, hits: Hits, lang: Lang) -> str:
    shelves = {hit.shelf for hit in hits if isinstance(hit, BookHit)}
    lacking = [name.said for name in query.names if not any(shelf.has_entry(name.forms) for shelf in shelves)]
    silent = message("books.silent", lang)
    return f"{silent} {message('books.no_entry', lang, name=lacking[0])}" if shelves and lacking else silent


def answer(
    question: str,
    lang: Lang,
    find: Find,
    model: "ChatModel | None",
    progress: Progress,
    after: str = "",
    asker: Asker | None = None,
) -> Answer:
    meant = with_scene(question, asker)
    query, hits = find(meant, after)
    extract, composed = _extract(query, hits, lang), None
    if model and hits:
        from gm_assistant.models.chat import ModelFailure
        from gm_assistant.rulebooks.composing import compose

        try:
            reply = compose(
                model,
                question,
                lang,
                _cited_first(hits, extract.cited),
                lambda text: find(text, "")[1],
                questions_in(after),
                asker,
            )
        except ModelFailure as failure:
            failure.announce(progress)
        else:
            if not reply:
                progress.notice("books.model_unchecked")
            elif reply.extract.cited or reply.searched or extract.chance < _SURE:
                extract = composed = _with_origins(reply.extract, lang)
            else:
                progress.notice("books.model_declined")
    original = _original(query, hits, extract.cited, lang)
    return Answer(
        question=question,
        lang=lang,
        answered=bool(extract.cited),
        answer=extract.answer or _silence(query, hits, lang),
        sources=_sources(hits, extract.cited, original, lang),
        original=original,
        by="model" if composed else "extract",
        quoted=extract.quoted,
        thread=thread_of(query, meant, extract.cited[0].ref if extract.cited else ""),
    )
