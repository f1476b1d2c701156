"""A test between fights: its ruling, then its roll. Either way, the story moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_assistant.content.adventures.format import Clock, Deed
from gm_assistant.content.adventures.outcomes import Outcome
from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.stunts.drafts import EASIEST, HARDEST, LIGHT
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.improvise.proposals import Reason, RulingView
from gm_assistant.narrate.report import cite
from gm_assistant.saves.story import Story, Trial
from gm_assistant.story.leads import give_lead
from gm_assistant.story.oracle.tables import Draws
from gm_assistant.story.outcomes import Teller
from gm_assistant.story.sitting import Sitting
from gm_assistant.text.grammar import Spoken, capitalised

# The feats at which a failure can hurt.
BODILY = ("climb", "force", "endure")
SOCIAL = ("persuade", "intimidate", "deceive")


def attempt_mark(story: Story, trial: Trial) -> str:
    """Each feat is improvised once in a scene, or once on a person, wherever they are."""
    return f"{trial.feat} {trial.on if trial.feat in SOCIAL else story.scene}"


@dataclass
class Attempt:
    sitting: Sitting
    trial: Trial

    @cached_property
    def deed(self) -> Deed | None:
        deed: Deed | None = self.sitting.adventure.parts.get(self.trial.deed or "")
        return deed

    @cached_property
    def pressure(self) -> Clock | None:
        """The clock that time is paid to, while it runs."""
        adventure = self.sitting.adventure
        running = adventure.pressure and adventure.pressure not in self.sitting.story.marks
        clock: Clock | None = adventure.parts[adventure.pressure] if adventure.pressure and running else None
        return clock

    @property
    def takes_time(self) -> bool:
        """Time eases a test only where it costs something."""
        return bool(self.pressure and {"care", "run_up"} & set(self.trial.efforts))

    @property
    def is_bold(self) -> bool:
        return "daring" in self.trial.efforts and bool(self.pressure or self.trial.feat in BODILY)

    def reasons(self) -> list[Reason]:
        sitting, trial, test = self.sitting, self.trial, self.deed.test if self.deed else None
        steps = {
            "why_hard" if test and test.difficulty > 0 else "why_easy": test.difficulty if test else 0,
            "why_other_way": int(bool(test and test.feat != trial.feat)),
            "why_edge": -sitting.story.edge,
            "why_time": -self.takes_time,
            "why_risk": -self.is_bold,
        }
        reasons = [Reason(label=sitting.say(why), steps=count) for why, count in steps.items() if count]
        helps = [one for one in test.helps if sitting.world.holds(one.when)] if test else []
        reasons += [Reason(label=one.why[sitting.lang], steps=-1) for one in helps]
        total = sum(reason.steps for reason in reasons)
        decreed = trial.edits.difficulty
        if change := (min(max(total, EASIEST), HARDEST) if decreed is None else decreed) - total:
            reasons.append(
                Reason(label=sitting.say("why_bound" if decreed is None else "why_gm"), steps=change)
            )
        return reasons

    def check(self) -> Check:
        sitting, hero = self.sitting, self.sitting.world.hero
        score = self.trial.edits.score or sitting.career.score_for(hero, self.trial.feat)
        return sitting.career.check(
            sitting.party, hero, score, sum(reason.steps for reason in self.reasons())
        )

    def ruling(self) -> RulingView:
        sitting, check, test = self.sitting, self.check(), self.deed.test if self.deed else None
        wording, lang, chance = sitting.wording, sitting.lang, check.chance()
        gain = test.gain[lang] if test else sitting.say("gain_edge" if sitting.world.scene else "gain_open")
        risks = [test.risk[lang]] if test else []
        risks += [] if sitting.world.scene else [sitting.say("risk_open")]
        risks += [self._stated(setbacks)] if (setbacks := list(self._setbacks())) else []
        return RulingView(
            what=self.label(),
            test=wording.line(check.terms),
            figures=wording.line(check.figures),
            reasons=self.reasons() or [Reason(label=sitting.say("why_plain"), steps=0)],
            cost=sitting.say("also").join(
                filter(None, [self._cost(), self.pledge() if self.trial.pledged else ""])
            ),
            chance=float(chance),
            exact=str(chance),
            on_success=gain,
            on_failure=sitting.say("also").join(risks) or sitting.say("risk_complication"),
            rules=cite(wording, [sitting.career.test_rule, check.terms.rule]),
        )

    def label(self) -> str:
        sitting, deed = self.sitting, self.deed
        feat = sitting.say(f"feat_{self.trial.feat}")
        if deed:
            own = deed.test is None or deed.test.feat == self.trial.feat
            return deed.label[sitting.lang] if own else f"{deed.label[sitting.lang]} ({feat})"
        named = [*sitting.world.people(), *sitting.world.things()]
        aim = next((one for one in named if one.id == self.trial.on), None)
        return capitalised(feat) + (f" → {Spoken(aim.name, sitting.lang):label}" if aim else "")

    def pledge(self) -> str:
        """What the hero could put up to save the test, in words. Empty if nothing."""
        sitting = self.sitting
        rule = sitting.career.reserve(sitting.world.hero)
        return sitting.say("pledge", name=sitting.wording.title(rule)) if rule else ""

    def dice(self) -> Roll | None:
        """What the test throws first."""
        steps = self.check().roll(self.sitting.career.test_rule)
        return next((step for step in steps if isinstance(step, Roll)), None)

    def play(self) -> bool:
        """Whether it succeeded."""
        sitting, story, deed, teller = self.sitting, self.sitting.story, self.deed, Teller(self.sitting)
        setbacks, delay = list(self._setbacks()), [self._delay()] if self.takes_time else []
        rolled = sitting.run(self.check().roll(sitting.career.test_rule), pledged=self.trial.pledged)
        success, story.edge = bool(rolled.success), False
        kind = "test_passed" if success else "test_failed"
        sitting.happen(event(kind, sitting.career.test_rule, sitting.world.hero, roll=rolled))
        owed = [*([] if success else setbacks), *delay]
        teller.apply(outcome for outcome in owed if outcome.hurt)
        if deed:
            teller.accomplish(deed, success=success)
        else:
            sitting.tell(sitting.say(f"{self.trial.feat}_{'works' if success else 'fails'}"))
        if not deed and sitting.world.scene:
            story.tried.append(attempt_mark(story, self.trial))
            story.edge = success
            if success:
                give_lead(sitting, self.trial.on)
        if not (success or sitting.world.scene):
            sitting.tell(Draws(sitting.ruleset, sitting.dice).complication())
        teller.spend_time(clock for outcome in owed for clock in outcome.tick)
        return success

    def _cost(self) -> str:
        sitting, clock = self.sitting, self.pressure
        if not (self.takes_time and clock):
            return sitting.say("cost_moment")
        return sitting.say("cost_time" if clock.hidden else "cost_clock", name=clock.name[sitting.lang])

    def _delay(self) -> Outcome:
        return Outcome(tick=[self.pressure.id] if self.pressure else [])

    def _setbacks(self) -> Iterator[Outcome]:
        """What a failure costs beyond the adventure's own outcome: once if improvised, and once if bold."""
        for _ in range((self.deed is None) + self.is_bold):
            if self.trial.feat in BODILY:
                yield Outcome(hurt=LIGHT)
            elif self.pressure:
                yield self._delay()

    def _stated(self, setbacks: Sequence[Outcome]) -> str:
        sitting, clock, twice = self.sitting, self.pressure, "_twice" * (len(setbacks) > 1)
        if setbacks[0].hurt or clock is None:
            again = self.deed and any(outcome.hurt for outcome in self.deed.failure)
            return sitting.say("risk_hurt_more" if again else f"risk_hurt{twice}")
        kind = "risk_time" if clock.hidden else "risk_clock"
        return sitting.say(f"{kind}{twice}", name=clock.name[sitting.lang])
