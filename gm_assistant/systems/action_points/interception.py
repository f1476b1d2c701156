"""Stopping a foe in mid-move, as it leaves one's reach or, while interposing, enters it."""

from gm_assistant.engine.events import event
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import DECLINE, Procedure, choose
from gm_assistant.systems.action_points.action import Referee, legal
from gm_assistant.systems.action_points.constraints import Constraint, Grab, Shove, Trip, has_room_behind
from gm_assistant.systems.action_points.reactions import CONSTRAINTS, accompanied, react, stated
from gm_assistant.systems.action_points.state import Battle, Combatant


def can_intercept(fight: Battle, guard: Combatant, mover: Combatant) -> bool:
    has_reaction = guard.interceptions or fight.reactions(guard)
    able = not (guard.out or guard.hidden or guard.pinned or mover.out or mover.id in guard.intercepted)
    return bool(has_reaction) and able and fight.within(guard.at, mover.at, guard.reach)


def _constraints(fight: Battle, guard: Combatant, mover: Combatant) -> list[Constraint]:
    """The likeliest first. A long weapon can trip or shove at its reach, but a grab takes a hand."""
    ways: list[Constraint] = []
    if "prone" not in mover.conditions:
        ways.append(Trip(target=mover.id))
    if distance(guard.at, mover.at) == 1:
        ways.append(Grab(target=mover.id))
    if has_room_behind(fight, guard, mover):
        ways.append(Shove(target=mover.id))
    return sorted(ways, key=lambda way: way.test(fight, guard).needs)


def offer_interception(
    referee: Referee, fight: Battle, guard: Combatant, mover: Combatant, *, entering: bool
) -> Procedure[bool]:
    """Returns whether the move is stopped."""
    ways = (
        {way.action: way for way in _constraints(fight, guard, mover)}
        if can_intercept(fight, guard, mover)
        else {}
    )
    if not ways:
        return False
    options = {way: Intent(action="intercept", target=mover.id, options=(way,)) for way in ways}

    def by_its_own_name(intent: Intent) -> Intent | None:
        return options.get(intent.action) if intent.target in (None, mover.id) else None

    def intercept(chosen: Intent) -> Procedure[bool | None]:
        if "interposing" in guard.conditions:
            guard.intercepted.append(mover.id)
        yield event("intercepts", "interpose" if entering else "intercept", guard, mover, entering=entering)
        return (yield from ways[chosen.options[0]].perform(fight, guard))

    left = fight.reactions(guard) + guard.interceptions
    question = event("ask_intercept", "intercept", guard, mover, entering=entering, left=left)
    stopped = yield from react(
        referee, fight, guard, question, list(options.values()), intercept, reads=by_its_own_name
    )
    return bool(stopped)


def constrain_first(referee: Referee, fight: Battle, mover: Combatant, guard: Combatant) -> Procedure[None]:
    """A constraint declared with the move goes before the reaction of the one who interposes."""
    if fight.turn != mover.id or not can_intercept(fight, guard, mover):
        return

    def against_guard(intent: Intent) -> Intent | None:
        if intent.action not in CONSTRAINTS or intent.target not in (None, guard.id):
            return None
        return legal(referee, fight, mover, Intent(action=intent.action, target=guard.id))

    if mover.control == "player":
        declared = yield from stated(mover, "interpose_priority", against_guard)
    else:
        ways = (against_guard(Intent(action=way)) for way in ("trip", "shove", "grab"))
        question = event("ask_constrain_first", "interpose_priority", mover, guard)
        declared = yield from choose(mover, question, [*filter(None, ways), DECLINE], routine=True)
    if declared is None or declared.action == PASS or mover.out:
        return
    if deed := legal(referee, fight, mover, declared):
        mover.points -= deed.cost(fight, mover)
        yield event("goes_first", "interpose_priority", mover, guard, action=deed.action)
        # It is an action of its own, with its own free action.
        outer, mover.aside = mover.aside, None
        yield from accompanied(referee, fight, mover, deed.perform(fight, mover))
        mover.aside, mover.aside_to_spare = outer, False
