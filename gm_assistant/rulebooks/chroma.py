"""Chroma clients: embedded in a folder, or the server that GM_CHROMA_URL names."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from gm_assistant.errors import GmError

BATCH = 1000
_SERVER_SECONDS = 5
_failures: Counter[Path] = Counter()


def server_url() -> str | None:
    return os.environ.get("GM_CHROMA_URL", "").strip().rstrip("/") or None


def _chromadb() -> Any:
    # Chroma can load ONNX Runtime, which reports home unless told otherwise.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import chromadb

    return chromadb


def _quiet() -> Any:
    """Chroma would otherwise obey a `.env` in the current folder, and variables that turn tracing on."""
    return _chromadb().Settings(_env_file=None, anonymized_telemetry=False, chroma_otel_granularity="none")


def embedded_client(folder: Path) -> Any:
    # Its core takes the path as UTF-8, whatever the locale.
    path = os.fsencode(folder).decode()
    # Chroma remembers a client by the spelling of its path, even one that failed to start.
    spelling = path + f"{os.sep}." * _failures[folder]
    try:
        return _chromadb().PersistentClient(spelling, settings=_quiet())
    except BaseException:
        _failures[folder] += 1
        raise


@cache
def _connect(url: str, token: str | None) -> Any:
    import httpx

    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise GmError("books.server_url", url=url)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # Chroma's client waits for ever: find out first, with a time limit, whether anyone is there.
    httpx.get(f"{url}/api/v2/heartbeat", headers=headers, timeout=_SERVER_SECONDS).raise_for_status()
    secure = parts.scheme == "https"
    port = parts.port or (443 if secure else 80)
    return _chromadb().HttpClient(url, port, ssl=secure, headers=headers, settings=_quiet())


@contextmanager
def server_client(url: str) -> Iterator[Any]:
    """Whatever goes wrong with the server inside the block becomes one plain error."""
    try:
        yield _connect(url, os.environ.get("GM_CHROMA_TOKEN"))
    except GmError:
        raise
    except Exception as error:  # The client raises bare Exception for most HTTP statuses.
        raise GmError("books.server", url=url.rpartition("@")[2], cause=type(error).__name__) from error


def read_all(collection: Any, field: str) -> dict[str, Any]:
    """`documents` or `embeddings` of every record, by id."""
    found: dict[str, Any] = {}
    for offset in range(0, collection.count(), BATCH):
        page = collection.get(include=[field], limit=BATCH, offset=offset)
        found.update(zip(page["ids"], page[field], strict=True))
    return found
