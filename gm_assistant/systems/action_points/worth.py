"""Rough values for tactics, in health points. Exact chances are in `odds`."""

from gm_assistant.engine.dice import parse_dice
from gm_assistant.systems.action_points.rolls import Trial
from gm_assistant.systems.action_points.rules import DIE
from gm_assistant.systems.action_points.state import Battle, Combatant, Gear

# How often an ordinary attack lands, and what advantage adds to that.
USUAL_CHANCE = 0.5
ADVANTAGE_GAIN = 0.25


def chance(test: Trial) -> float:
    single = min(1.0, max(0.0, (DIE + 1 - test.needs) / DIE))
    return (single, 1 - (1 - single) ** 2, single**2)[test.tilt]


def damage(fight: Battle, fighter: Combatant, item: Gear | None) -> float:
    if item is None or item.damage is None:
        return max(1.0, parse_dice(fight.rules.unarmed_damage).mean + fighter.stats.strength)
    return max(1.0, parse_dice(item.damage).mean + (0 if item.use == "spell" else fighter.stat(item.stat)))


def melee_damage(fight: Battle, fighter: Combatant) -> float:
    return damage(fight, fighter, fighter.melee_weapon())


def threat(fight: Battle, fighter: Combatant) -> float:
    """The damage that it deals in a usual turn of melee."""
    attacks = fight.full_points(fighter) // fight.rules.attack_cost
    return USUAL_CHANCE * attacks * melee_damage(fight, fighter)


def share_lost_with_a_point(fight: Battle, fighter: Combatant) -> float:
    """The share of its attacks that it forgoes if it must spend a point before it can strike."""
    attacks, spare = divmod(fight.full_points(fighter), fight.rules.attack_cost)
    return 0.0 if spare or not attacks else 1 / attacks
