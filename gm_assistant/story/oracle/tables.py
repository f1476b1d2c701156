"""Free rolls, and draws from story/oracle.yaml: the common tables, and those of a system's own era."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import LANGS, Noun, Text
from gm_assistant.engine.dice import (
    MAX_DICE,
    MAX_NOTATION,
    MAX_SIDES,
    DiceStream,
    NotationError,
    Throw,
    roll_expression,
)
from gm_assistant.errors import GmError
from gm_assistant.saves.story import Note, NoteKind
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised

T = TypeVar("T")

_BY_GENDER = re.compile(r"\[([^\[\]/]*)/([^\[\]/]*)\]")
_SLOT = re.compile(r"\{(\w+)")
_SUBJECTS: tuple[NoteKind, ...] = ("person", "thread", "place")


def throw(expression: str, stream: DiceStream) -> Throw:
    try:
        return roll_expression(fold(expression), stream)
    except NotationError as error:
        limits = {"dice": MAX_DICE, "sides": MAX_SIDES, "most": MAX_NOTATION}
        raise GmError(f"table.dice_{error.reason}", value=expression[:40], **limits) from error


@cache
def tables_of(ruleset: Ruleset) -> dict[str, Any]:
    return ruleset.merged("oracle.yaml")


def text_of(entry: str, gender: str | None = None) -> Text:
    """An entry is "French | English", and `[x/y]` is a masculine and a feminine form."""
    french, english = _BY_GENDER.sub(r"\2" if gender == "f" else r"\1", entry).split(" | ")
    return Text(fr=french, en=english)


class Draws:
    """`known` gives the player's notes of a kind: twists are about them, and their names are not drawn."""

    def __init__(
        self, ruleset: Ruleset, dice: DiceStream, known: Callable[[NoteKind], Sequence[Note]] = lambda _: ()
    ) -> None:
        self.tables, self.dice, self.known = tables_of(ruleset.printed), dice, known

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.dice.face(len(options)) - 1]

    def entry(self, table: str, gender: str | None = None) -> Text:
        return text_of(self.one_of(self.tables[table]), gender)

    def idea(self, kind: str) -> Text:
        tables = {"complication": self.complication, "thread": self.thread, "twist": self.twist}
        return tables.get(kind, self.prompt)()

    def prompt(self) -> Text:
        return self._filled("prompt", action=self.entry("actions"), theme=self.entry("themes"))

    def complication(self) -> Text:
        return self.entry("complications")

    def thread(self) -> Text:
        return self._about("threads")

    def twist(self) -> Text:
        return self._about("twists")

    def person(self) -> tuple[Noun, Text]:
        gender = self.one_of("mf")
        taken = {word for note in self.known("person") for word in note.name.fr.split()}
        parts = (self.tables[table].split() for table in (f"names_{gender}", "surnames"))
        name = " ".join(self.one_of([one for one in names if one not in taken] or names) for names in parts)
        trade, trait, want = (self.entry(table, gender) for table in ("trades", "traits", "wants"))
        noun = Noun(fr=name, en=name, gender=gender, aliases=(*name.split(), trade.fr, trade.en))
        return noun, self._filled("person", trade=trade, trait=trait, want=want)

    def place(self) -> tuple[Noun, Text]:
        taken = {note.name.fr for note in self.known("place")}
        names = [text_of(entry) for entry in self.tables["places"]]
        name = self.one_of([one for one in names if one.fr not in taken] or names)
        return Noun(**dict(name)), self._filled("place", look=self.entry("looks"), stir=self.entry("stirs"))

    def _filled(self, form: str, **parts: Text) -> Text:
        template = text_of(self.tables["forms"][form])
        filled = {lang: template[lang].format(**{k: v[lang] for k, v in parts.items()}) for lang in LANGS}
        return Text(**{lang: capitalised(text) for lang, text in filled.items()})

    def _about(self, table: str) -> Text:
        """Two times in three, an entry about an open thread, a living person or a known place."""
        known: dict[str, list[Note]] = {
            kind: [note for note in self.known(kind) if not note.status] for kind in _SUBJECTS
        }
        entries = [(entry, set(_SLOT.findall(entry))) for entry in self.tables[table]]
        personal = [entry for entry, slots in entries if slots and all(known[slot] for slot in slots)]
        plain = [entry for entry, slots in entries if not slots]
        entry = self.one_of(personal if personal and self.dice.face(3) > 1 else plain)
        names = {kind: self.one_of(notes).name for kind, notes in known.items() if notes}
        template = text_of(entry)
        filled = {
            lang: template[lang].format(**{kind: Spoken(name, lang) for kind, name in names.items()})
            for lang in LANGS
        }
        return Text(**{lang: capitalised(text) for lang, text in filled.items()})
