"""A game's SQLite file. Each write is one transaction, so a kill at any moment leaves it whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

from gm_assistant.errors import GmError
from gm_assistant.saves.records import Setup, Step, Talk

APPLICATION_ID = int.from_bytes(b"GMas")
# Each script takes a file from the version that is its index to the next. Released scripts never change.
MIGRATIONS = (
    """
    CREATE TABLE game (setup TEXT NOT NULL, talk TEXT);
    CREATE TABLE steps (number INTEGER PRIMARY KEY AUTOINCREMENT, step TEXT NOT NULL);
    """,
)
SCHEMA_VERSION = len(MIGRATIONS)
_BUSY_SECONDS = 10


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {number}; COMMIT;")


class Journal:
    """Steps are numbered, and a number is never used twice: a write names the step that it builds on."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def create(cls, path: Path, setup: Setup, opening: Step) -> "Journal":
        journal, draft = cls(path), path.with_name(f".{os.getpid()}.draft")
        with journal._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as db, db:
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                _migrate(db, 0)
                db.execute("INSERT INTO game (setup) VALUES (?)", (setup.model_dump_json(),))
                db.execute("INSERT INTO steps (step) VALUES (?)", (opening.model_dump_json(),))
            draft.replace(path)
        return journal

    def setup(self) -> Setup:
        with self._opened() as db:
            return Setup.model_validate_json(db.execute("SELECT setup FROM game").fetchone()[0])

    def latest(self, count: int) -> list[tuple[int, Step]]:
        """The last steps with their numbers, newest first."""
        with self._opened() as db:
            rows = db.execute("SELECT number, step FROM steps ORDER BY number DESC LIMIT ?", (count,))
            return [(number, Step.model_validate_json(step)) for number, step in rows]

    def talk(self) -> Talk:
        with self._opened() as db:
            return Talk.model_validate_json(db.execute("SELECT talk FROM game").fetchone()[0] or "{}")

    def set_setup(self, setup: Setup) -> None:
        with self._opened() as db:
            db.execute("UPDATE game SET setup = ?", (setup.model_dump_json(),))

    def set_talk(self, head: int, talk: Talk) -> None:
        with self._writing(head) as db:
            db.execute("UPDATE game SET talk = ?", (talk.model_dump_json(),))

    def append(self, head: int, step: Step, *, replacing: bool = False) -> int:
        """Add a step after `head`, or in its place. Returns the new step's number."""
        with self._writing(head) as db:
            if replacing:
                db.execute("DELETE FROM steps WHERE number = ?", (head,))
            db.execute("UPDATE game SET talk = NULL")
            return db.execute("INSERT INTO steps (step) VALUES (?)", (step.model_dump_json(),)).lastrowid or 0

    def undo(self, head: int) -> None:
        with self._writing(head) as db:
            db.execute("DELETE FROM steps WHERE number = ?", (head,))
            db.execute("UPDATE game SET talk = NULL")

    def set_narration(self, number: int, narration: str) -> None:
        with self._opened() as db:
            update = "UPDATE steps SET step = json_set(step, '$.narration', ?) WHERE number = ?"
            db.execute(update, (narration, number))

    @contextmanager
    def _writing(self, head: int) -> Iterator[sqlite3.Connection]:
        with self._opened() as db:
            db.execute("BEGIN IMMEDIATE")
            if db.execute("SELECT max(number) FROM steps").fetchone()[0] != head:
                raise GmError("saves.moved_on")
            yield db

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        with self._explained(), closing(sqlite3.connect(address, uri=True, timeout=_BUSY_SECONDS)) as db, db:
            pragmas = ("application_id", "user_version", "page_size")
            application, version, page_size = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas)
            if application != APPLICATION_ID or self.path.stat().st_size % page_size:
                raise GmError("saves.damaged", file=self.path)
            if version > SCHEMA_VERSION:
                raise GmError("saves.too_new", file=self.path, version=version, known=SCHEMA_VERSION)
            _migrate(db, version)
            yield db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise GmError("saves.unreachable", file=self.path, cause=error.strerror) from error
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise GmError("saves.damaged", file=self.path) from error
            raise GmError("saves.unreachable", file=self.path, cause=error) from error
        except (sqlite3.DatabaseError, ValidationError) as error:
            raise GmError("saves.damaged", file=self.path) from error
