"""The real `gm` command, which also says on standard output when it enters and leaves each kind of work."""

import os
import signal
import sqlite3
import sys
import time
from contextlib import contextmanager, nullcontext
from functools import wraps

from gm_assistant.cli import main
from gm_assistant.saves.characters import Characters
from gm_assistant.saves.database import Database, _JointTransaction
from gm_assistant.saves.journal import Journal
from gm_assistant.table.table import Table


@contextmanager
def phase(name):
    os.write(1, f"+{time.perf_counter()} {name}\n".encode())
    yield
    # Not on Ctrl-C, so that it is known where that landed.
    os.write(1, f"-{time.perf_counter()} {name}\n".encode())


def announce(owner, method, name):
    """`name` may be a function of the object; where that gives None, nothing is said."""
    original = getattr(owner, method)

    @wraps(original)
    def announced(self, *args, **options):
        said = name(self) if callable(name) else name
        with phase(said) if said else nullcontext():
            return original(self, *args, **options)

    setattr(owner, method, announced)


def commit_of(joint):
    return {0: None, 1: "committing one file"}.get(len(joint.members), "committing several files")


def sabotage():
    """Take the safeguards away: a line's writes are apart, and SQLite keeps no journal to roll back."""
    connect = sqlite3.connect

    def unjournalled(*args, **options):
        db = connect(*args, **options)
        db.execute("PRAGMA journal_mode = OFF")
        return db

    sqlite3.connect = unjournalled
    Journal.together = lambda self: nullcontext()


if __name__ == "__main__":
    announce(Table, "say", "playing a line")
    announce(Database, "create", "creating a file")
    announce(_JointTransaction, "commit", commit_of)
    announce(Characters, "save", "writing a character")
    if "learn" in sys.argv:
        from gm_assistant.rulebooks.library import Library
        from gm_assistant.rulebooks.vector_stores import EmbeddedStore

        announce(Library, "learn", "reading and embedding a book")
        announce(EmbeddedStore, "write", "writing an index")
        announce(EmbeddedStore, "drop", "dropping an index")
    if os.environ.get("KILLS_SABOTAGE"):
        sabotage()
    # A background job starts deaf to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    main()
