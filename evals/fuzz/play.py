"""Plays lines at a table, and checks what must hold after each."""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from random import Random

from evals.fuzz.campaign import Broken, Case
from evals.fuzz.lines import line_for
from gm_assistant.cli.screen import Screen
from gm_assistant.cli.terminal import Terminal
from gm_assistant.content.adventures.format import Adventure
from gm_assistant.content.characters import Character
from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import LANGS
from gm_assistant.table import Reply, Table
from gm_assistant.text.folding import printable


def check_text(shown: str) -> None:
    if set(shown) - set(printable(shown)) and len(printable(shown)) < len(shown):
        raise Broken("a control character is shown")


def _show(table: Table, reply: Reply) -> None:
    with redirect_stdout(io.StringIO()) as shown:
        screen = Screen(Terminal(table.lang), table)
        screen.reply(reply)
        screen.update() if reply.status == "resolved" else screen.remind(reply)
    check_text(shown.getvalue())


def say(case: Case, table: Table, line: str, dice: Sequence[int] = ()) -> None:
    head, before, reply = (
        table.snapshot().head,
        table.snapshot().step.model_copy(deep=True),
        Reply(status="refused"),
    )
    with case.trying((line, dice) if dice else line):
        reply = table.say(line, dice)
        case.outcomes[reply.status] += 1
        reply.model_dump_json()
        _show(table, reply)
    reopened = Table(table.name)
    if reply.status != "resolved":
        # Open play writes the player's words down, even while their test waits for a yes.
        noted = (
            reply.step
            and table.snapshot().is_open
            and reopened.snapshot().step.checkpoint == before.checkpoint
        )
        if not noted and (reopened.snapshot().head, reopened.snapshot().step) != (head, before):
            raise Broken("a line that did not resolve changed the game")
    if reopened.scene() != table.scene():
        raise Broken("the game reopens in another state")


def play(
    case: Case,
    setting: Scenario | Adventure,
    lines: int,
    character: Character | None = None,
    speaker: Callable[[Table, Random], str] = line_for,
) -> None:
    random, table = case.random, None
    with case.trying(f"a new game of {setting.system}: {setting.title.en[:40]}"):
        lang, seed = random.choice(LANGS), random.randrange(1000)
        table = Table.create("game", setting, lang=lang, seed=seed, character=character)
    if table is None:
        return
    table._readers.prepare()
    for _ in range(lines):
        dice = random.choices((0, 1, 6, 12, 100, -1, 10**30), k=random.randrange(4) * (random.random() < 0.1))
        say(case, table, "undo" if table.scene().over else speaker(table, random), dice)
    for line in ("odds", "you play everyone"):
        say(case, table, line)
    with case.trying("the journal"):
        check_text(table.log())
