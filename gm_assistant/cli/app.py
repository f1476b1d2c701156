"""The list of commands."""

import typer

from gm_assistant.cli import books
from gm_assistant.cli.options import help_text

app = typer.Typer(help=help_text("cli.about"), no_args_is_help=True, pretty_exceptions_enable=False)

app.command(help=help_text("books.help_ask"))(books.ask)
app.command("open", help=help_text("books.help_open"))(books.open_citation)
app.command(help=help_text("books.help_learn"))(books.learn)
app.command(help=help_text("books.help_list"))(books.books)
app.command(help=help_text("books.help_forget"))(books.forget)
