"""Actions that roll nothing, and the reactions, which only ever answer a choice."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.state import FULL, HALF, Combatant, Skirmish


class Aim(Deed):
    action: str = "aim"
    aims_at = "foe"
    accepts = ("half", "full")

    @classmethod
    def candidates(cls, fight: Skirmish, actor: Combatant) -> Iterator[Self]:
        yield from (cls(options=(length,)) for length in cls.accepts)

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return FULL if "full" in self.options else HALF

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        if self.target:
            self.foe(fight, actor)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        halves = actor.conditions["aiming"] = self.cost(fight, actor)
        bonus = fight.rules.full_aim_bonus if halves == FULL else fight.rules.half_aim_bonus
        yield event("aims", self.action, actor, bonus=bonus)
        return None


class DefensiveStance(Deed):
    action: str = "defensive_stance"

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        actor.conditions["defensive"] = 1
        yield event("defends", self.action, actor, penalty=fight.rules.defensive_stance_penalty)
        return None


class EndTurn(Deed):
    action: str = "end_turn"

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return actor.halves

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        idle = not actor.done and actor.free_stunt_round != fight.round
        yield event("ends_turn", self.action, actor, idle=idle)
        return None


class Dodge(Deed):
    action: str = "dodge"
    reaction = True


class Parry(Deed):
    action: str = "parry"
    reaction = True


class CounterAttack(Deed):
    action: str = "counter_attack"
    aims_at = "foe"
    reaction = True
