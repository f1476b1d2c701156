"""A mock of an OpenAI-compatible server, on loopback. Its replies are invented, unlike the cassettes'."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from gm_assistant.errors import GmError
from gm_assistant.progress import Progress

KEY = "sk-mock-0123456789abcdef"
HANG, TRICKLE = object(), object()


def says(content, finish="stop", **message):
    """A reply of status 200. A dict is sent as JSON text."""
    content = json.dumps(content) if isinstance(content, dict) else content
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": content, **message},
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return 200, {
        "id": "mock",
        "object": "chat.completion",
        "created": 0,
        "model": "mock",
        "choices": [choice],
        "usage": usage,
    }


def fails(status, text="no"):
    return status, {"error": {"message": text, "type": "error"}}


def step(action, *targets, **slots):
    return {
        "action": action,
        "targets": targets,
        "items": [],
        "options": [],
        "place": None,
        "amount": None,
        **slots,
    }


def reads(*steps, kind="action", **fields):
    """The reply to an interpretation prompt."""
    return says(
        {
            "kind": kind,
            "steps": steps,
            "actor": None,
            "absent": None,
            "sure": True,
            "alternative": [],
            **fields,
        }
    )


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        mock.requests.append(request)
        reply = mock.replies.pop(0) if len(mock.replies) > 1 else mock.replies[0]
        reply = reply(request) if callable(reply) else reply
        if reply is HANG:
            mock.closing.wait()
            return
        status, body = (200, " " * 100_000) if reply is TRICKLE else reply
        payload = (body if isinstance(body, str) else json.dumps(body)).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.send_header("Retry-After", "50")
            self.end_headers()
            while reply is TRICKLE and not mock.closing.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


class MockModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.replies, self.closing = [], [fails(500)], threading.Event()

    def will(self, *replies):
        """Replies in order, the last one for ever. A function is called with the request."""
        self.replies = list(replies)

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in request["messages"]) for request in self.requests]


@contextmanager
def serving(monkeypatch):
    """Runs a mock, and points the settings at it."""
    with MockModel() as mock:
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", mock.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("GM_MODEL", "openai:mock")
        for name in ("GM_CAUTIOUS", "GM_MODEL_TIMEOUT", "GM_THINKING_TOKENS"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setattr("gm_assistant.models.chat.RETRY_AFTER", 0)
        try:
            yield mock
        finally:
            mock.closing.set()
            mock.shutdown()


@contextmanager
def dead_server(monkeypatch):
    """Points the settings at a port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{held.getsockname()[1]}/v1")
        yield


class Notices(Progress):
    """What the user would be told about the model."""

    def __init__(self):
        self.told = []

    def notice(self, key, /, **values):
        if key.startswith("model."):
            assert GmError(key, **values).explain("fr")
            self.told.append(GmError(key, **values).explain("en"))
