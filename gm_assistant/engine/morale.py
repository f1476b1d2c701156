"""When foes lose heart. Only a fight that has a `morale` rolls it."""

from collections.abc import Callable
from fractions import Fraction

from gm_assistant.engine.events import Modifier, event
from gm_assistant.engine.grid import distance
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.state import FLED, SURRENDERED, AnyFight, AnyFighter, Morale

RULE = "morale"
_SIDES = 6
_TEMPERS = {"bold": 1, "wary": -1}

TakeOut = Callable[[AnyFight, AnyFighter, str], None]


def morale_of(fight: AnyFight, staying: list[str]) -> Morale:
    """For a fight about to begin."""
    return Morale(
        health={one.id: one.health for one in fight.fighters if one.side == "foes"}, staying=staying
    )


def at_hard_moments(
    fight: AnyFight, take_out: TakeOut, is_breaking: Callable[[AnyFighter], bool]
) -> Procedure[None]:
    """Each moment comes once. Those who break do not bring on the next."""
    morale = fight.morale
    if morale is None or not (moments := _moments(fight, morale, is_breaking)):
        return
    if not any(one.side == "party" for one in fight.standing()):
        return
    for foe in fight.standing():
        if foe.side == "foes" and foe.control == "tactics" and not foe.hidden:
            yield from test(fight, foe, moments[-1], _way_out(fight, morale, foe), take_out)
    morale.passed += [*moments, *_moments(fight, morale, is_breaking)]


def test(fight: AnyFight, foe: AnyFighter, moment: str, way_out: str, take_out: TakeOut) -> Procedure[None]:
    rolled = yield from roll(foe, RULE, _SIDES, 2)
    rolled.base, rolled.against = Modifier(fight.rules.morale, RULE), _nerve(fight, foe)
    if shift := rolled.against - fight.rules.morale:
        rolled.modifiers.append(Modifier(shift, RULE, "morale_temper"))
    rolled.success = rolled.total <= rolled.against
    yield event("morale_holds" if rolled.success else "morale_breaks", RULE, foe, roll=rolled, moment=moment)
    if not rolled.success:
        take_out(fight, foe, way_out)
        yield event(way_out, RULE, foe)


def chance_to_break(fight: AnyFight, foe: AnyFighter) -> Fraction:
    faces, nerve = range(1, _SIDES + 1), _nerve(fight, foe)
    return Fraction(sum(one + other > nerve for one in faces for other in faces), _SIDES**2)


def is_beast(fighter: AnyFighter) -> bool:
    """It does not know how to surrender."""
    return bool(fighter.gear) and all(item.style in ("bite", "claw") for item in fighter.gear)


def _nerve(fight: AnyFight, foe: AnyFighter) -> int:
    # A system's fighters need have no temper.
    return fight.rules.morale + fight.rules.morale_temper * _TEMPERS.get(vars(foe).get("temper", ""), 0)


def _moments(fight: AnyFight, morale: Morale, is_breaking: Callable[[AnyFighter], bool]) -> list[str]:
    foes = [one for one in fight.known() if one.side == "foes"]
    left = [one for one in foes if not one.out]
    hurt = (one for one in left if one.health < morale.health.get(one.id, one.max_health))
    reached = {
        "morale_first": len(left) < len(foes),
        "morale_half": len(left) * 2 <= len(foes),
        "morale_alone": len(left) == 1
        and any(one.health * 2 <= one.max_health or is_breaking(one) for one in hurt),
    }
    return [moment for moment, holds in reached.items() if holds and moment not in morale.passed]


def _way_out(fight: AnyFight, morale: Morale, foe: AnyFighter) -> str:
    """Whoever cannot get away gives up. With no map, that is whoever is hurt."""
    near = any(distance(foe.at, other.at) <= 1 for other in fight.foes_of(foe))
    caught = near if fight.grid.rows else foe.health < foe.max_health
    return SURRENDERED if foe.id in morale.staying or (caught and not is_beast(foe)) else FLED
