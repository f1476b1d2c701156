"""Psychic powers."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Modifier, Refusal, event
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.stunts.states import as_modifiers, own_steps
from gm_assistant.systems.percentile.action import Deed, check_shot
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.state import FULL, Combatant, Gear, Skirmish


class FocusPower(Deed):
    action: str = "focus_power"
    aims_at = "foe"
    takes = ("items",)

    @classmethod
    def candidates(cls, fight: Skirmish, actor: Combatant) -> Iterator[Self]:
        for power in actor.gear:
            if power.use == "power":
                targets = [None] if power.ward else [foe.id for foe in fight.foes_of(actor)]
                yield from (cls(items=(power.id,), target=target) for target in targets)

    def power(self, actor: Combatant) -> Gear:
        named = self.named_item(actor)
        power = next((item for item in ([named] if named else actor.gear) if item.use == "power"), None)
        if power is None:
            raise Refusal("no_power", self.action, actor)
        return power

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return min(self.power(actor).halves, FULL)

    def task(self, fight: Skirmish, actor: Combatant) -> tuple[str, int] | None:
        power = self.power(actor)
        return (power.id, power.halves) if power.halves > FULL else None

    def modifiers(self, fight: Skirmish, actor: Combatant) -> list[Modifier]:
        level = Modifier(fight.rules.psychic_bonus_per_level * actor.psy, "psychic_powers", "psy")
        return [level, *as_modifiers(own_steps(actor), 1)]

    def bolt(self, fight: Skirmish, actor: Combatant) -> Blow | None:
        power = self.power(actor)
        return None if power.ward else Blow(fight, actor, self.foe(fight, actor), power, self.action)

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        if bolt := self.bolt(fight, actor):
            check_shot(fight, actor, bolt.target, self.power(actor), self.power(actor).range)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        power, bolt = self.power(actor), self.bolt(fight, actor)
        rolled = yield from roll_notation(actor, self.action, fight.rules.psychic_dice)
        rolled.plus(self.modifiers(fight, actor))
        rolled.against, rolled.success = power.threshold, rolled.total >= power.threshold
        yield event(
            "power_works" if rolled.success else "power_fails", self.action, actor, None, power, rolled
        )
        if not rolled.success:
            return False
        if bolt is None:
            actor.conditions["warded"] = fight.rules.ward_turns
            yield event("wards", "psychic_powers", actor, None, power, armour=power.ward)
            return True
        if (yield from bolt.defended()):
            return False
        yield from bolt.hurt()
        return True
