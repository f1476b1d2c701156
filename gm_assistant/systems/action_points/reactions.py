"""Spending a reaction, and the free action that may go with a reaction or an action."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from gm_assistant.engine.events import Event, event
from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import DECLINE, Choice, Procedure
from gm_assistant.systems.action_points.action import Deed, Referee, legal
from gm_assistant.systems.action_points.free import FREE_ACTIONS
from gm_assistant.systems.action_points.state import Battle, Combatant

T = TypeVar("T")
Reader = Callable[[Intent], Intent | None]

CONSTRAINTS = ("grab", "trip", "shove")


class Parry(Deed):
    action: str = "parry"
    reaction = True
    takes = ("items",)


class Dodge(Deed):
    action: str = "dodge"
    reaction = True
    takes = ("place",)


class Flank(Deed):
    action: str = "flank"
    reaction = True
    aims_at = "foe"


class Intercept(Deed):
    action: str = "intercept"
    reaction = True
    aims_at = "foe"
    accepts = CONSTRAINTS


class Disarm(Deed):
    action: str = "disarm"
    reaction = True
    aims_at = "foe"
    takes = ("items",)


def stated(fighter: Combatant, rule: str, reads: Reader) -> Procedure[Intent | None]:
    """What a player's line says next, if `reads` accepts it. Nobody is ever prompted for this."""
    if fighter.control != "player" or fighter.out:
        return None
    chosen: Intent = yield Choice(
        fighter.id, event("anything_else", rule, fighter), [DECLINE], routine=True, reads=reads
    )
    return None if chosen.action == PASS else chosen


def _free_among(
    referee: Referee, fight: Battle, fighter: Combatant, actions: Collection[str], intent: Intent
) -> Deed | None:
    return legal(referee, fight, fighter, intent) if intent.action in actions else None


def take_aside(referee: Referee, fight: Battle, fighter: Combatant, intent: Intent) -> Procedure[bool | None]:
    """Carry out a free action, and count it against the action that it goes with."""
    deed = None if fighter.out else legal(referee, fight, fighter, intent)
    if deed is None:
        return None
    success = yield from deed.perform(fight, fighter)
    if fighter.aside_to_spare and deed.action != "analyse":
        fighter.aside_to_spare = False
    else:
        fighter.aside = deed.action
    return success


def accompanied(referee: Referee, fight: Battle, fighter: Combatant, main: Procedure[T]) -> Procedure[T]:
    """Run an action or a reaction, then the free action that the line puts after it."""
    reader = partial(_free_among, referee, fight, fighter)
    late = None
    # An analysis weighs on the roll that it accompanies, so it must be known beforehand.
    if not fighter.aside and (late := (yield from stated(fighter, "analyse", partial(reader, ["analyse"])))):
        fighter.aside = late.action
    result = yield from main
    alone, fighter.aside = not fighter.aside, None
    if alone:
        late = yield from stated(fighter, "free_actions", partial(reader, FREE_ACTIONS))
    if late:
        # The foe under study may have fallen to the very blow that the analysis went with.
        fallen = late.action == "analyse" and late.target and fight[late.target].out
        yield from take_aside(referee, fight, fighter, Intent(action=late.action) if fallen else late)
    fighter.aside, fighter.aside_to_spare = None, alone and not late
    return result


def react(
    referee: Referee,
    fight: Battle,
    fighter: Combatant,
    question: Event,
    options: list[Intent],
    resolve: Callable[[Intent], Procedure[T]],
    *,
    reads: Reader | None = None,
    routine: bool = False,
) -> Procedure[T | None]:
    """Offer a reaction, the best option first. If one is taken, spend the reaction and resolve it."""
    # On the fighter's own turn, the action under way keeps its own free action.
    outer = fighter.aside, fighter.aside_to_spare
    fighter.aside, fighter.aside_to_spare = None, False

    def reads_or_free(intent: Intent) -> Intent | None:
        early = (
            None if fight.turn == fighter.id else _free_among(referee, fight, fighter, FREE_ACTIONS, intent)
        )
        return early or (reads(intent) if reads else None)

    options = [*options, DECLINE]
    # On one's own turn, going straight on to the next action declines.
    implied = DECLINE if fight.turn == fighter.id else None
    early = result = None
    chosen: Intent = yield Choice(fighter.id, question, options, routine, implied, reads=reads_or_free)
    if chosen.action in FREE_ACTIONS:
        early = chosen
        chosen = yield Choice(fighter.id, question, options, routine, reads=reads)
    if chosen.action != PASS and not fighter.out:
        if chosen.action == "intercept" and fighter.interceptions:
            fighter.interceptions -= 1
        else:
            fighter.reactions_spent += 1
        if early:
            yield from take_aside(referee, fight, fighter, early)
        result = yield from accompanied(referee, fight, fighter, resolve(chosen))
    elif early:
        yield event("not_played", "free_actions", fighter, actions=[early.action])
    fighter.aside, fighter.aside_to_spare = outer
    return result
