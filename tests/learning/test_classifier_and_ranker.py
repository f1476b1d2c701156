"""The classifier and the ranker, on toy data."""

from dataclasses import replace
from math import e

import numpy as np
import pytest

from gm_assistant.errors import GmError
from gm_assistant.learning import vectors
from gm_assistant.learning.classifier import DiskCache, TextClassifier, TrainingSet, labelled_lines
from gm_assistant.learning.kernel_ridge import solve_in_bands
from gm_assistant.learning.ranker import Ranker
from gm_assistant.models.embedder import Embedder

LINES = labelled_lines(
    {"yes": "oui\nbien sûr\nvolontiers", "no": "non merci\njamais de la vie\npas question"}
)


class MockEmbedder(Embedder):
    """Knows that "yes" is "oui"."""

    name, broken = "mock", False

    def _vectors(self, texts):
        if self.broken:
            raise GmError("embedder.endpoint_reply")
        return np.array([[1, 0] if text in ("yes", "oui", "bien sûr") else [0, 1] for text in texts])


@pytest.fixture
def embedder(monkeypatch, tmp_path):
    monkeypatch.setenv("GM_CACHE", str(tmp_path / "cache"))
    mock = MockEmbedder()
    monkeypatch.setattr(vectors, "load_embedder", lambda progress: mock)
    return mock


def test_a_misspelt_line_gets_its_label_and_a_strange_one_gets_none():
    classifier = TextClassifier(TrainingSet(LINES))
    assert next(iter(classifier.chances("jamai !"))) == "no"
    assert classifier.nearest("Volontier")[0] == ("volontiers", "yes")
    assert classifier.scores("xyz") == classifier.scores("") == {"yes": 0, "no": 0}


def test_sentence_vectors_reach_words_that_no_example_holds(embedder):
    assert TextClassifier(TrainingSet(LINES, embedded=True)).chances("yes")["yes"] > 0.9


def test_an_embedder_that_fails_in_training_leaves_no_model_in_its_name(embedder):
    training = TrainingSet(LINES, embedded=True, cache=DiskCache("answers", "interpret.training", []))
    embedder.broken = True
    TextClassifier(training).prepare()
    assert TextClassifier(training).chances("yes")["yes"] == 0.5
    embedder.broken = False
    assert TextClassifier(replace(training)).chances("yes")["yes"] > 0.9


@pytest.mark.parametrize("size", [1, 256, 600])
def test_solving_in_bands_agrees_with_numpy(size):
    points = np.random.default_rng(0).normal(size=(size, 20))
    matrix, wanted = points @ points.T + np.eye(size), points[:, :3]
    solved = solve_in_bands(lambda band: matrix[band.start :, band].copy(), wanted)
    assert np.allclose(solved, np.linalg.solve(matrix, wanted))


def test_a_ranker_weighs_the_evidence_that_it_knows():
    assert Ranker({"named": 1}).chances([{"named": 1}, {"new": 9}]) == pytest.approx(
        [e / (1 + e), 1 / (1 + e)]
    )


def test_a_hidden_unit_counts_two_pieces_of_evidence_together():
    ranker = Ranker({}, hidden={"verb": [1], "object": [1], "bias": [-1]}, output=[3])
    assert [ranker.score(one) for one in ({}, {"verb": 1}, {"verb": 1, "object": 1})] == [0, 0, 3]
