"""Starts a game from the names that a user gives."""

from collections.abc import Sequence
from pathlib import Path

from gm_assistant.engine.base import Lang
from gm_assistant.progress import SILENT, Progress
from gm_assistant.saves.characters import load_character
from gm_assistant.table.starts import setting_named
from gm_assistant.table.table import Table


def books_named(names: Sequence[str], home: Path, progress: Progress = SILENT) -> list[str]:
    """Their names as they were imported. One that was not is an error."""
    if not names:
        return []
    from gm_assistant.rulebooks.library import Library

    library = Library(home, progress)
    return [library.book(name).name for name in names]


def new_table(
    name: str,
    *,
    system: str | None,
    scenario: str | None,
    character: str | Path | None,
    seed: int | None,
    lang: Lang,
    books: Sequence[str],
    model: str | None,
    home: Path,
    progress: Progress = SILENT,
) -> Table:
    """`scenario` and `character` may be paths, so they must come from the machine's own user."""
    hero = load_character(character, home, system) if character else None
    return Table.create(
        name,
        setting_named(scenario, system or (hero.system if hero else None)),
        lang=lang,
        character=hero,
        seed=seed,
        books=books_named(books, home, progress),
        home=home,
        model=model,
        progress=progress,
    )
