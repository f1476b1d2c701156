"""The defence score, and the active defences that are open against an attack."""

from typing import Literal

from gm_assistant.systems.action_points.state import Battle, Combatant, Gear

Threat = Literal["melee", "missile", "spell"]


def parries(item: Gear, threat: Threat) -> bool:
    return item.parry > 0 and (threat == "melee" or (threat == "missile" and item.use == "shield"))


def parrying_item(fighter: Combatant, threat: Threat) -> Gear | None:
    best = None
    for item in fighter.gear:
        if item.id in fighter.holding and parries(item, threat) and (best is None or item.parry > best.parry):
            best = item
    return best


def guard(fighter: Combatant, attacker: Combatant, threat: Threat) -> str | None:
    """The active defence that `fighter` keeps up against `attacker`, if it works on this threat."""
    kept = fighter.guards.get(attacker.id)
    if kept is None:
        return None
    return kept if (parrying_item(fighter, threat) if kept == "parry" else fighter.pace) else None


def passive_defence(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    dodge = 0 if fighter.held_by or fighter.pinned else max(0, fighter.stats.dexterity)
    item = parrying_item(fighter, threat)
    return fight.rules.base_defence + dodge + (item.parry if item else 0)


def defence(fight: Battle, fighter: Combatant, attacker: Combatant, threat: Threat) -> int:
    active = fight.rules.active_defence_bonus if guard(fighter, attacker, threat) else 0
    return passive_defence(fight, fighter, threat) + active
