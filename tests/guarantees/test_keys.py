"""No key of the settings is shown or written anywhere."""

import pytest
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from gm_assistant.models.chat import ModelFailure
from gm_assistant.text.redaction import without_secrets
from tests.cassettes import replay
from tests.mock_model import fails, serving

KEY = 'tok"en-0123456789'
PASSWORD, IN_PATH, IN_QUERY = "pass-w0rd", "0123456789abcdefpath", "query-9876"
LOGIN_IN_HEADER = "bWU6cGFzcy13MHJk"
SECRETS = ("en-0123456789", PASSWORD, IN_PATH, IN_QUERY, LOGIN_IN_HEADER)
ECHO = f"Refused {KEY}, Basic {LOGIN_IN_HEADER}, /{IN_PATH}?key={IN_QUERY}"


@pytest.fixture
def address(monkeypatch):
    """Of a server that quotes every credential in its refusal."""
    with serving(monkeypatch) as mock:
        mock.will(fails(401, ECHO))
        url = mock.url.replace("://", f"://me:{PASSWORD}@") + f"/{IN_PATH}?key={IN_QUERY}"
        for name, value in {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": KEY, "GM_EMBEDDER": "none"}.items():
            monkeypatch.setenv(name, value)
        yield url


def gm(*arguments, input=None):
    return CliRunner().invoke(app, arguments, input=input, catch_exceptions=False).output


def leaks(text):
    return [secret for secret in SECRETS if secret in text]


def test_a_refused_key_and_a_pasted_one_stay_out_of_the_output_and_the_home(address, own_home):
    shown = gm("doctor") + gm("play", "g", "--system", "none", input=f"note: {KEY} {address}\nnotes\n")
    shown += gm("house", "add", "--system", "duel", f"The word is {KEY}")
    shown += gm("new", "d", "--system", "duel") + gm("do", "d", "attack") + gm("log", "g")
    shown += gm("new", "x", "--model", KEY) + gm("show", "g", KEY) + gm("new", KEY) + gm(KEY)
    stored = {
        path.name: path.read_bytes().decode("latin-1") for path in own_home.rglob("*") if path.is_file()
    }
    assert ("Refused ***" in stored["exchanges.jsonl"], "127.0.0.1" in shown) == (True, True)
    assert leaks(shown + str(stored)) == []


@pytest.mark.parametrize("setting", ["OPENAI_BASE_URL", "GM_CHROMA_URL"])
def test_a_malformed_address_is_quoted_without_its_key(address, setting, monkeypatch):
    monkeypatch.setenv(setting, address.replace("http", "htp"))
    shown = gm("doctor") + gm("books")
    assert ("htp://***@127.0.0.1" in shown, leaks(shown)) == (True, [])


def test_a_cassette_is_recorded_without_the_key(address, tmp_path, monkeypatch):
    monkeypatch.setenv("GM_RECORD", address)
    monkeypatch.setattr(replay, "FOLDER", tmp_path)
    with replay.recorded_model("refusal", monkeypatch) as model, pytest.raises(ModelFailure):
        model.text("test", "system", "user")
    recorded = (tmp_path / "refusal.yaml").read_text(encoding="utf-8")
    assert ("Refused" in recorded, leaks(recorded)) == (True, [])


def test_a_placeholder_key_leaves_ordinary_words_alone(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:11434/v1")
    line = "I try anything at the desk-drawer, sk-something, http://localhost:11434/v1"
    assert without_secrets(line) == line
