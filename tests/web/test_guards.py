"""Host, Origin, token and size. Every request goes to the application in process: no name is looked up."""

import json
import re
import signal
import subprocess
import sys

import httpx
import pytest
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from gm_assistant.errors import GmError
from gm_assistant.web import guard
from gm_assistant.web.guard import Access
from gm_assistant.web.server import listen
from tests.mock_model import HANG, serving
from tests.table.seating import brawl, drill
from tests.web.serving import client_of

TOKEN = "a-token-for-tests"
PATHS = ("/", "/static/js/main.js", "/openapi.json", "/api/games")


@pytest.mark.parametrize("host", ["localhost:8420", "127.0.0.1:9000", "[::1]:8420", "LOCALHOST"])
def test_it_answers_to_loopback_names(client, host):
    assert client.get("/api/games", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_a_foreign_host_is_refused_on_every_path(client):
    hosts = [
        "other.example",
        "localhost.other.example",
        "127.0.0.1.other.example:8420",
        "192.0.2.7",
        "a@localhost",
        "",
    ]
    for host in hosts:
        answers = [client.get(path, headers={"Host": host}) for path in PATHS]
        assert {(one.status_code, one.json()["code"]) for one in answers} == {(403, "web.foreign_host")}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:3000"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_sites_page_can_neither_read_nor_play(client, headers):
    table = drill()
    body = {"line": "end_turn", "version": table.version()}
    answers = [
        client.post("/api/games/game/say", json=body, headers=headers),
        client.get("/api/games", headers=headers),
    ]
    assert {(one.status_code, one.json()["code"]) for one in answers} == {(403, "web.foreign_origin")}
    assert table.snapshot().head == 1


def test_a_link_from_another_site_opens_the_page_but_cannot_frame_it(client):
    page = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_only_loopback_goes_without_a_token():
    assert [Access.listening_on(host).token for host in ("127.0.0.1", "::1", "localhost")] == [None] * 3
    tokens = {Access.listening_on(host).token for host in ("0.0.0.0", "::", "", "192.0.2.7", "table.example")}
    tokens.add(Access.listening_on("127.0.0.1", names=("table.example",)).token)
    assert len(tokens) == 6
    assert all(len(token) >= 20 for token in tokens)
    with pytest.raises(GmError, match="at least 12"):
        Access.listening_on("0.0.0.0", "short")


def test_the_token_is_asked_on_every_path_and_a_link_trades_it_for_a_cookie(own_home):
    client = client_of(own_home, Access.listening_on("0.0.0.0", TOKEN, ("table.example",)))
    for path in PATHS:
        assert client.get(path).status_code == 401
        assert client.get(path, params={"token": "é" * 17}).status_code == 401
        assert client.get(path, headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
    for host, status in [("192.0.2.7:8420", 200), ("table.example", 200), ("other.example", 403)]:
        assert (
            client.get("/", headers={"Authorization": f"Bearer {TOKEN}", "Host": host}).status_code == status
        )
    welcome = client.get("/", params={"token": TOKEN}, follow_redirects=False)
    assert (welcome.status_code, welcome.headers["location"]) == (303, "/")
    assert "HttpOnly" in welcome.headers["set-cookie"]
    assert {client.get(path).status_code for path in PATHS} == {200}
    assert client.get("/api/games", headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize("declared", [True, False], ids=["with a length", "in chunks"])
def test_bodies_and_uploads_stop_at_their_limits(client, monkeypatch, declared):
    monkeypatch.setattr(guard, "MOST_UPLOAD_MEGABYTES", 1)
    drill()

    def send(path, data):
        headers = {"Content-Type": "application/json"}
        return client.post(path, content=data if declared else iter([data]), headers=headers)

    line = send("/api/games/game/say", json.dumps({"line": "a" * 70_000, "version": ""}).encode())
    book = send("/api/books?name=Big&format=txt&lang=fr", b"word " * 200_001)
    assert (line.status_code, line.json()["message"]) == (413, "A request holds at most 64 kB.")
    assert (book.status_code, book.json()["code"]) == (413, "web.upload_too_large")
    assert "au plus 1 Mo" in book.json()["message"]
    assert client.get("/api/books").json()["books"] == []


def test_a_port_in_use_is_one_clear_message():
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(app, ["serve", "--port", str(port)])
    assert result.exit_code == 1
    assert f"Cannot listen on 127.0.0.1, port {port}" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a POSIX signal.")
def test_gm_serve_listens_on_loopback_and_ends_cleanly_though_a_model_hangs(monkeypatch):
    command = [sys.executable, "-m", "gm_assistant", "serve", "--port", "0", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    brawl().say("standard_attack thug")

    def heed_interruptions():
        """A test run started in the background inherits an ignored SIGINT."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with (
        serving(monkeypatch) as mock,
        subprocess.Popen(command, preexec_fn=heed_interruptions, **pipes) as server,
    ):
        try:
            mock.will(lambda _: server.send_signal(signal.SIGINT) or HANG)
            link = json.loads(server.stdout.readline())["url"]
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", link)
            with pytest.raises(httpx.TransportError):
                httpx.post(f"{link}api/games/brawl/retell", json={"step": 2}, timeout=60, trust_env=False)
            assert (server.communicate(timeout=30), server.returncode) == (("", ""), 0)
        finally:
            server.kill()
