"""The clock: initiative, and the half actions of a turn."""

from collections.abc import Sequence

from gm_assistant.engine.events import Modifier, Refusal, event
from gm_assistant.engine.intents import END_TURN, IMPROVISE, Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.rotation import next_in_turn
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.state import FULL, HALF, Combatant, Skirmish

UNTIL_NEXT_TURN = ("all_out", "guarded", "defensive", "running", "advancing", "unaware")


def tick(fight: Skirmish) -> Procedure[None]:
    fighter = yield from next_in_turn(fight, 10, _quickness)
    if fighter is None:
        return
    for condition in UNTIL_NEXT_TURN:
        fighter.conditions.pop(condition, None)
    if ward := fighter.conditions.pop("warded", 0):
        if ward > 1:
            fighter.conditions["warded"] = ward - 1
        else:
            yield event("ward_fades", "psychic_powers", fighter)
    fighter.halves, fighter.done, fighter.reaction = FULL, [], True
    fight.turn = fighter.id
    yield event("turn", "turn", fighter)


def _quickness(fighter: Combatant) -> tuple[Modifier, int]:
    return Modifier(fighter.bonus("agility"), "initiative", "agility_bonus"), fighter.scores.agility


def check(fight: Skirmish, actor: Combatant, deed: Deed) -> None:
    if deed.action == END_TURN:
        return
    if actor.grappling and deed.action != "grapple" and not _is_free_stunt(fight, actor, deed):
        partner = fight[actor.grips or actor.gripped_by or ""]
        raise Refusal("locked_in_grapple", "grapple", actor, partner, instead=[Intent(action="grapple")])
    deed.check(fight, actor)
    if actor.halves < FULL and deed.cost(fight, actor) > actor.halves:
        raise Refusal("needs_full_action", "turn", actor, action=deed.action)
    for used in deed.uses(fight, actor) if actor.done else ():
        if used not in actor.done:
            continue
        if used[0] == "standard_attack" and (deed.action == IMPROVISE or (IMPROVISE, "") in actor.done):
            raise Refusal("stunt_is_the_attack", IMPROVISE, actor)
        raise Refusal("same_half_twice", "turn", actor, action=deed.action)


def _is_free_stunt(fight: Skirmish, actor: Combatant, deed: Deed) -> bool:
    return deed.action == IMPROVISE and not _least_cost(fight, actor, deed)


def check_plan(fight: Skirmish, actor: Combatant, deeds: Sequence[Deed]) -> None:
    deeds = [deed for deed in deeds if deed.action != END_TURN and not _is_free_stunt(fight, actor, deed)]
    if len(deeds) < 2:
        return
    if sum(_least_cost(fight, actor, deed) for deed in deeds) > actor.halves:
        actions = [deed.action for deed in deeds]
        raise Refusal("too_much_for_a_turn", "turn", actor, instead=deeds, actions=actions)
    if deeds[0].action == deeds[1].action not in ("ready", "grapple"):
        instead = (deeds[0], Intent(action="multiple_attacks", target=deeds[0].target))
        raise Refusal("same_half_twice", "turn", actor, instead=instead, action=deeds[0].action)


def _least_cost(fight: Skirmish, actor: Combatant, deed: Deed) -> int:
    try:
        return deed.cost(fight, actor)
    except Refusal:
        # Its cost hangs on what comes before it in the line.
        return HALF


def perform(fight: Skirmish, actor: Combatant, deed: Deed) -> Procedure[bool | None]:
    cost, uses, task = deed.cost(fight, actor), deed.uses(fight, actor), deed.task(fight, actor)
    if deed.action == IMPROVISE and not cost:
        # It breaks neither an aim, a feint, a run-up nor an extended action.
        return (yield from deed.perform(fight, actor))
    success = None
    if task and not _finishes(actor, f"{deed.action} {task[0]}", task[1]):
        left = -(-(task[1] - actor.task_halves) // FULL)
        yield event("keeps_at_it", "turn", actor, action=deed.action, turns=left)
    else:
        actor.task = None
        success = yield from deed.perform(fight, actor)
    if deed.action not in ("aim", END_TURN):
        actor.conditions.pop("aiming", None)
    if deed.action not in ("feint", END_TURN):
        actor.feinted = None
    actor.halves -= cost
    if cost:
        actor.done += uses
    if actor.halves <= 0:
        actor.conditions.pop("pinned", None)
        fight.finish_turn(actor)
    return success


def _finishes(actor: Combatant, task: str, halves: int) -> bool:
    """Put this turn into an extended action, which starts again if it was broken off."""
    actor.task_halves = FULL + (actor.task_halves if actor.task == task else 0)
    actor.task = task
    return actor.task_halves >= halves
