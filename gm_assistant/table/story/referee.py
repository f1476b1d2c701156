"""A test between fights, at the table: proposed, argued over or edited, then accepted or dropped."""

from collections.abc import Iterator

from gm_assistant.engine.events import event
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.improvise.drafts import Draft
from gm_assistant.improvise.proposals import RulingView, in_full, lever_label
from gm_assistant.improvise.variants import LEVERS
from gm_assistant.saves.records import Offer
from gm_assistant.saves.story import Trial
from gm_assistant.story.sitting import Sitting
from gm_assistant.story.trials import Attempt
from gm_assistant.story.wishes import suggestions
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.reply import Chance, Reply
from gm_assistant.table.staff import Staff
from gm_assistant.table.story.steps import sitting_at
from gm_assistant.understand.phrases.patterns import after_gm_prefix


class StoryReferee:
    def __init__(self, clerk: Clerk) -> None:
        self.clerk, self.moment = clerk, clerk.moment

    def propose(self, trial: Trial, notice: str | None = None) -> Reply:
        reply = self.shown(trial)
        self.clerk.ask(
            reply.status, reply.narration, [Offer(label=label) for label in reply.choices], trial=trial
        )
        reply.notice = notice
        return reply

    def shown(self, trial: Trial) -> Reply:
        if trial.rolling and (roll := Attempt(self._sitting(), trial).dice()):
            asked = self._sitting().say("your_roll", count=roll.count, sides=roll.sides)
            return Reply(status="clarify", narration=asked)
        ruling, say = self._ruling(trial), self.moment.say
        text = f"{in_full(ruling, self.moment.lang)}\n{say('accept_or_argue')}"
        choices = [label for label, _ in self._levers(trial)]
        return Reply(status="proposed", narration=text, ruling=ruling, choices=choices)

    def pick(self, trial: Trial, number: int) -> Reply:
        return self.propose(list(self._levers(trial))[number - 1][1])

    def hear(self, line: str, trial: Trial, staff: Staff) -> Reply | None:
        """A GM's edit or a player's argument, read as those on a stunt are. None if the line is neither."""
        from gm_assistant.understand.stunts import edited

        situation, draft = self.moment.situation, Draft(stunt=Stunt(efforts=trial.efforts, edits=trial.edits))
        if (decree := after_gm_prefix(line)) is not None:
            changed = edited(decree, situation, draft, difficulty=self._ruling(trial).difficulty)
        else:
            changed = staff.drafter.offline.argue(line, situation, draft)
        if changed is None or changed.stunt.effects != draft.stunt.effects or changed.stunt.prop:
            return None
        scores = self._sitting().career.scores
        if changed.stunt.edits.score not in (None, *scores):
            # A fight's own scores are not all rolled between fights.
            unknown = event("no_such_score", "rulings", known=list(scores))
            return self.propose(trial, self.moment.wording.line(unknown))
        argued = trial.model_copy(update={"efforts": changed.stunt.efforts, "edits": changed.stunt.edits})
        same = self._ruling(argued) == self._ruling(trial)
        return self.propose(argued, self.moment.say("no_plea") if same else None)

    def accept(self, trial: Trial) -> Reply:
        sitting, self.clerk.line = self._sitting(), trial.said
        if sitting.habits.ask_rolls and not (sitting.faces or trial.rolling):
            return self.propose(trial.model_copy(update={"rolling": True}))
        sitting.story.focus = trial.on or sitting.story.focus
        attempt = Attempt(sitting, trial)
        ruling = attempt.ruling()
        attempt.play()
        return self.clerk.close(sitting, ruling)

    def odds(self) -> Reply:
        """The chance of each test that the scene suggests."""
        sitting, chances = self._sitting(), []
        listed = {one.wish.deed for one in suggestions(sitting.world, sitting.lang)}
        for one in sitting.world.openings():
            if one.deed.test and one.deed.id in listed:
                ruling = self._ruling(Trial(said="", feat=one.deed.test.feat, deed=one.deed.id))
                intent = Intent(action=one.deed.id)
                chances.append(
                    Chance(label=ruling.what, intent=intent, chance=ruling.chance, exact=ruling.exact)
                )
        return Reply(status="answered", narration=sitting.say("odds" if chances else "no_odds"), odds=chances)

    def _sitting(self) -> Sitting:
        return sitting_at(self.moment.setup, self.moment.step, self.clerk.faces)

    def _ruling(self, trial: Trial) -> RulingView:
        return Attempt(self._sitting(), trial).ruling()

    def _levers(self, trial: Trial) -> Iterator[tuple[str, Trial]]:
        chance = self._ruling(trial).chance
        for effort in LEVERS:
            bolder = trial.model_copy(update={"efforts": (*trial.efforts, effort)})
            if (other := self._ruling(bolder)).chance > chance:
                yield lever_label(effort, other, self.moment.lang), bolder
        if not trial.pledged and (pledge := Attempt(self._sitting(), trial).pledge()):
            yield pledge, trial.model_copy(update={"pledged": True})
