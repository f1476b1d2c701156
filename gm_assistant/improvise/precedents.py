"""Accepted rulings, kept for each system, so that a like stunt gets the same test and stakes."""

import re
import sqlite3
from pathlib import Path

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Lang, Model, Text
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.errors import GmError
from gm_assistant.improvise.drafts import Draft
from gm_assistant.improvise.precedents_likeness import Likeness, Means, Signs, impersonal, means_of
from gm_assistant.interpret.reading import Situation
from gm_assistant.language.folding import fold, printable
from gm_assistant.language.markdown import literal
from gm_assistant.language.messages import message
from gm_assistant.progress import SILENT, Progress
from gm_assistant.saves.database import Database

APPLICATION_ID = int.from_bytes(b"GMpr")
# `signs` is worked out from the precedent when first needed, and again when `signs_by` is out of date.
MIGRATIONS = (
    """
    CREATE TABLE precedents (
        number INTEGER PRIMARY KEY AUTOINCREMENT, precedent TEXT NOT NULL, signs_by TEXT, signs TEXT
    );
    """,
)
_ID = re.compile(r"(?:p ?|#|n[o°] ?)?([0-9]{1,9})")


class Precedent(Model):
    # `P3`; a number is never used twice.
    id: str
    line: str
    # The line without the names of that scene's fighters.
    wording: str
    # As it was ruled, without that scene's prop.
    stunt: Stunt
    means: Means | None = None
    summary: Text
    game: str | None = None
    note: str = ""

    def applied_to(self, draft: Draft, situation: Situation) -> Draft:
        """This ruling, on the draft's own target and prop."""
        ruled, new = self.stunt, draft.stunt
        same = situation.fight.grid.thing(self.means.id) if self.means and not new.prop else None
        own = {
            "prop": same.id if same and not same.spent else new.prop,
            "found": new.found,
            "efforts": tuple(dict.fromkeys((*ruled.efforts, *new.efforts))),
        }
        return draft.model_copy(
            update={"stunt": ruled.model_copy(update=own), "by": "precedent", "confidence": 1.0}
        )


def _portable(stunt: Stunt) -> Stunt:
    return stunt.model_copy(update={"prop": None, "found": None})


def _number(precedent_id: str) -> int | None:
    found = _ID.fullmatch(fold(precedent_id))
    return int(found[1]) if found else None


class Precedents:
    def __init__(self, home: Path, ruleset: Ruleset, progress: Progress = SILENT) -> None:
        self.ruleset = ruleset.printed
        path = home / "precedents" / f"{ruleset.id}.sqlite"
        self._file = Database(path, APPLICATION_ID, MIGRATIONS, "house")
        self._likeness = Likeness(self.ruleset, progress)

    def find(self, line: str, situation: Situation, draft: Draft) -> tuple[Precedent, Draft] | None:
        """The latest like precedent, and `draft` brought in line with it."""
        known = self._with_signs(situation)
        if not known:
            return None
        signs = self._likeness.signs(impersonal(line, situation), means_of(draft, situation), situation)
        for precedent, theirs in reversed(known):
            if self._likeness.holds(signs, draft.stunt, theirs, precedent.stunt):
                return precedent, precedent.applied_to(draft, situation)
        return None

    def nearest(self, line: str, count: int) -> list[Precedent]:
        known = self.all()[::-1]
        if len(known) > 1:
            nearness = self._likeness.nearness(line, [precedent.wording for precedent in known])
            known = [known[at] for at in sorted(range(len(known)), key=lambda at: -nearness[at])]
        return known[:count]

    def keep(
        self, line: str, situation: Situation, draft: Draft, summary: Text, game: str | None
    ) -> Precedent:
        line = " ".join(printable(line).split())
        wording, means = impersonal(line, situation), means_of(draft, situation)
        with self._file.writing() as db:
            number = db.execute("INSERT INTO precedents (precedent) VALUES ('')").lastrowid
            precedent = Precedent(
                id=f"P{number}",
                line=line,
                wording=wording,
                stunt=_portable(draft.stunt),
                means=means,
                summary=summary,
                game=game,
            )
            self._write(db, precedent)
        return precedent

    def all(self) -> list[Precedent]:
        """The oldest first."""
        if not self._file.path.exists():
            return []
        with self._file.opened() as db:
            rows = db.execute("SELECT precedent FROM precedents ORDER BY number")
            return [Precedent.model_validate_json(stored) for (stored,) in rows]

    def get(self, precedent_id: str) -> Precedent:
        """By `P3`, `p3` or `3`."""
        known = {precedent.id: precedent for precedent in self.all()}
        if found := known.get(f"P{_number(precedent_id)}"):
            return found
        latest = ", ".join([*known][-10:]) or "—"
        raise GmError("house.no_such_precedent", name=precedent_id[:60], system=self.ruleset.id, known=latest)

    def replace(self, precedent: Precedent) -> Precedent:
        """Stores a changed precedent under its id."""
        precedent = precedent.model_copy(update={"stunt": _portable(precedent.stunt)})
        self.get(precedent.id)
        with self._file.writing() as db:
            self._write(db, precedent)
        return precedent

    def delete(self, precedent_id: str) -> Precedent:
        precedent = self.get(precedent_id)
        with self._file.writing() as db:
            db.execute("DELETE FROM precedents WHERE number = ?", (_number(precedent.id),))
        return precedent

    def export(self, lang: Lang) -> str:
        """As Markdown."""
        blocks = [f"# {message('house.precedents_of', lang, system=self.ruleset.about.name[lang])}"]
        for precedent in self.all():
            blocks += [
                f"## {precedent.id}",
                f"> {literal(precedent.line)}",
                literal(precedent.summary[lang]),
            ]
            for key, text in (("game", precedent.game), ("note", precedent.note)):
                if text:
                    blocks.append(message(f"house.precedent_{key}", lang, text=literal(text)))
        return "\n\n".join(blocks) + "\n"

    def _write(self, db: sqlite3.Connection, precedent: Precedent) -> None:
        update = "UPDATE precedents SET precedent = ?, signs_by = NULL WHERE number = ?"
        db.execute(update, (precedent.model_dump_json(), _number(precedent.id)))

    def _with_signs(self, situation: Situation) -> list[tuple[Precedent, Signs]]:
        known = self.all()
        if not known:
            return []
        edition = self._likeness.edition
        with self._file.opened() as db:
            rows = db.execute("SELECT number, signs FROM precedents WHERE signs_by = ?", (edition,))
            stored = {f"P{number}": Signs.model_validate_json(signs) for number, signs in rows}
        fresh = {
            precedent.id: self._likeness.signs(precedent.wording, precedent.means, situation)
            for precedent in known
            if precedent.id not in stored
        }
        if fresh:
            with self._file.writing() as db:
                db.executemany(
                    "UPDATE precedents SET signs_by = ?, signs = ? WHERE number = ?",
                    [(edition, signs.model_dump_json(), _number(name)) for name, signs in fresh.items()],
                )
        stored |= fresh
        return [(precedent, stored[precedent.id]) for precedent in known]
