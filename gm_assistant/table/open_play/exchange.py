"""A line typed in open play, or in a game with no engine. What is no command is the player's own prose."""

from functools import partial
from typing import get_args

from gm_assistant.narrate.report import Line
from gm_assistant.saves.story import NoteKind, Trial
from gm_assistant.story.oracle.questions import is_closed, says
from gm_assistant.story.wishes import Wish
from gm_assistant.table.clerk import HABITS
from gm_assistant.table.divination import Divination
from gm_assistant.table.open_play.book import OpenBook, refusing
from gm_assistant.table.open_play.feats import attempt, feat_in
from gm_assistant.table.open_play.fights import FightLines
from gm_assistant.table.open_play.questions import OpenQuestions
from gm_assistant.table.open_play.scene import suggested
from gm_assistant.table.open_play.trackers import TrackerLines
from gm_assistant.table.open_play.world import WorldLines
from gm_assistant.table.reply import Reply
from gm_assistant.table.story.exchange import StoryExchange
from gm_assistant.table.story.model_talk import in_character
from gm_assistant.table.story.referee import StoryReferee
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.called_dice import split_dice
from gm_assistant.understand.phrases.patterns import after_gm_prefix, table_command
from gm_assistant.understand.phrases.phrasebook import Phrase, phrase_in

_RESTS = ("rest", "care", "sleep")
_ENGINE_ONLY = ("fight", "attack", "attempt", "supplies", "experience", *_RESTS)
# A longer line is a piece of writing, and no test is proposed for it.
_LONGEST_DEED = 10


class OpenExchange(StoryExchange):
    def _say(self, key: str, /, **values: object) -> str:
        return printable(message(f"open.{key}", self.moment.lang, **values))

    def odds(self, line: str) -> Reply:
        return Reply(
            status="answered", narration=self._say("odds" if self.moment.has_engine else "needs_engine")
        )

    def _aside(self, line: str) -> Reply | None:
        """These lines come before called dice are looked for, since they may hold any figure."""
        if not self.moment.has_engine and phrase_in("customs.yaml", line):
            return Reply(status="refused", narration=self._say("needs_engine"))
        self.clerk.line = line
        if line.startswith(">") and line.strip("> "):
            return WorldLines(self.clerk).prose(line.lstrip("> "))
        if says("vital", line):
            book = TrackerLines(self.clerk)
            if named := book.tracked_in(line):
                return book.about(named)
            if book.people_in(line):
                return Divination(self.clerk).ask(line)
        reply = super()._aside(line) or (None if table_command(line) else self._set_line(line))
        if reply is None and not self.moment.has_engine and split_dice(line)[1]:
            # No roll will come to use these faces, so the journal takes them as they were said.
            return self._read(line)
        return reply

    def _set_line(self, line: str) -> Reply | None:
        files = ("open_lines.yaml",) if self.moment.has_engine else ("open_lines.yaml", "tracker_lines.yaml")
        labels = {fold(label): own for own, label in self._suggested().items()}
        for phrase in filter(
            None, (phrase_in(f"story/{file}", labels.get(fold(line), line)) for file in files)
        ):
            if self._sitting().story.over:
                return self._ask("refused", self._sitting().say("over"))
            if reply := refusing(partial(self._obey, phrase), self.moment.lang):
                return reply
        return None

    def _obey(self, phrase: Phrase) -> Reply | None:
        name, parts = phrase
        if name in _ENGINE_ONLY and not self.moment.has_engine:
            return Reply(status="refused", narration=self._say("needs_engine")) if name == "fight" else None
        match name:
            case "rest" | "care" | "sleep":
                return self._talk().grant(Wish.model_validate({"verb": name}))
            case "supplies":
                return self._talk().reply_to(self.clerk.line)
            case "experience":
                return Reply(status="answered", narration=self._say(name))
            case "books":
                return Reply(
                    status="answered", narration=" · ".join(self.moment.books) or self._say("no_book")
                )
            case "attempt":
                return attempt(self.clerk, parts["text"])
            case "rule":
                return self._questions().rules(parts["text"])
            case "attach":
                return WorldLines(self.clerk).attach(self.staff.library.book(parts["text"]).name)
            case "look":
                return self._questions().look()
            case "end":
                return self._end()
        owner: type[OpenBook] = next(
            one for one in (WorldLines, FightLines, TrackerLines) if hasattr(one, name)
        )
        reply: Reply | None = getattr(owner(self.clerk), name)(**parts)
        return reply

    def _read(self, line: str) -> Reply:
        trial, whole = self.talk.trial, self.clerk.line
        if self._sitting().story.over:
            return self._ask("refused", self._sitting().say("over"))
        if line != whole and (reply := self._set_line(line)):
            return reply
        if trial and (heard := StoryReferee(self.clerk).hear(line, trial, self.staff)):
            return heard
        if self.moment.has_engine and after_gm_prefix(line) and (decreed := self._decree(line)):
            return decreed
        if answer := self._about_the_game(line) or self._in_character(line):
            return answer
        asked = phrase_in("story/questions.yaml", line)
        if asked and (asked.name == "hero" or (asked.name == "state" and says("own_state", line))):
            return self._command("state")
        if asked and (answer := self._questions().stock(asked.name, line)):
            return answer
        if not says("speech", whole) and (is_closed(line) or line.endswith("?")):
            return self._questions().wonder(line)
        world = WorldLines(self.clerk)
        dead = [one for one in world.people_in(line) if one.status == "dead"]
        if dead and says("addresses", line):
            return self._ask("refused", self._sitting().say("is_dead", name=world.spoken(dead[0])))
        reply = world.prose()
        if (
            self.moment.has_engine
            and len(line.split()) <= _LONGEST_DEED
            and says("own", line)
            and (feat := feat_in(line, self.moment.lang))
        ):
            # The words are kept whatever comes of the test.
            self.clerk.move_on()
            ruled = StoryReferee(self.clerk).propose(Trial(said=whole, feat=feat))
            return ruled.model_copy(update={"notice": self._say("kept"), "step": reply.step})
        reply.notice = reply.notice or world.not_a_command(line)
        return reply

    def _yes(self) -> Reply:
        """A test takes the place of the sentence that it was offered for: one undo takes both back."""
        trial, step = self.talk.trial, self.moment.step
        if trial and not self.talk.redo and step.line == trial.said and step.narration == step.line:
            self.clerk.step_back()
        return super()._yes()

    def _in_character(self, line: str) -> Reply | None:
        """With a model, the one living person who is named in a line that speaks to them answers."""
        model = self.staff.model
        if model is None or not (says("addresses", line) or says("speech", self.clerk.line)):
            return None
        named = WorldLines(self.clerk).people_in(line)
        if len(named) != 1 or named[0].status or feat_in(line, self.moment.lang):
            return None
        return in_character(self.clerk, model, self.staff.progress, named[0].id)

    def _questions(self) -> OpenQuestions:
        return OpenQuestions(self.clerk, self._ask_the_rules)

    def _end(self) -> Reply:
        sitting = self._sitting()
        if not self.clerk.journal.notebook.latest(get_args(NoteKind), 1):
            return self._ask("refused", self._say("not_begun"))
        sitting.story.over = True
        sitting.report(Line(kind="ending", text=sitting.say("the_end")))
        if self.moment.has_engine:
            sitting.run(sitting.career.end_adventure(sitting.party, sitting.world.hero))
        return self.clerk.close(sitting)

    def _suggested(self) -> dict[str, str]:
        return suggested(self._sitting().world, self.moment.lang)

    def _pick(self, number: int) -> Reply:
        lines = list(self._suggested().items())
        if self.talk.trial and not self.talk.offers:
            return StoryReferee(self.clerk).propose(self.talk.trial)
        if self.talk.offers or not lines:
            return super()._pick(number)
        if not 1 <= number <= len(lines):
            return self._ask("clarify", self.moment.say("pick_between", most=len(lines), number=number))
        line, self.clerk.line = lines[number - 1]
        return self._set_line(line) or Divination(self.clerk).inspire({"idea": "prompt"}.get(line, line))

    def _command(self, command: str) -> Reply:
        if command == "help":
            memory = message("memory.help", self.moment.lang)
            own = self._say("help_engine" if self.moment.has_engine else "help_trackers")
            return Reply(status="answered", narration=self._say("help", own=own, memory=memory))
        if command == "options":
            return Reply(status="answered", narration=" · ".join(self._suggested().values()), show="options")
        if not self.moment.has_engine and command in ("why", "roll", *HABITS):
            return Reply(status="refused", narration=self._say("needs_engine"))
        if command == "map" or (command == "state" and not self.moment.has_engine):
            return self._questions().look()
        return super()._command(command)
