"""Lines about memory: listing it, asking it, adding to it and correcting it. A change is a step."""

from functools import cached_property

from gm_assistant.engine.base import Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.words import clipped
from gm_assistant.saves.story import Note, NoteKind
from gm_assistant.story import trackers
from gm_assistant.story.memory import Memory, genders_in, proper_words
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.moment import Moment
from gm_assistant.table.open_play.scene import standing_of
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Spoken, listed
from gm_assistant.text.messages import message
from gm_assistant.text.names import Lexicon
from gm_assistant.understand.phrases.phrasebook import phrase_in

GROUPS: tuple[tuple[NoteKind, ...], ...] = (
    ("thread",),
    ("person",),
    ("place",),
    ("item",),
    ("secret", "fact"),
)
_RECAP_FACTS = 3
_RECAP_NAMES = 5
_RECAP_CHARACTERS = 200


def recollection(line: str, clerk: Clerk, progress: Progress) -> Reply | None:
    """The reply to a line about memory; None for any other."""
    phrase = phrase_in("story/memory.yaml", line) if clerk.moment.step.story else None
    if phrase is None or (phrase.name in ("who_is", "lives") and not clerk.moment.at_peace):
        return None
    clerk.line = line
    try:
        reply: Reply | None = getattr(_Recollection(clerk, progress), phrase.name)(**phrase.parts)
    except GmError as error:
        if not error.key.startswith("memory."):
            raise
        return Reply(status="refused", narration=printable(error.explain(clerk.moment.lang)))
    return reply


def with_memory_help(text: str, moment: Moment) -> str:
    return f"{text}\n{message('memory.help', moment.lang)}"


def recap_of(moment: Moment, memory: Memory) -> str:
    """Where the story stands, in a few lines."""
    lang, world = moment.lang, moment.world
    if world is None:
        return ""
    here, latest = memory.note(world.story.scene), memory.notebook.latest
    present = memory.notebook.with_ids(world.story.present)
    rows = {
        "place": [Spoken(here.name, lang).bare] if here else [],
        "company": [one.name[lang] for one in world.people()]
        + [one.name[lang] for one in present if not one.status],
        "threads": [one.name[lang] for one in latest(["thread"], _RECAP_NAMES, [""])],
        "learnt": [one.name[lang] for one in latest(["secret", "fact"], _RECAP_FACTS)],
        "tracked": [
            f"{one.name} ({standing})"
            for one in world.story.tracker.entries
            if not one.dead and (standing := standing_of(one, lang))
        ][:_RECAP_NAMES],
        "written": [clipped(one.name[lang], _RECAP_CHARACTERS) for one in latest(["prose"], 1)],
        "dead": [one.name[lang] for one in latest(["person"], _RECAP_NAMES, ["dead"])],
    }
    texts = {
        key: listed(row, lang) if key in ("company", "dead") else " · ".join(row) for key, row in rows.items()
    }
    return "\n".join(printable(message(f"memory.recap_{key}", lang, text=t)) for key, t in texts.items() if t)


class _Recollection:
    """One method for each entry of memory.yaml."""

    def __init__(self, clerk: Clerk, progress: Progress) -> None:
        self.clerk, self.lang, self.progress = clerk, clerk.moment.lang, progress

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.clerk.journal.notebook, self.lang)

    def list(self) -> Reply:
        memory, lines, numbers = self.memory, [], self.memory.notebook.numbers()
        for kinds in GROUPS:
            if notes := memory.of_kind(*kinds):
                lines.append(self._say(f"all_{kinds[0]}"))
                lines += [f"  {numbers[note.id]}. {memory.told(note)}" for note in notes]
        return self._answer("\n".join([*lines, self._say("how_to_correct" if lines else "empty")]))

    def dead(self) -> Reply:
        dead = self.memory.notebook.latest(["person"], statuses=["dead"])
        return self._answer("\n".join(map(self.memory.told, dead)) or self._say("no_dead"))

    def recap(self) -> Reply:
        return self._answer(recap_of(self.clerk.moment, self.memory) or self._say("empty"))

    def who_was(self, about: str, somebody: bool = True) -> Reply:
        found = self.memory.recall(about, somebody=somebody, progress=self.progress)
        return self._answer("\n".join(map(self.memory.told, found)) or self._say("nothing_on"))

    def who_is(self, about: str) -> Reply | None:
        """Of somebody unknown, it is a question for the story."""
        written_of = not self._in_company() and self.memory.answering(about)
        return self.who_was(about) if written_of or self.memory.bearing_on(about, 1, ["person"]) else None

    def remember(self, about: str) -> Reply | None:
        if self._in_company():
            return None
        return self.who_was(about, somebody=bool(genders_in(about)))

    def happened(self, about: str) -> Reply | None:
        return None if self._in_company() else self.what_of(about)

    def lives(self, about: str) -> Reply | None:
        """Of somebody with no note of their own, it may be a question for the oracle."""
        names = {key: one.name for key, one in self.memory.named_in(about, "person").items()}
        return self.who_was(about) if Lexicon(names).find(fold(about)) else None

    def what_of(self, about: str) -> Reply:
        return self.who_was(about, somebody=False)

    def add(self, text: str) -> Reply:
        story = self.clerk.moment.step.story
        name, place = Noun(fr=text, en=text), story.scene if story else None
        return self._write(Note(id=f"fact {self.clerk.head}", kind="fact", name=name, place=place), "noted")

    def correct(self, which: str, text: str) -> Reply:
        note = self._named(which)
        if note.kind not in ("person", "place", "item"):
            return self.rename(which, text)
        return self._write(note.model_copy(update={"text": Text(fr=text, en=text)}), "corrected")

    def rename(self, which: str, text: str) -> Reply:
        note = self._named(which)
        aliases = proper_words(text) if note.kind == "person" else ()
        name = Noun(fr=text, en=text, gender=Spoken(note.name, self.lang).gender, aliases=aliases)
        renamed, story = note.model_copy(update={"name": name}), self.clerk.moment.step.story
        if story and note.kind == "person":
            story = story.model_copy(deep=True)
            trackers.rename(story.tracker, note.name[self.lang], text)
        return self.clerk.annotate(self._say("corrected", text=self.memory.told(renamed)), [renamed], story)

    def strike(self, which: str) -> Reply:
        note = self._named(which)
        told = self._say("struck", text=self.memory.told(note))
        return self.clerk.annotate(told, [note.model_copy(update={"status": "struck"})])

    def strike_named(self, which: str) -> Reply | None:
        """These verbs have other uses, so only a number or a whole name will do."""
        notes = self.memory.of_kind("person", "place", "thread") if self.clerk.moment.is_open else []
        named = any(fold(one.name[self.lang]) == fold(which) for one in notes)
        return self.strike(which) if which.isdecimal() or (named and self.clerk.moment.at_peace) else None

    def _in_company(self) -> bool:
        """Whether one of a written adventure's people is here to be asked."""
        world = self.clerk.moment.world
        return bool(world and world.people())

    def _named(self, which: str) -> Note:
        """By its number in the list, or by its name."""
        said = fold(which).lstrip("#")
        if said.isdigit():
            found = self.memory.notebook.numbered(said)
        else:
            notes = {note.id: note for note in self.memory.of_kind("person", "place", "item", "thread")}
            mentions = Lexicon({key: note.name for key, note in notes.items()}).find(said)
            found = [notes[note_id] for mention in mentions for note_id in mention.ids]
        if len(found) != 1:
            raise GmError("memory.no_such_note", which=which[:60])
        return found[0]

    def _write(self, note: Note, key: str) -> Reply:
        return self.clerk.annotate(self._say(key, text=self.memory.told(note)), [note])

    def _answer(self, text: str) -> Reply:
        return Reply(status="answered", narration=printable(text))

    def _say(self, key: str, /, **values: object) -> str:
        return printable(message(f"memory.{key}", self.lang, **values))
