"""Dangerous ground: whom it catches, and when it fades."""

from collections.abc import Mapping

from gm_assistant.engine.events import event
from gm_assistant.engine.grid import Square
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import AnyFight, AnyFighter, Hazard
from gm_assistant.engine.stunts.drafts import LIGHT
from gm_assistant.engine.stunts.mechanics import AnyMechanics

RULE = "hazards"


def at_new_round(mechanics: AnyMechanics, fight: AnyFight) -> Procedure[None]:
    for hazard in list(fight.hazards):
        hazard.rounds -= 1
        if hazard.rounds <= 0:
            fight.hazards = [other for other in fight.hazards if other is not hazard]
            yield event("hazard_fades", RULE, hazard=hazard.kind)
            continue
        # With no map, it lies under the maker's foes.
        for fighter in fight.standing() if hazard.at else fight.foes_of(fight[hazard.maker]):
            if not hazard.at or fighter.at in hazard.at:
                yield from _brave(mechanics, fight, fighter, hazard)


def after_moves(mechanics: AnyMechanics, fight: AnyFight, before: Mapping[str, Square]) -> Procedure[None]:
    """Catch whoever has moved into a hazard, or could not have gone round it in as few steps."""
    terrain = fight.grid.terrain
    for fighter in fight.standing():
        start, goal = before.get(fighter.id, fighter.at), frozenset([fighter.at])
        for hazard in list(fight.hazards) if start != fighter.at else ():
            around = terrain.spread((start,), frozenset(hazard.at), goal).get(fighter.at)
            if around != terrain.spread((start,), until=goal).get(fighter.at):
                yield from _brave(mechanics, fight, fighter, hazard)


def _brave(mechanics: AnyMechanics, fight: AnyFight, fighter: AnyFighter, hazard: Hazard) -> Procedure[None]:
    slippery = hazard.kind == "slick"
    if fighter.out or fighter.hidden or (slippery and "prone" in fighter.conditions):
        return
    rolled = yield from mechanics.check(fight, fighter, mechanics.score_for(fighter, "agility"), 0).roll(RULE)
    kind = "hazard_avoided" if rolled.success else "hazard_bites"
    yield event(kind, RULE, fighter, roll=rolled, hazard=hazard.kind)
    if rolled.success or fighter.out:
        return
    if slippery:
        yield from mechanics.knock_down(fight, fighter)
    else:
        yield from mechanics.hurt(fight, fight[hazard.maker], fighter, LIGHT)
