"""The clock: initiative, and the points of a turn."""

from collections.abc import Sequence

from gm_assistant.engine.events import Modifier, Refusal, event
from gm_assistant.engine.intents import END_TURN, Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.rotation import next_in_turn
from gm_assistant.systems.action_points.action import Deed, Referee
from gm_assistant.systems.action_points.reactions import accompanied, take_aside
from gm_assistant.systems.action_points.rules import DIE
from gm_assistant.systems.action_points.state import Battle, Combatant
from gm_assistant.systems.action_points.waiting import carry_out, draw_for


def tick(fight: Battle) -> Procedure[None]:
    fighter = yield from next_in_turn(fight, DIE, _quickness)
    if fighter is None:
        return
    lapsed = fighter.watch is not None
    _renew(fight, fighter)
    fight.turn = fighter.id
    yield event("turn", "action_points", fighter)
    if lapsed:
        yield event("wait_lapses", "held_action_limits", fighter)


def _renew(fight: Battle, fighter: Combatant) -> None:
    fighter.points, fighter.reactions_spent = fight.full_points(fighter), 0
    fighter.sidestepped, fighter.aside, fighter.aside_to_spare = False, None, False
    fighter.waived, fighter.watch = [], None
    if fight.rules.guard_lasts != "fight":
        for other in fight.fighters if fight.rules.guard_lasts == "turn" else [fighter]:
            other.guards = {}
    fighter.interceptions, fighter.intercepted = 0, []
    fighter.conditions.pop("interposing", None)


def _quickness(fighter: Combatant) -> tuple[Modifier, int]:
    return Modifier(fighter.stats.dexterity, "initiative", "dexterity"), fighter.stats.dexterity


def check(fight: Battle, actor: Combatant, deed: Deed) -> None:
    deed.check(fight, actor)
    if deed.free and actor.aside and (deed.action == "analyse" or not actor.aside_to_spare):
        raise Refusal("one_free_action", "free_actions", actor, action=actor.aside)
    # Off one's turn, an action is a held one, and a reaction pays for it.
    if fight.turn == actor.id and (cost := deed.cost(fight, actor)) > actor.points:
        cheaper = [Intent(action=action) for action in ("run", "sidestep", END_TURN)]
        raise Refusal(
            "too_few_points",
            "action_points",
            actor,
            instead=cheaper,
            action=deed.action,
            cost=cost,
            points=actor.points,
        )


def check_plan(fight: Battle, actor: Combatant, deeds: Sequence[Deed]) -> None:
    paid = [deed for deed in deeds if deed.priced or deed.action == "hold_action"]
    if len(paid) > 1 and paid[0].action == "hold_action":
        # The action named after it is the one being held.
        del paid[1]
    costs = [_cost(fight, actor, deed) for deed in paid]
    if len(paid) > 1 and sum(costs) > actor.points:
        fitting = [deed for index, deed in enumerate(paid) if sum(costs[: index + 1]) <= actor.points]
        actions = [deed.action for deed in paid]
        raise Refusal(
            "too_much_for_a_turn",
            "action_points",
            actor,
            instead=fitting or paid,
            actions=actions,
            cost=sum(costs),
            points=actor.points,
        )
    _check_free_actions(actor, deeds, ends_turn=sum(costs) >= actor.points)


def _check_free_actions(actor: Combatant, deeds: Sequence[Deed], ends_turn: bool) -> None:
    """Each free action of the line must find an action, just before or after it, that has none."""
    taken, to_spare = actor.aside, actor.aside_to_spare
    opened = False
    for deed in deeds:
        if deed.priced or deed.action == "hold_action":
            taken, to_spare, opened = None, not taken, True
        elif deed.free and to_spare and (opened or deed.action != "analyse"):
            to_spare = False
        elif deed.free:
            if taken:
                raise Refusal("one_free_action", "free_actions", actor, action=taken)
            taken = deed.action
    if taken and opened and ends_turn:
        raise Refusal("free_action_left_over", "free_actions", actor, action=taken)


def _cost(fight: Battle, actor: Combatant, deed: Deed) -> int:
    try:
        return deed.cost(fight, actor)
    except Refusal:
        # It will be refused in its own words when its moment comes.
        return 0


def perform(referee: Referee, fight: Battle, actor: Combatant, deed: Deed) -> Procedure[bool | None]:
    success: bool | None
    if deed.free:
        success = yield from take_aside(referee, fight, actor, deed)
    elif cost := deed.cost(fight, actor):
        actor.aside_to_spare = False
        yield from draw_for(referee, fight, actor, deed)
        actor.points -= cost
        success = yield from accompanied(referee, fight, actor, carry_out(referee, fight, actor, deed))
    else:
        success = yield from deed.perform(fight, actor)
    if actor.points <= 0:
        actor.aside, actor.aside_to_spare = None, False
        fight.finish_turn(actor)
    return success
