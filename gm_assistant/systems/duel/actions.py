"""What a fighter may declare on a turn, and answer to an attack."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.actions import Action
from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import END_TURN, IMPROVISE, Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.systems.duel.blows import DODGE, PARRY, TAKE_HIT, Blow
from gm_assistant.systems.duel.state import ZONES, Duellist, Gear, Melee

Move = Action[Melee, Duellist]


class Attack(Move):
    action: str = "attack"
    aims_at = "foe"
    takes = ("items",)
    accepts = (*ZONES, "unarmed")

    @classmethod
    def candidates(cls, fight: Melee, actor: Duellist) -> Iterator[Self]:
        yield from super().candidates(fight, actor)
        for foe in fight.foes_of(actor):
            yield from (
                cls(action=cls.id(), target=foe.id, options=(zone,)) for zone in ZONES if zone != "trunk"
            )

    def weapon(self, actor: Duellist) -> Gear | None:
        """The first weapon named. A blow with anything else is a stunt."""
        named = [actor.item(item_id) for item_id in self.items]
        if None in named:
            instead = [Intent(action=self.action, target=self.target, options=self.options)]
            raise Refusal("item_missing", "changing_weapons", actor, instead=instead)
        if fallen := next((item for item in named if item and item.damage and item.dropped), None):
            raise Refusal(
                "lies_dropped",
                "pick_up",
                actor,
                None,
                fallen,
                instead=[PickUp(action="pick_up", items=(fallen.id,))],
            )
        weapon = next((item for item in named if item and item.damage), None)
        if named and not weapon:
            stunt = Stunt(effects=("damage",), prop=self.items[0])
            instead = [
                Intent(action=IMPROVISE, target=self.target, stunt=stunt),
                Intent(action=self.action, target=self.target, options=self.options),
            ]
            raise Refusal("no_weapon", "changing_weapons", actor, None, named[0], instead=instead)
        return weapon or (None if "unarmed" in self.options else actor.weapon())

    def blow(self, fight: Melee, actor: Duellist) -> Blow:
        zone = next((zone for option in self.options for zone in ZONES if zone == option), ZONES[0])
        return Blow(fight, actor, self.foe(fight, actor), self.weapon(actor), zone)

    def check(self, fight: Melee, actor: Duellist) -> None:
        self.blow(fight, actor)

    def perform(self, fight: Melee, actor: Duellist) -> Procedure[bool | None]:
        blow = self.blow(fight, actor)
        for item in actor.take_up(blow.weapon) if blow.weapon else ():
            yield event("draws", "changing_weapons", actor, item=item)
        return (yield from blow.strike())


class PickUp(Move):
    action: str = "pick_up"
    takes = ("items",)

    def fallen(self, actor: Duellist) -> Gear:
        item = next(
            (item for item in actor.gear if item.dropped and item.id in (self.items or [item.id])), None
        )
        if item is None:
            raise Refusal("nothing_dropped", self.action, actor)
        return item

    def check(self, fight: Melee, actor: Duellist) -> None:
        self.fallen(actor)

    def perform(self, fight: Melee, actor: Duellist) -> Procedure[bool | None]:
        item = self.fallen(actor)
        item.dropped = False
        actor.take_up(item if item.damage else actor.weapon() or item)
        yield event("picks_up", self.action, actor, item=item)
        return None


class EndTurn(Move):
    action: str = END_TURN

    def perform(self, fight: Melee, actor: Duellist) -> Procedure[bool | None]:
        yield event("holds_back", self.action, actor)
        return None


class Parry(Move):
    action: str = PARRY
    reaction = True


class Dodge(Move):
    action: str = DODGE
    reaction = True


class TakeHit(Move):
    action: str = TAKE_HIT
    reaction = True
