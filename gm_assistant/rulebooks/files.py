"""Finds the files of a book."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import FORMATS
from gm_assistant.text.folding import printable

MOST_FILES = 50_000
MOST_TEXT_MEGABYTES = 20
# Pictures make these large.
MOST_MEGABYTES = {
    ".pdf": 500,
    **dict.fromkeys((".docx", ".epub", ".xlsx", ".xlsm"), 200),
    **dict.fromkeys((".html", ".htm"), 50),
}
KNOWN = "PDF, EPUB, Markdown, HTML, DOCX, XLSX, CSV, TXT"
_INDEX_NAMES = ("readme", "index", "_index")


class BookFile(NamedTuple):
    path: Path
    # Its path from the folder that all the book's files share: many may be called README.md.
    name: str
    # Why it is passed over, for what a folder holds beside its book.
    passed_over: GmError | None = None

    @property
    def title(self) -> str:
        named = self.path.parent.name if self.path.stem.lower() in _INDEX_NAMES else self.path.stem
        return printable(named).replace("_", " ")

    @property
    def text_size(self) -> int:
        """The bytes that are sure to become text, known without reading the file."""
        with suppress(OSError):
            size = self.path.stat().st_size
            is_text = self.path.suffix.lower() in (".md", ".txt") and not self.passed_over
            if is_text and size <= MOST_TEXT_MEGABYTES * 1_000_000:
                return size
        return 0

    def read(self) -> bytes:
        suffix = self.path.suffix.lower()
        most = MOST_MEGABYTES.get(suffix, MOST_TEXT_MEGABYTES)
        try:
            status = self.path.stat()
            if stat.S_ISDIR(status.st_mode):
                raise GmError("books.folder_empty", known=KNOWN)
            if not stat.S_ISREG(status.st_mode):
                raise GmError("books.file_special")
            if suffix and suffix not in FORMATS:
                raise GmError("books.file_format", known=KNOWN)
            if status.st_size > most * 1_000_000:
                raise GmError("books.file_too_large", most=most)
            return self.path.read_bytes()
        except FileNotFoundError as error:
            raise GmError("books.file_missing") from error
        except OSError as error:
            raise GmError("books.file_unreadable", cause=error.strerror) from error


def _is_hidden(name: str) -> bool:
    """Such names hold an editor's settings, its locks and its bin, not the book."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _walk(folder: Path) -> dict[Path, GmError | None]:
    """Everything in it, with the cause if it is passed over. A folder that is not entered is one entry."""
    found: dict[Path, GmError | None] = {}
    hidden, foreign = GmError("books.file_hidden"), GmError("books.file_format", known=KNOWN)

    def refused(error: OSError) -> None:
        found[Path(error.filename)] = GmError("books.file_unreadable", cause=error.strerror)

    for count, (parent, folders, names) in enumerate(os.walk(folder, onerror=refused), 1):
        for name in sorted(names):
            known = Path(name).suffix.lower() in FORMATS
            found[Path(parent, name)] = hidden if _is_hidden(name) else None if known else foreign
        for name in sorted(folders):
            if _is_hidden(name) or os.path.islink(Path(parent, name)):  # noqa: PTH114 - never raises
                found[Path(parent, name)] = hidden if _is_hidden(name) else GmError("books.folder_link")
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        if count + len(found) > MOST_FILES:
            raise GmError("books.too_many_files", most=MOST_FILES)
    return found


def book_files(paths: Sequence[Path]) -> list[BookFile]:
    """A path that holds nothing is listed too, so that reading it says why."""
    found: dict[Path, GmError | None] = {}
    roots = []
    for path in (Path(os.path.abspath(given)) for given in paths):  # noqa: PTH100 - links keep their names
        inside = _walk(path) if os.path.isdir(path) else {}  # noqa: PTH112 - never raises
        # What is named on its own is read, even if a folder that is named too would pass it over.
        found |= {file: found.get(file, cause) and cause for file, cause in (inside or {path: None}).items()}
        if inside or os.path.lexists(path):
            roots.append(path if inside else path.parent)
    try:
        root = Path(os.path.commonpath(roots))
    except ValueError:  # Nothing exists, or the paths are on several drives.
        root = Path.cwd()
    names = (path.relative_to(root) if path.is_relative_to(root) else path for path in found)
    return [
        BookFile(path, printable(name.as_posix()), cause)
        for (path, cause), name in zip(found.items(), names, strict=True)
    ]
