"""`gm play`: the game as a conversation, at a terminal or from piped lines."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from gm_assistant import settings
from gm_assistant.cli.games import check_books, open_table, reply_json
from gm_assistant.cli.options import (
    BooksOption,
    JsonOption,
    LangOption,
    ModelOption,
    ScenarioOption,
    SeedOption,
    SystemOption,
    help_text,
    typed,
)
from gm_assistant.cli.terminal import Terminal, terminal
from gm_assistant.errors import GmError

if TYPE_CHECKING:
    from gm_assistant.content.scenarios import Scenario
    from gm_assistant.table import Table


def play(
    game: Annotated[str | None, typer.Argument(help=help_text("cli.play_game"))] = None,
    system: SystemOption = None,
    scenario: ScenarioOption = None,
    seed: SeedOption = None,
    book: BooksOption = None,
    lang: LangOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    from gm_assistant.content.scenarios import load_scenario
    from gm_assistant.saves.names import free_name, game_path
    from gm_assistant.table import Table

    with terminal(lang) as out:
        home, books = settings.home(), check_books(out, book)
        wanted = load_scenario(scenario, system) if scenario or system else None
        name = typed(game) if game else _unfinished(wanted, bool(scenario)) if seed is None else None
        if name and game_path(home, name).exists():
            table = open_table(out, name, lang, model)
            if not _fits(table, wanted, bool(scenario)):
                playing = table.setup.scenario
                raise GmError(
                    "play.other_game", name=name, system=playing.system, title=playing.title[out.lang]
                )
            table.configure(books=books or None)
        else:
            wanted = wanted or load_scenario()
            name = name or free_name(home, wanted.system)
            table = Table.create(
                name, wanted, lang=out.lang, seed=seed, books=books, model=model, progress=out
            )
        with suppress(KeyboardInterrupt):
            table.staff.check()
            (_play_json if as_json else _play)(out, table)
        out.notice("play.saved", name=name)


def _fits(table: "Table", wanted: "Scenario | None", scenario_named: bool) -> bool:
    playing = table.setup.scenario
    return wanted is None or (
        playing.system == wanted.system and (not scenario_named or playing.title == wanted.title)
    )


def _unfinished(wanted: "Scenario | None", scenario_named: bool) -> str | None:
    """The game last played that fits what was asked for, unless it is over."""
    from gm_assistant.saves.names import game_names
    from gm_assistant.table import Table

    for name in game_names(settings.home()):
        with suppress(GmError):
            table = Table(name)
            if _fits(table, wanted, scenario_named):
                return None if table.scene().over else name
    return None


def _play_json(out: Terminal, table: "Table") -> None:
    from gm_assistant.commands.patterns import table_command

    out.json(table.scene().model_dump(mode="json"))
    for line in filter(str.strip, sys.stdin):
        if table_command(line) == "quit":
            return
        reply = table.say(line)
        table.retell(reply)
        out.json(reply_json(table, reply))


def _play(out: Terminal, table: "Table") -> None:
    from gm_assistant.cli.prompt import lines_from
    from gm_assistant.cli.screen import Screen
    from gm_assistant.commands.patterns import table_command

    if sys.stdin.isatty():
        table.staff.prepare()
    screen = Screen(out, table)
    screen.introduction()
    screen.update()
    for line in lines_from(out, table):
        if table_command(line) == "quit":
            return
        try:
            reply = table.say(line)
        except GmError as error:
            out.warn(error.explain(out.lang))
            continue
        screen.reply(reply)
        if reply.status == "resolved" and not reply.ruling:
            screen.update()
        elif reply.status == "answered" and reply.show != "options" and not table.scene().over:
            screen.question(table.scene())
