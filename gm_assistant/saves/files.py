"""A user's files: a game's name to its path, writes never seen half done, and turns at a folder."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from gm_assistant.errors import GmError
from gm_assistant.text.folding import fold

# How long a process waits for another to finish writing.
PATIENCE_SECONDS = 10


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time. The lock goes with the process, however that ends."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=PATIENCE_SECONDS, is_singleton=True):
        yield


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to fill and close, which then takes the place of `path`. One writer at a time in a folder."""
    # Always the same name, so that the next write clears away what a killed process left.
    draft = path.with_name(".gm-draft")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


SUFFIX = ".sqlite"
MAX_LENGTH = 60
_MAX_FILE_STEM = 220
_NAME = re.compile(r"\w[\w '’.-]*")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def game_path(home: Path, name: str) -> Path:
    """File names are ASCII, so that a game opens under any locale."""
    name = unicodedata.normalize("NFC", name).strip()
    if not _NAME.fullmatch(name) or len(name) > MAX_LENGTH or len(quote(name)) > _MAX_FILE_STEM:
        raise GmError("saves.bad_name", name=name[: 2 * MAX_LENGTH], most=MAX_LENGTH)
    return home / "games" / f"{file_stem(name)}{SUFFIX}"


def file_stem(name: str) -> str:
    """Safe on every platform, with no separator."""
    stem = quote(name, safe=" ")[:_MAX_FILE_STEM]
    return f"%{ord(stem[0]):02X}{stem[1:]}" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def game_name(path: Path) -> str:
    return unquote(path.stem)


def game_names(home: Path) -> list[str]:
    """The most recently played first."""
    # A hidden file is no game: macOS leaves a `._` twin of each file on some drives.
    paths = (path for path in (home / "games").glob(f"*{SUFFIX}") if not path.name.startswith("."))
    return [game_name(path) for path in sorted(paths, key=_last_written, reverse=True)]


def _last_written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def free_name(home: Path, stem: str) -> str:
    name, number = stem, 1
    while game_path(home, name).exists():
        number += 1
        name = f"{stem}-{number}"
    return name


def stem_of(title: str) -> str:
    """What a story is saved under. Empty if its title has no Latin letter."""
    return "-".join(re.findall("[a-z0-9]+", fold(title)))[:40].strip("-")
