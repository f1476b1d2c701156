"""Keywords and vectors each propose passages; the reranker reads the best few; one score orders them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import monotonic

import numpy as np

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.models.embedder import load_embedder
from gm_assistant.models.reranker import Reranker, expect_reranker, load_reranker
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, SOURCE_COUNT, Book
from gm_assistant.rulebooks.catalogue import BookPassage, Catalogue
from gm_assistant.rulebooks.house_rules import HouseRuleMatcher
from gm_assistant.rulebooks.query import KeywordMatch, Query, match_keywords, parse_query
from gm_assistant.rulebooks.shelves import BookShelf, CardShelf, Shelf
from gm_assistant.rulebooks.vector_stores import EmbeddedStore, ServerStore, VectorIndex, VectorStore
from gm_assistant.rulebooks.words import clipped, sentences, terms
from gm_assistant.text.folding import fold

_GAP = "[…]"
# What a sentence gains for a need already met, for following or preceding a chosen one, for coming first.
_REPEATED, _FOLLOWS, _PRECEDES, _EARLY = 0.3, 0.12, 0.04, 0.05
# A line is padding when it meets less of the question than this share of what the best line meets.
_PADDING = 0.6
_SHORT_ANSWER = 480


def _met(query: Query, text: str, passage: BookPassage) -> np.ndarray:
    """For each need of the question, how surely the text speaks of it."""
    present = set(terms(text, passage.lang))
    forms = (need.forms.items() for need in query.needs)
    return np.array(
        [max((sure for form, sure in each if present.issuperset(form)), default=0) for each in forms]
    )


def _beyond_heading(query: Query, weights: np.ndarray, passage: BookPassage) -> np.ndarray:
    """What the heading already says does not choose between the lines under it."""
    named = _met(query, " ".join((*passage.path[-1:], passage.lead)), passage) > 0
    return np.where(named, _REPEATED * weights, weights)


def _joined(parts: list[str], chosen: Iterable[int], separator: str) -> str:
    order = sorted(chosen)
    pieces = [parts[at] if at == order[0] or at - 1 in order else f"{_GAP} {parts[at]}" for at in order]
    return separator.join(pieces)


def focus(query: Query, weights: np.ndarray, passage: BookPassage, most: int) -> str:
    """The passage if it fits in `most` characters, else the sentences that meet most of the question."""
    if len(passage.text) <= most:
        return passage.text
    parts = sentences(passage.text)
    met = [_met(query, part, passage) for part in parts]
    worth = _beyond_heading(query, weights, passage)
    chosen: set[int] = set()

    def gain(at: int) -> float:
        context = _FOLLOWS * (at - 1 in chosen) + _PRECEDES * (at + 1 in chosen) + _EARLY / (at + 1)
        return float(worth @ met[at]) + context

    fitting, room = list(range(len(parts))), most
    while fitting:
        best = max(fitting, key=gain)
        chosen.add(best)
        worth = np.where(met[best] > 0, np.minimum(worth, _REPEATED * weights), worth)
        room -= len(parts[best]) + len(_GAP) + 2
        fitting = [at for at in fitting if at != best and len(parts[at]) <= room]
    return clipped(_joined(parts, chosen, " "), most)


def settling_lines(query: Query, weights: np.ndarray, passage: BookPassage) -> str:
    """Word for word: the paragraphs, items or rows that the question is about, without the others."""
    lines = passage.text.split("\n")
    worth = _beyond_heading(query, weights, passage)
    met = [_met(query, line, passage) for line in lines]
    scores = [float(worth @ each) for each in met]
    # A question that only names the heading asks for all that stands under it.
    if max(scores) <= _REPEATED * weights.sum() * 0.8:
        return clipped(passage.text, MOST_CHARACTERS)
    chosen = {at for at, score in enumerate(scores) if score >= _PADDING * max(scores)}
    for at in sorted(chosen):
        if lines[at].endswith(":"):
            chosen.update(range(at, len(lines)))
    kept = passage._replace(text=_joined(lines, chosen, "\n"))
    return focus(query, weights, kept, _SHORT_ANSWER if len(chosen) == 1 else MOST_CHARACTERS)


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


_NEAREST = 250
# On a full disk, each line would otherwise embed a whole shelf again, only to fail to write it.
_RETRY_SECONDS = 600


def shelf_id(name: str) -> str:
    return f"book {fold(name)}"


class Finder:
    def __init__(self, catalogue: Catalogue, folder: Path, url: str | None, progress: Progress) -> None:
        self._catalogue, self._progress = catalogue, progress
        # Cards come with each installation, so their index stays local even beside a shared server.
        self._card_store = EmbeddedStore(folder)
        self._book_store: VectorStore = ServerStore(url) if url else self._card_store
        self._cards: dict[str, CardShelf] = {}
        self._books: dict[str, BookShelf] = {}
        self._indexes: dict[str, tuple[Shelf, VectorIndex]] = {}
        self._warned: set[str] = set()
        self._next_try = 0.0

    def cards(self, ruleset: Ruleset) -> CardShelf:
        ruleset = ruleset.printed
        if ruleset.id not in self._cards or self._cards[ruleset.id].ruleset is not ruleset:
            self._cards[ruleset.id] = CardShelf(ruleset)
        return self._cards[ruleset.id]

    def book(self, book: Book) -> BookShelf:
        key = shelf_id(book.name)
        if key not in self._books or self._books[key].book != book:
            self._books[key] = BookShelf(book, self._catalogue.passages(book), key)
        return self._books[key]

    def index(self, shelf: Shelf) -> VectorIndex | None:
        """The shelf's vector index, built if need be; None with no embedder."""
        embedder = load_embedder(self._progress)
        if not embedder or not shelf.size:
            return None
        if shelf.id not in self._indexes or self._indexes[shelf.id][0] is not shelf:
            store = self._card_store if isinstance(shelf, CardShelf) else self._book_store
            texts = [probe.text for probe in shelf.probes]
            index = VectorIndex(store, shelf.id, texts, embedder)
            if index.build(self._progress, shelf.label) and isinstance(shelf, CardShelf):
                store.prune(shelf.id, keep=texts)
            self._indexes[shelf.id] = shelf, index
        return self._indexes[shelf.id][1]

    def discard(self, book: Book, keep: Shelf | None = None) -> None:
        """Drops a book's indexes, except those of the edition `keep`."""
        self._book_store.prune(shelf_id(book.name), [probe.text for probe in keep.probes] if keep else None)
        if not keep:
            self._books.pop(shelf_id(book.name), None)
            self._indexes.pop(shelf_id(book.name), None)

    def warn_once(self, key: str, cause: Exception) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self._progress.notice(key, cause=cause)

    def reranker(self) -> Reranker | None:
        # Whoever has no embedder is offline or wants keywords alone: spare them a second download.
        return load_reranker(self._progress) if load_embedder(self._progress) else None

    @cached_property
    def bearing(self) -> HouseRuleMatcher:
        return HouseRuleMatcher(load_embedder(self._progress))

    def warm(self, shelves: Sequence[Shelf]) -> None:
        self.reranker()
        self.find("initiative", "fr", shelves, count=1, rerank=False)

    def find(
        self,
        question: str,
        lang: Lang,
        shelves: Sequence[Shelf],
        count: int = SOURCE_COUNT,
        rerank: bool = True,
    ) -> tuple[Query, list[SearchHit]]:
        if rerank and load_embedder(self._progress):
            expect_reranker()
        query = parse_query(question, lang, shelves)
        try:
            cosines = self._cosines(query, shelves) if monotonic() >= self._next_try else {}
        except (GmError, OSError) as error:
            cosines = {}
            if isinstance(error, OSError) or error.key == "books.index_unusable":
                self._next_try = monotonic() + _RETRY_SECONDS
            self.warn_once("books.keywords_only", error)
        return query, search(query, shelves, cosines, self.reranker() if rerank else None, count)

    def _cosines(self, query: Query, shelves: Sequence[Shelf]) -> dict[str, np.ndarray]:
        embedder = load_embedder(self._progress)
        if not embedder:
            return {}
        vector = embedder.embed([query.text])[0]
        cosines = {}
        for shelf in shelves:
            if index := self.index(shelf):
                try:
                    by_probe = index.similarities(vector, _NEAREST)
                except GmError:
                    # Damaged, or removed by another process: the passages are the truth, so make it again.
                    index.rebuild(self._progress, shelf.label)
                    by_probe = index.similarities(vector, _NEAREST)
                cosines[shelf.id] = np.full(shelf.size, -1.0)
                np.maximum.at(cosines[shelf.id], [probe.entry for probe in shelf.probes], by_probe)
        return cosines
