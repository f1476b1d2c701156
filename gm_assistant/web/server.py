"""Puts the routes, the page and the guard together, and serves them until interrupted."""

import mimetypes
import os
import socket
import threading
from contextlib import suppress
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

import uvicorn
from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from gm_assistant.errors import GmError
from gm_assistant.settings import APP
from gm_assistant.web.faults import Fault, explain_faults
from gm_assistant.web.guard import Access, Guard
from gm_assistant.web.host import Host
from gm_assistant.web.routes import lobby, looking, play, rules

STATIC = Path(__file__).parent / "static"

_DESCRIPTION = """\
The table of gm-assistant. Any route takes `lang=fr` or `lang=en` for the wording of its errors.
Where the server asks for a token, send it as `Authorization: Bearer TOKEN`."""


def create_app(host: Host, access: Access) -> FastAPI:
    # The interactive documentation pages are off, since they load their scripts from a CDN.
    app = FastAPI(
        title=APP,
        version=version(APP),
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Fault, "description": "Refused, with the cause."}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.host = host
    for routes in (lobby, looking, play, rules):
        app.include_router(routes.router, prefix="/api")
    # The Windows registry may call scripts plain text, and a browser would then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"), include_in_schema=False)
    explain_faults(app)
    app.add_middleware(Guard, access=access)
    return app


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
