"""Plays a model's plan on a world: what happens now, an adventure's own moves, then any test to propose."""

from collections.abc import Iterator

from gm_assistant.engine.base import Noun
from gm_assistant.engine.careers import FEATS
from gm_assistant.saves.plans import Consequence, PlannedCheck, PlannedStart, PlannedTest, TurnPlan
from gm_assistant.saves.story import CheckProposal
from gm_assistant.story.checks import STEPS, SkillCheck, attempt_mark
from gm_assistant.story.consequences import ConsequenceRunner
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.ledger import MEANS, PlanFault
from gm_assistant.story.prose_checks import check_secrets, check_story_prose
from gm_assistant.story.responses import Remark, Responder
from gm_assistant.story.wishes import Wish, examined, is_stranger, wish_for
from gm_assistant.story.world import World

MOST_AVOIDED, _LONGEST_WISH, _LONGEST_SUMMARY = 12, 200, 1500


def written_moves(world: World) -> Iterator[Wish]:
    """All that the author has written for this moment, hidden deeds included: never for the player."""
    people, marks = world.people(), world.story.marks
    yield from (Wish(verb="talk", on=one.id) for one in people if is_stranger(world, one))
    yield from map(wish_for, world.openings())
    for thing in world.things():
        if world.holding(thing.about) and examined(world, thing.id) not in marks:
            yield Wish(verb="look", on=thing.id)
    places = dict.fromkeys([*(way.to for way in world.exits()), *sorted(world.known_places())])
    yield from (Wish(verb="go", on=place) for place in places if place != world.story.scene)
    yield from (Wish(verb="attack", on=one.id) for one in people if not world.travels_along(one.id))


def keep_reply(edit: WorldEdit, said: str, prose: str) -> None:
    """Word for word, for the details that no fact holds."""
    text = f"{said} → {prose}"
    edit.add("told", Noun.of(text))


class PlanRunner:
    """`argued` is the check that waited for a yes. Raises `GmError`, after which the edit must be dropped."""

    def __init__(self, edit: WorldEdit, said: str, argued: CheckProposal | None = None) -> None:
        self.edit, self.said, self.argued = edit, said, argued.planned if argued else None
        # Whether some of the moves were not reached.
        self.cut_short = False

    def play(self, plan: TurnPlan) -> CheckProposal | None:
        edit, now = self.edit, plan.outcome("now")
        edit.plot.led = True
        if plan.route == "aside":
            edit.tell(self.aside(plan))
            self._set_table(plan.tone, plan.avoid)
            return None
        if len({one.when for one in plan.outcomes}) < len(plan.outcomes):
            raise PlanFault("give one outcome at most for each `when`")
        if not ((now and now.prose.strip()) or plan.test or plan.moves):
            raise PlanFault("nothing is told: the outcome now needs prose")
        if not plan.test and (plan.outcome("success") or plan.outcome("failure")):
            raise PlanFault("success and failure need a test")
        if staged := plan.staged and bool(edit.plot.due):
            edit.plot.due, edit.plot.beats = [], 0
        if now:
            ConsequenceRunner(edit, now, self.said, staged=staged).play()
        proposal = self._moves(plan.moves)
        if after := plan.outcome("after"):
            self._after(after, interrupted=bool(proposal))
        self._table_notes(plan)
        if plan.test and (plan.moves or edit.story.encounter or edit.story.over):
            raise PlanFault("a test goes with no move, fight or end in the same turn")
        return self._proposal(plan, plan.test) if plan.test else proposal

    def begin(self, start: PlannedStart) -> None:
        edit, plot, scene = self.edit, self.edit.plot, start.scene
        if not (scene.prose.strip() and scene.go and scene.threats):
            raise PlanFault("the scene needs prose, a place to go and threats")
        plot.led, plot.question, plot.coin, plot.meal = True, start.question, start.coin, start.meal
        plot.purse, plot.credit = MEANS[start.means] * start.meal, 0
        self._set_table(plot.tone or start.tone, start.avoid)
        kit = [one.model_copy(update={"worth": "trifle", "kind": ""}) for one in scene.gain]
        changes = {"when": "now", "gain": kit, "money": 0, "fight": None}
        ConsequenceRunner(edit, scene.model_copy(update=changes), self.said).play()

    def aside(self, plan: TurnPlan) -> str:
        now = plan.outcome("now")
        if not (now and now.prose.strip()):
            raise PlanFault("an aside needs its words, as the prose of the outcome now")
        check_story_prose(now.prose, self.edit.world, self.said, self.edit.lang, aside=True)
        return now.prose.strip()

    def _moves(self, moves: list[str]) -> CheckProposal | None:
        """Each is played in the world that the one before has left, up to a test, a fight or a refusal."""
        edit, wishes = self.edit, list(map(self._wish, moves))
        for count, wish in enumerate(wishes, 1):
            responder = Responder(edit, self.said)
            response = responder.to(wish)
            self.cut_short = count < len(wishes)
            if isinstance(response, CheckProposal):
                return response.model_copy(update={"is_told": True})
            if not responder.goes_on_after(response):
                if isinstance(response, Remark):
                    edit.tell(response.text)
                break
        return None

    def _after(self, outcome: Consequence, *, interrupted: bool) -> None:
        story = self.edit.story
        self.cut_short |= story.over or bool(story.encounter)
        # Past a test, the telling answers the rest of the line.
        if not (self.cut_short or interrupted):
            ConsequenceRunner(self.edit, outcome, self.said).play()

    def _wish(self, move: str) -> Wish:
        """A tested deed may be done by another feat."""
        verb, _, target = move.strip().partition(" ")
        for wish in () if self.edit.story.encounter else written_moves(self.edit.world):
            if move.strip() in (wish.command, wish.deed):
                return wish
            if wish.deed == target:
                return wish.model_copy(update={"verb": verb}) if {verb, wish.verb} <= set(FEATS) else wish
        raise PlanFault(f"“{move}” is not one of the moves that can be played")

    def _table_notes(self, plan: TurnPlan) -> None:
        plot = self.edit.plot
        check_secrets([plan.summary], self.edit.world, self.said, self.edit.lang)
        plot.summary = plan.summary[:_LONGEST_SUMMARY] or plot.summary
        plot.turns += 1
        plot.summed = plot.turns if plan.summary else plot.summed
        self._set_table(plan.tone, plan.avoid)

    def _set_table(self, tone: str, avoid: list[str]) -> None:
        plot = self.edit.plot
        plot.tone = tone[:_LONGEST_WISH] or plot.tone
        plot.avoid = list(
            dict.fromkeys([*plot.avoid, *(one[:_LONGEST_WISH] for one in avoid if one.strip())])
        )
        if len(plot.avoid) > MOST_AVOIDED:
            raise PlanFault(f"the table avoids {MOST_AVOIDED} subjects at most: say so in an aside")

    def _proposal(self, plan: TurnPlan, test: PlannedTest) -> CheckProposal:
        edit, success, failure = self.edit, plan.outcome("success"), plan.outcome("failure")
        if edit.system.career is None:
            raise PlanFault("this game has no engine, so no test: ask the player to roll by their own rules")
        if not (success and failure and success.prose.strip() and failure.prose.strip()):
            raise PlanFault("a test needs the outcomes success and failure, each with prose")
        if failure == Consequence(when="failure", prose=failure.prose):
            raise PlanFault("a failure must change the situation: give it a fact, a cost, a person or a tick")
        shown = [test.what, test.why, test.gain, test.risk]
        check_story_prose("\n".join(shown), edit.world, self.said, edit.lang, aside=True)
        same = self.argued and self.argued.test.feat == test.feat
        floor = self.argued.floor if self.argued and same else STEPS[test.difficulty] - 1
        person = edit.world.memory.called("person", test.on) if test.on else None
        proposal = CheckProposal(
            said=test.what if edit.passages else self.said,
            feat=test.feat,
            on=person.id if person else test.on or None,
            hero=edit.world.acting,
            is_told=True,
            planned=PlannedCheck(said=self.said, test=test, success=success, failure=failure, floor=floor),
        )
        if tried := edit.plot.failed.get(attempt_mark(edit.story, proposal)):
            raise PlanFault(
                f"“{tried}” has failed, and is not rolled again that way: tell why not, with no test"
            )
        for won in (True, False):
            # Both branches are proved now, so that no roll can end in a refusal.
            SkillCheck(edit.rehearsal(), proposal).conclude(success=won)
        return proposal
