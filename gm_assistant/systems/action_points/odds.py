"""Exact chances, from the same tests that the actions roll."""

from fractions import Fraction
from functools import cache

import icepool

from gm_assistant.engine.intents import PASS
from gm_assistant.engine.system import Odds
from gm_assistant.systems.action_points import reflexes
from gm_assistant.systems.action_points.action import Deed
from gm_assistant.systems.action_points.attacks import Offence
from gm_assistant.systems.action_points.defence import guard_gain
from gm_assistant.systems.action_points.rolls import Trial
from gm_assistant.systems.action_points.rules import DIE
from gm_assistant.systems.action_points.state import Battle, Combatant


@cache
def _face_chance(needs: int, tilt: int) -> Fraction:
    die = icepool.d(DIE)
    kept = die.highest(2) if tilt > 0 else die.lowest(2) if tilt < 0 else die
    return Fraction(kept.probability(">=", needs))


def chance_of(test: Trial) -> Fraction:
    return _face_chance(test.needs, test.tilt)


def odds(fight: Battle, actor: Combatant, deed: Deed) -> Odds | None:
    test = deed.test(fight, actor)
    if test is None:
        return None
    blow = deed.blow(fight, actor) if isinstance(deed, Offence) else None
    if blow is None or not (blow.defences() or blow.flankers()):
        return Odds(chance_of(test))
    # After reactions: the target's guard and an ally's flanking, each as tactics would have it.
    blow.flanked = any(reflexes.will_flank(fight, ally, blow.target) for ally in blow.flankers())
    after = blow.test()
    if reflexes.defend(fight, blow.target, actor, blow.defences()).action != PASS:
        after.against += guard_gain(fight, blow.target, blow.threat)
    return Odds(chance_of(test), chance_of(after))
