"""The application, called in process or listening on a free loopback port."""

import threading
from contextlib import contextmanager

from fastapi.testclient import TestClient

from gm_assistant.web.guard import Access
from gm_assistant.web.host import Host
from gm_assistant.web.server import create_app, link_to, listen, server_of

LOCAL = Access()


def client_of(home, access=LOCAL):
    return TestClient(create_app(Host(home, "en", None), access), base_url="http://127.0.0.1:8420")


@contextmanager
def running(app, access=LOCAL):
    """Yields the link that `gm serve` would print."""
    server = server_of(app)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield link_to(listener, access)
        finally:
            server.should_exit = True
            thread.join()


def play(client, game, route, **body):
    """A move on the version that is current."""
    version = client.get(f"/api/games/{game}").json()["version"]
    return client.post(f"/api/games/{game}/{route}", json={"version": version, **body})
