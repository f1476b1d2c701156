"""The imported books and their passages. Indexes are made from these and can always be made again."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.answers import Book
from gm_assistant.rulebooks.chroma import BATCH, read_all, server_client
from gm_assistant.saves.database import Database
from gm_assistant.text.folding import fold


class BookPassage(NamedTuple):
    # The headings above it, outermost first.
    path: tuple[str, ...]
    text: str
    lang: Lang
    file: str | None = None
    page: int | None = None
    # Passages that open together, as one section or one table, share this number within a file.
    group: int = 0
    row: bool = False
    # The words that open a definition, such as the name of a spell.
    lead: str = ""
    # What `tables.py` reads: a table's first passage has its column names, and a row's first has its cells.
    # A band is the last name of the path. Early imports have none of the three.
    columns: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    band: str = ""

    def to_json(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> "BookPassage":
        fields: list[Any] = [
            tuple(field) if isinstance(field, list) else field for field in json.loads(stored)
        ]
        return cls(*fields)


def digest(texts: Iterable[str], length: int = 16) -> str:
    hashed = hashlib.sha256()
    for text in texts:
        hashed.update(text.encode(errors="replace") + b"\0")
    return hashed.hexdigest()[:length]


APPLICATION_ID = int.from_bytes(b"GMbk")
MIGRATIONS = (
    """
    CREATE TABLE books (key TEXT PRIMARY KEY, about TEXT NOT NULL);
    CREATE TABLE passages (
        book TEXT NOT NULL, number INTEGER NOT NULL, passage TEXT NOT NULL, PRIMARY KEY (book, number)
    );
    """,
)
# On a server, the format is in the name of the collection that lists the books.
_SERVER_LIST = "gm-books-v1"


class Catalogue(ABC):
    """Names that differ only in case or accents are the same book."""

    @abstractmethod
    def books(self) -> list[Book]: ...

    @abstractmethod
    def passages(self, book: Book) -> list[BookPassage]: ...

    @abstractmethod
    def put(self, book: Book, passages: Sequence[BookPassage]) -> None:
        """All or nothing."""

    @abstractmethod
    def remove(self, book: Book) -> None: ...


class LocalCatalogue(Catalogue):
    def __init__(self, path: Path) -> None:
        self._file = Database(path, APPLICATION_ID, MIGRATIONS, "books.catalogue_damaged")

    def books(self) -> list[Book]:
        if not self._file.exists():
            return []
        with self._file.reading() as database:
            rows = database.execute("SELECT about FROM books ORDER BY key")
            return [Book.model_validate_json(about) for (about,) in rows]

    def passages(self, book: Book) -> list[BookPassage]:
        with self._file.reading() as database:
            query = "SELECT passage FROM passages WHERE book = ? ORDER BY number"
            return [BookPassage.from_json(stored) for (stored,) in database.execute(query, [fold(book.name)])]

    def put(self, book: Book, passages: Sequence[BookPassage]) -> None:
        key = fold(book.name)
        with self._file.writing() as database:
            database.execute("DELETE FROM passages WHERE book = ?", [key])
            rows = ((key, number, passage.to_json()) for number, passage in enumerate(passages))
            database.executemany("INSERT INTO passages VALUES (?, ?, ?)", rows)
            database.execute("INSERT OR REPLACE INTO books VALUES (?, ?)", [key, book.model_dump_json()])

    def remove(self, book: Book) -> None:
        with self._file.writing() as database:
            database.execute("DELETE FROM passages WHERE book = ?", [fold(book.name)])
            database.execute("DELETE FROM books WHERE key = ?", [fold(book.name)])


class ServerCatalogue(Catalogue):
    """The same on a Chroma server: one collection lists the books, and one holds each edition's passages."""

    def __init__(self, url: str) -> None:
        self.url = url

    @staticmethod
    def _list(client: Any) -> Any:
        return client.get_or_create_collection(_SERVER_LIST, embedding_function=None)

    @staticmethod
    def _prefix(book: Book) -> str:
        return f"gm-text-{digest([fold(book.name)])}-"

    @staticmethod
    def _store(collection: Any, documents: dict[str, str]) -> None:
        ids = list(documents)
        for start in range(0, len(ids), BATCH):
            batch = ids[start : start + BATCH]
            # Chroma wants a vector for every record, though these are only ever fetched by id.
            blanks = [[0.0]] * len(batch)
            collection.upsert(ids=batch, documents=[documents[key] for key in batch], embeddings=blanks)

    def books(self) -> list[Book]:
        with server_client(self.url) as client:
            listed = read_all(self._list(client), "documents")
            return [Book.model_validate_json(listed[key]) for key in sorted(listed)]

    def passages(self, book: Book) -> list[BookPassage]:
        with server_client(self.url) as client:
            collection = client.get_collection(self._prefix(book) + book.edition, embedding_function=None)
            stored = read_all(collection, "documents")
            return [BookPassage.from_json(stored[str(number)]) for number in range(book.passages)]

    def put(self, book: Book, passages: Sequence[BookPassage]) -> None:
        name = self._prefix(book) + book.edition
        with server_client(self.url) as client:
            collection = client.get_or_create_collection(name, embedding_function=None)
            self._store(collection, {str(at): passage.to_json() for at, passage in enumerate(passages)})
            # This one record is the switch: until it is written, everyone reads the earlier edition.
            self._store(self._list(client), {fold(book.name): book.model_dump_json()})
            self._drop_texts(client, book, keep=name)

    def remove(self, book: Book) -> None:
        with server_client(self.url) as client:
            self._list(client).delete(ids=[fold(book.name)])
            self._drop_texts(client, book)

    def _drop_texts(self, client: Any, book: Book, keep: str = "") -> None:
        for collection in client.list_collections():
            if collection.name.startswith(self._prefix(book)) and collection.name != keep:
                client.delete_collection(collection.name)
