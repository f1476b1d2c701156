"""A game as the page receives it."""

from hashlib import sha256

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.narrate.wording import Wording
from gm_assistant.table import Reply, Scene, Table
from gm_assistant.table.sheet_views import SheetView, sheets_of
from gm_assistant.table.throws import Throw, throw_of

PAGE_OF_STEPS = 20


class Told(Model):
    """A reply, with its step's number if it is in the journal."""

    number: int | None = None
    line: str = ""
    reply: Reply
    throws: list[Throw] = Field(description="One for each line of the reply's passages that has a roll.")
    prose: str | None = Field(default=None, description="A model's, in place of that of the passages.")


class History(Model):
    entries: list[Told] = Field(description="Oldest first.")
    earlier: bool


class GameState(Model):
    name: str
    identity: str = Field(description="Tells this game from an earlier one of the same name.")
    version: str = Field(description="What a move must name. It changes with each step, undo and question.")
    stamp: str = Field(description="It changes with anything that the page shows.")
    head: int
    system: str
    intro: str
    model: str | None
    books: list[str]
    books_in_play: list[str] = Field(
        description="Those attached by a line, which only a line or undo removes."
    )
    scene: Scene
    sheets: dict[str, SheetView]
    pending: Told | None = Field(description="The ruling or the numbered choices that wait for an answer.")
    history: History


def told(wording: Wording, reply: Reply) -> Told:
    return Told(reply=reply, throws=[throw_of(wording, roll) for roll in reply.rolls])


def history_of(table: Table, before: int | None = None) -> History:
    entries, wording = table.history(before, PAGE_OF_STEPS + 1), table.moment.wording
    shown = [
        told(wording, entry.reply).model_copy(
            update={
                "number": entry.number,
                "line": entry.line,
                "prose": entry.reply.narration if entry.retold else None,
            }
        )
        for entry in entries[-PAGE_OF_STEPS:]
    ]
    return History(entries=shown, earlier=len(entries) > PAGE_OF_STEPS)


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def stamp_of(table: Table, version: str) -> str:
    moment = table.moment
    figures = moment.scenario.rules
    return _digest(
        version, moment.step.narration, moment.step.checkpoint.seed, table.lang, table.setup.books, figures
    )


def state_of(table: Table) -> GameState:
    # Read first: if another process writes meanwhile, a click on what follows is refused as stale.
    version = table.version()
    stamp = stamp_of(table, version)
    moment, pending, model, intro = (
        table.moment,
        table.pending(),
        table.staff.model,
        table.setup.scenario.intro,
    )
    return GameState(
        name=table.name,
        identity=_digest(table.name, moment.step.checkpoint.seed),
        version=version,
        stamp=stamp,
        head=table.head,
        system=moment.ruleset.about.name[table.lang],
        intro=intro[table.lang] if intro else "",
        model=model.name if model else None,
        books=table.setup.books,
        books_in_play=moment.step.story.books if moment.step.story else [],
        scene=moment.scene,
        sheets=sheets_of(moment),
        pending=told(moment.wording, pending) if pending else None,
        history=history_of(table),
    )
