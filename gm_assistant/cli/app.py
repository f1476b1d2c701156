"""The list of commands."""

import typer

from gm_assistant.cli.options import help_text

app = typer.Typer(help=help_text("cli.about"), no_args_is_help=True, pretty_exceptions_enable=False)
