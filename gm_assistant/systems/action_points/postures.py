"""Interposing, improvising and ending the turn."""

from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points.action import Deed
from gm_assistant.systems.action_points.rolls import Trial, skill_bonuses, trial
from gm_assistant.systems.action_points.state import SKILLS, Battle, Combatant


class Interpose(Deed):
    action: str = "interpose"
    priced = "interpose_cost"

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[None]:
        actor.conditions["interposing"] = 1
        actor.interceptions += 1
        yield event("interposes", self.action, actor)


class Improvise(Deed):
    action: str = "improvise"
    priced = "improvise_cost"
    aims_at = "anyone"
    accepts = tuple(SKILLS)

    def skill(self) -> str:
        return self.option(self.accepts) or "athletics"

    def test(self, fight: Battle, actor: Combatant) -> Trial:
        return trial(fight, actor, skill_bonuses(actor, self.skill()), fight.rules.difficulty)

    def check(self, fight: Battle, actor: Combatant) -> None:
        self.present(fight, actor)

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[bool | None]:
        named = self.present(fight, actor)
        helped = named if named.side == actor.side else actor
        rolled = yield from self.test(fight, actor).roll(self.action)
        if rolled.success:
            helped.conditions["edge"] = 1
        kind = "stunt_works" if rolled.success else "stunt_fails"
        yield event(kind, "stunts", actor, helped, roll=rolled, skill=self.skill())
        return rolled.success


class EndTurn(Deed):
    action: str = "end_turn"

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[None]:
        idle = actor.points >= fight.full_points(actor)
        actor.points = 0
        if idle or actor.control == "player":
            yield event("ends_turn", self.action, actor, idle=idle)
