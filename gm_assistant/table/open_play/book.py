"""What one line of open play works on: a copy of the story, and the notes that the player has made."""

from collections.abc import Callable

from gm_assistant.engine.base import Lang, Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.narrate.report import Line, Passage
from gm_assistant.saves.notebook import Named
from gm_assistant.saves.story import Note, NoteKind, Tracked
from gm_assistant.story.oracle.questions import says
from gm_assistant.story.trackers import MOST_TRACKED, bare, entry_of
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.divination import Divination
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message
from gm_assistant.text.names import Fit, Lexicon, words_of

LONGEST_NAME = 80


def refusing(obey: Callable[[], Reply | None], lang: Lang) -> Reply | None:
    """A line that cannot be obeyed is refused with the reason. Trouble with the save is still an error."""
    try:
        return obey()
    except GmError as error:
        if error.key.startswith("saves."):
            raise
        return Reply(status="refused", narration=printable(error.explain(lang)))


class OpenBook:
    """Nothing is saved until `close`."""

    def __init__(self, clerk: Clerk) -> None:
        self.clerk, self.moment, self.lang, self.oracle = (
            clerk,
            clerk.moment,
            clerk.moment.lang,
            Divination(clerk),
        )
        assert self.oracle.story, "only a story has open play"
        self.story, self.memory = self.oracle.story, self.oracle.memory
        self.notes: list[Note] = []
        self.passages: list[Passage] = []

    def say(self, key: str, /, **values: object) -> str:
        return printable(message(f"open.{key}", self.lang, **values))

    def spoken(self, note: Note) -> Spoken:
        return Spoken(note.name, self.lang)

    def report(self, text: str, kind: str = "note", prose: str = "") -> None:
        self.passages.append(Passage(lines=[Line(kind=kind, text=text)], narration=prose, authored=True))

    def keep(self, note: Note, **changes: object) -> Note:
        self.notes.append(kept := note.model_copy(update=changes))
        self.memory.keep(kept)
        return kept

    def add(self, kind: NoteKind, name: Noun, text: Text | None = None) -> Note:
        if kind in ("person", "place") and len(name[self.lang]) > LONGEST_NAME:
            raise GmError("open.long_name", most=LONGEST_NAME)
        note_id = f"{kind}_{self.clerk.head}_{len(self.notes)}"
        return self.keep(Note(id=note_id, kind=kind, name=name, text=text, place=self.story.scene))

    def called(self, kind: Named, words: str) -> Note | None:
        """The one note that the words name, with nothing left over."""
        notes, said = self.memory.named_in(words, kind), self._plain(Noun(fr=words, en=words))
        exact = [one for one in notes.values() if self._plain(one.name) == said]
        mentions = Lexicon({one.id: one.name for one in notes.values()}).find(said)
        ids = [
            i
            for one in mentions
            if (one.start, one.end) == (0, len(said)) and one.fit != Fit.TYPO
            for i in one.ids
        ]
        return exact[-1] if exact else notes[ids[0]] if len(ids) == 1 else None

    def _plain(self, name: Noun) -> str:
        return " ".join(words_of(bare(Spoken(name, self.lang).bare)))

    def tracked(self, who: str) -> Tracked | None:
        """« Je » is whoever has the first sheet."""
        person, tracker = self.called("person", who), self.story.tracker
        if says("myself", who):
            people = self.memory.notebook.named(
                "person", " ".join(one.name for one in tracker.entries), MOST_TRACKED
            )
            person = next((one for one in people if entry_of(tracker, one.name[self.lang])), None)
        return entry_of(tracker, who) or (entry_of(tracker, person.name[self.lang]) if person else None)

    def tracked_in(self, line: str) -> list[Tracked]:
        said = f" {' '.join(words_of(line))} "
        people = [self.tracked(one.name[self.lang]) for one in self.people_in(line)]
        entries = self.story.tracker.entries
        return [one for one in entries if one in people or f" {' '.join(words_of(one.name))} " in said]

    def people_in(self, line: str) -> list[Note]:
        people = self.memory.named_in(line, "person")
        mentions = Lexicon({one.id: one.name for one in people.values()}).find(fold(line))
        ids = (one.ids[0] for one in mentions if len(one.ids) == 1 and one.fit != Fit.TYPO)
        return [people[one] for one in dict.fromkeys(ids)]

    def alive(self, person: Note) -> Note:
        if person.status == "dead":
            raise GmError("story.is_dead", name=self.spoken(person))
        return person

    def close(self) -> Reply:
        texts = (
            text for one in self.passages for text in (*(line.text for line in one.lines), one.narration)
        )
        return self.clerk.annotate("\n".join(filter(None, texts)), self.notes, self.story, self.passages)
