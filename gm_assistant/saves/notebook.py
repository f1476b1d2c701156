"""A game's notes: every version, for undo, and an index of the current ones, so no turn reads them all."""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from gm_assistant.saves.database import Database, sealed, verified
from gm_assistant.saves.story import Note, NoteKind, NoteStatus
from gm_assistant.text.words import words_of

# `known` and `known_words` follow from `notes`. `rank` is the order in which notes were first made, and
# `number` is the one that the player sees, which prose has not.
TABLES = """
    CREATE TABLE notes (
        step INTEGER NOT NULL, id TEXT NOT NULL, note TEXT NOT NULL, checksum INTEGER NOT NULL
    );
    CREATE INDEX notes_by_step ON notes (step);
    CREATE INDEX notes_by_id ON notes (id);
    CREATE TABLE known (
        rank INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, number INTEGER UNIQUE, kind TEXT NOT NULL,
        status TEXT NOT NULL, place TEXT, has_sheet INTEGER NOT NULL,
        note TEXT NOT NULL, checksum INTEGER NOT NULL
    );
    CREATE INDEX known_by_kind ON known (kind, status);
    CREATE INDEX known_by_place ON known (place, kind);
    CREATE INDEX known_with_sheet ON known (status) WHERE has_sheet;
    CREATE VIRTUAL TABLE known_words USING fts5 (person, place, about_person, about, tokenize = ascii);
"""
# The kinds that lines call by name.
Named = Literal["person", "place"]
_KEPT: tuple[NoteStatus, ...] = ("", "dead", "gone")


def record(db: sqlite3.Connection, step: int, notes: Sequence[Note]) -> None:
    for note in notes:
        db.execute("INSERT INTO notes VALUES (?, ?, ?, ?)", (step, note.id, *sealed(note.model_dump_json())))
        _set(db, note)


def forget(db: sqlite3.Connection, step: int) -> None:
    """Each note of that step goes back to its version before, if it had one."""
    ids = db.execute("SELECT DISTINCT id FROM notes WHERE step = ?", (step,)).fetchall()
    db.execute("DELETE FROM notes WHERE step = ?", (step,))
    for key in ids:
        if earlier := _read(
            db, "SELECT note, checksum FROM notes WHERE id = ? ORDER BY rowid DESC LIMIT 1", key
        ):
            _set(db, earlier[0])
        else:
            db.execute("DELETE FROM known_words WHERE rowid = (SELECT rank FROM known WHERE id = ?)", key)
            db.execute("DELETE FROM known WHERE id = ?", key)


def _read(db: sqlite3.Connection, query: str, values: Sequence[object] = ()) -> list[Note]:
    return [
        Note.model_validate_json(note) for (note,) in verified(row[:2] for row in db.execute(query, values))
    ]


def _current(db: sqlite3.Connection, note_id: str | None) -> Note | None:
    return next(iter(_read(db, "SELECT note, checksum FROM known WHERE id = ?", (note_id,))), None)


def _set(db: sqlite3.Connection, note: Note) -> None:
    before = _current(db, note.id)
    if before == note:
        return
    text, checksum = sealed(note.model_dump_json())
    db.execute(
        """
        INSERT INTO known (id, number, kind, status, place, has_sheet, note, checksum)
        VALUES (:id,
                CASE WHEN :kind NOT IN ('prose', 'told')
                THEN (SELECT ifnull(max(number), 0) + 1 FROM known) END,
                :kind, :status, :place, :has_sheet, :note, :checksum)
        ON CONFLICT (id) DO UPDATE
        SET kind = :kind, status = :status, place = :place, has_sheet = :has_sheet,
            note = :note, checksum = :checksum
        """,
        {**dict(note), "has_sheet": bool(note.fields), "note": text, "checksum": checksum},
    )
    _index(db, note)
    if note.kind == "place" and (before is None or _texts(before) != _texts(note)):
        for local in _read(db, "SELECT note, checksum FROM known WHERE place = ?", (note.id,)):
            _index(db, local)


def _names(note: Note) -> tuple[str, ...]:
    return note.name.fr, note.name.en, *note.name.aliases


def _texts(note: Note) -> tuple[str, ...]:
    text = (note.text.fr, note.text.en) if note.text else ()
    return *_names(note), *text, *note.fields, *note.fields.values()


def _words(texts: Iterable[str]) -> list[str]:
    """As the index stores them, where "garde2" is two words."""
    return list(dict.fromkeys(words_of(re.sub(r"(\d+)", r" \1 ", " ".join(texts)))))


def _name_words(texts: Iterable[str]) -> list[str]:
    """A name is the same in the plural."""
    return [word.rstrip("sx") or word for word in _words(texts)]


def _index(db: sqlite3.Connection, note: Note) -> None:
    """A note is also found by the words of its place."""
    (rank,) = db.execute("SELECT rank FROM known WHERE id = ?", (note.id,)).fetchone()
    db.execute("DELETE FROM known_words WHERE rowid = ?", (rank,))
    if note.status != "struck":
        place = _current(db, note.place)
        names = [" ".join(_name_words(_names(note))) if note.kind == kind else "" for kind in get_args(Named)]
        about = " ".join(_words((*_texts(note), *(_texts(place) if place else ()))))
        db.execute(
            "INSERT INTO known_words (rowid, person, place, about_person, about) VALUES (?, ?, ?, ?, ?)",
            (rank, *names, *((about, "") if note.kind == "person" else ("", about))),
        )


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _best(kinds: Sequence[NoteKind]) -> str:
    """A query that takes what to match, the kinds and a count. Among equals, the latest come first."""
    return f"""
        SELECT * FROM (
            SELECT known.rank FROM known_words CROSS JOIN known ON known.rank = known_words.rowid
            WHERE known_words MATCH ? AND kind IN ({_marks(kinds)})
            ORDER BY bm25(known_words), known.rank DESC LIMIT ?
        )
    """


class Notebook:
    """Notes come in the order that they were first made, and none that is struck out.

    A game that is being created has no file yet, and no notes.
    """

    def __init__(self, file: Database | None) -> None:
        self._file = file

    def with_ids(self, ids: Sequence[str]) -> list[Note]:
        return self._latest(f"id IN ({_marks(ids)}) AND status != 'struck'", ids) if ids else []

    def latest(
        self, kinds: Sequence[NoteKind], count: int | None = None, statuses: Sequence[NoteStatus] = _KEPT
    ) -> list[Note]:
        """With no `count`, all of them."""
        # One ordered stretch of the index for each, merged, so that only `count` rows are read.
        pairs = [(kind, status) for kind in kinds for status in statuses]
        parts = " UNION ALL ".join(
            ["SELECT note, checksum, rank FROM known WHERE kind = ? AND status = ?"] * len(pairs)
        )
        values = [*(value for pair in pairs for value in pair), count or -1]
        return self._all(f"{parts} ORDER BY rank DESC LIMIT ?", values)[::-1]

    def met_at(self, place_id: str, count: int) -> list[Note]:
        return self._latest("place = ? AND kind = 'person' AND +status != 'struck'", [place_id], count)

    def with_sheets(self, count: int) -> list[Note]:
        return self._latest("has_sheet AND status = ''", [], count)

    def prose_after(self, note_id: str, count: int) -> list[Note]:
        query = """
            SELECT note, checksum FROM known WHERE kind = 'prose' AND status = ''
            AND rank > (SELECT rank FROM known WHERE id = ?) ORDER BY rank LIMIT ?
        """
        return self._all(query, (note_id, count))

    def named(self, kind: Named, text: str, count: int) -> list[Note]:
        """Those whose names best share the words of the text."""
        terms = " OR ".join(f'"{word}"' for word in _name_words([text]))
        return (
            self._latest(f"rank IN ({_best([kind])})", [f"{kind}: ({terms})", kind, count]) if terms else []
        )

    def holding(self, starts: Iterable[str], kinds: Sequence[NoteKind], count: int) -> list[Note]:
        """The `count` people, and the `count` other notes, that best hold words which start so."""
        terms = " OR ".join(f'"{start}"*' for start in _words(starts))
        values = [f"about_person: ({terms})", *kinds, count, f"about: ({terms})", *kinds, count]
        return self._latest(f"rank IN ({_best(kinds)} UNION ALL {_best(kinds)})", values) if terms else []

    def numbers(self, ids: Sequence[str] | None = None) -> dict[str, int]:
        """Of these notes, or of all. A note keeps its number when others are struck out."""
        which = "" if ids is None else f"AND id IN ({_marks(ids)})"
        assert self._file, "only saved notes have numbers"
        with self._file.reading() as db:
            return dict(db.execute(f"SELECT id, number FROM known WHERE number NOT NULL {which}", ids or ()))

    def numbered(self, number: str) -> list[Note]:
        """One at most."""
        return self._latest("number = ? AND status != 'struck'", [number])

    def _latest(self, where: str, values: Sequence[object], count: int = -1) -> list[Note]:
        return self._all(
            f"SELECT note, checksum FROM known WHERE {where} ORDER BY rank DESC LIMIT ?", [*values, count]
        )[::-1]

    def _all(self, query: str, values: Sequence[object]) -> list[Note]:
        if self._file is None:
            return []
        with self._file.reading() as db:
            return _read(db, query, values)
