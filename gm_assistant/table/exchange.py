"""One line, from what was typed to the reply. At most one step is written, and only if it resolves."""

from collections.abc import Sequence

from gm_assistant.commands.called_dice import only_faces, split_dice
from gm_assistant.commands.decrees import read_decree
from gm_assistant.commands.exact import exact_command
from gm_assistant.commands.patterns import correction_of_reading, table_command
from gm_assistant.engine.corrections import Correction
from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.runner import ROLL, Runner
from gm_assistant.errors import GmError
from gm_assistant.interpret.reading import Reading
from gm_assistant.language.folding import printable
from gm_assistant.narrate.report import cite
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.records import Offer, Setup, Talk
from gm_assistant.table import questions
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import MOST_OFFERS, alternatives, offers_of, ways_to_complete
from gm_assistant.table.reply import Reply, Status
from gm_assistant.table.staff import Staff
from gm_assistant.table.steps import record

MAX_LINE = 2000
HISTORY_STEPS = 8

_HABITS = {
    "own_dice": ("ask_rolls", True),
    "engine_dice": ("ask_rolls", False),
    "ask_all": ("ask_routine_choices", True),
    "ask_less": ("ask_routine_choices", False),
}


def tidied(line: str) -> str:
    return " ".join(printable(line).split())


class Exchange:
    def __init__(self, journal: Journal, setup: Setup, staff: Staff, head: int, moment: Moment) -> None:
        self.journal, self.setup, self.staff, self.head = journal, setup, staff, head
        self.moment = moment
        self.talk = journal.talk()
        self.line = ""
        self.faces = self.talk.faces
        # Whether the line is played in place of the last step.
        self.redo = False

    def reply_to(self, line: str, faces: Sequence[int]) -> Reply:
        moment = self.moment
        if len(line) > MAX_LINE:
            return self._says("refused", moment.say("line_too_long", most=MAX_LINE))
        self.line = line
        rest, called = split_dice(line)
        numbers = only_faces(rest)
        if isinstance(moment.runner.request, Roll) and not self.talk.offers:
            called, rest = (numbers, "") if numbers else (called, rest)
        self.faces = [*called, *faces] or self.faces
        if not rest:
            return self._called_dice() if self.faces else self._unclear([])
        if len(numbers) == 1:
            return self._pick(numbers[0])
        if command := table_command(rest):
            return self._command(command)
        if meant := correction_of_reading(rest):
            return self._correct_reading(meant)
        return self._read(rest)

    def _read(self, line: str) -> Reply:
        moment = self.moment
        reading = exact_command(line, moment.situation)
        if reading is None:
            if decreed := self._decree(line):
                return decreed
            reading = self.staff.interpreter.read(line, moment.situation)
        if reading.kind == "question":
            return self._question(line, reading)
        if reading.absent:
            return self._absent(reading)
        if reading.kind == "unclear" or not reading.intents:
            return self._unclear([reading.intents, *reading.alternatives])
        if moment.runner.waiting_for is None:
            return self._play(reading.intents)
        if not reading.sure:
            offers = offers_of(moment, [reading.intents, *reading.alternatives], reading.actor)[:MOST_OFFERS]
            return self._ask(
                "clarify", moment.say("which_reading"), offers, actor=reading.actor, teaches=True
            )
        versions = ways_to_complete(moment, reading)
        if len(versions) > 1:
            return self._ask("clarify", moment.say("which_one"), offers_of(moment, versions))
        reply = self._play(versions[0], reading.actor)
        if self.redo and reply.status == "resolved":
            self._teach(self.talk.line, reading.intents)
        return reply

    def _decree(self, line: str) -> Reply | None:
        moment = self.moment
        try:
            decree = read_decree(line, moment.situation, self.setup.scenario.armoury)
        except GmError as error:
            return self._says("refused", error.explain(moment.lang))
        if decree is None:
            return None
        if decree.corrections:
            return self._correct(decree.corrections)
        offers = [
            Offer(
                label=f"{moment.wording.name(who):label}" if who else moment.say("as_correction"),
                line=reworded,
            )
            for who, reworded in decree.rewordings
        ]
        return self._ask("clarify", moment.say("which_one" if len(offers) > 1 else "only_the_gm"), offers)

    def _question(self, line: str, reading: Reading) -> Reply:
        if reading.topic == "odds":
            return questions.odds(self.moment, reading.intents)
        if reading.topic == "scene":
            return questions.about_scene(self.moment, line)
        moment, staff = self.moment, self.staff
        books = self.setup.books
        answer = staff.library.ask(
            line, ruleset=moment.ruleset, books=books, lang=moment.lang, model=staff.model
        )
        return Reply(status="answered", narration=answer.answer, answer=answer)

    def _command(self, command: str) -> Reply:
        moment = self.moment
        match command:
            case "map" | "state" | "options":
                text = (
                    self._possible() if command == "options" else questions.about_scene(moment, "").narration
                )
                return Reply(status="answered", narration=text, show=command)
            case "odds":
                return questions.odds(moment)
            case "why":
                return questions.why(moment)
            case "history":
                return questions.history(
                    moment, [step for _, step in self.journal.latest(HISTORY_STEPS)][::-1]
                )
            case "tokens":
                return self._says("answered", self._token_use())
            case "undo":
                return self.undo()
            case "yes" | "no":
                return self._yes_or_no(command == "yes")
            case "roll":
                return self._play([Intent(action=ROLL)])
            case _ if command in _HABITS:
                return self._set_habit(command)
        return self._says("answered", moment.say(command))

    def _token_use(self) -> str:
        model = self.staff.model
        if model is None:
            return self.moment.say("no_model")
        return self.moment.say("tokens", model=model.name, **vars(model.usage))

    def odds(self, line: str) -> Reply:
        situation = self.moment.situation
        if not line:
            return questions.odds(self.moment)
        reading = exact_command(line, situation) or self.staff.interpreter.read(line[:MAX_LINE], situation)
        if not reading.intents and reading.topic != "odds":
            return self._says("clarify", self.moment.say("odds_of_what"))
        return self._absent(reading) if reading.absent else questions.odds(self.moment, reading.intents)

    def undo(self) -> Reply:
        if len(self.journal.latest(2)) < 2:
            return self._says("refused", self.moment.say("nothing_to_undo"))
        self.journal.undo(self.head)
        return Reply(status="resolved", narration=self.moment.say("undone", line=self.moment.step.line))

    def _correct_reading(self, meant: str) -> Reply:
        """ "No, I meant...": of a doubtful line just asked about, or else of the last one played."""
        if self.talk.offers and not self.talk.redo:
            misread = self.talk.line
            reply = self._read(meant)
            if reply.status == "resolved":
                self._teach(misread, reply.actions)
            return reply
        if self.moment.step.intents:
            self._step_back()
        return self._read(meant)

    def _step_back(self) -> None:
        """Read and play from before the last step, whose words and target still count as context."""
        replaced, (_, before) = self.moment.step, self.journal.latest(2)[1]
        before.last_targets = replaced.last_targets
        self.moment, self.redo = Moment(self.setup, before), True
        self.talk.line = replaced.line
        thrown = (e.roll for e in replaced.events if e.roll and e.roll.by_hand)
        self.faces = self.faces or next((rolled.dice for rolled in thrown), [])

    def _teach(self, line: str, intents: Sequence[Intent]) -> None:
        line = split_dice(line)[0]
        if intents and not only_faces(line) and not exact_command(line, self.moment.situation):
            self.staff.interpreter.remember(line, self.moment.situation, list(intents))

    def _pick(self, number: int) -> Reply:
        talk, choice = self.talk, self.moment.choice
        offers = talk.offers or offers_of(
            self.moment, ([option] for option in (choice.options if choice else ()))
        )
        if not 1 <= number <= len(offers):
            text = self.moment.say(
                "pick_between" if offers else "nothing_to_pick", most=len(offers), number=number
            )
            return Reply(status="clarify", narration=text, choices=[offer.label for offer in offers])
        offer = offers[number - 1]
        self.line = talk.line if talk.teaches else offer.line or offer.label
        if talk.redo:
            self._step_back()
        if offer.line:
            return self._read(offer.line)
        reply = self._play(offer.intents, talk.actor)
        if (talk.teaches or talk.redo) and reply.status == "resolved":
            self._teach(talk.line, offer.intents)
        return reply

    def _yes_or_no(self, yes: bool) -> Reply:
        if yes and (self.talk.offers or self.moment.choice):
            return self._pick(1)
        if self.talk.offers and not self.moment.choice:
            return self._ask("answered", self.moment.say("dropped"), [])
        return self._play([Intent(action=PASS)]) if self.moment.choice else self._unclear([])

    def _called_dice(self) -> Reply:
        moment = self.moment
        if isinstance(moment.runner.request, Roll):
            return self._play([])
        sides = moment.system.largest_die
        if wrong := [face for face in self.faces if not 1 <= face <= sides]:
            return self._refuse(Refusal("impossible_face", "physical_dice", face=wrong[0], sides=sides), [])
        self.journal.set_talk(self.head, self.talk.model_copy(update={"faces": self.faces}))
        return self._says("answered", moment.say("faces_noted", faces=", ".join(map(str, self.faces))))

    def _play(self, intents: Sequence[Intent], actor: str | None = None) -> Reply:
        runner = self.moment.fresh_runner()
        try:
            runner.play(intents, self.faces, actor)
        except Refusal as refusal:
            return self._refuse(refusal, intents)
        return self._commit(runner, self.moment.speaker.id)

    def _correct(self, corrections: list[Correction]) -> Reply:
        runner = self.moment.fresh_runner()
        try:
            runner.correct(corrections)
        except Refusal as refusal:
            return self._refuse(refusal, [], helpful=False)
        return self._commit(runner, None, corrections)

    def _set_habit(self, command: str) -> Reply:
        runner = self.moment.fresh_runner()
        setattr(runner.habits, *_HABITS[command])
        runner.events.append(event(command, "physical_dice" if "dice" in command else "seats"))
        runner.run_on()
        return self._commit(runner, None)

    def _commit(self, runner: Runner, speaker: str | None, corrections: Sequence[Correction] = ()) -> Reply:
        step, reply = record(self.setup, self.moment.step, runner, self.line, speaker)
        step.corrections = list(corrections)
        reply.step = self.journal.append(self.head, step, replacing=self.redo)
        return reply

    def _refuse(self, refusal: Refusal, wanted: Sequence[Intent], helpful: bool = True) -> Reply:
        moment, reason = self.moment, refusal.reason
        offers = alternatives(moment, refusal, wanted) if helpful else []
        text = moment.wording.line(reason)
        if reason.kind == "not_their_turn" and moment.fight[reason.target or ""].control == "tactics":
            text += " " + moment.say("take_the_seat", name=moment.wording.name(reason.target or ""))
        elif helpful and not offers and moment.on_turn and reason.rule != "physical_dice":
            text += " " + self._possible()
        if reason.kind == "impossible_face":
            self.faces = []
        reply = self._ask("refused", text, offers)
        reply.understood = [moment.wording.intent(intent, moment.speaker.id) for intent in wanted]
        reply.rules = cite(moment.wording, [reason.rule])
        return reply

    def _absent(self, reading: Reading) -> Reply:
        moment = self.moment
        foes = ", ".join(
            f"{moment.wording.name(foe.id):label}" for foe in moment.fight.foes_of(moment.speaker)
        )
        reply = self._ask("refused", moment.say("absent", words=reading.absent, foes=foes or "—"), [])
        reply.rules = cite(moment.wording, ["targets"])
        return reply

    def _unclear(self, guesses: Sequence[Sequence[Intent]]) -> Reply:
        moment = self.moment
        if moment.runner.waiting_for is None:
            return self._says("refused", moment.say("over"))
        if moment.choice:
            guesses = [[option] for option in moment.choice.options]
        elif moment.on_turn:
            suggested = moment.system.decide(moment.fight, moment.speaker)
            guesses = [
                *guesses,
                [suggested],
                *([action] for action in moment.system.legal_actions(moment.fight, moment.speaker, each=1)),
            ]
        return self._ask("clarify", moment.say("unclear"), offers_of(moment, guesses)[:MOST_OFFERS])

    def _possible(self) -> str:
        waiting = self.moment.scene.waiting_for
        if waiting is None:
            return self.moment.say("over")
        return self.moment.say(
            "possible", actions=", ".join(str(self.moment.wording.title(a)) for a in waiting.options)
        )

    def _ask(
        self, status: Status, text: str, offers: list[Offer], actor: str | None = None, teaches: bool = False
    ) -> Reply:
        line = self.talk.line if self.redo else self.line
        talk = Talk(offers=offers, line=line, actor=actor, teaches=teaches, redo=self.redo, faces=self.faces)
        self.journal.set_talk(self.head, talk)
        return Reply(status=status, narration=text, choices=[offer.label for offer in offers])

    def _says(self, status: Status, text: str) -> Reply:
        return Reply(status=status, narration=text)
