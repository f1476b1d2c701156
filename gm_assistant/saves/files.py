"""Writing a user's file so that it is never seen half done, and taking turns at a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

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
