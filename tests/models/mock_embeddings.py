"""A mock OpenAI-compatible embedding server on loopback. Its vectors are hashed words, not meanings."""

import json
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from gm_assistant.text.folding import fold

WIDTH = 64


def _vector(text):
    vector = [0.01] * WIDTH
    for word in fold(text).split():
        vector[zlib.crc32(word[:5].encode()) % WIDTH] += 1
    return vector


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.texts += request["input"]
        self.server.keys.add(self.headers["Authorization"])
        self.server.on_request(request["input"])
        data = [{"index": at, "embedding": _vector(text)} for at, text in enumerate(request["input"])]
        body = json.dumps({"data": data[: self.server.most_vectors]}).encode()
        self.send_response(self.server.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def mock_embedding_server():
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.texts, server.keys, server.status, server.most_vectors = [], set(), 200, None
    server.on_request = lambda texts: None
    server.handle_error = lambda *args: None
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
