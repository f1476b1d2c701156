"""What tells a question that a book answers from one that it only comes near."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise

import numpy as np

from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.rulebooks.book_evidence import BookMatch
from gm_assistant.rulebooks.book_search import Angle, BookHit, tier
from gm_assistant.rulebooks.query import KnownName
from gm_assistant.rulebooks.words import listed, terms

_NEAR, _CONSIDERED = 3, 25
# Evidence that is taken over from the first passage.
_OF_THE_FIRST = (
    "keywords", "coverage", "section_coverage", "best_sentence_with_title", "pairs", "name_whole",
    "name_unsaid", "heading_whole", "title_share", "row_named", "in_range_of_named", "particular",
    "creature", "creature_unsaid", "situation", "situation_keywords", "situation_title", "as_before",
    "section_as_before",
)  # fmt: skip


def _of_the_question(hits: Sequence[BookHit]) -> dict[str, float]:
    """Its words that the book lacks, or that the first few sections do."""
    book = hits[0].book
    query, shelf, weights = book.query, book.shelf, book.keywords.weights
    strong = np.array([need.telling for need in query.needs])
    things = strong & [need.thing for need in query.needs]
    glossed = strong & [need.glossed for need in query.needs]
    lacking = strong & ~book.in_book
    near = [book.in_section[:, shelf.section_number(hit.entry)] for hit in hits[:_NEAR]]
    missed = strong & ~np.any(near, axis=0)
    foreign = shelf.passages[hits[0].entry].lang != query.lang
    return {
        "lacking": book.shares @ lacking,
        "lacking_any": lacking.any(),
        "lacking_thing": (lacking & things).any(),
        "lacking_idea": (lacking & glossed).any(),
        "lacking_across_languages": foreign * (book.shares @ lacking),
        "missed": book.shares @ missed,
        "missed_thing": max(weights * (missed & things)),
        "missed_idea": max(weights * (missed & glossed)),
        "rare_and_untitled": max(weights * (strong & book.in_book & (book.met(shelf.name_words) == 0))),
        "matched": math.log1p(weights @ book.keywords.mentions[:, hits[0].entry]),
        "words": math.log1p(strong.sum()),
        "figure": bool(book.figures),
        "across_languages": foreign,
        "follows": bool(query.before),
        "book_size": math.log10(shelf.size) - 3,
    }


def _of_its_phrases(hits: Sequence[BookHit]) -> dict[str, float]:
    """Two words in a row that the book keeps apart may be a name that it lacks: "mirror image"."""
    book = hits[0].book
    needs, weights, mentions = book.query.needs, book.keywords.weights, book.keywords.mentions > 0
    pairs = [(at, at + 1) for at, (one, other) in enumerate(pairwise(needs)) if one.telling and other.telling]
    phrases = {(one, other) for one, other in pairs if 0 < needs[other].place - needs[one].place <= 2}
    seen = phrases & set().union(*(book.neighbours(hit.entry) for hit in hits[:_CONSIDERED]))

    def rarest(some: Iterable[tuple[int, int]]) -> float:
        return float(max((min(weights[one], weights[other]) for one, other in some), default=0))

    return {
        "apart": rarest((one, other) for one, other in pairs if not (mentions[one] & mentions[other]).any()),
        "phrase_unseen": rarest(phrases - seen),
        "phrases_unseen": book.shares[sorted(set(chain(*phrases - seen)))].sum(),
        "phrases_seen": book.shares[sorted(set(chain(*seen)))].sum(),
    }


def _of_its_names(book: BookMatch) -> dict[str, float]:
    """A goblin that the book lacks may be what is asked about, or only who does the shoving."""
    query, weights = book.query, book.keywords.weights
    attributes = listed("attributes", query.lang)
    asked = np.array(
        [need.telling and need.word not in attributes and need.number is None for need in query.needs]
    )

    def share(name: KnownName) -> float:
        inside = np.array([need.place in name.places for need in query.needs])
        return float(weights @ inside / max(weights @ (asked | inside), 1e-9))

    undescribed = [name for name in query.names if not book.shelf.has_entry(name.forms)]
    return {
        "name_undescribed": bool(undescribed),
        "name_undescribed_share": max(map(share, undescribed), default=0),
        "long_name_undescribed": any(len(name.places) > 1 for name in undescribed),
        "name_described": len(undescribed) < len(query.names),
    }


def _of_its_situations(hits: Sequence[BookHit]) -> dict[str, float]:
    def best(figure: Callable[[Angle], float]) -> float:
        return max((angle.chance * figure(angle) for angle in hits[0].angles if angle.names), default=0)

    def unnamed(angle: Angle) -> bool:
        return not any(hits[0].shelf.holding(terms(name, angle.book.query.lang)) for name in angle.names)

    return {
        "situation_raised": best(lambda angle: 1),
        "situation_in_book": best(lambda angle: angle.book.keywords.coverages.max()),
        "situation_titled": best(lambda angle: max(angle.titled(hit.entry) for hit in hits[:_CONSIDERED])),
        "situation_unnamed": best(unnamed),
    }


def settling(found: Sequence[BookHit]) -> Evidence:
    """On the book that the first passage is from."""
    first, book = found[0], found[0].book
    hits = [hit for hit in found if hit.book is book]
    evidence = {name: first.evidence.get(name, 0) for name in _OF_THE_FIRST}
    evidence |= (
        _of_the_question(hits) | _of_its_phrases(hits) | _of_its_names(book) | _of_its_situations(hits)
    )
    evidence |= {
        "chance": first.score,
        "odds": shipped_ranker(f"passages_{tier(found)}").score(first.evidence) / 10,
    }
    if book.cosines is not None:
        best, tenth = np.sort(book.cosines)[::-1][[0, min(9, book.shelf.size - 1)]]
        evidence |= {
            "nearness": book.nearness[first.entry],
            "stands_out": (best - tenth) / max(1 - tenth, 1e-9),
        }
    if scores := [hit.reranked for hit in found if hit.reranked is not None]:
        evidence |= {"reranker_best": max(scores) / 4, "reranker_first": scores[0] / 4}
    return {name: float(value) for name, value in evidence.items()}
