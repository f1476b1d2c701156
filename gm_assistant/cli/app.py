"""The list of commands."""

import typer

from gm_assistant.cli import (
    authoring,
    books,
    characters,
    doctor,
    encounter,
    games,
    house,
    mcp,
    oracle,
    play,
    precedents,
    rulings,
    serve,
    tools,
)
from gm_assistant.cli.options import help_text

app = typer.Typer(help=help_text("cli.about"), no_args_is_help=True, pretty_exceptions_enable=False)

for command in (play.play, games.new, games.do, games.show, games.undo, games.odds, games.games):
    app.command(help=help_text(f"cli.help_{command.__name__}"))(command)
for tool in (tools.roll, tools.simulate, tools.interpret, tools.rules, tools.systems):
    app.command(help=help_text(f"cli.help_{tool.__name__}"))(tool)
app.command(help=help_text("rulings.help_rule"))(rulings.rule)
app.command(help=help_text("oracle.help_oracle"))(oracle.oracle)
app.command(help=help_text("open.help_encounter"))(encounter.encounter)
app.command(help=help_text("web.help_serve"))(serve.serve)
app.command(help=help_text("host.help_mcp"))(mcp.mcp)
app.command(help=help_text("memory.help_log"))(games.log)
app.command(help=help_text("authoring.help_adventure"))(authoring.adventure)
app.command(help=help_text("model.help_doctor"))(doctor.doctor)
app.command(help=help_text("books.help_ask"))(books.ask)
app.command("open", help=help_text("books.help_open"))(books.open_citation)
app.command(help=help_text("books.help_learn"))(books.learn)
app.command(help=help_text("books.help_list"))(books.books)
app.command(help=help_text("books.help_forget"))(books.forget)
app.add_typer(house.app, name="house")
app.add_typer(precedents.app, name="precedents")
app.add_typer(characters.app, name="character")
