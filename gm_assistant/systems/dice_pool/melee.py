"""Blades and fists."""

from gm_assistant.engine.events import event
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.dice_pool.action import Cost, Deed, check_hands, draw_delay, take_in_hand
from gm_assistant.systems.dice_pool.blows import Blow, guard
from gm_assistant.systems.dice_pool.gear import ZONES, Gear
from gm_assistant.systems.dice_pool.movement import approach, walk
from gm_assistant.systems.dice_pool.pools import dice, openings, own_test
from gm_assistant.systems.dice_pool.state import Character, Firefight


class MeleeAttack(Deed):
    action: str = "melee_attack"
    aims_at = "foe"
    takes = ("items",)
    accepts = ("unarmed", *ZONES)

    def weapon(self, actor: Character) -> Gear | None:
        """The melee weapon named or in hand. Anything else, a pistol butt say, counts as bare hands."""
        named = self.named_gear(actor, "melee")
        if "unarmed" in self.options or (self.items and not named):
            return None
        return named[0] if named else actor.wielded("melee")

    def cost(self, fight: Firefight, actor: Character) -> Cost:
        weapon = self.weapon(actor)
        return Cost(fight.rules.melee_delay, draw_delay(fight, actor, [weapon] if weapon else []), blows=1)

    def trial(self, fight: Firefight, actor: Character) -> list[Blow]:
        target, weapon = self.foe(fight, actor), self.weapon(actor)
        favourite = dice(int(weapon is not None and weapon.kind in actor.favourites), "favourite_weapon")
        skill = (weapon and weapon.skill) or "brawling"
        modifiers = [favourite, *guard(fight, target), *openings(target)]
        test = own_test(fight, actor, skill, target.traits.agility, modifiers)
        return [Blow(fight, target, weapon, self.action, test, self.option(ZONES))]

    def check(self, fight: Firefight, actor: Character) -> None:
        if self.weapon(actor):
            check_hands(fight, actor)
        approach(fight, actor, self.foe(fight, actor))

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        (blow,) = self.trial(fight, actor)
        if self.items and blow.weapon is None and "unarmed" not in self.options:
            yield event("counts_as_fists", self.action, actor, None, actor.item(self.items[0]))
        if blow.weapon and blow.weapon.id not in actor.holding:
            yield from take_in_hand(fight, actor, [blow.weapon])
        yield from walk(fight, actor, approach(fight, actor, blow.target))
        landing = yield from blow.attempt()
        if landing:
            yield from blow.hurt(landing)
        return landing is not None
