"""What a fighter may declare on a turn, and answer to an attack."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.actions import Action
from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import END_TURN, IMPROVISE, Intent
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.roll_under import RollUnder
from gm_assistant.systems.duel.blows import Blow
from gm_assistant.systems.duel.effects import confer, inflict
from gm_assistant.systems.duel.rolls import DODGE, PARRY, TAKE_HIT, score_test
from gm_assistant.systems.duel.state import ZONES, Duellist, Gear, Melee, Wound

Move = Action[Melee, Duellist]

# The mildest comes first: it is what an idea gets when it names no effect.
STUNTS = ("lure", "tackle", "scenery")
STUNT_SCORES = ("agility", "perception", "fellowship")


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
        """The first weapon named. Naming a shield or a cloak changes nothing."""
        named = [actor.item(item_id) for item_id in self.items]
        if None in named:
            instead = [Intent(action=self.action, target=self.target, options=self.options)]
            raise Refusal("item_missing", "changing_weapons", actor, instead=instead)
        unnamed = None if "unarmed" in self.options else actor.weapon()
        return next((item for item in named if item and item.damage), unnamed)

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


class Improvise(Move):
    action: str = IMPROVISE
    aims_at = "foe"
    accepts = (*STUNTS, *STUNT_SCORES)

    @classmethod
    def candidates(cls, fight: Melee, actor: Duellist) -> Iterator[Self]:
        yield from super().candidates(fight, actor)
        for foe in fight.foes_of(actor):
            yield from (cls(action=cls.id(), target=foe.id, options=(stunt,)) for stunt in STUNTS[1:])

    @property
    def trick(self) -> str:
        return self.option(STUNTS) or STUNTS[0]

    def test(self, fight: Melee, actor: Duellist) -> RollUnder:
        return score_test(fight, actor, self.option(STUNT_SCORES) or "melee")

    def check(self, fight: Melee, actor: Duellist) -> None:
        self.foe(fight, actor)

    def perform(self, fight: Melee, actor: Duellist) -> Procedure[bool | None]:
        foe, stunt = self.foe(fight, actor), self.trick
        rolled = yield from self.test(fight, actor).roll(self.action)
        kind = "stunt" if rolled.success else "stunt_fails"
        yield event(kind, self.action, actor, foe, roll=rolled, effect=stunt)
        if not rolled.success or foe.out:
            return False
        rolled = yield from score_test(fight, foe, "dodge").roll("stunts")
        kind = "stunt_dodged" if rolled.success else "stunt_works"
        yield event(kind, "stunts", foe, roll=rolled, effect=stunt)
        if rolled.success:
            return False
        if stunt == "tackle":
            yield from confer(fight, foe, "prone", "prone")
        elif stunt == "lure":
            yield from confer(fight, actor, "quickened", "stunts")
        else:
            rolled = yield from roll_notation(actor, "stunts", fight.rules.scenery_damage)
            yield event("scenery_damage", "stunts", actor, foe, roll=rolled, total=rolled.total)
            wound = Wound(
                attacker=actor.id, target=foe.id, weapon=None, zone="trunk", damage=rolled.total, stunt=True
            )
            yield from inflict(fight, wound)
        return True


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
