"""The segment clock: who is due, what fits in a round, and what an action costs."""

from collections.abc import Sequence
from typing import cast

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import END_TURN, Intent
from gm_assistant.engine.requests import DECLINE, Choice, Procedure
from gm_assistant.engine.system import AnySystem
from gm_assistant.systems.dice_pool.action import Cost, Deed
from gm_assistant.systems.dice_pool.harm import release_lapsed
from gm_assistant.systems.dice_pool.movement import MOVE
from gm_assistant.systems.dice_pool.rounds import close_round, open_round, precedence
from gm_assistant.systems.dice_pool.state import Character, Firefight

ADRENALINE = Intent(action="spend_adrenaline")
SET_STANCE = "set_stance"


def due(fight: Firefight) -> Character | None:
    acted = set(fight.acted)
    waiting = [fighter for fighter in fight.fighters if not fighter.out and fighter.id not in acted]
    return min(waiting, key=lambda fighter: precedence(fight, fighter), default=None)


def tick(system: AnySystem, fight: Firefight) -> Procedure[None]:
    if not fight.round_open:
        yield from open_round(fight)
        return
    fighter = due(fight)
    if fighter is None:
        yield from close_round(fight)
        return
    fight.turn = fighter.id
    yield event("turn", "segments", fighter, timed=True, segment=fighter.now.segment)
    if pending := fighter.now.pending:
        fighter.now.pending = None
        deed = cast(Deed, system.bind(pending))
        try:
            deed.check(fight, fighter)
            cost = deed.cost(fight, fighter)
            assert cost
            _check_caps(fight, fighter, cost)
        except Refusal as refusal:
            yield event("called_off", "segments", fighter, action=deed.action)
            yield refusal.reason
            return
        yield from _carry_out(system, fight, fighter, deed, cost)


def _ways_on(actor: Character) -> list[Intent]:
    return [ADRENALINE] * bool(actor.adrenaline) + [Intent(action=END_TURN)]


def _over_caps(fight: Firefight, actor: Character, cost: Cost) -> int:
    row, now = fight.stance_of(actor), actor.now
    if cost.shots:
        return now.shots + cost.shots - row.shots
    return now.blows + cost.blows - row.blows if cost.blows else 0


def _check_caps(fight: Firefight, actor: Character, cost: Cost) -> None:
    row = fight.stance_of(actor)
    if cost.blows and not row.blows:
        raise Refusal("cannot_strike", "set_stance", actor, stance=actor.stance)
    if _over_caps(fight, actor, cost) > min(1, actor.now.extra_actions):
        kind, most = ("no_shots_left", row.shots) if cost.shots else ("no_blows_left", row.blows)
        raise Refusal(kind, "stances", actor, instead=_ways_on(actor), stance=actor.stance, most=most)


def check(fight: Firefight, actor: Character, deed: Deed) -> None:
    deed.check(fight, actor)
    cost, now = deed.cost(fight, actor), actor.now
    if cost is None:
        return
    _check_caps(fight, actor, cost)
    if now.started and now.segment - cost.lead < 1 and not now.extra_actions:
        raise Refusal(
            "too_late",
            "segments",
            actor,
            instead=_ways_on(actor),
            action=deed.action,
            segment=now.segment - cost.lead,
        )


def check_plan(fight: Firefight, actor: Character, deeds: Sequence[Deed]) -> None:
    if any(deed.action in (ADRENALINE.action, SET_STANCE) for deed in deeds) or actor.now.extra_actions:
        # The limits themselves are about to change.
        return
    row, now = fight.stance_of(actor), actor.now
    timed: list[Deed] = []
    segment, started, shots, blows = now.segment, now.started, now.shots, now.blows
    for deed in deeds:
        try:
            cost = deed.least_cost(fight, actor)
        except Refusal:
            # It hangs on what comes before it in the line.
            continue
        if cost is None:
            continue
        segment, shots, blows = segment - cost.lead, shots + min(cost.shots, 1), blows + cost.blows
        over = (cost.shots and shots > row.shots) or (cost.blows and blows > row.blows)
        if timed and (over or (started and segment < 1)):
            raise Refusal(
                "too_much_for_a_round",
                "stances" if over else "segments",
                actor,
                instead=[timed[0].plain()],
                capped=bool(over),
                fits=len(timed),
                segment=now.segment,
                stance=actor.stance,
            )
        timed.append(deed)
        segment, started = segment - cost.delay, True


def perform(system: AnySystem, fight: Firefight, actor: Character, deed: Deed) -> Procedure[bool | None]:
    cost = deed.cost(fight, actor)
    if cost is None:
        return (yield from deed.perform(fight, actor))
    actor.now.segment -= cost.lead
    if cost.lead > 0:
        waits = due(fight) is not actor
        yield event("prepares", "segments", actor, waits=waits, action=deed.action, segment=actor.now.segment)
        if waits:
            actor.now.pending, fight.turn = deed.plain(), None
            return None
    return (yield from _carry_out(system, fight, actor, deed, cost))


def _carry_out(
    system: AnySystem, fight: Firefight, actor: Character, deed: Deed, cost: Cost
) -> Procedure[bool | None]:
    now = actor.now
    overtime = (now.started and now.segment < 1) or _over_caps(fight, actor, cost) > 0
    success = yield from deed.perform(fight, actor)
    release_lapsed(fight)
    if cost.counts:
        now.started = True
        now.extra_actions = max(0, now.extra_actions - overtime)
    now.shots += cost.shots
    now.blows += cost.blows
    now.segment -= cost.delay
    if now.fumbled and not actor.out:
        yield event("fumbles", "pool_limits", actor)
    if now.fumbled or actor.out:
        fight.finish_turn(actor)
    elif actor.out_of_time:
        yield from _wind_down(system, fight, actor)
    else:
        fight.turn = None
    return success


def _free_intent(intent: Intent) -> Intent | None:
    return intent if intent.action in (MOVE, SET_STANCE, ADRENALINE.action) else None


def _wind_down(system: AnySystem, fight: Firefight, actor: Character) -> Procedure[None]:
    """With no segment left, the line may still add what takes no time. Adrenaline keeps the turn open."""
    question = event("offer_last_word", END_TURN, actor)
    while actor.out_of_time and not actor.out and fight.foes_of(actor):
        options = [DECLINE, ADRENALINE] if actor.adrenaline else [DECLINE]
        chosen = yield Choice(actor.id, question, options, routine=True, reads=_free_intent)
        if chosen == DECLINE or actor.out:
            break
        try:
            deed = system.completions(fight, actor, chosen)[0]
        except Refusal as refusal:
            yield refusal.reason
            break
        yield from deed.perform(fight, actor)
    if actor.out_of_time:
        fight.finish_turn(actor)


def reorder(fight: Firefight, order: list[str]) -> None:
    """Deal the segments of those still to act out again, in the order given. It lasts the round."""
    fight.order, fight.first = order, None
    waiting = list(fight.still_to_act())
    segments = sorted(fighter.now.segment for fighter in waiting)
    for index, fighter in enumerate(reversed(waiting)):
        if index:
            segments[index] = max(segments[index], segments[index - 1] + 1)
        fighter.now.segment = segments[index]
