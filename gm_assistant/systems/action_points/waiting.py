"""Held actions: giving up the turn for a trigger, and acting when it comes."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points.action import Deed, Referee, legal
from gm_assistant.systems.action_points.reactions import CONSTRAINTS, react, stated, take_aside
from gm_assistant.systems.action_points.state import Battle, Combatant, Watch

TRIGGERS = ("on_approach", "on_move", "on_attack", "on_cast")


def can_be_held(referee: Referee, intent: Intent) -> bool:
    model = referee.actions.get(intent.action)
    return model is not None and issubclass(model, Deed) and model.priced is not None


class HoldAction(Deed):
    action: str = "hold_action"
    aims_at = "foe"
    accepts = TRIGGERS

    @classmethod
    def candidates(cls, fight: Battle, actor: Combatant) -> Iterator[Self]:
        yield cls()

    def trigger(self, fight: Battle, actor: Combatant) -> str:
        """The trigger named. Failing that: the foes' approach, or an attack if they are all here already."""
        watched = [self.foe(fight, actor)] if self.target else fight.foes_of(actor)
        all_here = watched and all(fight.within(actor.at, foe.at, actor.reach) for foe in watched)
        return self.option(TRIGGERS) or ("on_attack" if all_here else "on_approach")

    def cost(self, fight: Battle, actor: Combatant) -> int:
        return fight.full_points(actor)

    def check(self, fight: Battle, actor: Combatant) -> None:
        if actor.points < fight.full_points(actor):
            raise Refusal("turn_begun", self.action, actor, instead=[Intent(action="end_turn")])
        self.trigger(fight, actor)

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[None]:
        foe = fight.find(self.target)
        watch = actor.watch = Watch(trigger=self.trigger(fight, actor), foe=self.target)
        yield event("waits", self.action, actor, foe, anyone=foe is None, trigger=watch.trigger)
        named = yield from stated(
            actor, self.action, lambda intent: intent if can_be_held(referee, intent) else None
        )
        if named:
            watch.intent = named.plain()
            yield event("readies", self.action, actor, action=named.action)


def carry_out(referee: Referee, fight: Battle, actor: Combatant, deed: Deed) -> Procedure[bool | None]:
    """An action that is paid for, then the held actions that it sets off."""
    watched = any(other.watch for other in fight.fighters)
    trigger = deed.sets_off(fight, actor) if watched else None
    success = yield from deed.resolve(referee, fight, actor)
    if trigger:
        yield from alert(referee, fight, actor, trigger)
    return success


def alert(referee: Referee, fight: Battle, foe: Combatant, trigger: str) -> Procedure[None]:
    for waiter in fight.in_order(
        [other for other in fight.fighters if other.watch and other.side != foe.side]
    ):
        yield from spring(referee, fight, waiter, foe, trigger)


def spring(
    referee: Referee, fight: Battle, waiter: Combatant, foe: Combatant, trigger: str
) -> Procedure[None]:
    """Offer `waiter` its held action, if `foe` has just done what it was waiting for."""
    watch = waiter.watch
    if not watch or watch.trigger != trigger or watch.foe not in (None, foe.id):
        return
    if foe.out or foe.hidden or not fight.reactions(waiter):
        return

    def now(intent: Intent) -> Deed | None:
        if not can_be_held(referee, intent):
            return None
        at_foe = (
            intent.target is None
            and intent.place is None
            and intent.action in ("attack", "cast_spell", *CONSTRAINTS)
        )
        aimed = (
            legal(referee, fight, waiter, intent.model_copy(update={"target": foe.id})) if at_foe else None
        )
        return aimed or legal(referee, fight, waiter, intent)

    def act(chosen: Intent) -> Procedure[None]:
        deed = now(chosen)
        if deed is None:
            # Its free action, or a correction, has made it impossible: the wait goes on.
            waiter.reactions_spent -= 1
            yield event("not_played", "hold_action", waiter, actions=[chosen.action])
            return
        waiter.watch = None
        yield event("springs", "hold_action", waiter, foe, action=chosen.action)
        yield from draw_for(referee, fight, waiter, deed)
        yield from carry_out(referee, fight, waiter, deed)

    planned = now(watch.intent) if watch.intent else None
    usual = (
        now(Intent(action=action))
        for action in ("attack", "cast_spell", *CONSTRAINTS, "run", "use_item", "stand")
    )
    options = [deed.plain() for deed in ([planned] if planned else usual) if deed]
    if options:
        question = event(
            "ask_held_action", "hold_action", waiter, foe, trigger=trigger, left=fight.reactions(waiter)
        )
        yield from react(
            referee, fight, waiter, question, options, act, reads=now, routine=planned is not None
        )


def draw_for(referee: Referee, fight: Battle, actor: Combatant, deed: Deed) -> Procedure[None]:
    if draw := deed.must_draw(fight, actor):
        yield from take_aside(referee, fight, actor, draw)
