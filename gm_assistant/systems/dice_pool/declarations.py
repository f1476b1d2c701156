"""What is only declared: a stance, the end of the turn, a rush, a location."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import event
from gm_assistant.engine.intents import END_TURN
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.dice_pool.action import Deed, Timeless
from gm_assistant.systems.dice_pool.blows import PICK_LOCATION
from gm_assistant.systems.dice_pool.gear import ZONES
from gm_assistant.systems.dice_pool.rules import STANCES, Stance
from gm_assistant.systems.dice_pool.state import Character, Firefight


def allowed_stances(fight: Firefight, fighter: Character) -> tuple[Stance, ...]:
    pinned = fighter.ceiling_until >= fight.round
    return STANCES[: STANCES.index(fighter.ceiling) + 1] if pinned else STANCES


class EndTurn(Timeless):
    action: str = END_TURN

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        fight.finish_turn(actor)
        yield event("holds", END_TURN, actor)
        return None


class SetStance(Timeless):
    """On one's turn: the stance of the rounds to come, and of the first if one has yet to act in it."""

    action: str = "set_stance"
    accepts = STANCES

    @classmethod
    def candidates(cls, fight: Firefight, actor: Character) -> Iterator[Self]:
        usual = ("careful", "aggressive", "hidden", "normal")
        yield from (cls(options=(stance,)) for stance in usual if stance != actor.default_stance)

    def stance(self, actor: Character) -> Stance:
        return next((stance for stance in STANCES if stance in self.options), actor.default_stance)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        stance = actor.default_stance = self.stance(actor)
        fresh = fight.round == 1 and not actor.now.started and not actor.now.steps
        if fresh and stance in allowed_stances(fight, actor):
            actor.stance = stance
        yield event("sets_stance", self.action, actor, at_once=actor.stance == stance, stance=stance)
        return None


class Rush(Deed):
    action: str = "rush"
    takes = ("amount",)
    reaction = True


class PickLocation(Deed):
    action: str = PICK_LOCATION
    accepts = ZONES
    reaction = True
