"""Puts the routes, the page and the guard together."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from gm_assistant.settings import APP
from gm_assistant.web.access import Access
from gm_assistant.web.faults import Fault, explain_faults
from gm_assistant.web.guard import Guard
from gm_assistant.web.host import Host
from gm_assistant.web.routes import lobby, looking, play, rules, starting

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
    for routes in (lobby, starting, looking, play, rules):
        app.include_router(routes.router, prefix="/api")
    # The Windows registry may call scripts plain text, and a browser would then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"), include_in_schema=False)
    explain_faults(app)
    app.add_middleware(Guard, access=access)
    return app
