"""When a player corrects a reading: whether its phrasing is learnt, and how that is taken back."""

from gm_assistant.table.clerk import Clerk
from gm_assistant.table.reply import Reply
from gm_assistant.table.staff import Staff
from gm_assistant.table.stunts.referee import has_stunt
from gm_assistant.understand.phrases.called_dice import only_faces, split_dice
from gm_assistant.understand.phrases.exact import exact_command
from gm_assistant.understand.phrases.patterns import amendment, correction_of_reading, table_command

# The confidence from which a line means what it says.
PLAIN = 0.98


class Lessons:
    def __init__(self, clerk: Clerk, staff: Staff) -> None:
        self.clerk, self.staff = clerk, staff

    def plan(self, misread: str) -> None:
        """Only free text is learnt, and not a line that is plain as it stands: that was a change of mind."""
        line, situation = split_dice(misread)[0], self.clerk.moment.situation
        if correction_of_reading(line) or amendment(line):
            # Its meaning lies in the line before it.
            return
        if line and not (only_faces(line) or table_command(line) or exact_command(line, situation)):
            reading, proposal = self.staff.interpreter.offline.read(line, situation), self.clerk.talk.proposal
            # Any odd wording is surely a stunt, so only one with a prop is plain.
            prop = proposal and proposal.intent.stunt and proposal.intent.stunt.prop
            plain = reading.sure and reading.confidence >= PLAIN and (prop or not has_stunt(reading.intents))
            self.clerk.lesson = None if plain else line

    def taught(self, reply: Reply) -> Reply:
        """The reply, once what it played has been learnt as the meaning of the planned phrasing."""
        lesson, moment = self.clerk.lesson, self.clerk.moment
        if lesson and reply.actions:
            self.staff.interpreter.remember(lesson, moment.situation, reply.actions)
            reply.notice = moment.say("learnt", line=lesson)
        return reply

    def forget(self) -> bool:
        """Unlearn what the last step taught, if anything."""
        if lesson := self.clerk.moment.step.lesson:
            self.staff.interpreter.remember(lesson, self.clerk.moment.situation, [])
        return bool(lesson)
