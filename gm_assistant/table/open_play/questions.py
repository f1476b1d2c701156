"""Questions in open play: who answers each, of the scene, the trackers, memory, the rules and the oracle."""

from collections.abc import Callable

from gm_assistant.story.oracle.questions import is_closed, says
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.open_play.trackers import TrackerLines
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold, printable


class OpenQuestions:
    def __init__(self, clerk: Clerk, ask_the_rules: Callable[[str], Reply]) -> None:
        self.clerk, self.moment, self.book = clerk, clerk.moment, TrackerLines(clerk)
        self.ask_the_rules = ask_the_rules

    def stock(self, topic: str, line: str) -> Reply | None:
        """The questions of questions.yaml that the game can answer without a yes or a no."""
        story = self.moment.scene.story
        assert story, "open play is a story"
        match topic:
            case "hint":
                return self.book.oracle.inspire("prompt")
            case "give_up":
                return self._answer(self.book.say("to_end"))
            case "goal" | "ways":
                return self._answer(
                    "\n".join(one.name for one in (story.threads if topic == "goal" else story.exits))
                )
        return self.look() if topic in ("company", "place") and not is_closed(line) else None

    def wonder(self, question: str) -> Reply:
        """For the rules if it speaks of them; then for what is known, a book, or the oracle."""
        book, closed = self.book, is_closed(question)
        named = book.tracked_in(question)
        suffered = any(fold(word) in fold(question) for one in named for word in one.conditions)
        if suffered or (named and says("standing", question)):
            return book.about(named)
        if says("rules", question):
            return self.rules(question)
        if not closed:
            if named:
                return book.about(named)
            if found := book.memory.answering(question):
                return Reply(status="answered", narration=printable("\n".join(map(book.memory.told, found))))
            if book.people_in(question):
                return self._answer()
        if says("how", question) or (self.moment.books and not self.moment.has_engine):
            reply = self.rules(question)
            if not closed:
                return reply
            if reply.answer and reply.answer.answered:
                return reply.model_copy(update={"notice": book.say("or_the_oracle")})
        return book.oracle.ask(question) if closed else self._answer()

    def rules(self, question: str) -> Reply:
        if self.moment.has_engine or self.moment.books:
            return self.ask_the_rules(question)
        return Reply(status="refused", narration=self.book.say("no_book"))

    def look(self) -> Reply:
        story, say = self.moment.scene.story, self.book.say
        known = (story.place, *story.people, *story.threads, *story.tracked) if story else ()
        rows = [say("row", name=one.name, text=one.about) if one.about else one.name for one in known if one]
        return Reply(
            status="answered", narration="\n".join(rows) or say("yours_to_say"), show="map" if rows else None
        )

    def _answer(self, text: str = "") -> Reply:
        """What nothing has established is the player's to decide."""
        return self.clerk.ask("answered", text or self.book.say("yours_to_say"), [])
