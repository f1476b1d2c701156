"""The d100 tests, each with the conditions that bear on it."""

from gm_assistant.engine.events import Modifier
from gm_assistant.engine.roll_under import RollUnder
from gm_assistant.engine.stunts.states import as_modifiers, own_steps
from gm_assistant.systems.duel.state import Duellist, Melee

PARRY, DODGE, TAKE_HIT = "parry", "dodge", "take_hit"


def score_test(fight: Melee, fighter: Duellist, score: str, *situation: Modifier) -> RollUnder:
    rules, conditions = fight.rules, fighter.conditions
    modifiers = list(situation)
    if score == "melee" and "hurt_arm" in conditions:
        modifiers.append(Modifier(rules.hurt_arm_penalty, "arm", "hurt_arm"))
    if score == "dodge" and "hurt_leg" in conditions:
        modifiers.append(Modifier(rules.hurt_leg_penalty, "leg", "hurt_leg"))
    if "prone" in conditions:
        modifiers.append(Modifier(rules.prone_penalty, "prone", "prone"))
    if conditions:
        modifiers += as_modifiers(own_steps(fighter), rules.state_step)
    base = Modifier(getattr(fighter.scores, score), "scores", score)
    return RollUnder(fighter, base, [modifier for modifier in modifiers if modifier.value])


def defence_tests(fight: Melee, defender: Duellist) -> dict[str, RollUnder]:
    """The defences that are rolled. Parrying needs something in hand to parry with."""
    late = Modifier(fight.rules.slowed_defence * ("slowed" in defender.conditions), "stunts", "slowed")
    tests = {PARRY: score_test(fight, defender, "melee", late)} if defender.guard() else {}
    return tests | {DODGE: score_test(fight, defender, "dodge", late)}
