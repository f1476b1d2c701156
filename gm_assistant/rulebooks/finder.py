"""Keeps the shelves and their vector indexes ready, and runs a question through them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from time import monotonic

import numpy as np

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.models.embedder import Embedder, load_book_embedder, load_embedder
from gm_assistant.models.reranker import expect_reranker, load_reranker
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import SOURCE_COUNT, Book
from gm_assistant.rulebooks.book_search import find_passages
from gm_assistant.rulebooks.book_shelf import BookShelf
from gm_assistant.rulebooks.catalogue import Catalogue
from gm_assistant.rulebooks.follow_ups import parse_in_thread
from gm_assistant.rulebooks.house_rules import HouseRuleMatcher
from gm_assistant.rulebooks.query import Query
from gm_assistant.rulebooks.search import SearchHit, search
from gm_assistant.rulebooks.shelves import CardShelf, Searchable, Shelf
from gm_assistant.rulebooks.vector_stores import EmbeddedStore, ServerStore, VectorIndex, VectorStore
from gm_assistant.text.folding import fold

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
        self._indexes: dict[str, tuple[Searchable, VectorIndex]] = {}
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

    def _embedder(self, shelf: Searchable) -> Embedder | None:
        return (load_embedder if isinstance(shelf, CardShelf) else load_book_embedder)(self._progress)

    def index(self, shelf: Searchable) -> VectorIndex | None:
        """The shelf's vector index, built if need be; None with no embedder."""
        embedder = self._embedder(shelf)
        if not embedder or not shelf.size:
            return None
        if shelf.id not in self._indexes or self._indexes[shelf.id][0] is not shelf:
            store = self._book_store if isinstance(shelf, BookShelf) else self._card_store
            texts = [probe.text for probe in shelf.probes]
            index = VectorIndex(store, shelf.id, texts, embedder)
            if index.build(self._progress, shelf.label) and not isinstance(shelf, BookShelf):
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

    @cached_property
    def bearing(self) -> HouseRuleMatcher:
        return HouseRuleMatcher(load_embedder(self._progress))

    def find(
        self,
        question: str,
        lang: Lang,
        shelves: Sequence[Shelf],
        count: int = SOURCE_COUNT,
        after: str = "",
    ) -> tuple[Query, list[SearchHit[Shelf]]]:
        """The cards found, best first, then the passages of books, best first."""
        books = [shelf for shelf in shelves if isinstance(shelf, BookShelf)]
        # Whoever has no embedder is offline or wants keywords alone: spare them a second download.
        reranks = bool(books and self._embedder(books[0]))
        if reranks:
            expect_reranker()
        query = parse_in_thread(question, after, lang, shelves)
        hits: list[SearchHit[Shelf]] = []
        if isinstance(cards := shelves[0], CardShelf):
            hits += search(query, cards, self._cosines(cards, [query.text])[0], count)
        return query, [
            *hits,
            *find_passages(query, books, self._cosines, load_reranker(self._progress) if reranks else None),
        ]

    def _cosines(self, shelf: Searchable, texts: Sequence[str]) -> Sequence[np.ndarray | None]:
        """For each text, its cosine with each entry. None when only keywords can be had."""
        try:
            if (
                monotonic() >= self._next_try
                and (embedder := self._embedder(shelf))
                and (index := self.index(shelf))
            ):
                vectors = embedder.embed(texts)
                try:
                    by_probe = index.similarities(vectors, _NEAREST)
                except GmError:
                    # Damaged, or removed by another process: the passages are the truth, so make it again.
                    index.rebuild(self._progress, shelf.label)
                    by_probe = index.similarities(vectors, _NEAREST)
                cosines = np.full((shelf.size, len(texts)), -1.0)
                np.maximum.at(cosines, [probe.entry for probe in shelf.probes], by_probe.T)
                return list(cosines.T)
        except (GmError, OSError) as error:
            if isinstance(error, OSError) or error.key == "books.index_unusable":
                self._next_try = monotonic() + _RETRY_SECONDS
            self.warn_once("books.keywords_only", error)
        return [None] * len(texts)
