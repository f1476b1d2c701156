"""Attacks that strike once, or once with each weapon."""

from collections.abc import Iterator
from typing import ClassVar, Self

from gm_assistant.engine.actions import Slot
from gm_assistant.engine.events import Event, Modifier, Refusal, event
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.systems.percentile.action import Deed, check_loaded, check_shot
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.state import HALF, LOCATIONS, Combatant, Gear, Skirmish
from gm_assistant.systems.percentile.wounds import take_out

MANNERS = ("melee", "ranged", "unarmed")


class Attack(Deed):
    aims_at = "foe"
    takes: ClassVar[tuple[Slot, ...]] = ("items",)
    accepts: ClassVar[tuple[str, ...]] = ("unarmed",)

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        self.blows(fight, actor)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        landed = False
        for blow in self.blows(fight, actor):
            yield from self.makeshift(actor, blow)
            if not actor.out and not blow.target.out:
                landed |= yield from blow.strike()
        return landed

    def makeshift(self, actor: Combatant, blow: Blow) -> list[Event]:
        """Says so when what was named is no melee weapon."""
        named = self.named_item(actor)
        counts = named and blow.weapon is None and "unarmed" not in self.options
        return [event("counts_as_fists", "unarmed_blows", actor, None, named)] if counts else []

    def melee_blow(self, fight: Skirmish, actor: Combatant, modifier: int = 0) -> Blow:
        foe = self.adjacent_foe(fight, actor)
        return Blow(
            fight, actor, foe, self.melee_weapon(actor), self.action, [Modifier(modifier, self.action)]
        )

    def blow_with(self, fight: Skirmish, actor: Combatant, foe: Combatant, weapon: Gear | None) -> Blow:
        if weapon and weapon.use == "ranged":
            check_shot(fight, actor, foe, weapon, 2 * weapon.range)
            check_loaded(actor, weapon, 1)
        else:
            self.adjacent_foe(fight, actor, foe.id)
        return Blow(fight, actor, foe, weapon, self.action)

    def any_blow(self, fight: Skirmish, actor: Combatant) -> Blow:
        """A blow or a single shot, as the line says or else as the distance suggests."""
        foe, named = self.foe(fight, actor), self.named_item(actor)
        manner = self.option(MANNERS) or (named.use if named else None)
        if manner is None:
            gun = actor.wielded("ranged")
            if distance(actor.at, foe.at) > 1:
                manner = "ranged" if any(item.use == "ranged" for item in actor.gear) else "melee"
            elif gun and gun.loaded and not actor.wielded("melee"):
                manner = "ranged"
        weapon = self.gun(actor) if manner == "ranged" else self.melee_weapon(actor)
        return self.blow_with(fight, actor, foe, weapon)


class StandardAttack(Attack):
    action: str = "standard_attack"
    halves = HALF
    accepts = MANNERS

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        blow = self.any_blow(fight, actor)
        blow.feinted = bool(actor.feinted) and (
            fight.rules.feint_fools_all or actor.feinted == blow.target.id
        )
        return [blow]


class CalledShot(Attack):
    action: str = "called_shot"
    accepts = (*LOCATIONS, *MANNERS)

    @classmethod
    def candidates(cls, fight: Skirmish, actor: Combatant) -> Iterator[Self]:
        yield from (cls(target=foe.id, options=("head",)) for foe in fight.foes_of(actor))

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        blow = self.any_blow(fight, actor)
        if blow.melee and not fight.rules.called_blows:
            if self.items or self.option(MANNERS) or not actor.wielded("ranged"):
                plain = Intent(action="standard_attack", target=self.target, items=self.items)
                raise Refusal("no_called_blows", "called_blow", actor, instead=[plain])
            blow = self.blow_with(fight, actor, blow.target, self.gun(actor))
        blow.modifiers.append(Modifier(fight.rules.called_shot_penalty, self.action))
        blow.location = next((location for location in LOCATIONS if location in self.options), "head")
        return [blow]


class AllOutAttack(Attack):
    action: str = "all_out_attack"

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        return [self.melee_blow(fight, actor, fight.rules.all_out_bonus)]

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        actor.conditions["all_out"] = 1
        yield event("drops_guard", self.action, actor, fight.find(self.target))
        return (yield from super().perform(fight, actor))


class GuardedAttack(Attack):
    action: str = "guarded_attack"

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        return [self.melee_blow(fight, actor, fight.rules.guarded_attack_penalty)]

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        actor.conditions["guarded"] = 1
        yield event("keeps_guard", self.action, actor, bonus=fight.rules.guarded_defence_bonus)
        return (yield from super().perform(fight, actor))


class MultipleAttacks(Attack):
    action: str = "multiple_attacks"
    takes = ("others",)
    accepts = ()

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        rules = fight.rules
        held = [item for item in actor.held() if item.use in ("melee", "ranged")]
        talents = {"lightning_attack": rules.lightning_attacks, "swift_attack": rules.swift_attacks}
        by_talent = next((count for talent, count in talents.items() if talent in actor.talents), 0)
        if not by_talent and len(held) < 2:
            single = Intent(action="standard_attack", target=self.target)
            raise Refusal("no_second_attack", self.action, actor, instead=[single])
        weapons: list[Gear | None] = [actor.wielded("melee")] * by_talent or list(held)
        if by_talent and rules.off_hand_with_talent and len(held) > 1:
            weapons.append(next(item for item in held if item is not weapons[0]))
        foes = [self.foe(fight, actor, foe_id) for foe_id in (self.target, *self.others)]
        blows = [
            self.blow_with(fight, actor, foes[i % len(foes)], weapon) for i, weapon in enumerate(weapons)
        ]
        for blow in blows[1:]:
            blow.aimed = False
        for blow in blows[by_talent or 1 :]:
            blow.modifiers.append(Modifier(rules.off_hand_penalty, "attack_talents", "off_hand"))
        return blows


class Stun(Attack):
    action: str = "stun"

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        return [self.melee_blow(fight, actor, 0 if "stun" in actor.talents else fight.rules.stun_penalty)]

    def force(self, actor: Combatant) -> list[Modifier]:
        return [Modifier(actor.bonus("strength"), self.action, "strength_bonus")]

    def endurance(self, foe: Combatant) -> list[Modifier]:
        return [
            Modifier(foe.bonus("toughness"), self.action, "toughness_bonus"),
            Modifier(foe.armour_at("head"), self.action, "armour"),
        ]

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        (blow,) = self.blows(fight, actor)
        foe = blow.target
        yield from self.makeshift(actor, blow)
        if not (yield from blow.connects()):
            return False
        force = (yield from roll(actor, self.action, 10)).plus(self.force(actor))
        endurance = (yield from roll(foe, self.action, 10)).plus(self.endurance(foe))
        force.against, force.success = endurance.total, force.total >= endurance.total
        yield event("stun_force", self.action, actor, foe, roll=force)
        yield event("stun_endurance", self.action, foe, actor, roll=endurance)
        if not force.success:
            yield event("shrugs_off", self.action, foe, actor)
            return False
        minutes = yield from roll(foe, "knocked_out", 10)
        take_out(fight, foe, "unconscious")
        yield event("knocked_out", "knocked_out", foe, actor, roll=minutes, minutes=minutes.total)
        return True
