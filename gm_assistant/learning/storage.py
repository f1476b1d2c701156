"""Where learnt arrays are kept: shipped with the program, or in the user's cache."""

import hashlib
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from gm_assistant import settings

Arrays = dict[str, np.ndarray]

# All that `python -m evals.fit` writes.
FITTED = settings.shipped("knowledge") / "common" / "fitted"


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def cache_folder(*names: str) -> Path:
    return settings.cache() / "learning" / digest(names)


def read_arrays(path: Path) -> Arrays:
    """Nothing if the file is missing or damaged: it is then made again."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return dict(arrays)
    except Exception:  # Each damaged field of a zip file has an error of its own.
        return {}


def write_arrays(path: Path, arrays: Arrays) -> None:
    """Swapped in whole, so that another process never reads half. A read-only cache only costs time."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            np.savez(draft, allow_pickle=False, **arrays)
            draft.replace(path)


def keep_newest(folder: Path, count: int) -> None:
    with suppress(OSError):
        for path in sorted(folder.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-count]:
            path.unlink()
