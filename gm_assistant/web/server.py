"""Listens, and runs the application until it is interrupted."""

import os
import socket
import threading
from contextlib import suppress
from ipaddress import ip_address
from typing import NoReturn

import uvicorn
from fastapi import FastAPI

from gm_assistant.errors import GmError
from gm_assistant.web.access import Access

DEFAULT_PORT = 8420
_SPARE_PORTS = 10


def listen(host: str, port: int | None) -> socket.socket:
    """With no port: the usual one, or else the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    *tried_first, last = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    for number in tried_first:
        with suppress(OSError, TypeError):
            return socket.create_server((host, number), family=family)
    try:
        return socket.create_server((host, last), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise GmError("web.cannot_listen", host=host, port=last, cause=cause) from error


def link_to(listener: socket.socket, access: Access) -> str:
    address, port = listener.getsockname()[:2]
    if ip_address(address).is_unspecified:
        address = socket.gethostname()
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}/" + (f"?token={access.token}" if access.token else "")


def server_of(app: FastAPI) -> uvicorn.Server:
    """With no access log: it would record the token."""
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=1
    )
    return uvicorn.Server(config)


def run_until_interrupted(app: FastAPI, listener: socket.socket) -> NoReturn:
    """Ctrl+C ends the process at once: a worker may be waiting on a model or a download for minutes.

    That loses nothing, since every write is one transaction.
    """
    serving = threading.Thread(target=server_of(app).run, args=([listener],), daemon=True)
    try:
        serving.start()
        while serving.is_alive():
            # With no timeout, Windows would not deliver the interruption.
            serving.join(0.5)
    except KeyboardInterrupt:
        os._exit(0)
    raise SystemExit(1)
