import pytest

from tests.web.serving import client_of


@pytest.fixture(autouse=True)
def keywords_only(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    for name in ("GM_CHROMA_URL", "GM_TOKEN"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def client(own_home):
    return client_of(own_home)
