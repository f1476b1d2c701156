"""Finds the files of a book."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import FORMATS
from gm_assistant.text.folding import printable

MOST_FILES = 50_000
MOST_TEXT_MEGABYTES = 20
# Pictures make these two large.
MOST_MEGABYTES = {".pdf": 500, ".docx": 200, ".html": 50, ".htm": 50}
KNOWN = "PDF, Markdown, HTML, DOCX, TXT"
_INDEX_NAMES = ("readme", "index", "_index")


class BookFile(NamedTuple):
    path: Path
    # Its path from the folder that all the book's files share: many may be called README.md.
    name: str

    @property
    def title(self) -> str:
        named = self.path.parent.name if self.path.stem.lower() in _INDEX_NAMES else self.path.stem
        return printable(named).replace("_", " ")

    @property
    def text_size(self) -> int:
        """The bytes that are sure to become text, known without reading the file."""
        with suppress(OSError):
            size = self.path.stat().st_size
            if self.path.suffix.lower() in (".md", ".txt") and size <= MOST_TEXT_MEGABYTES * 1_000_000:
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


def _walk(folder: Path) -> Iterator[Path]:
    """Hidden folders hold an editor's settings and its bin, not the book."""
    seen = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
        seen += len(names) + 1
        if seen > MOST_FILES:
            raise GmError("books.too_many_files", most=MOST_FILES)
        for name in sorted(names):
            if Path(name).suffix.lower() in FORMATS and not name.startswith((".", "~$")):
                yield Path(parent, name)


def book_files(paths: Sequence[Path]) -> list[BookFile]:
    """A path that holds nothing readable is listed too, so that reading it says why."""
    found: dict[Path, None] = {}
    roots = []
    for path in (Path(os.path.abspath(given)) for given in paths):  # noqa: PTH100 - links keep their names
        inside = list(_walk(path)) if os.path.isdir(path) else []  # noqa: PTH112 - never raises
        found |= dict.fromkeys(inside or [path])
        if inside or os.path.lexists(path):
            roots.append(path if inside else path.parent)
    try:
        root = Path(os.path.commonpath(roots))
    except ValueError:  # Nothing exists, or the paths are on several drives.
        root = Path.cwd()
    names = (path.relative_to(root) if path.is_relative_to(root) else path for path in found)
    return [BookFile(path, printable(name.as_posix())) for path, name in zip(found, names, strict=True)]
