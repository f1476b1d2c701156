"""A game's SQLite file. Each write is one transaction, so a kill at any moment leaves it whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from gm_assistant.errors import GmError
from gm_assistant.saves.database import Database
from gm_assistant.saves.names import game_name
from gm_assistant.saves.records import Finding, Setup, Step, Talk
from gm_assistant.saves.story import Note

APPLICATION_ID = int.from_bytes(b"GMas")
# Each script takes a file from the version that is its index to the next. Released scripts never change.
MIGRATIONS = (
    """
    CREATE TABLE game (setup TEXT NOT NULL, talk TEXT);
    CREATE TABLE steps (number INTEGER PRIMARY KEY AUTOINCREMENT, step TEXT NOT NULL, reply TEXT NOT NULL);
    CREATE TABLE findings (place TEXT, thing TEXT, finding TEXT NOT NULL, PRIMARY KEY (place, thing));
    CREATE TABLE notes (step INTEGER NOT NULL, id TEXT NOT NULL, note TEXT NOT NULL);
    CREATE INDEX notes_by_step ON notes (step);
    CREATE TRIGGER forget AFTER DELETE ON steps BEGIN DELETE FROM notes WHERE step = old.number; END;
    """,
)
SCHEMA_VERSION = len(MIGRATIONS)


def _head(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT max(number) FROM steps").fetchone()[0])


def _insert(db: sqlite3.Connection, step: Step, reply: str) -> int:
    added = db.execute("INSERT INTO steps (step, reply) VALUES (?, ?)", (step.model_dump_json(), reply))
    number = added.lastrowid or 0
    db.executemany(
        "INSERT INTO notes VALUES (?, ?, ?)", ((number, n.id, n.model_dump_json()) for n in step.notes)
    )
    return number


class Journal:
    """Steps are numbered, and a number is never used twice: a write names the step that it builds on."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, game_name(path)
        self._file = Database(path, APPLICATION_ID, MIGRATIONS, "saves")

    @classmethod
    def create(cls, path: Path, setup: Setup, opening: Step, reply: str) -> "Journal":
        journal = cls(path)
        with journal._file.created() as db:
            db.execute("INSERT INTO game (setup) VALUES (?)", (setup.model_dump_json(),))
            _insert(db, opening, reply)
        return journal

    def setup(self) -> Setup:
        with self._file.opened() as db:
            return Setup.model_validate_json(db.execute("SELECT setup FROM game").fetchone()[0])

    def head(self) -> int:
        with self._file.opened() as db:
            return _head(db)

    def latest(self, count: int) -> list[tuple[int, Step]]:
        """The last steps with their numbers, newest first."""
        with self._file.opened() as db:
            rows = db.execute("SELECT number, step FROM steps ORDER BY number DESC LIMIT ?", (count,))
            return [(number, Step.model_validate_json(step)) for number, step in rows]

    def shown(self, before: int | None, count: int | None) -> list[tuple[int, str, str, str]]:
        """The number, line, narration and reply of the last steps below `before`, oldest first."""
        query = """
            SELECT number, json_extract(step, '$.line'), json_extract(step, '$.narration'), reply FROM steps
            WHERE ?1 IS NULL OR number < ?1 ORDER BY number DESC LIMIT ?2
        """
        with self._file.opened() as db:
            return db.execute(query, (before, -1 if count is None else count)).fetchall()[::-1]

    def notes(self) -> list[Note]:
        """The latest version of each, in the order that they were first made."""
        query = """
            SELECT note FROM (SELECT min(rowid) AS oldest, max(rowid) AS newest FROM notes GROUP BY id)
            JOIN notes ON notes.rowid = newest ORDER BY oldest
        """
        with self._file.opened() as db:
            return [Note.model_validate_json(note) for (note,) in db.execute(query)]

    def talk(self) -> Talk:
        with self._file.opened() as db:
            return Talk.model_validate_json(db.execute("SELECT talk FROM game").fetchone()[0] or "{}")

    def set_setup(self, setup: Setup) -> None:
        with self._file.opened() as db:
            db.execute("UPDATE game SET setup = ?", (setup.model_dump_json(),))

    def set_talk(self, head: int, talk: Talk) -> None:
        with self._writing(head) as db:
            db.execute("UPDATE game SET talk = ?", (talk.model_dump_json(),))

    def append(self, head: int, step: Step, reply: str, *, replacing: bool = False) -> int:
        """Add a step after `head`, or in its place, with its reply as JSON. Returns the new step's number."""
        with self._writing(head) as db:
            if replacing:
                db.execute("DELETE FROM steps WHERE number = ?", (head,))
            db.execute("UPDATE game SET talk = NULL")
            return _insert(db, step, reply)

    def undo(self, head: int) -> None:
        with self._writing(head) as db:
            db.execute("DELETE FROM steps WHERE number = ?", (head,))
            db.execute("UPDATE game SET talk = NULL")

    def amend(self, number: int, field: Literal["narration", "precedent"], text: str) -> None:
        """Add to a step what is known only once it has been saved."""
        with self._file.opened() as db:
            update = "UPDATE steps SET step = json_set(step, ?, ?) WHERE number = ?"
            db.execute(update, (f"$.{field}", text, number))

    def settle(self, finding: Finding) -> Finding:
        """The finding on that thing in that place: the first one ever made. Undo leaves it."""
        key = (finding.place, finding.thing.id)
        with self._file.opened() as db:
            db.execute("INSERT OR IGNORE INTO findings VALUES (?, ?, ?)", (*key, finding.model_dump_json()))
            row = db.execute("SELECT finding FROM findings WHERE place = ? AND thing = ?", key).fetchone()
            return Finding.model_validate_json(row[0])

    def findings(self) -> list[Finding]:
        with self._file.opened() as db:
            rows = db.execute("SELECT finding FROM findings ORDER BY rowid")
            return [Finding.model_validate_json(finding) for (finding,) in rows]

    @contextmanager
    def _writing(self, head: int) -> Iterator[sqlite3.Connection]:
        with self._file.opened() as db:
            db.execute("BEGIN IMMEDIATE")
            if _head(db) != head:
                raise GmError("saves.moved_on")
            yield db
