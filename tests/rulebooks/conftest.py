import pytest

from gm_assistant.models import embedder
from gm_assistant.rulebooks import book_search
from gm_assistant.rulebooks.library import Library
from gm_assistant.rulebooks.situations import Situations
from tests.models.mock_embeddings import mock_embedding_server
from tests.rulebooks.samples import HARBOUR, MARAIS, Listener, frozen_ruleset


@pytest.fixture(autouse=True)
def keywords_only(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    monkeypatch.delenv("GM_CHROMA_URL", raising=False)


@pytest.fixture
def mock_embedder(monkeypatch, keywords_only):
    monkeypatch.setattr(embedder, "_loaded", {})
    # These tests count what is embedded.
    monkeypatch.setattr(book_search, "shipped_situations", lambda: Situations([]))
    with mock_embedding_server() as server:
        monkeypatch.setenv("GM_EMBEDDER", f"{server.url}#mock")
        yield server


@pytest.fixture
def listener():
    return Listener()


@pytest.fixture
def library(own_home, listener):
    return Library(own_home, listener)


@pytest.fixture
def fencing(tmp_path):
    return frozen_ruleset(tmp_path / "fencing")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def marais(write):
    return write("marais.md", MARAIS)


@pytest.fixture
def harbour(write):
    return write("harbour.md", HARBOUR)
