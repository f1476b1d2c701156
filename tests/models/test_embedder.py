import json
import socket
import subprocess
import sys

import numpy as np
import pytest

from gm_assistant.errors import GmError
from gm_assistant.learning.vectors import shipped_vectors, unit
from gm_assistant.models import embedder, hub, reranker
from gm_assistant.models.embedder import BOOK_EMBEDDER, DEFAULT_EMBEDDER, load_book_embedder, load_embedder
from gm_assistant.models.reranker import load_reranker
from gm_assistant.models.tokens import Tokenizer, save_tokenizer
from gm_assistant.progress import SILENT
from tests.models.mock_embeddings import mock_embedding_server
from tests.rulebooks.samples import Listener


@pytest.fixture
def fresh(monkeypatch, tmp_path):
    monkeypatch.setattr(embedder, "_loaded", {})
    monkeypatch.setattr(reranker, "_loaded", {})
    monkeypatch.setenv("GM_CACHE", str(tmp_path / "cache"))
    return Listener()


@pytest.fixture
def real_embedder(monkeypatch):
    monkeypatch.delenv("GM_EMBEDDER", raising=False)
    return load_embedder() or pytest.skip("the default embedder cannot be downloaded")


def test_the_real_embedder_matches_meanings_across_languages(real_embedder):
    vectors = real_embedder.embed(["Le navire coule.", "The ship is sinking.", "Je mange une pomme.", ""])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert vectors[0] @ vectors[1] > 0.7 > 0.3 > vectors[0] @ vectors[2]
    assert real_embedder.embed([]).shape == (0, vectors.shape[1])


def test_the_real_reranker_prefers_the_passage_that_answers(real_embedder, monkeypatch):
    monkeypatch.delenv("GM_RERANKER", raising=False)
    model = load_reranker() or pytest.skip("the default reranker cannot be downloaded")
    right, wrong = model.score("How much does a boat cost?", ["Une barque coûte 80 écus.", "A boat floats."])
    assert right > wrong


def test_our_tokens_are_those_of_the_models_own_tokenizer(real_embedder, tmp_path):
    import tokenizers

    checkpoint = hub.download(DEFAULT_EMBEDDER, SILENT)
    save_tokenizer(checkpoint, tmp_path)
    ours, theirs = (
        Tokenizer(tmp_path),
        tokenizers.Tokenizer.from_file(checkpoint / "tokenizer.json").compile(),
    )
    for text in ["Maëlle Cœur-d’Acier  lance 2d6+3 !", "ﬁn du 1ᵉʳ round… 龍", ("Qui pare ?", "Nobody does.")]:
        assert ours.encode(text, 128).ids == theirs.encode(text, padding=None).ids


def test_once_converted_the_hub_is_left_alone(real_embedder, monkeypatch):
    monkeypatch.setattr(embedder, "_loaded", {})
    monkeypatch.setattr(hub, "download", lambda *args: pytest.fail("downloaded again"))
    assert load_embedder().name == DEFAULT_EMBEDDER


def test_with_no_hub_one_notice_is_given_and_keywords_answer(tmp_path, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        for name in ("GM_CACHE", "HF_HOME", "HF_HUB_CACHE"):
            monkeypatch.setenv(name, str(tmp_path / name))
        monkeypatch.delenv("GM_EMBEDDER", raising=False)
        command = [sys.executable, "-c", "from gm_assistant.cli import main; main()", "ask", "--json"]
        questions = "What bonus does a charge give?\nCan I parry a shot?\n"
        done = subprocess.run(
            [*command, "--system", "percentile"], input=questions, capture_output=True, text=True
        )
    assert [json.loads(line)["answered"] for line in done.stdout.splitlines()] == [True, True]
    (notice,) = done.stderr.splitlines()
    assert "keywords alone" in notice


def test_a_failed_download_of_the_reranker_is_tried_again_only_after_a_pause(fresh, monkeypatch):
    tries = []

    def refused(name, progress):
        tries.append(name)
        raise GmError("embedder.refused", status=404)

    def tries_after_a_new_process(name):
        monkeypatch.setenv("GM_RERANKER", name)
        reranker._loaded.clear()
        assert load_reranker(fresh) is None
        return len(tries)

    monkeypatch.setattr(hub, "download", refused)
    assert [tries_after_a_new_process(name) for name in ("a/one", "a/one", "a/other")] == [1, 1, 2]
    assert "404" in fresh.notices[0] and "within 10 minutes" in fresh.notices[1]
    monkeypatch.setattr(hub, "PAUSE_MINUTES", 0)
    assert tries_after_a_new_process("a/one") == 3


@pytest.mark.parametrize(
    ("config", "cause"),
    [(None, "has no config.json"), ('{"model_type": "t5"}', "architecture (t5)"), ("{", "cannot be read"),
     ('{"model_type": "bert", "hidden_act": "gelu"}', "cannot be read")],
)  # fmt: skip
def test_a_folder_that_holds_no_usable_model_says_why(fresh, tmp_path, monkeypatch, config, cause):
    for file in hub.NEEDED if config else ():
        (tmp_path / file).write_text(config)
    monkeypatch.setenv("GM_EMBEDDER", str(tmp_path))
    assert load_embedder(fresh) is load_embedder(fresh) is None
    (notice,) = fresh.notices
    assert cause in notice


def test_an_endpoint_gives_unit_vectors_and_never_gets_the_openai_key(fresh, monkeypatch):
    with mock_embedding_server() as server:
        monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
        monkeypatch.setenv("GM_EMBEDDER", f"{server.url}#mock")
        assert np.allclose(np.linalg.norm(load_embedder().embed(["a b c", "d"]), axis=1), 1)
        assert server.keys == {"Bearer none"}
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("GM_EMBEDDER", "openai:mock")
        assert load_embedder().name.endswith("#mock")
        assert "Bearer meant-for-openai" in server.keys


@pytest.mark.parametrize(
    ("fault", "model", "cause"),
    [
        ({"status": 404}, "#mock", "404"),
        ({"most_vectors": 0}, "#mock", "server"),
        ({}, "", "name is missing"),
    ],
)
def test_an_endpoint_that_fails_says_why(fresh, monkeypatch, fault, model, cause):
    with mock_embedding_server() as server:
        vars(server).update(fault)
        monkeypatch.setenv("GM_EMBEDDER", server.url + model)
        assert load_embedder(fresh) is None
    assert cause in fresh.notices[0]


def test_the_shipped_vectors_are_the_default_embedders():
    embedder = load_embedder()
    if embedder is None:
        pytest.skip("the default embedder cannot be downloaded")
    sample = dict(list(shipped_vectors(embedder.name).items())[::400])
    assert len(sample) > 10
    assert (embedder.embed(list(sample)) * unit(np.stack(list(sample.values())))).sum(axis=1).min() > 0.98


def test_books_fall_back_on_the_default_embedder_with_one_notice(fresh, monkeypatch):
    mock_default = object()

    def mock_loader(source, progress):
        if source != DEFAULT_EMBEDDER:
            raise GmError("embedder.endpoint_reply")
        return mock_default

    monkeypatch.delenv("GM_EMBEDDER", raising=False)
    monkeypatch.setattr(embedder, "LocalEmbedder", mock_loader)
    assert [load_book_embedder(fresh), load_book_embedder(fresh)] == [mock_default] * 2
    [notice] = fresh.notices
    assert BOOK_EMBEDDER in notice
