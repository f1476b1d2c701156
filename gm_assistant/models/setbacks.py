"""Remembers a failed download for a while, so that each short-lived process does not wait for it again."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gm_assistant import settings
from gm_assistant.errors import GmError

PAUSE_MINUTES = 10
_OF_THE_HUB = ("embedder.refused", "embedder.unreachable")


def _mark(name: str) -> Path:
    digest = hashlib.sha256(os.fsencode(f"{os.environ.get('HF_ENDPOINT')} {name}")).hexdigest()[:12]
    return settings.cache() / "setbacks" / digest


def _is_recent(mark: Path) -> bool:
    try:
        return abs(time.time() - mark.stat().st_mtime) < 60 * PAUSE_MINUTES
    except OSError:
        return False


@contextmanager
def unless_failed_lately(name: str) -> Iterator[None]:
    mark = _mark(name)
    if _is_recent(mark):
        raise GmError("embedder.failed_lately", minutes=PAUSE_MINUTES)
    try:
        yield
    except GmError as error:
        if error.key in _OF_THE_HUB:
            with suppress(OSError):
                mark.parent.mkdir(parents=True, exist_ok=True)
                mark.touch()
        raise
