"""Works out what kind of line was typed, and who deals with it. The cheap, exact kinds are tried first."""

from collections.abc import Sequence
from copy import copy

from gm_assistant.content.ruleset import NO_SYSTEM
from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.runner import ROLL
from gm_assistant.engine.stunts.drafts import Edits
from gm_assistant.improvise.variants import altered
from gm_assistant.saves.records import Offer, Proposal
from gm_assistant.table import questions
from gm_assistant.table.clerk import HABITS, Clerk
from gm_assistant.table.customs import custom
from gm_assistant.table.decrees import decree_in
from gm_assistant.table.divination import divination
from gm_assistant.table.lessons import Lessons
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import (
    MOST_OFFERS,
    answers,
    offers_of,
    suggestions,
    ways_to_complete,
    ways_to_peace,
)
from gm_assistant.table.recollection import recollection, with_memory_help
from gm_assistant.table.reply import Reply, Status
from gm_assistant.table.scene_questions import scene_answer
from gm_assistant.table.second_thoughts import UNDO, SecondThoughts
from gm_assistant.table.staff import Staff
from gm_assistant.table.stunts import findings
from gm_assistant.table.stunts.leaving import way_out
from gm_assistant.table.stunts.referee import Referee, has_stunt, likely_stunt
from gm_assistant.text.redaction import safe_text
from gm_assistant.understand.phrases.called_dice import calls_a_total, only_faces, split_dice
from gm_assistant.understand.phrases.exact import exact_command
from gm_assistant.understand.phrases.patterns import (
    after_gm_prefix,
    amendment,
    correction_of_reading,
    rank_in,
    table_command,
    verdict_on_ruling,
    wants_peace,
)
from gm_assistant.understand.reading import Reading

MAX_LINE = 2000


def tidied(line: str) -> str:
    return " ".join(safe_text(line).split())


def _unedited(intent: Intent) -> Intent:
    """A stunt's GM edits and found things come only from the table's own lines."""
    return altered(intent, found=None, edits=Edits()) if intent.stunt else intent.plain()


class Exchange:
    """One line, from what was typed to the reply. At most one step is written, and only if it resolves."""

    def __init__(self, clerk: Clerk, staff: Staff) -> None:
        self.clerk, self.staff, self.talk = clerk, staff, clerk.talk
        self.lessons, self.thoughts = Lessons(clerk, staff), SecondThoughts(clerk, staff)

    @property
    def moment(self) -> Moment:
        return self.clerk.moment

    def reply_to(self, line: str, faces: Sequence[int]) -> Reply:
        clerk = self.clerk
        if len(line) > MAX_LINE:
            return Reply(status="refused", narration=self.moment.say("line_too_long", most=MAX_LINE))
        if answered := self._aside(line):
            return answered
        if calls_a_total(line):
            return Reply(status="clarify", narration=self.moment.say("faces_please"))
        rest, called = split_dice(line)
        numbers = only_faces(rest) or (rank_in(rest) if self.talk.offers else [])
        if numbers and isinstance(self.moment.runner.request, Roll) and not self.talk.offers:
            rest, called = "", numbers
        if not clerk.gm_powers and (called or faces or (after_gm_prefix(rest) and not table_command(rest))):
            return clerk.not_the_gm()
        clerk.line, clerk.faces = line, [*called, *faces] or clerk.faces
        if not rest:
            return clerk.take_faces() if called or faces else clerk.unclear()
        if len(numbers) == 1:
            return self._pick(numbers[0])
        if command := table_command(rest) or (self.talk.has_ruling and verdict_on_ruling(rest)):
            return self._command(command)
        if meant := correction_of_reading(rest):
            return self._correct_reading(meant)
        return self._read(rest)

    def _aside(self, line: str) -> Reply | None:
        """Lines that are about the table and not the scene. They may quote anything, so they come first."""
        clerk, staff = self.clerk, self.staff
        return (
            custom(line, self.moment, staff, may_change=clerk.gm_powers)
            or divination(line, clerk)
            or recollection(line, clerk, staff.progress)
        )

    def propose(self, line: str, hint: Intent) -> Reply:
        """Rule on the line as a stunt, whatever else it might be read as."""
        if len(line) > MAX_LINE or not self.moment.system.stunts:
            return self.reply_to(line, ())
        self.clerk.line = line
        return Referee(self.clerk, self.staff).propose(line, [_unedited(hint)])

    def act(self, intents: Sequence[Intent], faces: Sequence[int]) -> Reply:
        moment, clerk = self.moment, self.clerk
        asked = [_unedited(intent) for intent in intents]
        clerk.line = moment.say("then").join(moment.wording.intent(one, moment.speaker.id) for one in asked)
        clerk.line, clerk.faces = tidied(clerk.line)[:MAX_LINE], [*faces] or clerk.faces
        return self._play(asked, None, None) if asked else clerk.unclear()

    def pending(self) -> Reply | None:
        talk = self.talk
        ruling = self._referee().standing(talk.proposal) if talk.proposal else None
        if not (ruling or talk.offers):
            return None
        status: Status = "proposed" if ruling else "clarify"
        return Reply(
            status=status, narration=talk.text, choices=[one.label for one in talk.offers], ruling=ruling
        )

    def odds(self, line: str) -> Reply:
        situation = self.moment.situation
        if not line:
            return questions.odds(self.moment)
        reading = exact_command(line, situation) or self.staff.interpreter.read(line[:MAX_LINE], situation)
        if not reading.intents and reading.topic != "odds":
            return Reply(status="clarify", narration=self.moment.say("odds_of_what"))
        if reading.absent:
            return self.clerk.absent(reading.absent)
        return questions.odds(self.moment, reading.intents)

    def _read(self, line: str) -> Reply:
        moment, clerk = self.moment, self.clerk
        reading = exact_command(line, moment.situation)
        if reading is None:
            if stunt := way_out(line, moment):
                return self._play([stunt], None, line)
            if answered := self._second_thought(line) or scene_answer(line, moment):
                return answered
            if wants_peace(line) and moment.system.stunts and moment.on_turn:
                return clerk.ask("clarify", moment.say("which_one"), ways_to_peace(moment))
            if answered := self._on_the_ruling(line) or self._decree(line):
                return answered
            self.staff.expect_free_text()
            if answered := self._look_for(line):
                return answered
            reading = self.staff.interpreter.read(line, moment.situation)
        if reading.kind == "question" and not reading.absent:
            return self._question(line, reading)
        reply = self._follow(None if reading.by == "command" else line, reading)
        if reading.left_out and reply.status != "refused":
            notices = [moment.say("left_out", words=words) for words in reading.left_out]
            reply.notice = "\n".join(filter(None, [*notices, reply.notice]))
        return reply

    def _follow(self, line: str | None, reading: Reading) -> Reply:
        """Play the reading, or ask about it. `line` is the free text that a stunt would be drafted from."""
        moment, clerk = self.moment, self.clerk
        if reading.absent:
            return self.clerk.absent(reading.absent)
        if reading.kind == "unclear" or not reading.intents:
            if proposal := self.talk.proposal:
                return self._referee().restate(proposal, moment.say("still_proposed"))
            if reading.dictates:
                text = f"{moment.say('impossible_dictates')} {moment.say('instead')}"
                return clerk.refuse(text, "rulings", suggestions(moment, ()))
            return clerk.unclear([reading.intents, *reading.alternatives])
        if has_stunt(reading.intents) and (reading.sure or len(reading.intents) == 1):
            # A ruling plays nothing, so a doubt needs no question: the other readings go beside it.
            others = () if reading.sure else reading.alternatives
            return self._play(reading.intents, reading.actor, line, others)
        if line and moment.on_turn and (stunt := likely_stunt(line, reading)):
            return self._play([stunt], reading.actor, line, [reading.intents, *reading.alternatives])
        if not reading.sure and moment.runner.waiting_for:
            offers = offers_of(moment, [reading.intents, *reading.alternatives], reading.actor)[:MOST_OFFERS]
            return clerk.ask(
                "clarify", moment.say("which_reading"), offers, reading.actor, teaches=bool(line)
            )
        versions = ways_to_complete(moment, reading)
        if len(versions) > 1:
            return clerk.ask("clarify", moment.say("which_one"), offers_of(moment, versions))
        return clerk.play(versions[0], reading.actor)

    def _play(
        self,
        intents: Sequence[Intent],
        actor: str | None,
        line: str | None,
        others: Sequence[Sequence[Intent]] = (),
    ) -> Reply:
        """No stunt is played before its ruling has been accepted."""
        if has_stunt(intents) and actor in (None, self.moment.speaker.id) and self.moment.system.stunts:
            return Referee(self.clerk, self.staff).propose(line, intents, others)
        return self.clerk.play(intents, actor)

    def _referee(self) -> Referee:
        """For the ruling on the table, which may be on a line that corrects the last one."""
        clerk = copy(self.clerk)
        if self.talk.redo and clerk.replaced is None:
            clerk.step_back()
        return Referee(clerk, self.staff)

    def _on_the_ruling(self, line: str) -> Reply | None:
        proposal = self.talk.proposal
        return self._referee().hear(line, proposal) if proposal else None

    def _accept(self, proposal: Proposal) -> Reply:
        if self.talk.redo:
            self.lessons.plan(self.talk.line)
        return self.lessons.taught(self._referee().accept(proposal))

    def _look_for(self, line: str) -> Reply | None:
        from gm_assistant.understand.stunts import sought

        wanted = sought(line, self.moment.situation)
        return findings.look_for(self.clerk.journal, self.moment, wanted) if wanted else None

    def _decree(self, line: str) -> Reply | None:
        return decree_in(line, self.clerk)

    def _question(self, line: str, reading: Reading) -> Reply:
        moment, staff = self.moment, self.staff
        if reading.topic == "odds":
            return questions.odds(moment, reading.intents)
        if reading.topic == "scene":
            return questions.about_scene(moment, line)
        books, ruleset = moment.books, None if moment.ruleset.id == NO_SYSTEM else moment.ruleset
        answer = staff.library.ask(line, ruleset=ruleset, books=books, lang=moment.lang, model=staff.model)
        return Reply(status="answered", narration=answer.answer, answer=answer)

    def _command(self, command: str) -> Reply:
        moment, clerk = self.moment, self.clerk
        match command:
            case "map" | "state":
                return questions.about_scene(moment, "").model_copy(update={"show": command})
            case "options":
                return Reply(status="answered", narration=questions.possible(moment), show="options")
            case "odds":
                return questions.odds(moment)
            case "help" if moment.step.story:
                return Reply(status="answered", narration=with_memory_help(moment.say("help"), moment))
            case "why":
                return questions.why(moment)
            case "history":
                return questions.history(moment, clerk.journal)
            case "tokens" if model := self.staff.model:
                return Reply(
                    status="answered",
                    narration=moment.say("token_use", model=model.name, **vars(model.usage)),
                )
            case "undo":
                return self._no() if self.talk.has_ruling else self.undo()
            case "forget":
                return Reply(
                    status="answered",
                    narration=moment.say("forgotten" if self.lessons.forget() else "no_lesson"),
                )
            case "yes" | "no":
                return self._yes() if command == "yes" else self._no()
            case "roll":
                return self._yes() if self.talk.proposal else clerk.play([Intent(action=ROLL)])
            case _ if command in HABITS:
                return clerk.set_habit(command)
        return Reply(status="answered", narration=moment.say(command))

    def _correct_reading(self, meant: str) -> Reply:
        if amended := self._amend(meant):
            return amended
        self.thoughts.make_way_for(meant)
        return self.lessons.taught(self._read(meant))

    def _second_thought(self, line: str) -> Reply | None:
        if self.clerk.replaced is not None:
            return None
        words = amendment(line)
        return self.thoughts.regret(line) or (self._amend(words) if words else None)

    def _amend(self, words: str) -> Reply | None:
        amended = self.thoughts.amended(words)
        return self._follow(None, amended) if isinstance(amended, Reading) else amended

    def undo(self) -> Reply:
        return self.thoughts.undo()

    def _pick(self, number: int) -> Reply:
        talk, clerk = self.talk, self.clerk
        offers = talk.offers or answers(self.moment)
        if not 1 <= number <= len(offers):
            return self._which_number(offers, number)
        offer = offers[number - 1]
        if offer.line == UNDO:
            return self.undo()
        if talk.proposal and has_stunt(offer.intents):
            return self._referee().revise(talk.proposal, offer.intents[0])
        if talk.redo:
            clerk.step_back()
        clerk.line = talk.line if talk.teaches else offer.line or offer.label
        if offer.line:
            return self._read(offer.line)
        if talk.teaches or talk.redo:
            self.lessons.plan(talk.line)
        return self.lessons.taught(self._play(offer.intents, talk.actor, talk.line if talk.teaches else None))

    def _yes(self) -> Reply:
        if self.talk.proposal:
            return self._accept(self.talk.proposal)
        return self._agree() if self.talk.offers or self.moment.choice else self.clerk.unclear()

    def _agree(self) -> Reply:
        """A yes takes a best guess or a way to what was wished. It does not choose among equals."""
        talk = self.talk
        if len(talk.offers) < 2 or talk.teaches or len(talk.offers[0].intents) > 1 or self.moment.choice:
            return self._pick(1)
        return self._which_number(talk.offers)

    def _which_number(self, offers: Sequence[Offer], number: int | None = None) -> Reply:
        key = "pick_between" if offers else "nothing_to_pick"
        text = self.moment.say(key, most=len(offers), number=number)
        return Reply(status="clarify", narration=text, choices=[offer.label for offer in offers])

    def _no(self) -> Reply:
        if self.moment.choice and not (self.talk.teaches or any(offer.line for offer in self.talk.offers)):
            return self.clerk.play([Intent(action=PASS)])
        if self.talk.offers or self.talk.proposal:
            return self.clerk.ask("answered", self.moment.say("dropped"), [])
        return self.clerk.unclear()
