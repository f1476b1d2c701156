import json
import subprocess
import sys
import time

import pytest
from pydantic import BaseModel

from gm_assistant.errors import GmError
from gm_assistant.models import calls
from gm_assistant.models.chat import ModelFailure, chat_model
from gm_assistant.models.endpoint import DEFAULT_MODEL, find_endpoint
from gm_assistant.models.prompts import load_prompt
from tests.mock_model import HANG, KEY, TRICKLE, Notices, dead_server, fails, says, serving


class Die(BaseModel):
    sides: int


@pytest.fixture
def mock(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def ask(model):
    return model.structured("test", "system", "user", Die)


def failure_of(model):
    with pytest.raises(ModelFailure) as raised:
        ask(model)
    assert raised.value.explain("fr") != raised.value.explain("en")
    return raised.value


def test_the_setting_picks_the_model(monkeypatch):
    assert find_endpoint(None) is None
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert find_endpoint(None).name == DEFAULT_MODEL
    assert find_endpoint(" None ") is None
    monkeypatch.setenv("GM_MODEL", "openai:qwen3:8b")
    assert find_endpoint(None).model == "qwen3:8b"
    assert find_endpoint("openai:other").model == "other"
    assert KEY not in repr(find_endpoint(None))


@pytest.mark.parametrize(
    ("spec", "settings", "advice"),
    [
        ("smol", {}, "provider:name"),
        ("openai:", {}, "provider:name"),
        ("openai:x", {}, "OPENAI_API_KEY"),
        ("openai:x", {"OPENAI_API_KEY": "clé"}, "Copy it again"),
        ("openai:x", {"OPENAI_BASE_URL": "localhost:1"}, "must be an address"),
        ("openai:x", {"OPENAI_BASE_URL": "http://host:port"}, "must be an address"),
        ("openai:x", {"GM_MODEL_TIMEOUT": "nan"}, "GM_MODEL_TIMEOUT"),
        ("nowhere:x", {}, 'no provider "nowhere"'),
        ("upstage:x", {}, "pip install langchain-upstage"),
    ],
)
def test_a_bad_setting_says_what_to_fix(monkeypatch, spec, settings, advice):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(GmError, match=advice):
        chat_model(spec)


def test_choosing_a_model_loads_no_langchain(mock):
    code = "import sys; from gm_assistant.models.chat import chat_model as m; m(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"langchain_core", "openai"} & set(loaded.split())


def test_a_request_is_strict_bounded_and_counted(mock, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    mock.will(says({"sides": 6}), says("Six."))
    model = chat_model()
    assert ask(model) == Die(sides=6)
    assert model.text("test", "system", "user") == "Six."
    request = mock.requests[0]
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert request["response_format"]["json_schema"]["strict"]
    assert (request["max_tokens"], request["temperature"]) == (400, 0)
    assert (model.usage.calls, model.usage.input_tokens, model.usage.output_tokens) == (2, 200, 20)


def test_an_openai_model_gets_room_to_think_and_no_temperature(mock):
    mock.will(says({"sides": 6}))
    ask(chat_model(DEFAULT_MODEL))
    assert mock.requests[0]["max_completion_tokens"] > 4000
    assert not {"temperature", "max_tokens"} & mock.requests[0].keys()


@pytest.mark.parametrize(
    "reply",
    [
        says('Here it is:\n```json\n{"sides": 6}\n```'),
        says('<think>{"sides": 4}?</think>{"sides": 6}'),
        says("", reasoning_content='{"sides": 6}'),
    ],
)
def test_json_is_found_where_local_servers_leave_it(mock, reply):
    mock.will(reply)
    assert ask(chat_model()).sides == 6


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (fails(401), "key_refused", 1),
        (fails(404), "not_found", 1),
        (fails(400), "rejected", 1),
        (fails(429), "rate_limit", 2),
        (fails(500), "server", 2),
        (fails(503), "server", 2),
        ((200, "<html>"), "server", 2),
        ((200, {"choices": []}), "server", 2),
        (says(None, refusal="I cannot help."), "refusal", 1),
        (says("", finish="content_filter"), "refusal", 1),
        (says('{"sides": 1', finish="length"), "cut_off", 1),
        (says('{"sides": 1'), "not_json", 1),
        (says("A die has six sides."), "not_json", 1),
        (says({"faces": 6}), "invalid", 1),
        (says(""), "empty", 1),
    ],
)
def test_each_failure_names_its_cause_after_bounded_retries(mock, reply, cause, requests):
    mock.will(reply)
    assert (failure_of(chat_model()).key, len(mock.requests)) == (f"model.{cause}", requests)


def test_a_passing_fault_is_retried(mock):
    mock.will(fails(503), says({"sides": 6}))
    assert ask(chat_model()).sides == 6


def test_a_dead_server(mock, monkeypatch):
    with dead_server(monkeypatch):
        assert "cannot connect to http://127.0.0.1" in str(failure_of(chat_model()))


@pytest.mark.parametrize("reply", [HANG, TRICKLE])
def test_a_timeout_spares_the_next_command_too(mock, monkeypatch, reply):
    monkeypatch.setenv("GM_MODEL_TIMEOUT", "0.3")
    mock.will(reply)
    assert failure_of(chat_model()).cause == "timeout"
    later = chat_model()
    assert (failure_of(later).cause, later.usage.calls) == ("timeout", 0)
    monkeypatch.setenv("GM_MODEL_TIMEOUT", "30")
    mock.will(says({"sides": 6}))
    assert ask(chat_model()).sides == 6


def test_an_outage_is_told_once_and_the_server_is_tried_again_later(mock, monkeypatch):
    mock.will(fails(401), says({"sides": 6}), fails(401))
    model, notices, now = chat_model(), Notices(), time.time()
    for _ in range(3):
        failure_of(model).announce(notices)
    assert (len(notices.told), len(mock.requests)) == (1, 1)
    monkeypatch.setattr(time, "time", lambda: now + 120)
    assert ask(model).sides == 6
    failure_of(model).announce(notices)
    assert len(notices.told) == 2


def test_exchanges_are_kept_without_the_key(mock):
    mock.will(says("Yes."), fails(401, f"Incorrect API key provided: {KEY}"))
    model = chat_model()
    model.text("test", "system", f"my key is {KEY}")
    assert KEY not in str(failure_of(model))
    kept = model.log.read_text(encoding="utf-8")
    first, second = map(json.loads, kept.splitlines())
    assert (first["user"], first["reply"]) == ("my key is ***", "Yes.")
    assert "401" in second["failure"]
    assert KEY not in kept


def test_the_record_is_bounded(mock, monkeypatch):
    monkeypatch.setattr(calls, "MOST_BYTES", 500)
    mock.will(says("Yes."))
    model = chat_model()
    for _ in range(12):
        model.text("test", "system", "user")
    assert sum(path.stat().st_size for path in model.log.parent.iterdir()) < 1600


def test_an_unwritable_record_costs_no_reply(mock, own_home):
    own_home.write_text("a file, not a folder")
    mock.will(says({"sides": 6}))
    assert ask(chat_model()).sides == 6


def test_nothing_is_traced_whatever_the_environment_says(mock, monkeypatch):
    from langsmith.utils import get_env_var

    traced = []
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", mock.url)
    monkeypatch.setattr("langchain_core.tracers.langchain.get_client", lambda: traced.append("client"))
    get_env_var.cache_clear()
    mock.will(says({"sides": 6}))
    try:
        assert ask(chat_model()).sides == 6
    finally:
        get_env_var.cache_clear()
    assert not traced


def test_a_value_is_never_a_template():
    _, user = load_prompt("start").fill(rules="$premise ${language} {0}", premise="-", language="-")
    assert "$premise ${language} {0}" in user
