"""Skill tests, plain and opposed."""

from typing import Any

from gm_assistant.engine.events import Refusal, Rolled, event
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import lurkers, reveal
from gm_assistant.systems.dice_pool.action import Deed
from gm_assistant.systems.dice_pool.pools import (
    LEVELS,
    Contest,
    PoolTest,
    forced_test,
    level_shift,
    own_test,
    take,
)
from gm_assistant.systems.dice_pool.skills import FIELDS, RESISTED_BY, SENSES, SKILLS, TRAITS
from gm_assistant.systems.dice_pool.state import Character, Firefight

DIFFICULTIES = tuple(LEVELS.values())
HIGHEST_GOAL = 20
_SKILLS = tuple(SKILLS)


def keenest_sense(fighter: Character) -> str:
    return max(SENSES, key=fighter.pool)


def degree(rolled: Rolled) -> dict[str, Any]:
    """How well a test went, and the options that its surplus buys."""
    surplus = rolled.total - (rolled.against or 0)
    if not rolled.success:
        return {"degree": "critical_failure" if rolled.total < 0 else "failure"}
    options = max(0, surplus - 2)
    name = ("bare_success", "full_success", "fast_success")[min(surplus, 2)]
    return {"degree": name, "options": options, "with_options": options > 0}


class SkillTest(Deed):
    """Options name a skill, a trait, the trainings or domains imposed, and a difficulty."""

    action: str = "skill_test"
    aims_at = "anyone"
    takes = ("amount",)
    accepts = (*SKILLS, *FIELDS, *TRAITS, *DIFFICULTIES, "opposed")

    def test(self, fight: Firefight, actor: Character, usual_goal: int, usual_skill: str) -> PoolTest:
        rules = fight.rules
        skill, trait = self.option(_SKILLS), self.option(TRAITS)
        imposed = [option for option in self.options if option in FIELDS]
        if imposed and rules.worse_domain_counts:
            imposed = [min(imposed, key=lambda field: actor.pool(None, [field]))]
        if skill or imposed:
            name, pool = (
                skill or max(imposed, key=lambda f: actor.pool(None, [f])),
                actor.pool(skill, imposed),
            )
        elif trait:
            name, pool = trait, max(getattr(actor.traits, trait), actor.least_pool)
        else:
            name, pool = usual_skill, actor.pool(usual_skill)
        shift = level_shift(rules, self.option(DIFFICULTIES))
        return own_test(fight, actor, name, self.amount or usual_goal, [shift], pool)

    def trial(self, fight: Firefight, actor: Character) -> PoolTest | Contest:
        test = self.test(fight, actor, fight.rules.skill_goal, keenest_sense(actor))
        rival = fight.find(self.target)
        if rival is None or rival is actor:
            return test
        resisted = RESISTED_BY.get(test.skill) if rival.side != actor.side else None
        if resisted is None and "opposed" not in self.options:
            return test
        if rival.out:
            raise Refusal("target_out", "targets", actor, rival, state=rival.out)
        if resisted:
            skill = keenest_sense(rival) if resisted in SENSES else resisted
            return Contest(test, forced_test(fight, rival, skill, None))
        same = self.test(fight, rival, 0, test.skill)
        return Contest(test, PoolTest(fight.rules, rival, same.skill, same.pool, None, []))

    def check(self, fight: Firefight, actor: Character) -> None:
        if self.target:
            self.named(fight, actor)
        if self.amount is not None and not 1 <= self.amount <= HIGHEST_GOAL:
            raise Refusal("goal_out_of_range", "degrees", actor, most=HIGHEST_GOAL)
        self.trial(fight, actor)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        trial = self.trial(fight, actor)
        if isinstance(trial, Contest):
            test, rolled = yield from trial.play(self.action)
        else:
            test, rolled = trial, (yield from take(trial, self.action))
        yield event("skill_result", self.action, actor, roll=rolled, **test.facts(rolled), **degree(rolled))
        if rolled.success and test.skill in (*SENSES, "perception_domain"):
            yield from (reveal(other) for other in lurkers(fight, actor, by_sight=test.skill == "sight"))
        return rolled.success
