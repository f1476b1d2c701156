import pytest


@pytest.fixture(autouse=True)
def keywords_only(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    monkeypatch.delenv("GM_CHROMA_URL", raising=False)
