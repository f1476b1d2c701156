"""Tactics for reactions: what is worth one of the few that a fighter has."""

from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import DECLINE, Choice
from gm_assistant.systems.action_points.state import Battle, Combatant
from gm_assistant.systems.action_points.worth import melee_damage, threat

# The highest face that a disarm may need and still be tried: with a reaction to spare, and without.
DISARM_ODDS = (9, 7)
# A foe this many times more dangerous than the attacker is worth saving the last reaction for.
WORSE = 1.5


def choose(fight: Battle, choice: Choice) -> Intent:
    fighter, other, best = fight[choice.fighter], fight.find(choice.question.target), choice.options[0]
    if other is None:
        return best
    match choice.question.kind:
        case "ask_defence":
            return defend(fight, fighter, other, choice.options[:-1])
        case "ask_flank":
            return best if will_flank(fight, fighter, other) else DECLINE
        case "ask_disarm":
            needs, spare = choice.question.data["needs"], fight.reactions(fighter) > 1
            return best if isinstance(needs, int) and needs <= DISARM_ODDS[not spare] else DECLINE
        case "ask_constrain_first":
            return best if fighter.stats.strength > other.stats.strength else DECLINE
        case "ask_held_action" if not choice.routine and best.action == "run":
            return DECLINE
    return best


def defend(fight: Battle, fighter: Combatant, attacker: Combatant, options: list[Intent]) -> Intent:
    # Drawing to parry would put away what is in hand: that is for people to decide.
    ready = [option for option in options if not option.items]
    if not ready or (
        fight.reactions(fighter) == 1 and (fighter.watch or _worse_is_near(fight, fighter, attacker))
    ):
        return DECLINE
    dodge = next((option for option in ready if option.action == "dodge"), None)
    return dodge if dodge and fighter.temper == "wary" else ready[0]


def will_flank(fight: Battle, fighter: Combatant, target: Combatant) -> bool:
    last_reaction_needed = fight.reactions(fighter) == 1 and fighter.health <= melee_damage(fight, target)
    return not last_reaction_needed or target.id in fighter.guards


def _worse_is_near(fight: Battle, fighter: Combatant, attacker: Combatant) -> bool:
    rivals = [
        foe
        for foe in fight.foes_of(fighter)
        if foe is not attacker and distance(foe.at, fighter.at) == 1 and foe.id not in fighter.guards
    ]
    return attacker.melee_weapon() is not None and any(
        threat(fight, foe) > WORSE * threat(fight, attacker) for foe in rivals
    )
