"""Phrasings that a player has corrected, kept from game to game."""

from pathlib import Path

from gm_assistant.engine.base import Model
from gm_assistant.engine.intents import Intent
from gm_assistant.saves.database import Database

APPLICATION_ID = int.from_bytes(b"GMph")
# `words` is the line, folded, with fighters' names masked.
MIGRATIONS = ("CREATE TABLE phrasings (words TEXT PRIMARY KEY, meaning TEXT NOT NULL);",)


class _Meaning(Model):
    intents: list[Intent]


class Memory:
    """Read at each line, so that another process's lesson counts at once. With no folder, it keeps none."""

    def __init__(self, system_id: str, folder: Path | None) -> None:
        self._file = Database(folder / f"{system_id}.sqlite", APPLICATION_ID, MIGRATIONS) if folder else None

    def recall(self, words: str) -> list[Intent] | None:
        if not (self._file and self._file.exists()):
            return None
        with self._file.reading() as db:
            row = db.execute("SELECT meaning FROM phrasings WHERE words = ?", (words,)).fetchone()
            return _Meaning.model_validate_json(row[0]).intents if row else None

    def learn(self, words: str, intents: list[Intent]) -> None:
        """No intents forgets the phrasing."""
        if self._file is None:
            return
        with self._file.writing() as db:
            db.execute("DELETE FROM phrasings WHERE words = ?", (words,))
            if intents:
                meaning = _Meaning(intents=intents).model_dump_json(exclude_defaults=True)
                db.execute("INSERT INTO phrasings VALUES (?, ?)", (words, meaning))
