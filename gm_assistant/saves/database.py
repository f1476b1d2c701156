"""A versioned SQLite file of the user's. Each write is one transaction, so a kill leaves it whole."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from gm_assistant.errors import GmError

_BUSY_SECONDS = 10


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


@dataclass(frozen=True)
class Database:
    path: Path
    application_id: int
    # Each script takes a file from the version that is its index to the next. Released scripts never change.
    migrations: Sequence[str]
    # The messages file that has `damaged` and `unreachable` for this kind of file.
    area: str

    @contextmanager
    def created(self) -> Iterator[sqlite3.Connection]:
        """A new file, which appears only once it is complete."""
        draft = self.path.with_name(f".{os.getpid()}.draft")
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as db, db:
                db.execute(f"PRAGMA application_id = {self.application_id}")
                self._migrate(db, 0)
                yield db
            draft.replace(self.path)

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        with self._explained(), closing(sqlite3.connect(address, uri=True, timeout=_BUSY_SECONDS)) as db, db:
            application, version = _pragma(db, "application_id"), _pragma(db, "user_version")
            if application != self.application_id or self.path.stat().st_size % _pragma(db, "page_size"):
                raise GmError(f"{self.area}.damaged", file=self.path)
            if version > len(self.migrations):
                raise GmError("saves.too_new", file=self.path, version=version, known=len(self.migrations))
            self._migrate(db, version)
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that no other writer overlaps, on a file that is made if there is none."""
        if not self.path.exists():
            self._create_once()
        with self.opened() as db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def _create_once(self) -> None:
        from filelock import FileLock

        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(".lock"), timeout=_BUSY_SECONDS):
                if not self.path.exists():
                    with self.created():
                        pass

    def _migrate(self, db: sqlite3.Connection, version: int) -> None:
        for number, script in enumerate(self.migrations[version:], start=version + 1):
            try:
                db.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {number}; COMMIT;")
            except sqlite3.OperationalError:
                db.rollback()
                # Another process may have just run the same script.
                if _pragma(db, "user_version") < number:
                    raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        damaged = GmError(f"{self.area}.damaged", file=self.path)
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise GmError(f"{self.area}.unreachable", file=self.path, cause=cause) from error
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise damaged from error
            raise GmError(f"{self.area}.unreachable", file=self.path, cause=error) from error
        except (sqlite3.DatabaseError, ValidationError) as error:
            raise damaged from error
