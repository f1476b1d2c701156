"""Adrenaline, the stimulants that restore it, and seniority."""

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.dice_pool.action import Deed, Timeless
from gm_assistant.systems.dice_pool.gear import Gear
from gm_assistant.systems.dice_pool.pools import SPEND_SENIORITY, PoolTest, forced_test, take
from gm_assistant.systems.dice_pool.state import Character, Firefight


class SpendAdrenaline(Timeless):
    action: str = "spend_adrenaline"

    def check(self, fight: Firefight, actor: Character) -> None:
        if not actor.adrenaline:
            doses = [Intent(action="take_stimulant")] if actor.carried("stimulant") else []
            raise Refusal("no_adrenaline", self.action, actor, instead=doses)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        actor.adrenaline -= 1
        actor.now.extra_actions += 1
        yield event("surges", self.action, actor, left=actor.adrenaline)
        return None


class TakeStimulant(Deed):
    action: str = "take_stimulant"
    takes = ("items",)

    def stimulant(self, actor: Character) -> Gear:
        stock = [
            item for item in self.named_gear(actor, "stimulant") or actor.carried("stimulant") if item.doses
        ]
        if not stock:
            raise Refusal("no_stimulant", self.action, actor)
        return stock[0]

    def trial(self, fight: Firefight, actor: Character) -> PoolTest:
        return forced_test(fight, actor, "resistance", actor.adrenaline + 1)

    def check(self, fight: Firefight, actor: Character) -> None:
        self.stimulant(actor)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        stimulant, test = self.stimulant(actor), self.trial(fight, actor)
        stimulant.doses -= 1
        actor.adrenaline += 1
        rolled = yield from take(test, self.action)
        if not rolled.success:
            actor.conditions["dazed"] = 1
        facts = test.facts(rolled) | {"dazed": not rolled.success, "points": actor.adrenaline}
        yield event("doses", self.action, actor, None, stimulant, rolled, **facts)
        return rolled.success


class SpendSeniority(Timeless):
    """On one's turn: a pledge, honoured after the next roll if it turns a failure."""

    action: str = SPEND_SENIORITY
    takes = ("amount",)

    def points(self, actor: Character) -> int:
        return actor.seniority_left if self.amount is None else self.amount

    def check(self, fight: Firefight, actor: Character) -> None:
        if not 1 <= self.points(actor) <= actor.seniority_left:
            raise Refusal("too_little_seniority", self.action, actor, left=actor.seniority_left)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        actor.pledged = self.points(actor)
        yield event("pledges", self.action, actor, points=actor.pledged)
        return None
