"""Interposing and ending the turn."""

from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points.action import Deed
from gm_assistant.systems.action_points.state import Battle, Combatant


class Interpose(Deed):
    action: str = "interpose"
    priced = "interpose_cost"

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[None]:
        actor.conditions["interposing"] = 1
        actor.interceptions += 1
        yield event("interposes", self.action, actor)


class EndTurn(Deed):
    action: str = "end_turn"

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[None]:
        idle = actor.points >= fight.full_points(actor)
        actor.points = 0
        if idle or actor.control == "player":
            yield event("ends_turn", self.action, actor, idle=idle)
