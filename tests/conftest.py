import gc
import os
from importlib import import_module

import pytest

from gm_assistant.models import embedder

# Each test has a home of its own, and would embed the same cards again.
embedder.RECENT_BATCHES = None

_TERMINAL_SETTINGS = ("FORCE_COLOR", "PY_COLORS", "GITHUB_ACTIONS", "TTY_COMPATIBLE", "NO_COLOR", "COLUMNS")


def pytest_configure():
    """Typer reads these once, at an import: it must not take them from the shell, or from the first test."""
    for name in _TERMINAL_SETTINGS:
        os.environ.pop(name, None)
    import_module("typer.rich_utils")
    # Each core has a worker already: numpy's own threads would only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Many tests start a process, which would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A worker holds every system and reader, so each full collection is slow.
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Each test gets an empty GM_HOME and an English locale, and no language or ranking model."""
    monkeypatch.setenv("GM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GM_LANG", "en")
    monkeypatch.setenv("GM_RERANKER", "none")
    for name in ("GM_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"
