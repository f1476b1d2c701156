import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from gm_assistant.rulebooks.library import Library
from gm_assistant.understand.fight import OfflineInterpreter
from gm_assistant.understand.fight_model.samples import load_samples
from tests.mock_model import KEY, dead_server, fails, reads, says, serving, step

PROBE = says({"die": "d20"})


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    monkeypatch.setattr(Library, "nearest_cards", lambda *_: [])
    monkeypatch.setattr(OfflineInterpreter, "nearest_examples", lambda *_: [])
    with serving(monkeypatch) as server:
        yield server


def doctor(*options):
    result = CliRunner().invoke(app, ["doctor", "--json", *options], catch_exceptions=False)
    assert KEY not in result.output
    found = map(json.loads, result.stdout.splitlines())
    return result.exit_code, {one["check"]: f"{one['status']}: {one['message']}" for one in found}


def right_readings():
    for sample in load_samples().lines:
        steps = [step(action, *filter(None, [sample.target])) for action in sample.actions]
        yield reads(*steps, kind="action" if steps else "rules")


def test_no_model_is_no_fault(mock):
    status, found = doctor("--model", "none", "--lang", "fr")
    assert (status, mock.requests) == (0, [])
    assert "Pas de modèle de langage" in found["model"]


@pytest.mark.parametrize(
    ("ranker", "finding"),
    [(None, "advice: No ranking model"), (SimpleNamespace(name="mock"), "ok: Ranking model: mock")],
)
def test_it_says_whether_there_is_a_ranking_model(mock, monkeypatch, ranker, finding):
    assert doctor("--model", "none")[1]["reranker"].startswith("advice: No ranking model")
    monkeypatch.setattr("gm_assistant.models.embedder.load_embedder", lambda _: SimpleNamespace(name="mock"))
    monkeypatch.setattr("gm_assistant.models.reranker.load_reranker", lambda _: ranker)
    assert doctor("--model", "none")[1]["reranker"].startswith(finding)


def test_a_capable_model(mock):
    mock.will(PROBE, *right_readings())
    status, found = doctor()
    assert (status, found["schema"][:3]) == (0, "ok:")
    assert "6 of 6" in found["reading"]
    assert "not needed" in found["reading"]


def test_a_weak_model_on_a_server_that_ignores_the_schema(mock):
    mock.will(says("A d20."), reads(step("feint")))
    status, found = doctor()
    assert (status, found["schema"][:7]) == (0, "advice:")
    assert "0 of 2. Set GM_CAUTIOUS=1" in found["reading"]


def test_a_slow_model_is_measured(mock, monkeypatch):
    def slowly(_):
        mock.closing.wait(2.1)
        return reads(step("feint"))

    monkeypatch.setenv("GM_MODEL_TIMEOUT", "2")
    mock.will(PROBE, slowly, reads(step("feint")))
    assert "Set GM_MODEL_TIMEOUT=" in doctor()[1]["speed"]


def test_each_fault_says_what_to_fix(mock, monkeypatch, own_home):
    mock.will(fails(401, f"bad key {KEY}"))
    status, found = doctor()
    assert (status, "refuses the API key" in found["model"]) == (1, True)
    assert "provider:name" in doctor("--model", "gpt")[1]["model"]
    with dead_server(monkeypatch):
        assert "is the server running?" in doctor()[1]["model"]
    monkeypatch.setenv("GM_HOME", str(own_home / "model" / "exchanges.jsonl"))
    status, found = doctor("--model", "none")
    assert (status, "GM_HOME" in found["home"]) == (1, True)
