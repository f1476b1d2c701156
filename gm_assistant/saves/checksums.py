"""SQLite does not notice a changed byte inside a text, so a game's records each carry a checksum."""

import sqlite3
from collections.abc import Iterable
from typing import Any
from zlib import crc32


def _checksum(fields: Iterable[object]) -> int:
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
