"""`gm serve` and `gm mcp`: the table in a browser, and on standard input and output."""

import os
import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from gm_assistant import settings
from gm_assistant.cli.options import JsonOption, LangOption, ModelOption, help_text
from gm_assistant.cli.terminal import terminal


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform in ("win32", "darwin") or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))


def serve(
    port: Annotated[
        int | None, typer.Option("--port", min=0, max=65535, help=help_text("web.help_port"))
    ] = None,
    host: Annotated[str, typer.Option("--host", help=help_text("web.help_host"))] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option("--token", envvar="GM_TOKEN", help=help_text("web.help_token"))
    ] = None,
    names: Annotated[list[str] | None, typer.Option("--allow-host", help=help_text("web.help_names"))] = None,
    browser: Annotated[bool, typer.Option("--open/--no-open", help=help_text("web.help_open"))] = True,
    lang: LangOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    import threading
    import webbrowser

    from gm_assistant.models.chat import chat_model
    from gm_assistant.web.guard import Access
    from gm_assistant.web.host import Host
    from gm_assistant.web.server import create_app, link_to, listen, run_until_interrupted

    with terminal(lang) as out:
        # A wrong model setting is told here, not at the first move.
        chat_model(model)
        access = Access.listening_on(host, token, tuple(names or ()))
        app = create_app(Host(settings.home(), out.lang, model), access)
        with listen(host, port) as listener, suppress(KeyboardInterrupt):
            link = link_to(listener, access)
            if as_json:
                out.json({"url": link})
            else:
                print(out.say("web.ready", link=link), flush=True)
            if access.shared:
                out.notice("web.shared")
            if browser and sys.stdout.isatty() and _has_desktop():
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
            run_until_interrupted(app, listener)


def mcp(
    gm_powers: Annotated[bool, typer.Option("--gm-powers", help=help_text("host.help_gm_powers"))] = False,
    lang: LangOption = None,
    model: ModelOption = None,
) -> None:
    from gm_assistant.mcp_server.server import build_server
    from gm_assistant.mcp_server.tools import Tools

    # The SDK would wait for one more line of input. Ending at once loses nothing: each call is a transaction.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with terminal(lang) as out:
        build_server(Tools(settings.home(), out.lang, model, gm_powers, out)).run()
