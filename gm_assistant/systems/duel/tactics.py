"""Tactics look one exchange ahead: the harm that a choice does, against the harm that it lets in."""

from collections.abc import Iterator

from gm_assistant.engine.intents import END_TURN, Intent
from gm_assistant.engine.roll_under import likelihood
from gm_assistant.engine.stunts.drafts import Effect, Stunt
from gm_assistant.systems.duel.actions import PickUp
from gm_assistant.systems.duel.blows import Blow
from gm_assistant.systems.duel.rolls import DODGE, TAKE_HIT
from gm_assistant.systems.duel.state import Duellist, Gear, Melee, Zone
from gm_assistant.systems.duel.stunts import Improvise
from gm_assistant.systems.duel.worth import Prospect, hit_worth, prospect
from gm_assistant.systems.duel.zones import spot_of

CAUTION = {"bold": 0.7, "steady": 1.0, "wary": 1.4}
# Defences this close in worth take turns, so that a fighter is not predictable.
TOSS_UP = 0.01
# What a weapon picked up is good for: the attacks still to come, and having something to parry with.
ATTACKS_AHEAD = 3
REGAINED_GUARD = 0.05


def decide(fight: Melee, actor: Duellist) -> Intent:
    moves = (move for foe in fight.foes_of(actor) for move in _moves(fight, actor, foe))
    return max(moves, key=lambda move: move[0], default=(0, Intent(action=END_TURN)))[1]


def _moves(fight: Melee, actor: Duellist, foe: Duellist) -> Iterator[tuple[float, Intent]]:
    for weapon in actor.weapons() or (None,):
        worth, zone = Prospect(Blow(fight, actor, foe, weapon)).best()
        items = (weapon.id,) if weapon else ()
        yield (
            worth,
            Intent(action="attack", target=foe.id, items=items, options=() if zone == "trunk" else (zone,)),
        )
    for item in actor.gear:
        if item.dropped and item.damage:
            gain = Prospect(Blow(fight, actor, foe, item)).best()[0] - prospect(fight, actor, foe).best()[0]
            yield (
                gain * ATTACKS_AHEAD + REGAINED_GUARD * (not actor.guard()),
                PickUp(action="pick_up", items=(item.id,)),
            )
    # Alone, a fighter who only ever tackled would never win.
    if fight.allies_of(actor) and "prone" not in foe.conditions:
        threat = prospect(fight, foe, actor)
        spared = threat.best()[0] - threat.best(fight.rules.prone_penalty)[0]
        attacks = 1 if foe.id in fight.acted else 2
        yield _stunt(fight, actor, foe, "knock_down", spared * attacks * CAUTION[actor.temper])
    if not actor.weapons():
        hurt = hit_worth(fight.rules.stunt_damage[0], 0, spot_of(fight, foe, "trunk"), foe.health)
        yield _stunt(fight, actor, foe, "damage", hurt)


def _stunt(
    fight: Melee, actor: Duellist, foe: Duellist, effect: Effect, worth: float
) -> tuple[float, Intent]:
    move = Improvise(target=foe.id, stunt=Stunt(effects=(effect,)))
    odds = move.odds(fight, actor)
    return (float(odds.success) if odds else 0) * worth, move


def best_defence(
    fight: Melee, defender: Duellist, attacker: Duellist, weapon: Gear | None, seen: Zone | None = None
) -> str:
    """Chosen as a player would have to: knowing the weapon, and the zone only if it is `seen`."""
    threat, reply = Prospect(Blow(fight, attacker, defender, weapon)), prospect(fight, defender, attacker)
    usual = reply.best()[0]

    def worth(defence: str) -> float:
        harm, zone = threat.best_against(defence)
        if seen:
            harm, zone = likelihood(threat.targets[seen]) * threat.hits[defence][seen], seen
        gain = 0.0
        if defence == TAKE_HIT:
            gain = (1 - harm) * (reply.best_against(TAKE_HIT)[0] - usual)
        elif defence == DODGE and "opening" not in defender.conditions:
            dodges = likelihood(threat.targets[zone]) * threat.defences[DODGE]
            gain = dodges * (reply.best(fight.rules.opening_bonus)[0] - usual)
        return gain - harm * CAUTION[defender.temper]

    worths = {defence: worth(defence) for defence in threat.hits}
    close = [defence for defence in worths if worths[defence] >= max(worths.values()) - TOSS_UP]
    return close[(fight.round - 1) % len(close)]
