"""Ranks the passages of books: keywords, names and vectors propose, and fitted rankers put them in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gm_assistant.learning.ranker import Evidence, shipped_ranker, softmax
from gm_assistant.models.reranker import Reranker
from gm_assistant.rulebooks.book_evidence import BookMatch, sentence_terms
from gm_assistant.rulebooks.book_shelf import BookShelf, name_terms
from gm_assistant.rulebooks.focusing import focus
from gm_assistant.rulebooks.query import Query, clauses, parse_query, plain_query
from gm_assistant.rulebooks.search import SearchHit
from gm_assistant.rulebooks.shelves import Searchable
from gm_assistant.rulebooks.situations import shipped_situations

Cosines = Callable[[Searchable, Sequence[str]], Sequence[np.ndarray | None]]

CERTAIN = 1.0
# How many passages are proposed by the first guess, by vectors, by name, and by each angle.
_PROPOSED, _NEAREST, _NAMED, _BY_ANGLE = 25, 6, 15, 5
# The first few bring in the rest of their section, and the rules that they name.
_FOLLOWED, _AROUND, _POINTED = 3, 4, 6
# The reranker costs by the word, and these two keep an answer within its time.
_RERANKED, _RERANK_CHARACTERS = 10, 330


@dataclass(kw_only=True)
class BookHit(SearchHit[BookShelf]):
    """Its score is the chance that it is the best of those found."""

    book: BookMatch
    angles: Sequence["Angle"]
    evidence: Evidence
    # The reranker's log-odds, if it read this one.
    reranked: float | None = None


def pointed_to(book: BookMatch, entry: int) -> list[int]:
    """The headings and definitions that a passage names."""
    passage = book.shelf.passages[entry]
    named = (
        other for line in sentence_terms(passage.text, passage.lang) for other in book.named_in(set(line))
    )
    return [other for other in dict.fromkeys(named) if other != entry and not book.shelf.passages[other].row]


class Angle(NamedTuple):
    """Another way into the book than the whole question: a clause of it, or a situation that it raises."""

    chance: float
    book: BookMatch
    # What books call its rule, if it is a situation.
    names: Sequence[str] = ()

    def titled(self, entry: int) -> float:
        """How much of a passage's name or heading is one of these names."""
        shelf, lang = self.book.shelf, self.book.query.lang
        titles = [name_terms(title, lang) for title in (shelf.name(entry), *shelf.path(entry)[-1:])]
        wanted = [name_terms(name, lang) for name in self.names]
        return max(len(title & name) / max(len(title | name), 1) for title in titles for name in wanted) ** 2


def _from_angles(entry: int, by_clause: Sequence[Angle], situations: Sequence[Angle]) -> Evidence:
    def best(angles: Sequence[Angle], figure: Callable[[Angle], float]) -> float:
        return float(max((angle.chance * figure(angle) for angle in angles), default=0))

    return {
        "clause": best(by_clause, lambda angle: angle.book.standing[entry] ** 2),
        "last_clause": best(by_clause[-1:], lambda angle: angle.book.standing[entry] ** 2),
        "situation": best(situations, lambda angle: angle.book.standing[entry] ** 2),
        "situation_keywords": best(situations, lambda angle: angle.book.keywords.scores[entry]),
        "situation_nearest": best(situations, lambda angle: angle.book.nearness[entry] ** 4),
        "situation_title": best(situations, lambda angle: angle.titled(entry)),
    }


def _proposed(book: BookMatch, by_clause: Sequence[Angle], situations: Sequence[Angle]) -> list[BookHit]:
    shelf, angles = book.shelf, (*by_clause, *situations)

    def best(entries: Sequence[int], count: int) -> list[int]:
        return sorted(entries, key=lambda entry: -book.standing[entry])[:count]

    firsts = [*book.best(_FOLLOWED), *(entry for angle in angles for entry in angle.book.best(1))]
    entries = [
        *book.best(_PROPOSED),
        *np.argsort(-book.nearness)[:_NEAREST].tolist(),
        *best(book.named(), _NAMED),
    ]
    entries += [entry for angle in angles for entry in angle.book.best(_BY_ANGLE)]
    for entry in (*firsts, *([] if book.cited_before is None else [book.cited_before])):
        entries += [entry, *best(shelf.under_heading(entry), _AROUND)]
    for entry in firsts[:_FOLLOWED]:
        entries += best(pointed_to(book, entry), _POINTED)
    # A book that prints a rule twice should not fill two places with it.
    distinct = {(shelf.title(entry), shelf.passages[entry].text): entry for entry in reversed(entries)}
    return [
        BookHit(
            shelf,
            entry,
            book.keywords,
            0,
            book=book,
            angles=angles,
            evidence=book.evidence(entry) | _from_angles(entry, by_clause, situations),
        )
        for entry in sorted(distinct.values())
    ]


def _terms_named(book: BookMatch) -> list[str]:
    """The conditions and the like that a question names: for each of its words, the surest one."""
    entries = sorted(filter(book.shelf.is_term, book.named()), key=lambda entry: book.titled(entry).max())
    return list(
        {int(book.titled(entry).argmax()): book.shelf.passages[entry].text for entry in entries}.values()
    )


def proposals(query: Query, shelves: Sequence[BookShelf], cosines: Cosines) -> Iterator[BookHit]:
    parts = [query, *(parse_query(clause, query.lang, shelves) for clause in clauses(query))]
    index, texts = shipped_situations(), [part.text for part in parts]
    raised = index.raised(parts, cosines(index, texts))
    for shelf in shelves:
        lang = query.lang if query.lang in shelf.langs else min(shelf.langs)
        whole, *of_clauses = (
            BookMatch(part, shelf, row) for part, row in zip(parts, cosines(shelf, texts), strict=True)
        )
        named = _terms_named(whole)
        met = {
            at: CERTAIN
            for at, situation in enumerate(index.situations)
            if situation.arises_between(named, lang)
        }
        chances = [(index.situations[at], chance) for at, chance in (raised | met).items()]
        rules = [f"{', '.join(situation.names[lang])}: {situation.rule[lang]}" for situation, _ in chances]
        situations = [
            Angle(chance, BookMatch(plain_query(rule, lang), shelf, row), situation.names[lang])
            for (situation, chance), rule, row in zip(
                chances, rules, cosines(shelf, rules) if rules else (), strict=True
            )
        ]
        yield from _proposed(whole, [Angle(CERTAIN, book) for book in of_clauses], situations)


def tier(hits: Sequence[BookHit]) -> str:
    """Which models took part. Each case has its own weights."""
    if any(hit.reranked is not None for hit in hits):
        return "reranked"
    return "embedded" if hits[0].book.cosines is not None else "keywords"


def in_order(hits: Sequence[BookHit]) -> list[BookHit]:
    ranker = shipped_ranker(f"passages_{tier(hits)}")
    for hit, chance in zip(hits, softmax([ranker.score(hit.evidence) for hit in hits]), strict=True):
        hit.score = chance
    return sorted(hits, key=lambda hit: -hit.score)


def rerank(query: Query, hits: Sequence[BookHit], reranker: Reranker) -> None:
    """Adds to the evidence of the first few what the reranker makes of them."""
    read = hits[:_RERANKED]
    texts = [
        f"{hit.shelf.title(hit.entry)}: "
        + focus(query, hit.match.weights, hit.shelf.passages[hit.entry], _RERANK_CHARACTERS)
        for hit in read
    ]
    scores = reranker.score(query.text, texts)
    for hit, score, chance in zip(read, scores, softmax(scores), strict=True):
        hit.reranked = score
        hit.evidence |= {"read": 1, "reranker": (score - max(scores)) / 4, "reranker_chance": chance}


def find_passages(
    query: Query, shelves: Sequence[BookShelf], cosines: Cosines, reranker: Reranker | None
) -> list[BookHit]:
    """Best first."""
    if not shelves:
        return []
    hits = in_order(list(proposals(query, shelves, cosines)))
    if reranker:
        rerank(query, hits, reranker)
    return in_order(hits) if reranker else hits
