"""Ends an exchange: plays what was settled and writes the step, or writes down the question asked back."""

from collections.abc import Sequence

from gm_assistant.engine.corrections import Correction, SetControl, SetStandingOrder
from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.runner import Runner
from gm_assistant.engine.state import REMOVED
from gm_assistant.improvise.proposals import RulingView
from gm_assistant.narrate.report import Line, Passage, cite
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.records import Offer, Proposal, Step, Talk
from gm_assistant.saves.story import Note, Story, Trial
from gm_assistant.story.sitting import Sitting
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import alternatives, suggestions
from gm_assistant.table.reply import Reply, Status
from gm_assistant.table.steps import record
from gm_assistant.table.story import steps as story_steps
from gm_assistant.text.grammar import Spoken

# A table command, the habit that it sets, and the card that explains it.
HABITS = {
    "own_dice": ("ask_rolls", True, "physical_dice"),
    "engine_dice": ("ask_rolls", False, "physical_dice"),
    "ask_all": ("ask_routine_choices", True, "seats"),
    "ask_less": ("ask_routine_choices", False, "seats"),
}
_CARRIED = ("checkpoint", "told", "last_intents", "last_targets")


class Clerk:
    def __init__(self, journal: Journal, head: int, moment: Moment, gm_powers: bool = True) -> None:
        self.journal, self.head, self.moment, self.gm_powers = journal, head, moment, gm_powers
        self.talk = journal.talk()
        # The line as the journal will record it, and the faces called for it.
        self.line = ""
        self.faces = self.talk.faces
        # The line of the last step, when this one is played in its place.
        self.replaced: str | None = None
        # The phrasing that this step teaches the interpreter.
        self.lesson: str | None = None

    def step_back(self) -> None:
        """Play from before the last step. Its target and its called dice still count."""
        last, (_, before) = self.moment.step, self.journal.latest(2)[1]
        before.last_targets = last.last_targets
        self.moment, self.replaced = Moment(self.moment.setup, before), last.line
        thrown = (e.roll.dice[: e.roll.by_hand] for e in last.events if e.roll and e.roll.by_hand)
        self.faces = self.faces or next(thrown, [])

    def move_on(self) -> None:
        """Go on from the step just written."""
        ((self.head, step),) = self.journal.latest(1)
        self.moment, self.replaced, self.faces = Moment(self.moment.setup, step), None, []

    def play(
        self, intents: Sequence[Intent], actor: str | None = None, ruling: RulingView | None = None
    ) -> Reply:
        runner = self.moment.fresh_runner()
        try:
            runner.play(intents, self.faces, actor)
        except Refusal as refusal:
            return self._refuse_move(refusal, intents, actor)
        return self._commit(runner, self.moment.speaker.id, ruling=ruling)

    def may_make(self, corrections: Sequence[Correction]) -> bool:
        """Any player may say how their own side is played."""
        own = {fighter.id for fighter in self.moment.fight.fighters if fighter.side == "party"}
        seats = (isinstance(one, SetControl | SetStandingOrder) and one.fighter in own for one in corrections)
        return self.gm_powers or all(seats)

    def not_the_gm(self) -> Reply:
        return Reply(status="refused", narration=self.moment.say("no_gm_powers"))

    def annotate(
        self, text: str, notes: Sequence[Note] = (), story: Story | None = None, shown: Sequence[Passage] = ()
    ) -> Reply:
        """A step that leaves the fight and its dice as they are."""
        fresh = {
            "line": self.line,
            "narration": text,
            "notes": list(notes),
            "story": story or self.moment.step.story,
        }
        kept = {field: getattr(self.moment.step, field) for field in _CARRIED}
        passages = list(shown) or [Passage(lines=[Line(kind="note", text=text)], authored=True)]
        return self._write(Step(**fresh, **kept), Reply(status="resolved", narration=text, passages=passages))

    def correct(self, corrections: list[Correction]) -> Reply:
        if not self.may_make(corrections):
            return self.not_the_gm()
        runner = self.moment.fresh_runner()
        try:
            runner.correct(corrections)
        except Refusal as refusal:
            return self.refuse(self.moment.wording.line(refusal.reason), refusal.reason.rule)
        return self._commit(runner, None, corrections)

    def set_habit(self, command: str) -> Reply:
        habit, value, rule = HABITS[command]
        runner = self.moment.fresh_runner()
        setattr(runner.habits, habit, value)
        runner.events.append(event(command, rule))
        runner.run_on()
        return self._commit(runner, None)

    def close(self, sitting: Sitting, ruling: RulingView | None = None) -> Reply:
        """Write what a line did to the story."""
        step, reply = story_steps.closed(self.moment.setup, self.moment.step, sitting, self.line)
        reply.accepted = ruling
        return self._write(step, reply)

    def undo(self) -> Reply:
        if len(self.journal.latest(2)) < 2:
            return Reply(status="refused", narration=self.moment.say("nothing_to_undo"))
        self.journal.undo(self.head)
        return Reply(status="resolved", narration=self.moment.say("undone", line=self.moment.step.line))

    def take_faces(self) -> Reply:
        """Faces with no action: the answer to a roll prompt, or else kept for the next roll."""
        moment = self.moment
        if isinstance(moment.runner.request, Roll):
            return self.play([])
        sides = moment.system.largest_die
        if wrong := [face for face in self.faces if not 1 <= face <= sides]:
            return self._refuse_move(Refusal("impossible_face", "physical_dice", face=wrong[0], sides=sides))
        self.journal.set_talk(self.head, self.talk.model_copy(update={"faces": self.faces}))
        faces = ", ".join(map(str, self.faces))
        return Reply(status="answered", narration=moment.say("faces_noted", faces=faces))

    def unclear(self, guesses: Sequence[Sequence[Intent]] = ()) -> Reply:
        waiting = self.moment.scene.waiting_for
        if waiting is None:
            return Reply(status="refused", narration=self.moment.say("over"))
        text = self.moment.say("unclear_answer", question=waiting.question) if waiting.question else None
        return self.ask("clarify", text or self.moment.say("unclear"), suggestions(self.moment, guesses))

    def absent(self, words: str) -> Reply:
        moment, speaker = self.moment, self.moment.speaker
        foes = ", ".join(f"{moment.wording.name(foe.id):label}" for foe in moment.fight.foes_of(speaker))
        gear = ", ".join(Spoken(item.name, moment.lang).bare for item in speaker.gear)
        text = moment.say("absent", words=words, foes=foes or "—", gear=gear or "—")
        return self.refuse(text, "targets")

    def refuse(self, text: str, rule: str, offers: Sequence[Offer] = ()) -> Reply:
        reply = self.ask("refused", text, offers)
        reply.rules = cite(self.moment.wording, [rule])
        return reply

    def ask(
        self,
        status: Status,
        text: str,
        offers: Sequence[Offer],
        actor: str | None = None,
        teaches: bool = False,
        proposal: Proposal | None = None,
        trial: Trial | None = None,
    ) -> Reply:
        redo = self.replaced is not None
        line = self.replaced or self.line
        talk = Talk(offers=list(offers), line=line, actor=actor, teaches=teaches, redo=redo, faces=self.faces)
        talk.text, talk.proposal, talk.trial = text, proposal, trial
        self.journal.set_talk(self.head, talk)
        return Reply(status=status, narration=text, choices=[offer.label for offer in offers])

    def _refuse_move(
        self, refusal: Refusal, wanted: Sequence[Intent] = (), actor: str | None = None
    ) -> Reply:
        moment, reason = self.moment, refusal.reason
        text, offers = moment.wording.line(reason), alternatives(moment, refusal, wanted)
        if reason.kind == "impossible_face":
            self.faces = []
        elif reason.kind == "not_their_turn" and moment.fight[reason.target or ""].control == "tactics":
            text += " " + moment.say("take_the_seat", name=moment.wording.name(reason.target or ""))
        elif moment.choice:
            text += f" {moment.wording.line(moment.choice.question)}"
        elif not offers and moment.on_turn:
            text, offers = f"{text} {moment.say('instead')}", suggestions(moment, ())
        reply = self.refuse(text, reason.rule, offers)
        reply.understood = [moment.wording.intent(intent, actor or moment.speaker.id) for intent in wanted]
        return reply

    def _commit(
        self,
        runner: Runner,
        speaker: str | None,
        corrections: Sequence[Correction] = (),
        ruling: RulingView | None = None,
    ) -> Reply:
        step, reply = record(self.moment.setup, self.moment.step, runner, self.line, speaker)
        step.corrections, step.lesson, reply.accepted = list(corrections), self.lesson, ruling
        if ruling:
            reply.understood[:1] = [ruling.what]
        for correction in corrections:
            # "Him" then means the foe that the GM has just taken out.
            named = runner.fight.find(getattr(correction, "fighter", None))
            if named and named.out and named.out != REMOVED and named.side != self.moment.speaker.side:
                step.last_targets[self.moment.speaker.id] = named.id
        if step.story and runner.fight.winner:
            step, reply = story_steps.after_fight(self.moment.setup, step, reply)
        return self._write(step, reply)

    def _write(self, step: Step, reply: Reply) -> Reply:
        reply.step = self.journal.append(
            self.head, step, reply.model_dump_json(), replacing=self.replaced is not None
        )
        return reply
