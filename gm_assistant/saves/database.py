"""A versioned SQLite file of the user's. Each write is one transaction, so a kill leaves it whole."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from json import JSONDecodeError
from pathlib import Path
from typing import Any
from zlib import crc32

from pydantic import ValidationError

from gm_assistant.errors import GmError
from gm_assistant.saves.files import PATIENCE_SECONDS, drafted, locked

# An SQL script, or a function for what SQL cannot say.
Migration = str | Callable[[sqlite3.Connection], None]


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _run_script(db: sqlite3.Connection, script: str) -> None:
    """`executescript` would first commit the transaction under way."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""


@dataclass(frozen=True)
class Database:
    path: Path
    application_id: int
    # Each takes a file from the version that is its index to the next. A released one never changes.
    migrations: Sequence[Migration]
    # The message that says that this kind of file is damaged, and what to do then.
    damaged_key: str = "saves.file_damaged"

    def exists(self) -> bool:
        with self._explained():
            return self.path.exists()

    def create(self, fill: Callable[[sqlite3.Connection], None] = lambda db: None) -> bool:
        """Make the file, which appears only once it is complete. False if it is already there."""
        with self._explained(), locked(self.path.parent):
            if self.path.exists():
                return False
            # Left by a crash of a file since deleted, it would be played back into the new one.
            Path(f"{self.path}-journal").unlink(missing_ok=True)
            with drafted(self.path) as draft, closing(sqlite3.connect(draft, isolation_level=None)) as db:
                # A draft that fails is thrown away whole, so it needs no journal on disk.
                db.execute("PRAGMA journal_mode = MEMORY")
                db.execute("BEGIN")
                db.execute(f"PRAGMA application_id = {self.application_id}")
                self._migrate(db)
                fill(db)
                db.commit()
        return True

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        joint = _joint.get()
        with self._explained():
            if joint and joint.db and self.path in joint.members:
                yield joint.db
            else:
                with self._connected() as db:
                    yield db

    @contextmanager
    def writing(self, *, creating: bool = True) -> Iterator[sqlite3.Connection]:
        """A transaction that no other writer overlaps; inside `together`, a part of that one."""
        if creating and not self.exists():
            self.create()
        with self._explained(), ExitStack() as stack:
            if _joint.get() is None:
                stack.enter_context(self.together())
            joint = _joint.get()
            assert joint is not None
            with joint.part(self) as db:
                yield db

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that the block writes, to this file or to any other, is kept or lost as one.

        Nothing is locked before the first write. The files must not have a table name in common.
        """
        with ExitStack() as stack:
            joint = _JointTransaction(self, stack)
            stack.callback(_joint.reset, _joint.set(joint))
            yield
            with self._explained():
                joint.commit()

    @property
    def _address(self) -> str:
        # SQLite takes the server of a Windows share only as a part of the path.
        return re.sub("^file://(?!/)", "file:////", self.path.absolute().as_uri()) + "?mode=rw"

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        """Closing it rolls back whatever has not been committed."""
        db = sqlite3.connect(self._address, uri=True, timeout=PATIENCE_SECONDS, isolation_level=None)
        with closing(db):
            db.execute("BEGIN")
            application, version = _pragma(db, "application_id"), _pragma(db, "user_version")
            cut_short = self.path.stat().st_size % _pragma(db, "page_size")
            db.commit()
            if application != self.application_id or version < 1 or cut_short:
                raise GmError(self.damaged_key, file=self.path)
            if version > len(self.migrations):
                raise GmError("saves.too_new", file=self.path, version=version, known=len(self.migrations))
            # An empty migration waits for the first write, so that a read-only file still opens.
            if any(self.migrations[version:]):
                db.execute("BEGIN IMMEDIATE")
                self._migrate(db)
                db.commit()
            yield db

    def _migrate(self, db: sqlite3.Connection) -> None:
        """The version is read under the write lock: another process may have just done the same."""
        for migration in self.migrations[_pragma(db, "user_version") :]:
            _run_script(db, migration) if isinstance(migration, str) else migration(db)
        db.execute(f"PRAGMA user_version = {len(self.migrations)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise GmError("saves.unreachable", file=self.path, cause=error.strerror or error) from error
        except (sqlite3.DatabaseError, ValidationError, UnicodeDecodeError, JSONDecodeError) as error:
            # Python's own errors, such as that for text which is not UTF-8, have no code.
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if cause := _CAUSES.get(code):
                raise GmError("saves.unreachable", file=self.path, cause=GmError(cause)) from error
            raise GmError(self.damaged_key, file=self.path) from error


# The faults that are the machine's. Any other is the file's.
_CAUSES = {
    sqlite3.SQLITE_BUSY: "saves.cause_busy",
    sqlite3.SQLITE_FULL: "saves.cause_full",
    sqlite3.SQLITE_IOERR: "saves.cause_disk",
    sqlite3.SQLITE_READONLY: "saves.cause_read_only",
    sqlite3.SQLITE_PERM: "saves.cause_read_only",
    sqlite3.SQLITE_CANTOPEN: "saves.cause_cannot_open",
}


class _JointTransaction:
    """One transaction over several files: attached to one connection, they are committed as one."""

    def __init__(self, first: Database, stack: ExitStack) -> None:
        self._first, self._stack = first, stack
        self.db: sqlite3.Connection | None = None
        self.members: list[Path] = []

    @contextmanager
    def part(self, file: Database) -> Iterator[sqlite3.Connection]:
        """If the block fails, its own writes are taken back and the others' stand."""
        db = self._begun()
        if file.path not in self.members:
            with file._connected():
                alias = f"file_{len(self.members)}"
            db.execute(f"ATTACH ? AS {alias}", (file._address,))
            self.members.append(file.path)
            # Writing first takes the lock, waiting for it if need be; after a read, SQLite would not wait.
            db.execute(f"PRAGMA {alias}.user_version = {len(file.migrations)}")
        db.execute("SAVEPOINT part")
        try:
            yield db
        except BaseException:
            if db.in_transaction:
                db.execute("ROLLBACK TO part")
            raise
        db.execute("RELEASE part")

    def commit(self) -> None:
        if self.db:
            self._begun().commit()

    def _begun(self) -> sqlite3.Connection:
        if self.db is None:
            with self._first._explained():
                db = self._stack.enter_context(self._first._connected())
                db.execute("BEGIN IMMEDIATE")
                db.execute(f"PRAGMA user_version = {len(self._first.migrations)}")
            self.db, self.members = db, [self._first.path]
        if not self.db.in_transaction:
            # On a full disk SQLite may drop the whole transaction: what is left must not pass for saved.
            raise GmError("saves.unreachable", file=self._first.path, cause=GmError("saves.cause_disk"))
        return self.db


_joint: ContextVar[_JointTransaction | None] = ContextVar("joint", default=None)


def _checksum(fields: Iterable[object]) -> int:
    """SQLite does not notice a changed byte inside a text, so a game's records each carry a checksum."""
    return crc32("\0".join(map(str, fields)).encode())


def sealed(*fields: str) -> tuple[Any, ...]:
    """A row to store: the fields, then their checksum."""
    return (*fields, _checksum(fields))


def verified(rows: Iterable[tuple[Any, ...]], unsealed: int = 0) -> list[tuple[Any, ...]]:
    """Rows that end in what `sealed` gave, after `unsealed` other columns; without their checksums."""
    found = list(rows)
    if any(_checksum(row[unsealed:-1]) != row[-1] for row in found):
        raise sqlite3.DatabaseError("a record does not match its checksum")
    return [row[:-1] for row in found]
