"""A line typed between fights. The table's own commands are as in a fight; the rest goes to the story."""

from collections.abc import Sequence

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.saves.records import Offer
from gm_assistant.saves.story import Trial
from gm_assistant.story.responses import Remark, Response
from gm_assistant.story.sitting import Sitting
from gm_assistant.story.wishes import Suggestion, exact_wish, label_of, suggestions
from gm_assistant.table.clerk import HABITS
from gm_assistant.table.exchange import MAX_LINE, Exchange
from gm_assistant.table.recollection import with_memory_help
from gm_assistant.table.reply import Reply, Status
from gm_assistant.table.second_thoughts import UNDO
from gm_assistant.table.story.model_talk import ModelTalk
from gm_assistant.table.story.referee import StoryReferee
from gm_assistant.table.story.steps import sitting_at
from gm_assistant.table.story.talk import StoryTalk
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.called_dice import only_faces, split_dice
from gm_assistant.understand.phrases.decrees import read_decree
from gm_assistant.understand.phrases.patterns import after_gm_prefix
from gm_assistant.understand.phrases.phrasebook import phrase_in
from gm_assistant.understand.reading import Reading


class StoryExchange(Exchange):
    def reply_to(self, line: str, faces: Sequence[int]) -> Reply:
        try:
            trial = self.talk.trial
            if trial and trial.rolling and self.clerk.gm_powers and len(line) <= MAX_LINE:
                rest, called = split_dice(line)
                if thrown := only_faces(rest) or ([] if rest else [*called, *faces]):
                    self.clerk.faces = thrown
                    return self._yes()
            return super().reply_to(line, faces)
        except Refusal as refusal:
            return self._refused(refusal)

    def act(self, intents: Sequence[Intent], faces: Sequence[int]) -> Reply:
        return Reply(status="refused", narration=self._sitting().say("no_fight"))

    def propose(self, line: str, hint: Intent) -> Reply:
        return self.reply_to(line, ())

    def pending(self) -> Reply | None:
        trial = self.talk.trial
        return StoryReferee(self.clerk).shown(trial) if trial else super().pending()

    def odds(self, line: str) -> Reply:
        return StoryReferee(self.clerk).odds()

    def _sitting(self) -> Sitting:
        return sitting_at(self.moment.setup, self.moment.step, self.clerk.faces)

    def _talk(self) -> StoryTalk:
        helpers = (self.clerk, self.staff.progress, self._ask_the_rules, self._look_for)
        return ModelTalk(self.staff.model, *helpers) if self.staff.model else StoryTalk(*helpers)

    def _ask_the_rules(self, line: str) -> Reply:
        return self._question(line, Reading(kind="question", topic="rules"))

    def _suggestions(self) -> list[Suggestion]:
        return list(suggestions(self._sitting().world, self.moment.lang))

    def _read(self, line: str) -> Reply:
        trial, said, world = self.talk.trial, fold(line).strip(" .!"), self._sitting().world
        if exact := next((one for one in self._suggestions() if said in (one.id, fold(one.label))), None):
            return self._take(exact)
        if wish := exact_wish(said, world):
            return self._take(Suggestion(said, label_of(wish, world, self.moment.lang), wish))
        if trial and (heard := self._on_the_trial(line, trial)):
            return heard
        return self._about_the_game(line) or self._decree(line) or self._talk().reply_to(line)

    def _about_the_game(self, line: str) -> Reply | None:
        """What a newcomer says to the program, and which nobody in the story should answer."""
        phrase = phrase_in("story/questions.yaml", line)
        match phrase and phrase.name:
            case "help":
                return self._command("help")
            case "saved":
                return Reply(status="answered", narration=message("open.saved", self.moment.lang))
            case "again":
                return Reply(status="answered", narration=self.moment.step.narration)
        return None

    def _on_the_trial(self, line: str, trial: Trial) -> Reply | None:
        """A line that plainly does something else is no argument."""
        if after_gm_prefix(line) is None and self._talk().strays_from(trial, line):
            return None
        return StoryReferee(self.clerk).hear(line, trial, self.staff)

    def _take(self, suggestion: Suggestion) -> Reply:
        self.clerk.line = suggestion.label
        return self._talk().grant(suggestion.wish)

    def _conclude(self, sitting: Sitting, response: Response) -> Reply:
        if isinstance(response, Trial):
            return StoryReferee(self.clerk).propose(response)
        if isinstance(response, Remark):
            return self._ask("refused" if response.refused else "answered", response.text)
        return self.clerk.close(sitting)

    def _ask(self, status: Status, text: str) -> Reply:
        """The scene's own suggestions stay the numbered choices."""
        return self.clerk.ask(status, text, [])

    def _decree(self, line: str) -> Reply | None:
        """The GM's corrections to the party. Foes are added only to a fight."""
        moment, sitting = self.moment, self._sitting()
        try:
            decree = read_decree(line, moment.situation, moment.scenario.armoury)
        except GmError as error:
            # "Remove the plank" is a deed, unless the GM says it.
            if after_gm_prefix(line) is None:
                return None
            return Reply(status="refused", narration=printable(error.explain(moment.lang)))
        if decree is None or not decree.corrections:
            return None
        if not self.clerk.may_make(decree.corrections):
            return self.clerk.not_the_gm()
        if any(one.kind in ("add", "dismiss", "position", "order") for one in decree.corrections):
            return Reply(status="refused", narration=sitting.say("no_fight"))
        for correction in decree.corrections:
            sitting.happen(correction.apply(sitting.system, sitting.party))
        for member in sitting.party.fighters:
            if member.out:
                sitting.run(sitting.career.come_round(sitting.party, member))
        return self.clerk.close(sitting)

    def _refused(self, refusal: Refusal) -> Reply:
        """A ruling on the table stays there."""
        self.clerk.journal.set_talk(self.clerk.head, self.talk.model_copy(update={"faces": []}))
        return Reply(status="refused", narration=self.moment.wording.line(refusal.reason))

    def _command(self, command: str) -> Reply:
        sitting = self._sitting()
        if command in HABITS:
            habit, value, rule = HABITS[command]
            sitting.habits = sitting.habits.model_copy(update={habit: value})
            sitting.happen(event(command, rule))
            return self.clerk.close(sitting)
        match command:
            case "options":
                labels = [one.label for one in self._suggestions()]
                return self._ask("answered", " · ".join(labels)).model_copy(update={"show": "options"})
            case "odds":
                return self.odds("")
            case "help":
                return Reply(status="answered", narration=with_memory_help(sitting.say("help"), self.moment))
            case "roll":
                return self._yes()
        return super()._command(command)

    def _correct_reading(self, meant: str) -> Reply:
        if not (self.talk.offers or self.talk.trial) and self.moment.step.line:
            self.clerk.step_back()
            if not self.moment.at_peace:
                return Exchange(self.clerk, self.staff)._read(meant)
        return self._read(meant)

    def _pick(self, number: int) -> Reply:
        talk = self.talk
        if talk.trial and 1 <= number <= len(talk.offers):
            return StoryReferee(self.clerk).pick(talk.trial, number)
        if self._sitting().story.over:
            return self._ask("refused", self._sitting().say("over"))
        listed = self._suggestions()
        offers = talk.offers or [Offer(label=one.label) for one in listed]
        if not 1 <= number <= len(offers):
            return self._which_number(offers, number)
        if not talk.offers:
            return self._take(listed[number - 1])
        if offers[number - 1].line == UNDO:
            return self.undo()
        if talk.redo:
            self.clerk.step_back()
        self.clerk.line, line = offers[number - 1].label, offers[number - 1].line or ""
        wish = exact_wish(line, self._sitting().world, offered=True)
        return self._talk().grant(wish) if wish else self._read(line)

    def _yes(self) -> Reply:
        if self.talk.trial:
            if self.talk.redo:
                self.clerk.step_back()
            return StoryReferee(self.clerk).accept(self.talk.trial)
        return self._agree() if self.talk.offers else self._ask("clarify", self._sitting().say("unclear"))

    def _no(self) -> Reply:
        undoing = self.thoughts.undo_offers()
        if self.talk.offers or self.talk.trial or not undoing:
            return self._ask("answered", self.moment.say("dropped"))
        return self.clerk.ask("clarify", self.moment.say("which_reading"), undoing)
