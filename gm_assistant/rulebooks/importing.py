"""Makes files into a book. The earlier edition stays whole until the new one takes its place."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import Book, Import, Skipped
from gm_assistant.rulebooks.catalogue import BookPassage, Catalogue, digest
from gm_assistant.rulebooks.files import BookFile, book_files
from gm_assistant.rulebooks.readers import read_document
from gm_assistant.rulebooks.readers.blocks import MOST_MILLION_CHARACTERS
from gm_assistant.rulebooks.search import Finder, shelf_id
from gm_assistant.rulebooks.shelves import BookShelf
from gm_assistant.rulebooks.splitting import split
from gm_assistant.text.folding import fold

# Raise it when readers or splitting change, so that unchanged files are read again.
_READERS_VERSION = 2
_NAMES_SHOWN = 8


@contextmanager
def writing(folder: Path, progress: Progress) -> Iterator[None]:
    """One writer at a time in a library."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "import.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            progress.notice("books.waiting")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise GmError("books.home_unusable", folder=folder, cause=error.strerror) from error


def _some(names: Sequence[object]) -> str:
    return ", ".join(map(str, names[:_NAMES_SHOWN])) + "…" * (len(names) > _NAMES_SHOWN)


def _fingerprint(files: Sequence[BookFile]) -> str:
    """Equal fingerprints give the same passages and vectors. Empty if a file cannot be read."""
    with suppress(GmError):
        contents = [f"{file.name} {hashlib.sha256(file.read()).hexdigest()}" for file in files]
        return digest([str(_READERS_VERSION), os.environ.get("GM_EMBEDDER", ""), *contents])
    return ""


@dataclass
class _FileReading:
    progress: Progress
    earlier: list[BookPassage]
    passages: list[BookPassage] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    characters: int = 0
    files_read: int = 0

    def add(self, file: BookFile, titled: bool) -> None:
        try:
            document = read_document(file.read(), file.path.suffix)
            found = split(document, file.name, file.title if titled else "")
            if not found:
                raise GmError("books.file_no_text")
        except GmError as error:
            self.skipped.append(Skipped(file=file.name, cause=str(error)))
            self.progress.notice("books.skipped", file=file.name, cause=error)
            found = [passage for passage in self.earlier if passage.file == file.name]
            if found:
                self.progress.notice("books.kept")
        else:
            self.files_read += 1
            for key, places in document.remarks.items():
                self.progress.notice(key, file=file.name, places=_some(places))
        self.passages += found
        self.characters += sum(len(passage.text) for passage in found)
        if self.characters > MOST_MILLION_CHARACTERS * 1_000_000:
            raise GmError("books.book_too_large", most=MOST_MILLION_CHARACTERS)


def import_book(
    paths: Sequence[Path],
    name: str,
    system: str | None,
    catalogue: Catalogue,
    finder: Finder,
    progress: Progress,
) -> Import:
    files = book_files(paths)
    if sum(file.text_size for file in files) > MOST_MILLION_CHARACTERS * 1_000_000:
        raise GmError("books.book_too_large", most=MOST_MILLION_CHARACTERS)
    earlier = next((book for book in catalogue.books() if fold(book.name) == fold(name)), None)
    system = system or (earlier.system if earlier else None)
    fingerprint = _fingerprint(files)
    if earlier and fingerprint and (earlier.fingerprint, earlier.system) == (fingerprint, system):
        return Import(book=earlier, changed=False, skipped=[])

    reading = _FileReading(progress, catalogue.passages(earlier) if earlier else [])
    with progress.task("books.reading", len(files), book=name) as advance:
        for file in files:
            reading.add(file, titled=len(files) > 1)
            advance(1)
    if not reading.files_read:
        raise GmError("books.nothing_imported")

    book = Book(
        name=name,
        system=system,
        passages=len(reading.passages),
        files=list(dict.fromkeys(passage.file or "" for passage in reading.passages)),
        edition=digest(passage.to_json() for passage in reading.passages),
    )
    shelf = BookShelf(book, reading.passages, shelf_id(name))
    finder.index(shelf)
    if not reading.skipped:
        book.fingerprint = fingerprint
    catalogue.put(book, reading.passages)
    finder.discard(book, keep=shelf)
    if earlier and (gone := sorted(set(earlier.files) - set(book.files))):
        progress.notice("books.dropped", book=name, files=_some(gone))
    changed = not earlier or (earlier.edition, earlier.system) != (book.edition, system)
    return Import(book=book, changed=changed, skipped=reading.skipped)
