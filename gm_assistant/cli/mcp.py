"""`gm mcp`: the table as an MCP server on standard input and output."""

import signal
from typing import Annotated

import typer

from gm_assistant import settings
from gm_assistant.cli.options import LangOption, ModelOption, help_text
from gm_assistant.cli.terminal import terminal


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
