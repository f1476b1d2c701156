"""Exact chances, from the same tests that the actions roll."""

from fractions import Fraction
from math import prod

import icepool

from gm_assistant.engine.dice import die_of
from gm_assistant.engine.events import total_of
from gm_assistant.engine.system import Odds
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.attacks import Stun
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.rolls import Contest, standing_of
from gm_assistant.systems.percentile.skills import FocusPower
from gm_assistant.systems.percentile.state import Combatant, Skirmish
from gm_assistant.systems.percentile.stunts import Improvise


def odds(fight: Skirmish, actor: Combatant, deed: Deed) -> Odds | None:
    if isinstance(deed, Improvise):
        return deed.odds(fight, actor)
    if isinstance(deed, FocusPower):
        total = die_of(fight.rules.psychic_dice) + total_of(deed.modifiers(fight, actor))
        return _past_defence(total.probability(">=", deed.power(actor).threshold), deed.bolt(fight, actor))
    if blows := deed.blows(fight, actor):
        return _attack_odds(actor, deed, blows)
    test = deed.test(fight, actor)
    if isinstance(test, Contest):
        mine, theirs = (
            icepool.d(100).map(
                lambda face, side=side: standing_of(fight.rules, face, side.target), star=False
            )
            for side in (test.mine, test.theirs)
        )
        return Odds((mine - theirs).probability(">", 0))
    return Odds(test.chance()) if test else None


def _attack_odds(actor: Combatant, deed: Deed, blows: list[Blow]) -> Odds:
    tests = [blow.test() for blow in blows]
    for later in tests[1:]:
        # An edge is spent on the first roll.
        later.modifiers = [modifier for modifier in later.modifiers if modifier.label != "edge"]
    chance = 1 - prod((1 - test.chance() for test in tests), start=Fraction(1))
    if isinstance(deed, Stun):
        lead = total_of(deed.force(actor)) - total_of(deed.endurance(blows[0].target))
        chance *= (icepool.d(10) + lead - icepool.d(10)).probability(">=", 0)
    return _past_defence(chance, blows[0] if len(blows) == 1 and not deed.others else None)


def _past_defence(chance: Fraction, blow: Blow | None) -> Odds:
    defences = blow.defences().values() if blow else ()
    if not defences:
        return Odds(chance)
    return Odds(chance, chance * (1 - max(test.chance() for test in defences)))
