"""The lines of open_lines.yaml that build the player's world: scenes, people, threads, prose and books."""

import re

from gm_assistant.engine.base import Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.narrate.report import Passage
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import proper_words
from gm_assistant.story.oracle.questions import says
from gm_assistant.story.trackers import bare
from gm_assistant.table.open_play.book import LONGEST_NAME, OpenBook
from gm_assistant.table.open_play.scene import THREADS_SHOWN
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.names import words_of
from gm_assistant.understand.phrases.phrasebook import phrase_in

MOST_PRESENT = 12
# A line this short, with no full stop, may have been meant as a command.
_LONGEST_COMMAND = 3


def _parted(text: str) -> tuple[str, Text | None]:
    """A name, and what follows its first comma, colon or dash."""
    name, *about = re.split(r" ?[,:;] ?| [—–-] ", text.strip(" ,:;"), maxsplit=1)
    if not name:
        raise GmError("open.no_name")
    return name, Text(fr=about[0], en=about[0]) if about else None


def person_noun(name: str, about: str = "") -> Noun:
    """Each word of a proper name stands for it. French needs a gender, which an article may give."""
    feminine = says("feminine", name) or says("feminine", about)
    masculine = says("masculine", name) or says("masculine", about)
    return Noun(
        fr=name, en=name, aliases=proper_words(name), gender="f" if feminine else "m" if masculine else None
    )


class WorldLines(OpenBook):
    """A method returns None where the line names nothing known, and so is only prose."""

    def opening(self) -> Reply:
        self._enter(self._drawn_place())
        self._meet(self.add("person", *self.oracle.draws.person()))
        return self.thread()

    def scene(self, text: str = "") -> Reply:
        self._enter(self._place(text))
        return self.close()

    def place(self, text: str = "") -> Reply:
        place = self._place(text)
        self.report(self.say("new_place", text=self.memory.told(place.model_copy(update={"place": None}))))
        if self.story.scene is None:
            self._enter(place)
        return self.close()

    def go(self, text: str) -> Reply | None:
        place = self.place_meant(text)
        if place is None or place.id == self.story.scene:
            return None
        self._enter(place)
        return self.close()

    def person(self, text: str = "") -> Reply:
        if not text:
            self._meet(self.add("person", *self.oracle.draws.person()))
            return self.close()
        name, about = _parted(text)
        if known := self.called("person", name):
            self._meet(self.keep(self.alive(known), status="", text=about or known.text))
        else:
            self._meet(self.add("person", person_noun(name, about.fr if about else ""), about))
        return self.close()

    def arrives(self, who: str) -> Reply | None:
        return self.person(who) if self.called("person", who) else None

    def leaves(self, who: str) -> Reply | None:
        person = self.called("person", who)
        if person is None:
            return None
        self.story.present = [one for one in self.story.present if one != person.id]
        self.report(self.say("leaves", name=self.spoken(self.keep(self.alive(person), status="gone"))))
        return self.close()

    def dies(self, who: str) -> Reply | None:
        names = [who] if self.called("person", who) else re.split(r", | (?:et|and) ", who)
        if not all(
            self.called("person", name) or self.tracked(name) or self._written_of(name) for name in names
        ):
            return None
        for name in names:
            self._bury(name)
        return self.close()

    def _written_of(self, name: str) -> bool:
        """Whether it is a proper name that the player has used inside a sentence."""
        used = re.compile(rf"[\w,:] {re.escape(name)}\b")
        if name.split() != list(proper_words(name)) or self.called("place", name):
            return False
        return any(used.search(one.name[self.lang]) for one in self.memory.shortlist(name, ["prose", "fact"]))

    def _bury(self, who: str) -> None:
        entry = self.tracked(who)
        who = entry.name if entry else who
        person = self.called("person", who) or self.add("person", person_noun(who))
        if entry:
            entry.dead = True
        name = (
            person.name.model_copy(update={"gender": "f"}) if says("died_f", self.clerk.line) else person.name
        )
        self.report(
            self.say("dies", name=self.spoken(self.keep(self.alive(person), status="dead", name=name)))
        )

    def revives(self, who: str) -> Reply | None:
        """The player's own correction: nothing in the story does this."""
        person = self.called("person", who)
        if person is None or person.status != "dead":
            return None
        if entry := self.tracked(who):
            entry.dead = False
        self.report(self.say("revived", name=self.spoken(self.keep(person, status=""))))
        return self.close()

    def thread(self, text: str = "") -> Reply:
        name = Noun(fr=text, en=text) if text else Noun(**dict(self.oracle.draws.thread()))
        self.report(self.say("new_thread", text=self.add("thread", name).name[self.lang]))
        return self.close()

    def close_thread(self, text: str = "") -> Reply:
        """By its number in memory or its words. With neither, the only one."""
        notebook = self.memory.notebook
        if text.isdecimal():
            found = notebook.numbered(text)
        else:
            found = (
                self.memory.bearing_on(text, 9, ["thread"]) if text else notebook.latest(["thread"], 2, [""])
            )
        meant = [one for one in found if one.kind == "thread" and not one.status]
        if not meant or (len(meant) > 1 and not text):
            threads = notebook.latest(["thread"], THREADS_SHOWN, [""])
            known = " · ".join(f"{self.memory.number_of(one)}. {one.name[self.lang]}" for one in threads)
            raise GmError("open.which_thread", known=known or "—")
        self.report(self.say("closed_thread", text=self.keep(meant[0], status="gone").name[self.lang]))
        return self.close()

    def prose(self, text: str = "") -> Reply:
        """Word for word. Nothing in it is acted on."""
        words = self.clerk.line = text or self.clerk.line
        self.add("prose", Noun(fr=words, en=words))
        self.passages.append(Passage(lines=[], narration=words, authored=True))
        reply = self.close()
        dead = [one for one in self.people_in(words) if one.status == "dead"]
        reply.notice = self.say("reminder", name=self.spoken(dead[0])) if dead else None
        return reply

    def not_a_command(self, line: str) -> str | None:
        """Said of prose that may have been meant to change something."""
        phrase = phrase_in("story/open_lines.yaml", line)
        foes = phrase.parts["who"] if phrase and phrase.name == "attack" and self.moment.has_engine else ""
        if foes and (foes[0].isupper() or says("somebody", foes) or line[-1].isalnum()):
            return self.say("to_fight", foes=foes)
        if phrase and phrase.name == "go" and not self.place_meant(phrase.parts["text"]):
            return self.say("to_go", place=phrase.parts["text"])
        terse = len(line.split()) <= _LONGEST_COMMAND and not says("own", line)
        figures = any(map(str.isdigit, line)) and (self.tracked_in(line) or says("wounds", line))
        return self.say("only_prose") if figures or (terse and line[-1].isalnum()) else None

    def attach(self, name: str) -> Reply:
        self.story.books = list(dict.fromkeys([*self.story.books, name]))
        self.report(self.say("attached", name=name))
        return self.close()

    def detach(self, text: str) -> Reply:
        kept = [name for name in self.story.books if fold(name) != fold(text)]
        if kept == self.story.books:
            raise GmError("open.not_attached", name=text[:LONGEST_NAME])
        self.story.books = kept
        self.report(self.say("detached", name=text))
        return self.close()

    def place_meant(self, words: str) -> Note | None:
        """The place so named, or the only one whose name and description hold all the words."""
        if named := self.called("place", words):
            return named
        said = set(words_of(bare(words)))
        fitting = [
            one
            for one in self.memory.shortlist(words, ["place"])
            if said <= set(words_of(f"{one.name[self.lang]} {one.text[self.lang] if one.text else ''}"))
        ]
        return fitting[0] if said and len(fitting) == 1 else None

    def _drawn_place(self) -> Note:
        return self.add("place", *self.oracle.draws.place())

    def _place(self, text: str) -> Note:
        if not text:
            return self._drawn_place()
        name, about = _parted(text)
        if known := self.called("place", name):
            return self.keep(known, text=about) if about else known
        return self.add("place", Noun(fr=name, en=name), about)

    def _enter(self, place: Note) -> None:
        story = self.story
        if place.id != story.scene:
            # A place is in no other place; and those first met in it are found there again.
            self.keep(place, place=None)
            locals_ = [one.id for one in self.memory.notebook.met_at(place.id, MOST_PRESENT)]
            story.previous, story.scene, story.present = story.scene, place.id, locals_
        about = capitalised(place.text[self.lang]) if place.text else ""
        self.report(f"{Spoken(place.name, self.lang):label}", "scene", about)

    def _meet(self, person: Note) -> None:
        self.story.present = list(dict.fromkeys([*self.story.present, person.id]))[-MOST_PRESENT:]
        self.report(self.memory.told(person.model_copy(update={"place": None})))
