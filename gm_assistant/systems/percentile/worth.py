"""Rough values for tactics to compare. 1 is a foe taken out; a wound is worth its share of that."""

from functools import lru_cache

from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.events import total_of
from gm_assistant.engine.roll_under import likelihood
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.state import Combatant, Gear, Location, Skirmish
from gm_assistant.systems.percentile.wounds import damage_dice, damage_modifiers

# Wounding a foe is worth less than dropping it: it still strikes back.
_WOUND_DISCOUNT = 0.8


def contest_likelihood(mine: int, theirs: int) -> float:
    both = likelihood(mine) * likelihood(theirs)
    return likelihood(mine) - both + both * max(0.0, min(1.0, 0.38 + (mine - theirs) / 70))


@lru_cache(maxsize=4096)
def _share(notation: str, modifier: int, health: int) -> float:
    dice = parse_dice(notation)
    lowest, highest = dice.count + dice.bonus + modifier, dice.count * dice.sides + dice.bonus + modifier
    totals = range(lowest, highest + 1, 1 + (highest - lowest) // 20)
    return sum(
        1.0 if total >= health else _WOUND_DISCOUNT * max(0, total) / health for total in totals
    ) / len(totals)


def harm(
    fight: Skirmish, attacker: Combatant, target: Combatant, weapon: Gear | None, where: Location = "body"
) -> float:
    """What one hit is worth."""
    modifier = total_of(damage_modifiers(fight, attacker, target, weapon, where))
    return _share(damage_dice(fight, weapon), modifier, target.health)


def defence(blow: Blow) -> float:
    """The chance that the target's best reaction stops it."""
    return max([likelihood(test.target) for test in blow.defences().values()], default=0.0)


@lru_cache(maxsize=4096)
def burst(target: int, per_hit: float, degrees_per_hit: int, rating: int) -> float:
    """What a burst is worth before the dodge, its extra hits counted by the ten."""
    value = 0.0
    for degrees in range(max(0, min(target, 99) + 9) // 10):
        faces = min(10, target - 10 * degrees)
        value += faces / 100 * min(1.0, per_hit * (1 + min(degrees // degrees_per_hit, rating)))
    return value
