"""Downloads, against a mirror of the hub on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from gm_assistant.errors import GmError
from gm_assistant.models import hub
from gm_assistant.progress import SILENT

POOLING = "1_Pooling/config.json"


class Mirror(BaseHTTPRequestHandler):
    """Unlike the hub itself, it gives no `X-Error-Code` with a 404."""

    def do_HEAD(self):
        served = self.server.files.get(self.path.partition("/resolve/")[2].partition("/")[2], 404)
        status, body = (served, b"") if isinstance(served, int) else (200, served)
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status == 200:
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *args):
        pass


@pytest.fixture
def served(monkeypatch, tmp_path):
    """The mirror's files: each is its bytes, or the status that refuses it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.files = {file: file.encode() for file in hub.NEEDED}
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.files
        server.shutdown()


def downloaded():
    folder = hub.download("some/model", SILENT)
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_model_with_no_pooling_file_is_downloaded(served):
    assert downloaded() == served


def test_the_pooling_file_comes_too_where_there_is_one(served):
    served[POOLING] = b"{}"
    assert downloaded() == served


@pytest.mark.parametrize(("file", "status"), [(hub.WEIGHTS, 404), (POOLING, 403)])
def test_any_other_refusal_stops_the_download(served, file, status):
    served[file] = status
    with pytest.raises(GmError, match=str(status)):
        downloaded()
