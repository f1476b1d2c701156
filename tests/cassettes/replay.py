"""Replays exchanges recorded from a real server. With GM_RECORD set to its address, records them."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import vcr

from gm_assistant.models.chat import chat_model
from gm_assistant.text.redaction import without_secrets

FOLDER = Path(__file__).parent
# Never contacted: a request that is not on the cassette fails.
REPLAYED_URL = "http://127.0.0.1:11500/v1"


def _same_json(sent, recorded):
    assert json.loads(sent.body) == json.loads(recorded.body), (
        "the request changed: re-record (docs/models.md)"
    )


def _without_credentials(request):
    """The address may hold a key too."""
    request.headers, request.uri = {}, f"{REPLAYED_URL}/chat/completions"
    return request


def _type_only(response):
    response["headers"] = {"Content-Type": ["application/json"]}
    response["body"]["string"] = without_secrets(response["body"]["string"].decode()).encode()
    return response


@contextmanager
def recorded_model(name, monkeypatch):
    """Yields the model. Every exchange of the cassette must be asked for again, with the same body."""
    server, path = os.environ.get("GM_RECORD"), FOLDER / f"{name}.yaml"
    monkeypatch.setenv("OPENAI_BASE_URL", server or REPLAYED_URL)
    monkeypatch.setenv("GM_MODEL_TIMEOUT", "900")
    if server:
        path.unlink(missing_ok=True)
    recorder = vcr.VCR(
        record_mode="once" if server else "none",
        match_on=("method", "path", "json"),
        before_record_request=_without_credentials,
        before_record_response=_type_only,
        decode_compressed_response=True,
    )
    recorder.register_matcher("json", _same_json)
    with recorder.use_cassette(str(path)) as cassette:
        yield chat_model("openai:smol")
        assert server or (len(cassette) and cassette.all_played), (
            "the request changed: re-record (docs/models.md)"
        )
