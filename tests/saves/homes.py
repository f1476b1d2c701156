"""The `gm` command, and what it leaves in a home."""

import sqlite3
import sys
from contextlib import closing

from typer.testing import CliRunner

from gm_assistant.cli.app import app

GM = [sys.executable, "-m", "gm_assistant"]


def gm(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def files_of(home):
    """Locks are left out: they are empty, and they stay."""
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and "lock" not in path.name}


def run(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)
