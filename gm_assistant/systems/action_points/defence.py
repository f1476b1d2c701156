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


def _dodge_and_parry(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    constrained = (
        "grappled" in fighter.conditions
        if fight.rules.slowed_can_dodge
        else fighter.held_by or fighter.pinned
    )
    item = parrying_item(fighter, threat)
    return (0 if constrained else max(0, fighter.stats.dexterity)) + (item.parry if item else 0)


def passive_defence(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    rules = fight.rules
    return rules.base_defence + (_dodge_and_parry(fight, fighter, threat) if rules.passive_defence else 0)


def guard_gain(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    """What an active defence adds to the passive one."""
    rules = fight.rules
    return rules.active_defence_bonus + (
        0 if rules.passive_defence else _dodge_and_parry(fight, fighter, threat)
    )


def defence(fight: Battle, fighter: Combatant, attacker: Combatant, threat: Threat) -> int:
    active = guard_gain(fight, fighter, threat) if guard(fighter, attacker, threat) else 0
    return passive_defence(fight, fighter, threat) + active
