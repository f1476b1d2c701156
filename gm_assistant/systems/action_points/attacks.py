"""Attacking with one weapon, several or none."""

from abc import abstractmethod

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import HANDS
from gm_assistant.systems.action_points.action import Deed, Referee
from gm_assistant.systems.action_points.blows import Blow
from gm_assistant.systems.action_points.free import in_the_way
from gm_assistant.systems.action_points.rolls import D12Test
from gm_assistant.systems.action_points.state import Battle, Combatant, Gear


class Offence(Deed):
    @abstractmethod
    def blow(self, fight: Battle, actor: Combatant) -> Blow | None:
        """The attack roll that it makes; None when it helps a friend instead."""

    def sets_off(self, fight: Battle, actor: Combatant) -> str | None:
        return "on_attack" if self.blow(fight, actor) else None


class Attack(Offence):
    action: str = "attack"
    priced = "attack_cost"
    aims_at = "foe"
    takes = ("items",)
    accepts = ("all_weapons", "unarmed")

    def weapons(self, fight: Battle, actor: Combatant, foe: Combatant) -> list[Gear]:
        """The weapons that may strike, the main one first. Empty for fists."""
        if "unarmed" in self.options:
            return []
        named = self._named_weapons(actor) if self.items else []
        several = "several_weapons" in actor.talents
        if len(named) > 1 or "all_weapons" in self.options:
            return self._all_of(actor, named)
        if named:
            return named
        ready = actor.wielded()
        if len(ready) < 2:
            return ready
        reaching = [weapon for weapon in ready if fight.within(actor.at, foe.at, weapon.reach)]
        if not reaching:
            return sorted(ready, key=lambda weapon: -weapon.reach)[:1]
        return [weapon for weapon in reaching if weapon.use == reaching[0].use] if several else reaching[:1]

    def _named_weapons(self, actor: Combatant) -> list[Gear]:
        named = self.named_items(actor)
        weapons = [item for item in named if item.is_weapon]
        if not weapons and named[0].use == "spell":
            cast = Intent(action="cast_spell", target=self.target, items=(named[0].id,))
            raise Refusal("not_a_weapon", "attack", actor, None, named[0], instead=[cast])
        shield = next((item for item in named if item.use == "shield"), None)
        if shield and (not weapons or "all_weapons" in self.options):
            others = [Intent(action=action, target=self.target) for action in ("attack", "shove")]
            raise Refusal("shield_no_weapon", "attack", actor, None, shield, instead=others)
        if not weapons:
            hurl = Intent(action="use_item", target=self.target, items=(named[0].id,), options=("throw",))
            others = [Intent(action="attack", target=self.target), hurl]
            raise Refusal("no_weapon", "attack", actor, None, named[0], instead=others)
        for weapon in weapons:
            if not actor.has_mastered(weapon):
                other = [Intent(action="attack", target=self.target)]
                raise Refusal("not_mastered", "mastery", actor, None, weapon, instead=other)
        return weapons

    def _all_of(self, actor: Combatant, named: list[Gear]) -> list[Gear]:
        single = [Intent(action="attack", target=self.target)]
        if "several_weapons" not in actor.talents:
            raise Refusal("one_weapon_only", "several_weapons", actor, instead=single)
        weapons = list(named)
        if len(weapons) < 2:
            # A single weapon named joins those in hand, and does not take the lead from them.
            weapons = actor.wielded()
            weapons += [weapon for weapon in named if weapon not in weapons]
        if len(weapons) < 2:
            spare = (
                item for item in actor.gear if item.is_weapon and item.hands == 1 and item not in weapons
            )
            weapons += [item for item in spare if actor.has_mastered(item)][:1]
        if len(weapons) < 2:
            raise Refusal("no_second_weapon", "several_weapons", actor, instead=single)
        if sum(weapon.hands for weapon in weapons) > HANDS:
            raise Refusal("hands_full", "hands", actor, instead=single)
        return weapons

    def blow(self, fight: Battle, actor: Combatant) -> Blow:
        foe = self.foe(fight, actor)
        weapons = self.weapons(fight, actor, foe)
        if not weapons:
            return Blow(fight, actor, foe, self.action, "melee", "strength")
        main = weapons[0]
        reaching = [main, *(other for other in weapons[1:] if fight.within(actor.at, foe.at, other.reach))]
        return Blow(
            fight, actor, foe, self.action, "melee" if main.use == "melee" else "missile", main.stat, reaching
        )

    def test(self, fight: Battle, actor: Combatant) -> D12Test:
        return self.blow(fight, actor).test()

    def must_draw(self, fight: Battle, actor: Combatant) -> Intent | None:
        if not (self.items or self.options):
            return None
        weapons = self.blow(fight, actor).items
        stowed = [weapon for weapon in weapons if weapon.hands and weapon.id not in actor.holding]
        if not stowed:
            return None
        # One weapon replaces another; only a second weapon takes the place of the shield.
        shields = [item.id for item in actor.held() if item.use == "shield"]
        keep = [weapon.id for weapon in weapons] if len(weapons) > 1 else shields
        return Intent(
            action="draw", items=tuple(item.id for item in (*stowed, *in_the_way(actor, stowed[0], keep)))
        )

    def check(self, fight: Battle, actor: Combatant) -> None:
        blow = self.blow(fight, actor)
        self.check_reach(fight, actor, blow.target, blow.item.reach if blow.item else 1, self.action)
        if draw := self.must_draw(fight, actor):
            stowed = [weapon for weapon in blow.items if weapon.hands and weapon.id not in actor.holding]
            if actor.aside or len(stowed) > 1:
                instead = [
                    Intent(action="attack", target=self.target),
                    Intent(action="draw", items=draw.items[:1]),
                ]
                raise Refusal("not_in_hand", "free_actions", actor, None, stowed[-1], instead=instead)

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[bool | None]:
        return (yield from self.blow(fight, actor).strike(referee))
