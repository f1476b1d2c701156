"""A test between fights: its ruling, then its roll. Either way, the story moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_assistant.content.adventures.format import Clock, Deed, Outcome
from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.stunts.drafts import EASIEST, HARDEST, LIGHT
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.improvise.proposals import Reason, RulingView
from gm_assistant.narrate.report import cite
from gm_assistant.saves.story import CheckProposal, Story
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.leads import give_lead
from gm_assistant.story.oracle import Draws
from gm_assistant.story.outcomes import OutcomeRunner
from gm_assistant.text.grammar import Spoken, capitalised

# The feats at which a failure can hurt.
BODILY = ("climb", "force", "endure")
SOCIAL = ("persuade", "intimidate", "deceive")


def attempt_mark(story: Story, proposal: CheckProposal) -> str:
    """Each feat is improvised once in a scene, or once on a person, wherever they are."""
    return f"{proposal.feat} {proposal.on if proposal.feat in SOCIAL else story.scene}"


@dataclass
class SkillCheck:
    edit: WorldEdit
    proposal: CheckProposal

    @cached_property
    def deed(self) -> Deed | None:
        deed: Deed | None = self.edit.adventure.parts.get(self.proposal.deed or "")
        return deed

    @cached_property
    def pressure(self) -> Clock | None:
        """The clock that time is paid to, while it runs."""
        adventure = self.edit.adventure
        running = adventure.pressure and adventure.pressure not in self.edit.story.marks
        clock: Clock | None = adventure.parts[adventure.pressure] if adventure.pressure and running else None
        return clock

    @property
    def takes_time(self) -> bool:
        """Time eases a test only where it costs something."""
        return bool(self.pressure and {"care", "run_up"} & set(self.proposal.efforts))

    @property
    def is_bold(self) -> bool:
        return "daring" in self.proposal.efforts and bool(self.pressure or self.proposal.feat in BODILY)

    def reasons(self) -> list[Reason]:
        edit, proposal, test = self.edit, self.proposal, self.deed.test if self.deed else None
        steps = {
            "why_hard" if test and test.difficulty > 0 else "why_easy": test.difficulty if test else 0,
            "why_other_way": int(bool(test and test.feat != proposal.feat)),
            "why_edge": -edit.story.edge,
            "why_time": -self.takes_time,
            "why_risk": -self.is_bold,
        }
        reasons = [Reason(label=edit.say(why), steps=count) for why, count in steps.items() if count]
        helps = [one for one in test.helps if edit.world.holds(one.when)] if test else []
        reasons += [Reason(label=one.why[edit.lang], steps=-1) for one in helps]
        total = sum(reason.steps for reason in reasons)
        decreed = proposal.edits.difficulty
        if change := (min(max(total, EASIEST), HARDEST) if decreed is None else decreed) - total:
            reasons.append(Reason(label=edit.say("why_bound" if decreed is None else "why_gm"), steps=change))
        return reasons

    def check(self) -> Check:
        edit, hero = self.edit, self.edit.world.hero
        score = self.proposal.edits.score or edit.career.score_for(hero, self.proposal.feat)
        return edit.career.check(edit.party, hero, score, sum(reason.steps for reason in self.reasons()))

    def ruling(self) -> RulingView:
        edit, check, test = self.edit, self.check(), self.deed.test if self.deed else None
        wording, lang, chance = edit.wording, edit.lang, check.chance()
        gain = test.gain[lang] if test else edit.say("gain_edge" if edit.world.scene else "gain_open")
        risks = [test.risk[lang]] if test else []
        risks += [] if edit.world.scene else [edit.say("risk_open")]
        risks += [self._stated(setbacks)] if (setbacks := list(self._setbacks())) else []
        return RulingView(
            what=self.label(),
            test=wording.line(check.terms),
            figures=wording.line(check.figures),
            reasons=self.reasons() or [Reason(label=edit.say("why_plain"), steps=0)],
            cost=edit.say("also").join(
                filter(None, [self._cost(), self.pledge() if self.proposal.pledged else ""])
            ),
            chance=float(chance),
            exact=str(chance),
            on_success=gain,
            on_failure=edit.say("also").join(risks) or edit.say("risk_complication"),
            rules=cite(wording, [edit.career.test_rule, check.terms.rule]),
        )

    def label(self) -> str:
        edit, deed = self.edit, self.deed
        feat = edit.say(f"feat_{self.proposal.feat}")
        if deed:
            own = deed.test is None or deed.test.feat == self.proposal.feat
            return deed.label[edit.lang] if own else f"{deed.label[edit.lang]} ({feat})"
        named = [*edit.world.people(), *edit.world.things()]
        aim = next((one for one in named if one.id == self.proposal.on), None)
        return capitalised(feat) + (f" → {Spoken(aim.name, edit.lang):label}" if aim else "")

    def pledge(self) -> str:
        """What the hero could put up to save the test, in words. Empty if nothing."""
        edit = self.edit
        rule = edit.career.reserve(edit.world.hero)
        return edit.say("pledge", name=edit.wording.title(rule)) if rule else ""

    def dice(self) -> Roll | None:
        """What the test throws first."""
        steps = self.check().roll(self.edit.career.test_rule)
        return next((step for step in steps if isinstance(step, Roll)), None)

    def play(self) -> bool:
        """Whether it succeeded."""
        edit, story, deed, runner = self.edit, self.edit.story, self.deed, OutcomeRunner(self.edit)
        setbacks, delay = list(self._setbacks()), [self._delay()] if self.takes_time else []
        rolled = edit.run(self.check().roll(edit.career.test_rule), pledged=self.proposal.pledged)
        success, story.edge = bool(rolled.success), False
        kind = "test_passed" if success else "test_failed"
        edit.happen(event(kind, edit.career.test_rule, edit.world.hero, roll=rolled))
        owed = [*([] if success else setbacks), *delay]
        runner.apply(outcome for outcome in owed if outcome.hurt)
        if deed:
            runner.accomplish(deed, success=success)
        else:
            edit.tell(edit.say(f"{self.proposal.feat}_{'works' if success else 'fails'}"))
        if not deed and edit.world.scene:
            story.tried.append(attempt_mark(story, self.proposal))
            story.edge = success
            if success:
                give_lead(edit, self.proposal.on)
        if not (success or edit.world.scene):
            edit.tell(Draws(edit.ruleset, edit.dice).complication())
        runner.spend_time(clock for outcome in owed for clock in outcome.tick)
        return success

    def _cost(self) -> str:
        edit, clock = self.edit, self.pressure
        if not (self.takes_time and clock):
            return edit.say("cost_moment")
        return edit.say("cost_time" if clock.hidden else "cost_clock", name=clock.name[edit.lang])

    def _delay(self) -> Outcome:
        return Outcome(tick=[self.pressure.id] if self.pressure else [])

    def _setbacks(self) -> Iterator[Outcome]:
        """What a failure costs beyond the adventure's own outcome: once if improvised, and once if bold."""
        for _ in range((self.deed is None) + self.is_bold):
            if self.proposal.feat in BODILY:
                yield Outcome(hurt=LIGHT)
            elif self.pressure:
                yield self._delay()

    def _stated(self, setbacks: Sequence[Outcome]) -> str:
        edit, clock, twice = self.edit, self.pressure, "_twice" * (len(setbacks) > 1)
        if setbacks[0].hurt or clock is None:
            again = self.deed and any(outcome.hurt for outcome in self.deed.failure)
            return edit.say("risk_hurt_more" if again else f"risk_hurt{twice}")
        kind = "risk_time" if clock.hidden else "risk_clock"
        return edit.say(f"{kind}{twice}", name=clock.name[edit.lang])
