"""The list of commands. Only the one that was asked for is imported and built."""

from importlib import import_module
from typing import Annotated

import typer

from gm_assistant.cli.options import help_text
from gm_assistant.cli.usage import PlainErrors

# By panel of the help: each command's module, its function or group, and the key of its help.
PANELS = {
    "cli.panel_play": {
        "play": ("play", "play", "cli.help_play"),
        "serve": ("serve", "serve", "web.help_serve"),
        "mcp": ("mcp", "mcp", "host.help_mcp"),
        "games": ("games", "games", "cli.help_games"),
        "log": ("games", "log", "memory.help_log"),
        "character": ("characters", "app", "characters.help_character"),
    },
    "cli.panel_table": {
        "ask": ("books", "ask", "books.help_ask"),
        "open": ("books", "open_citation", "books.help_open"),
        "rule": ("rulings", "rule", "rulings.help_rule"),
        "roll": ("tools", "roll", "cli.help_roll"),
        "oracle": ("oracle", "oracle", "oracle.help_oracle"),
        "house": ("house", "app", "house.help_house"),
        "precedents": ("precedents", "app", "house.help_precedents"),
    },
    "cli.panel_prepare": {
        "learn": ("books", "learn", "books.help_learn"),
        "books": ("books", "books", "books.help_list"),
        "forget": ("books", "forget", "books.help_forget"),
        "systems": ("tools", "systems", "cli.help_systems"),
        "rules": ("tools", "rules", "cli.help_rules"),
        "encounter": ("encounter", "encounter", "open.help_encounter"),
        "adventure": ("authoring", "adventure", "authoring.help_adventure"),
        "simulate": ("tools", "simulate", "cli.help_simulate"),
        "doctor": ("doctor", "doctor", "model.help_doctor"),
    },
    "cli.panel_scripts": {
        "new": ("games", "new", "cli.help_new"),
        "do": ("games", "do", "cli.help_do"),
        "show": ("games", "show", "cli.help_show"),
        "undo": ("games", "undo", "cli.help_undo"),
        "odds": ("games", "odds", "cli.help_odds"),
        "interpret": ("tools", "interpret", "cli.help_interpret"),
    },
}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"gm-assistant {version('gm-assistant')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help=help_text("cli.version"))
    ] = False,
) -> None:
    pass


def application(asked: str | None = None) -> typer.Typer:
    """With only the command `asked`, if there is one of that name."""
    app = typer.Typer(
        cls=PlainErrors,
        help=help_text("cli.about"),
        callback=_options,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
    )
    every = {name: (panel, *entry) for panel, entries in PANELS.items() for name, entry in entries.items()}
    for name in [asked] if asked and asked in every else every:
        panel, module, attribute, about = every[name]
        command = getattr(import_module(f"{__package__}.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=help_text(about), rich_help_panel=help_text(panel))
        else:
            app.command(name, help=help_text(about), rich_help_panel=help_text(panel))(command)
    return app
