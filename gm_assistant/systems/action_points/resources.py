"""Spells and items: each either strikes a foe or helps a friend."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.grid import distance, square_label
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points import bodies
from gm_assistant.systems.action_points.action import Referee
from gm_assistant.systems.action_points.attacks import Offence
from gm_assistant.systems.action_points.blows import Blow
from gm_assistant.systems.action_points.bodies import heal
from gm_assistant.systems.action_points.rolls import D12Test, stat_bonus, trial
from gm_assistant.systems.action_points.state import Battle, Combatant, Gear


def _patients(fight: Battle, actor: Combatant) -> list[Combatant]:
    return sorted([actor, *fight.allies_of(actor)], key=lambda friend: friend.health - friend.max_health)


def _check_hurt(actor: Combatant, patient: Combatant, rule: str) -> None:
    if patient.health >= patient.max_health:
        raise Refusal("unhurt", rule, actor, patient)


class CastSpell(Offence):
    action: str = "cast_spell"
    priced = "spell_cost"
    aims_at = "anyone"
    takes = ("items",)

    @classmethod
    def candidates(cls, fight: Battle, actor: Combatant) -> Iterator[Self]:
        for spell in sorted(actor.gear, key=lambda item: not item.damage):
            if spell.use == "spell":
                targets = fight.foes_of(actor) if spell.damage else _patients(fight, actor)
                yield from (cls(items=(spell.id,), target=target.id) for target in targets)

    def spell(self, actor: Combatant) -> Gear:
        named = self.named_items(actor)
        for item in named or actor.gear:
            if item.use == "spell":
                return item
        if named:
            cast = [Intent(action=self.action, target=self.target)]
            raise Refusal("not_a_spell", self.action, actor, None, named[0], instead=cast)
        raise Refusal("no_spell", self.action, actor)

    def sets_off(self, fight: Battle, actor: Combatant) -> str:
        return "on_cast"

    def cost(self, fight: Battle, actor: Combatant) -> int:
        return self.spell(actor).cost or fight.rules.spell_cost

    def blow(self, fight: Battle, actor: Combatant) -> Blow | None:
        spell = self.spell(actor)
        if spell.heals:
            return None
        return Blow(fight, actor, self.foe(fight, actor), self.action, "spell", "intelligence", [spell])

    def test(self, fight: Battle, actor: Combatant) -> D12Test:
        if blow := self.blow(fight, actor):
            return blow.test()
        return trial(fight, actor, [stat_bonus(actor, "intelligence")], fight.rules.difficulty)

    def check(self, fight: Battle, actor: Combatant) -> None:
        spell = self.spell(actor)
        if "battle_magic" not in actor.talents:
            raise Refusal("no_battle_magic", self.action, actor)
        target = self.foe(fight, actor) if spell.damage else self.present(fight, actor)
        self.check_reach(fight, actor, target, spell.reach, "spells")
        if spell.heals:
            _check_hurt(actor, target, "spells")

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[bool | None]:
        if blow := self.blow(fight, actor):
            return (yield from blow.strike(referee))
        spell, patient = self.spell(actor), self.present(fight, actor)
        rolled = yield from self.test(fight, actor).roll(self.action)
        yield event(
            "spell_works" if rolled.success else "spell_fizzles", self.action, actor, patient, spell, rolled
        )
        if rolled.success:
            yield from heal(actor, patient, spell, "spells")
        return rolled.success


class UseItem(Offence):
    """Drinks or gives a potion; hands over, tosses or hurls anything that can leave the hand."""

    action: str = "use_item"
    priced = "item_cost"
    aims_at = "anyone"
    takes = ("items",)
    accepts = ("throw",)

    @classmethod
    def candidates(cls, fight: Battle, actor: Combatant) -> Iterator[Self]:
        # Only for oneself: a potion never goes to somebody else unless the line says so.
        yield from (cls(items=(item.id,)) for item in actor.gear if item.use == "potion")

    def item(self, actor: Combatant) -> Gear:
        named = self.named_items(actor)
        potions = [item for item in named or actor.gear if item.use == "potion"]
        if not (potions or named):
            raise Refusal("no_potion", self.action, actor)
        item = (potions or named)[0]
        if item.use == "spell":
            cast = Intent(action="cast_spell", target=self.target, items=(item.id,))
            raise Refusal("not_an_item", self.action, actor, None, item, instead=[cast])
        if item.is_weapon and not item.hands:
            raise Refusal("not_an_item", self.action, actor, None, item, instead=[Intent(action="attack")])
        return item

    def recipient(self, fight: Battle, actor: Combatant) -> Combatant:
        """Whom it goes to. A weapon thrown at nobody in particular goes to the nearest foe."""
        hurled = self.target is None and "throw" in self.options and self.item(actor).is_weapon
        if hurled and (foes := fight.foes_of(actor)):
            return foes[0]
        return self.present(fight, actor)

    def blow(self, fight: Battle, actor: Combatant) -> Blow | None:
        target = self.recipient(fight, actor)
        if target.side == actor.side:
            return None
        return Blow(fight, actor, target, "throw", "missile", "dexterity", [self.item(actor)])

    def test(self, fight: Battle, actor: Combatant) -> D12Test | None:
        if blow := self.blow(fight, actor):
            return blow.test()
        if distance(actor.at, self.recipient(fight, actor).at) <= 1:
            return None
        return trial(fight, actor, [stat_bonus(actor, "dexterity")], fight.rules.difficulty)

    def check(self, fight: Battle, actor: Combatant) -> None:
        item, target = self.item(actor), self.recipient(fight, actor)
        if target is actor and "throw" in self.options:
            raise Refusal("throw_at_whom", "throw", actor, None, item)
        if target is actor and item.use != "potion":
            throw = Intent(action=self.action, items=(item.id,), options=("throw",))
            raise Refusal(
                "no_use", self.action, actor, None, item, instead=[throw, Intent(action="improvise")]
            )
        if item.use == "potion" and target.side != actor.side and "throw" not in self.options:
            drink = Intent(action=self.action, items=(item.id,))
            throw = Intent(action=self.action, target=target.id, items=(item.id,), options=("throw",))
            raise Refusal("potion_for_a_foe", "potions", actor, target, item, instead=[drink, throw])
        self.check_reach(fight, actor, target, fight.rules.throw_range, "throw")
        if item.use == "potion" and target.side == actor.side:
            _check_hurt(actor, target, "potions")

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[bool | None]:
        item, target = self.item(actor), self.recipient(fight, actor)
        blow, test, lands = self.blow(fight, actor), self.test(fight, actor), target.at
        actor.lose(item)
        success = None
        if blow:
            success = yield from blow.strike(referee)
        elif test:
            rolled = yield from test.roll("throw")
            success = rolled.success
            yield event("caught" if success else "not_caught", "throw", actor, target, item, rolled)
        elif target is actor:
            yield event("drinks", self.action, actor, None, item)
        else:
            yield event("hands_over", self.action, actor, target, item)
        if blow and success and item.use == "potion":
            yield event("shatters", "throw", actor, target, item)
        elif blow or success is False:
            bodies.drop(fight, item, lands)
            yield event("lands", "throw", actor, target, item, square=square_label(lands))
        elif item.use == "potion":
            yield from heal(actor, target, item, "potions")
        else:
            target.gain(item)
        return success
