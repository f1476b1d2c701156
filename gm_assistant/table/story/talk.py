"""Free text between fights: a question is answered, and deeds are played in order as one step."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gm_assistant.progress import Progress
from gm_assistant.saves.records import Offer
from gm_assistant.saves.story import Trial
from gm_assistant.story.outcomes import Teller
from gm_assistant.story.responses import Remark, Responder, Response
from gm_assistant.story.wishes import UNNAMED, Wish, label_of
from gm_assistant.table import questions
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.divination import Divination
from gm_assistant.table.reply import Reply
from gm_assistant.table.story.questions import TOPICS, about_story, said_by
from gm_assistant.table.story.referee import StoryReferee
from gm_assistant.table.story.steps import sitting_at
from gm_assistant.understand.phrases.phrasebook import Phrase, phrase_in
from gm_assistant.understand.story.clauses import StoryClause, clauses_of
from gm_assistant.understand.story.lines import question_in, speaks_of_rules, states_a_deed
from gm_assistant.understand.story.readings import StoryReading

if TYPE_CHECKING:
    from gm_assistant.understand.story.reader import StoryReader

_UNANNOUNCED = ("idle", "refrain", "dictate", "impossible")


class StoryTalk:
    def __init__(
        self,
        clerk: Clerk,
        progress: Progress,
        ask_the_rules: Callable[[str], Reply],
        look_for: Callable[[str], Reply | None],
    ) -> None:
        self.clerk, self.progress, self.ask_the_rules, self.look_for = (
            clerk,
            progress,
            ask_the_rules,
            look_for,
        )
        self.sitting = sitting_at(clerk.moment.setup, clerk.moment.step, clerk.faces)
        self.understood: list[str] = []

    def reply_to(self, line: str) -> Reply:
        phrase = phrase_in("story/questions.yaml", line)
        if phrase and phrase.name != "said_by":
            return self._set_phrase(phrase, line)
        if phrase and (heard := said_by(self.sitting, phrase.parts["who"])):
            return self._answer(heard)
        if answer := self._question(line):
            return answer
        if self.sitting.story.over:
            return self.clerk.ask("refused", self.sitting.say("over"), [])
        return self._play(clauses_of(line))

    def grant(self, wish: Wish) -> Reply:
        return self._reply(Responder(self.sitting, self.clerk.line).to(wish))

    def strays_from(self, trial: Trial, line: str) -> bool:
        """Whether the line is plainly a deed other than the test that is proposed."""
        wish = self._reader().first(clauses_of(line))[0].wish
        if wish is None or wish.on == UNNAMED:
            return False
        return (
            wish.deed != trial.deed
            if wish.deed
            else wish.on is not None and wish.verb in ("go", "attack", "look")
        )

    def _reader(self) -> "StoryReader":
        from gm_assistant.understand.story.reader import StoryReader

        return StoryReader(self.sitting.world, self.progress)

    def _play(self, clauses: Sequence[StoryClause]) -> Reply:
        sitting, response = self.sitting, None
        while True:
            reading, clauses = self._reader().first(clauses)
            wish = reading.wish
            if sitting.passages and (not reading.wishes or (wish and wish.verb in ("idle", "refrain"))):
                return self._reply(None)
            if wish is None:
                return self._reply(reading)
            if wish.verb not in _UNANNOUNCED:
                self.understood.append(label_of(wish, sitting.world, sitting.lang))
            response = Responder(sitting, self.clerk.line).to(wish)
            halted = isinstance(response, Trial) or (response and response.refused) or sitting.story.encounter
            if halted or sitting.story.over or not clauses:
                reply = self._reply(response)
                if states_a_deed(clauses):
                    reply.notice = sitting.say("rest_of_line")
                return reply
            if isinstance(response, Remark):
                sitting.tell(response.text)
            Teller(sitting).meet()

    def _reply(self, last: Response | StoryReading) -> Reply:
        """What has happened is written first, so that a ruling or a question is on the scene as it stands."""
        clerk, sitting, before = self.clerk, self.sitting, self.clerk.moment.step.story
        if isinstance(last, Remark) and (sitting.passages or (sitting.story != before and not last.refused)):
            sitting.tell(last.text)
            last = None
        played = clerk.close(sitting) if last is None or sitting.passages else None
        if played and last is not None:
            clerk.move_on()
        if last is None:
            assert played
            reply = played
        elif isinstance(last, Remark):
            reply = clerk.ask("refused" if last.refused else "answered", last.text, [])
        else:
            reply = (
                StoryReferee(clerk).propose(last)
                if isinstance(last, Trial)
                else self._which(last, last.question)
            )
            if played:
                asked = {"ruling": reply.ruling, "choices": reply.choices}
                reply = played.model_copy(
                    update=asked | {"notice": None if reply.ruling else reply.narration}
                )
        reply.understood = [] if reply.status == "refused" else self.understood
        return reply

    def _which(self, reading: StoryReading, question: str = "which_deed") -> Reply:
        sitting = self.sitting
        offers = [
            Offer(label=label_of(one, sitting.world, sitting.lang), line=one.command)
            for one in reading.wishes
        ]
        return self.clerk.ask("clarify", sitting.say(question if offers else "unclear"), offers)

    def _answer(self, text: str) -> Reply:
        """A ruling or a choice on the table stays there."""
        return Reply(status="answered", narration=text)

    def _set_phrase(self, phrase: Phrase, line: str) -> Reply:
        if phrase.name in TOPICS:
            return self._answer(about_story(self.sitting, phrase.name))
        if phrase.name == "hero":
            character = self.clerk.moment.setup.character
            pitch = character.pitch[self.sitting.lang] if character and character.pitch else ""
            return self._answer(
                f"{pitch}\n{questions.about_scene(self.clerk.moment, 'je').narration}".strip()
            )
        if phrase.name == "state":
            state = questions.about_scene(self.clerk.moment, "je").narration
            found = ", ".join(one.name[self.sitting.lang] for one in self.sitting.world.items())
            return self._answer(f"{state}\n{self.sitting.say('row_items', names=found)}" if found else state)
        if phrase.name == "hint" or self.sitting.story.over:
            return self.grant(Wish(verb="hint"))
        if phrase.name == "give_up":
            return self._which(StoryReading([Wish(verb="give_up")]), "sure_to_give_up")
        clauses = clauses_of(phrase.parts["deed"])
        reading = self._reader().first(clauses)[0]
        if speaks_of_rules(phrase.parts["deed"]) or not reading.wishes:
            return self.ask_the_rules(line)
        if reading.wish and reading.wish.verb in _UNANNOUNCED:
            return self.grant(reading.wish)
        # A hidden deed that the player has thought of is theirs, but only a line of their own can name it.
        offer = Offer(
            label=label_of(reading.wishes[0], self.sitting.world, self.sitting.lang),
            line=phrase.parts["deed"],
        )
        return (
            self.clerk.ask("clarify", self.sitting.say("may_try"), [offer])
            if reading.sure
            else self._which(reading)
        )

    def _question(self, line: str) -> Reply | None:
        asked = question_in(line, self.sitting.world, self.progress)
        if asked is None:
            return None
        match asked.to:
            case "rules":
                return self.ask_the_rules(line)
            case "people":
                return self._play(clauses_of(line, aloud=True))
            case "look":
                return self.grant(Wish(verb="look", on=asked.on))
            case "oracle":
                return self.look_for(line) or Divination(self.clerk).ask(line)
        return self._answer(self.sitting.say("unknown_yet"))
