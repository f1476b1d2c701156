"""Exact chances, from the same tests and dice that the actions roll."""

from fractions import Fraction
from typing import Any

from gm_assistant.engine.dice import die_of
from gm_assistant.engine.events import total_of
from gm_assistant.engine.system import Odds
from gm_assistant.systems.duel.actions import Attack, Move
from gm_assistant.systems.duel.blows import PARRY, TAKE_HIT, Blow, defence_tests
from gm_assistant.systems.duel.effects import spot_of
from gm_assistant.systems.duel.state import Duellist, Melee
from gm_assistant.systems.duel.stunts import Improvise
from gm_assistant.systems.duel.tactics import best_defence


def odds(fight: Melee, actor: Duellist, move: Move) -> Odds | None:
    if isinstance(move, Attack):
        return _attack_odds(move.blow(fight, actor))
    if isinstance(move, Improvise):
        return move.odds(fight, actor)
    return None


def _attack_odds(blow: Blow) -> Odds:
    """The chance to draw blood."""
    fight, defender = blow.fight, blow.defender
    spot, hits = spot_of(fight, defender, blow.zone), blow.test().chance()
    damage = die_of(blow.damage_dice) + total_of(blow.damage_bonuses())

    def wounds(through: Any) -> Fraction:
        return hits * Fraction(through.map(spot.loss).probability(">", 0))

    undefended = wounds(damage)
    if blow.unstoppable:
        return Odds(undefended)
    seen = blow.zone if fight.rules.zone_announced else None
    defence, guard = best_defence(fight, defender, blow.attacker, blow.weapon, seen), defender.guard()
    if defence == TAKE_HIT:
        return Odds(undefended, undefended)
    holds = defence_tests(fight, defender)[defence].chance()
    in_spite = Fraction(0)
    if defence == PARRY and guard and guard.parry and not fight.rules.parry_stops_all:
        in_spite = wounds(damage - (die_of(guard.parry) + defender.scores.strength).clip(0, None))
    return Odds(undefended, (1 - holds) * undefended + holds * in_spite)
