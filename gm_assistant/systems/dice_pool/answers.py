"""Tactics for choices. For a player, they are the defaults of routine choices, and spend nothing unasked."""

from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import DECLINE, Choice
from gm_assistant.systems.dice_pool.anatomy import BODY, LOCATION_OF, MORTAL, VITAL, Location
from gm_assistant.systems.dice_pool.gunnery import can_fire
from gm_assistant.systems.dice_pool.harm import Harm
from gm_assistant.systems.dice_pool.rules import STANCES, Stance
from gm_assistant.systems.dice_pool.state import Character, Firefight
from gm_assistant.systems.dice_pool.tactics import wants_adrenaline

# The rounds after which a steady fighter breaks a stand-off.
PATIENCE = 4
# Out of 36 throws of 2d6.
_WAYS = {location: sum(6 - abs(total - 7) for total in part.totals) for location, part in BODY.items()}


def answer(fight: Firefight, choice: Choice) -> Intent:
    fighter, question, options = fight[choice.fighter], choice.question, choice.options
    if question.kind == "offer_trade":
        return _best_trade(fight, choice)
    if question.kind == "offer_seniority":
        short = options[0].amount or 0
        thrifty = fighter.control == "tactics" and short == 1 < fighter.seniority_left - 1
        return (
            options[0]
            if short and (question.data["vital"] or short <= fighter.pledged or thrifty)
            else DECLINE
        )
    if fighter.control == "player":
        return options[0]
    match question.kind:
        case "offer_stance":
            wanted = STANCES.index(_stance(fight, fighter))
            return min(options, key=lambda option: abs(STANCES.index(option.options[0]) - wanted))
        case "offer_rush":
            # The bold pay a die to fit one more shot into the round.
            shots, spare = divmod(fighter.now.segment, fight.rules.shot_delay)
            gains_a_shot = not spare and 0 < shots < fight.stance_of(fighter).shots
            return options[1] if gains_a_shot and fighter.temper == "bold" and len(options) > 1 else DECLINE
        case "offer_reload":
            return DECLINE if any(map(can_fire, fighter.carried("gun"))) else options[0]
        case "offer_duck":
            return DECLINE if fighter.temper == "bold" and question.data["stance"] == "hidden" else options[0]
        case "offer_last_word" if wants_adrenaline(fight, fighter):
            return options[-1]
    return options[0]


def _stance(fight: Firefight, fighter: Character) -> Stance:
    foes = fight.foes_of(fighter)
    if not foes:
        return fighter.default_stance
    if fighter.temper == "bold" or not fighter.carried("gun"):
        return "aggressive"
    if fight.metres(fighter, foes[0]) <= 1:
        return "normal"
    if fighter.temper == "wary" and (fighter.wounds or len(foes) > 1 + len(fight.allies_of(fighter))):
        return "careful"
    if fighter.trauma() > fight.rules.pain_step:
        return "careful"
    return "aggressive" if fight.round > PATIENCE else fighter.default_stance


def _best_trade(fight: Firefight, choice: Choice) -> Intent:
    """The zone worth most, if it beats leaving the location to the dice. Extras never pick."""
    attacker, target = fight[choice.fighter], fight[choice.question.target or ""]
    weapon = attacker.item(choice.question.item.id) if choice.question.item else None
    surplus = choice.question.data["surplus"]
    assert isinstance(surplus, int)
    if attacker.role == "extra":
        return DECLINE
    harm, rules = Harm.of(attacker, weapon), fight.rules
    armours = {location: target.armour_at(location) for location in BODY}
    traumas = dict.fromkeys(BODY, 0)
    for wound in target.wounds:
        traumas[wound.location] += wound.left

    def worth(location: Location, bonus: int, factor: int = 1) -> float:
        damage = harm.damage + bonus
        if armour := armours[location]:
            through = (harm.penetration or 0) > armour.protection
            damage = max(0, damage - min(armour.absorption, armour.capacity)) * through
        trauma = traumas[location] + damage * factor
        if target.role == "extra":
            return min(trauma, rules.extra_trauma) - traumas[location]
        decisive = damage and trauma >= rules.most_trauma + (location in MORTAL)
        return damage * factor + (rules.most_trauma if decisive else 0)

    def option_worth(option: Intent) -> float:
        if not option.options:
            return sum([ways * worth(location, surplus) for location, ways in _WAYS.items()]) / 36
        zone = option.options[0]
        price = 1 if zone in BODY else rules.spot_dice
        return worth(LOCATION_OF[zone], surplus - price, rules.vital_factor if zone in VITAL else 1)

    return max(choice.options, key=option_worth)
