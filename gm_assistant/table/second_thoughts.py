"""When a player takes a line back: to undo it, to say what was meant, or to change one thing in it."""

from contextlib import suppress
from copy import copy

from gm_assistant.engine.intents import IMPROVISE, Place
from gm_assistant.errors import GmError
from gm_assistant.saves.records import Offer
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.lessons import Lessons
from gm_assistant.table.offers import offers_of
from gm_assistant.table.reply import Reply
from gm_assistant.table.staff import Staff
from gm_assistant.table.stunts.referee import has_stunt
from gm_assistant.understand.phrases.called_dice import split_dice
from gm_assistant.understand.phrases.exact import exact_command
from gm_assistant.understand.phrases.patterns import bare_name, second_thought, table_command
from gm_assistant.understand.reading import Reading

UNDO, _OR_RETREAT = "undo", "undo_or_retreat"


class SecondThoughts:
    def __init__(self, clerk: Clerk, staff: Staff) -> None:
        self.clerk, self.staff, self.talk = clerk, staff, clerk.talk
        self.lessons = Lessons(clerk, staff)

    @property
    def _unplayed(self) -> bool:
        """Whether the last line was asked about, ruled on or refused: there is then no step to take back."""
        talk = self.talk
        refused = talk.line and not (table_command(talk.line) or second_thought(talk.line))
        return bool(talk.offers or talk.proposal or refused) and not talk.redo

    def undo(self) -> Reply:
        self.lessons.forget()
        precedent, reply = self.clerk.moment.step.precedent, self.clerk.undo()
        if precedent:
            # The table may have deleted it already.
            with suppress(GmError):
                self.staff.precedents.delete(precedent)
        return reply

    def undo_offers(self) -> list[Offer]:
        """One at most."""
        moment, last = self.clerk.moment, self.clerk.moment.step.line
        return [Offer(label=moment.say("undo_offer", line=last), line=UNDO)] if last else []

    def regret(self, line: str) -> Reply | None:
        """An undo in plain words. Words that the character might mean are asked about."""
        thought, clerk, moment = second_thought(line), self.clerk, self.clerk.moment
        if thought == UNDO:
            return clerk.ask("answered", moment.say("dropped"), []) if self._unplayed else self.undo()
        if thought is None or (self.talk.proposal and thought != _OR_RETREAT):
            return None
        offers = self.undo_offers()
        if thought == _OR_RETREAT and moment.on_turn:
            back = {"place": Place(relation="away")}
            offers += offers_of(moment, ([walk.model_copy(update=back)] for walk in moment.system.walks[:1]))
        if not offers:
            return Reply(status="refused", narration=moment.say("nothing_to_undo"))
        return clerk.ask("clarify", moment.say("which_reading"), offers)

    def make_way_for(self, meant: str) -> None:
        """A "no, I meant..." corrects the line just asked about, or else the last one played."""
        unplayed = self._unplayed
        if not unplayed and self.clerk.moment.step.intents:
            self.clerk.step_back()
        self.lessons.plan(self.talk.line if unplayed else self.clerk.replaced or "")
        if self.talk.proposal:
            reading = self._reading(meant)
            if reading.kind == "action" and reading.sure and not has_stunt(reading.intents):
                # It is no argument over the ruling: there was to be no stunt.
                self.talk.proposal = None

    def amended(self, words: str) -> Reading | Reply | None:
        """The last line with another target, weapon, zone or place. The clerk then stands before that line.

        It teaches nothing: the phrasing was read well.
        """
        clerk, talk = copy(self.clerk), self.talk
        stated = self._stated()
        if not stated.intents or self._answers_the_prompt(words):
            return None
        if not self._unplayed and clerk.moment.step.intents:
            clerk.step_back()
        reading = self.staff.interpreter.offline.amended(words, clerk.moment.situation, stated.intents)
        if reading and stated.absent and not reading.absent:
            # What is not there may have bent the whole reading.
            reading = self._reading(split_dice(talk.line)[0].replace(stated.absent, bare_name(words)))
        if reading is None or any(one.action == IMPROVISE and not one.stunt for one in reading.intents):
            return None
        unchanged = reading.sure and not reading.absent and reading.intents == stated.intents
        if unchanged and not self._unplayed:
            return Reply(status="refused", narration=clerk.moment.say("no_change"))
        if unchanged and talk.proposal:
            return None
        if clerk.replaced is not None:
            self.clerk.step_back()
            # Whatever is asked next is about this line, and not about the phrasing of the last.
            self.clerk.replaced = ""
        return reading

    def _stated(self) -> Reading:
        """What the last line was taken to say."""
        proposal, played = self.talk.proposal, self.clerk.moment.step.intents
        if self._unplayed and not proposal:
            return self._reading(split_dice(self.talk.line)[0])
        intents = [proposal.intent, *proposal.then] if proposal else played
        return Reading(kind="action", intents=[intent.plain() for intent in intents])

    def _answers_the_prompt(self, words: str) -> bool:
        """Asked where the bullet lands, "non, la jambe" is an answer."""
        choice = self.clerk.moment.choice
        if choice is None or choice.implied or not any(one.options or one.items for one in choice.options):
            return False
        reading = self._reading(words)
        return reading.sure and any(one.plain() in reading.intents[:1] for one in choice.options)

    def _reading(self, line: str) -> Reading:
        situation = self.clerk.moment.situation
        return exact_command(line, situation) or self.staff.interpreter.offline.read(line, situation)
