"""Fetches a checkpoint from the Hugging Face hub, behind our own progress bar."""

import hashlib
import io
import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from gm_assistant import settings
from gm_assistant.errors import GmError
from gm_assistant.progress import Progress

WEIGHTS = "model.safetensors"
NEEDED = ("config.json", "tokenizer.json", WEIGHTS)
_POOLING = "1_Pooling/config.json"
_PROBE_SECONDS = 8
_MEGABYTE = 1_000_000


def download(name: str, progress: Progress) -> Path:
    """The folder that holds the checkpoint, in the hub's own cache."""
    import huggingface_hub as hub
    from huggingface_hub import constants, errors

    # The variable of that name is read once, at an import that may not have been ours.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        kept = [hub.try_to_load_from_cache(name, file) for file in NEEDED]
        if all(isinstance(path, str) for path in kept):
            return Path(str(kept[0])).parent
        # Downloads retry for half a minute; one request without retries tells at once that we are offline.
        size = hub.get_hf_file_metadata(hub.hf_hub_url(name, WEIGHTS), timeout=_PROBE_SECONDS).size or 0
        with progress.task(
            "embedder.downloading", size or None, name=name, size=size // _MEGABYTE
        ) as advance:
            if _is_served(name, _POOLING):
                hub.hf_hub_download(name, _POOLING, tqdm_class=_bar(lambda done: None))
            paths = [hub.hf_hub_download(name, file, tqdm_class=_bar(advance)) for file in NEEDED]
        return Path(paths[0]).parent
    except errors.HFValidationError as error:
        raise GmError("embedder.bad_name") from error
    except errors.HfHubHTTPError as error:
        raise GmError("embedder.refused", status=error.response.status_code) from error
    except Exception as error:  # The hub lets through whatever its HTTP client and the disk raise.
        raise GmError("embedder.unreachable", cause=type(error).__name__) from error


def _is_served(name: str, file: str) -> bool:
    """Not the hub's `file_exists`, which raises on the bare 404 that a mirror gives for a missing file."""
    import huggingface_hub as hub
    from huggingface_hub import errors

    try:
        hub.get_hf_file_metadata(hub.hf_hub_url(name, file), timeout=_PROBE_SECONDS)
    except errors.HfHubHTTPError as error:
        if error.response.status_code == HTTPStatus.NOT_FOUND:
            return False
        raise
    return True


def _bar(advance: Callable[[int], None]) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **{**options, "file": io.StringIO()})

        def update(self, n: float = 1) -> None:
            advance(int(n))

    return Bar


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
    """Remembers a failed download for a while, so that each new process does not wait for it again."""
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
