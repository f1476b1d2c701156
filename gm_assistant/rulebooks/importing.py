"""Makes files into a book. The earlier edition stays whole until the new one takes its place."""

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

from filelock import FileLock, Timeout

from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import Book, Import, Skipped
from gm_assistant.rulebooks.book_shelf import BookShelf
from gm_assistant.rulebooks.catalogue import BookPassage, Catalogue, digest
from gm_assistant.rulebooks.files import BookFile, book_files
from gm_assistant.rulebooks.finder import Finder, shelf_id
from gm_assistant.rulebooks.readers import read_document
from gm_assistant.rulebooks.readers.blocks import MOST_MILLION_CHARACTERS
from gm_assistant.rulebooks.splitting import split
from gm_assistant.text.folding import fold, printable

# Raise it when readers or splitting change, so that unchanged files are read again.
_READERS_VERSION = 2
_NAMES_SHOWN = 8
_REMARKS_SHOWN = 20
# Any more files that are no part of the book, such as the pictures of a vault, share one line.
_OTHERS_NAMED = 3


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
    """Equal fingerprints give the same passages and vectors."""

    def content(file: BookFile) -> str:
        try:
            return hashlib.sha256(file.read()).hexdigest()
        except GmError as error:
            return error.key

    contents = (f"{file.name} {content(file)}" for file in files)
    return digest([str(_READERS_VERSION), os.environ.get("GM_EMBEDDER", ""), *contents])


@dataclass
class _FileReading:
    earlier: dict[str | None, list[BookPassage]] = field(default_factory=lambda: defaultdict(list))
    passages: list[BookPassage] = field(default_factory=list)
    # By file name.
    faults: dict[str, GmError] = field(default_factory=dict)
    remarks: list[tuple[str, GmError]] = field(default_factory=list)
    characters: int = 0
    files_read: int = 0

    def add(self, file: BookFile, titled: bool) -> None:
        try:
            document = read_document(file.read(), file.path.suffix)
            found = split(document, file.name, file.title if titled else "")
            remarks = [GmError(key, places=_some(places)) for key, places in document.remarks.items()]
            if not found:
                raise (
                    GmError("books.file_no_text_left", remarks=_in_turn(remarks))
                    if remarks
                    else GmError("books.file_no_text")
                )
        except GmError as error:
            # Its traceback would keep the whole file in memory.
            self.faults[file.name] = GmError(error.key, **error.values)
            found = self.earlier.get(file.name, [])
        else:
            self.files_read += 1
            self.remarks += [(file.name, remark) for remark in remarks]
        self.passages += found
        self.characters += sum(len(passage.text) for passage in found)
        if self.characters > MOST_MILLION_CHARACTERS * 1_000_000:
            raise GmError("books.book_too_large", most=MOST_MILLION_CHARACTERS)

    def failure(self, others: Sequence[BookFile]) -> GmError:
        causes = [GmError("books.skipped", file=name, cause=cause) for name, cause in self._causes(others)]
        shown = causes[:_NAMES_SHOWN] + [GmError("books.more", count=len(causes) - _NAMES_SHOWN)] * (
            len(causes) > _NAMES_SHOWN
        )
        return _in_turn([*shown, GmError("books.nothing_imported")])

    def _causes(self, others: Sequence[BookFile]) -> list[tuple[str, GmError]]:
        return [*self.faults.items(), *((file.name, file.passed_over) for file in others if file.passed_over)]

    def report(self, book: Book, changed: bool, others: Sequence[BookFile], progress: Progress) -> Import:
        for name, fault in self.faults.items():
            progress.notice("books.skipped", file=name, cause=fault)
            if name in self.earlier:
                progress.notice("books.kept")
        for name, remark in self.remarks[:_REMARKS_SHOWN]:
            progress.notice("books.remark", file=name, remark=remark)
        if len(self.remarks) > _REMARKS_SHOWN:
            progress.notice("books.more", count=len(self.remarks) - _REMARKS_SHOWN)
        if len(others) <= _OTHERS_NAMED:
            for file in others:
                progress.notice("books.skipped", file=file.name, cause=file.passed_over)
        else:
            kinds = Counter(printable(file.path.suffix.lower() or file.path.name) for file in others)
            counts = [f"{kind} ({count})" for kind, count in kinds.most_common()]
            progress.notice("books.passed_over", count=len(others), kinds=_some(counts))
        return Import(
            book=book,
            changed=changed,
            skipped=[Skipped(file=name, cause=str(cause)) for name, cause in self._causes(others)],
            remarks=tuple(Skipped(file=name, cause=str(remark)) for name, remark in self.remarks),
        )


def _in_turn(messages: Sequence[GmError]) -> GmError:
    """One message that says them all."""
    return reduce(lambda first, then: GmError("books.in_turn", first=first, then=then), messages)


def import_book(
    paths: Sequence[Path],
    name: str,
    system: str | None,
    catalogue: Catalogue,
    finder: Finder,
    progress: Progress,
) -> Import:
    listed = book_files(paths)
    files = [file for file in listed if not file.passed_over]
    others = [file for file in listed if file.passed_over]
    if sum(file.text_size for file in files) > MOST_MILLION_CHARACTERS * 1_000_000:
        raise GmError("books.book_too_large", most=MOST_MILLION_CHARACTERS)
    earlier = next((book for book in catalogue.books() if fold(book.name) == fold(name)), None)
    system = system or (earlier.system if earlier else None)
    fingerprint = _fingerprint(files)
    reading = _FileReading()
    if earlier and (earlier.fingerprint, earlier.system) == (fingerprint, system):
        # Only the files that gave nothing are read again, for their causes.
        held = set(earlier.files)
        for file in files:
            if file.name not in held:
                reading.add(file, titled=False)
        return reading.report(earlier, False, others, progress)

    for passage in catalogue.passages(earlier) if earlier else ():
        reading.earlier[passage.file].append(passage)
    with progress.task("books.reading", len(files), book=name) as advance:
        for file in files:
            reading.add(file, titled=len(files) > 1)
            advance(1)
    if not reading.files_read:
        raise reading.failure(others)

    book = Book(
        name=name,
        system=system,
        passages=len(reading.passages),
        files=list(dict.fromkeys(passage.file or "" for passage in reading.passages)),
        edition=digest(passage.to_json() for passage in reading.passages),
    )
    shelf = BookShelf(book, reading.passages, shelf_id(name))
    finder.index(shelf)
    if reading.earlier.keys().isdisjoint(reading.faults):
        book.fingerprint = fingerprint
    catalogue.put(book, reading.passages)
    finder.discard(book, keep=shelf)
    if earlier and (gone := sorted(set(earlier.files) - set(book.files))):
        progress.notice("books.dropped", book=name, files=_some(gone))
    changed = not earlier or (earlier.edition, earlier.system) != (book.edition, system)
    return reading.report(book, changed, others, progress)
