"""Running, stepping and standing up. A move goes square by square, so that foes can cut in."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Event, Refusal, event
from gm_assistant.engine.grid import Square, distance, square_label
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.places import Path, route
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points.action import Deed, Referee
from gm_assistant.systems.action_points.bodies import relocate
from gm_assistant.systems.action_points.ground import lying
from gm_assistant.systems.action_points.interception import can_intercept, constrain_first, offer_interception
from gm_assistant.systems.action_points.state import Battle, Combatant
from gm_assistant.systems.action_points.waiting import alert, spring


class Move(Deed):
    aims_at = "anyone"

    @classmethod
    def candidates(cls, fight: Battle, actor: Combatant) -> Iterator[Self]:
        yield from (cls(action=cls.id(), place=Place(of=foe.id)) for foe in fight.foes_of(actor))
        yield cls(action=cls.id(), place=Place(relation="away"))
        yield from (cls(action=cls.id(), place=Place(of=thing_id)) for thing_id, _, _ in lying(fight))

    def filled_from(self, other: Intent) -> Self:
        return self if self.target else super().filled_from(other)

    def destination(self, fight: Battle, actor: Combatant) -> Place:
        place = self.place or Place()
        return (
            Place(relation=place.relation, of=self.named(fight, actor).id)
            if self.target and not place.of
            else place
        )

    def path(self, fight: Battle, actor: Combatant) -> Path:
        raise NotImplementedError

    def check(self, fight: Battle, actor: Combatant) -> None:
        self.path(fight, actor)

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[None]:
        return _Walk(referee, fight, actor, self.action).along(self.path(fight, actor))


class Run(Move):
    action: str = "run"
    priced = "run_cost"
    takes = ("place", "amount")

    def path(self, fight: Battle, actor: Combatant) -> Path:
        if not actor.pace:
            ways = ("break_hold", "sidestep") if actor.pinned else ("sidestep",)
            raise Refusal(
                "no_speed",
                "grappled" if actor.pinned else "run",
                actor,
                instead=[Intent(action=way) for way in ways],
            )
        steps = min(actor.pace, self.amount) if self.amount and self.amount > 0 else actor.pace
        return route(fight, actor, self.destination(fight, actor), steps, self.action)

    def check(self, fight: Battle, actor: Combatant) -> None:
        if "prone" not in actor.conditions:
            super().check(fight, actor)

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[None]:
        if "prone" in actor.conditions:
            return Stand().perform(fight, actor)
        return super().resolve(referee, fight, actor)


class Sidestep(Move):
    action: str = "sidestep"
    priced = "sidestep_cost"
    takes = ("place",)

    @classmethod
    def candidates(cls, fight: Battle, actor: Combatant) -> Iterator[Self]:
        foes = fight.foes_of(actor)
        if foes and distance(foes[0].at, actor.at) == 1:
            yield cls(place=Place(relation="away"))
        yield from (cls(place=Place(of=foe.id)) for foe in foes)
        yield from (cls(place=Place(of=square_label(at))) for at in fight.free_beside(actor.at))

    def path(self, fight: Battle, actor: Combatant) -> Path:
        if not actor.pace and actor.sidestepped:
            raise Refusal("one_step_only", self.action, actor)
        holders = [fight[holder] for holder in actor.held_by] if "grappled" in actor.conditions else []

        def in_their_arms(square: Square) -> bool:
            return all(distance(square, holder.at) == 1 for holder in holders)

        place = self.destination(fight, actor)
        unhindered = route(fight, actor, place, 1, self.action)
        if in_their_arms(unhindered[-1]):
            return unhindered
        try:
            return route(fight, actor, place, 1, self.action, in_their_arms)
        except Refusal:
            escape = [Intent(action="break_hold")]
            raise Refusal("held_close", "grappled", actor, holders[0], instead=escape) from None

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[None]:
        walk = super().resolve(referee, fight, actor)
        actor.sidestepped = True
        return walk


class Stand(Deed):
    action: str = "stand"
    priced = "stand_cost"

    def check(self, fight: Battle, actor: Combatant) -> None:
        if "prone" not in actor.conditions:
            raise Refusal("not_prone", self.action, actor)

    def perform(self, fight: Battle, actor: Combatant) -> Procedure[None]:
        actor.conditions.pop("prone", None)
        yield event("stands", self.action, actor)


class _Walk:
    """One move. Each stretch is told just before anybody cuts in, so that the account reads in order."""

    def __init__(self, referee: Referee, fight: Battle, mover: Combatant, rule: str) -> None:
        self.referee, self.fight, self.mover, self.rule = referee, fight, mover, rule
        self.untold = 0
        self.freed: list[Event] = []

    def along(self, path: Path) -> Procedure[None]:
        fight, mover = self.fight, self.mover
        reaches = {foe.id: foe.reach for foe in fight.in_order(fight.foes_of(mover))}

        def threatening(square: Square) -> list[str]:
            return [foe for foe, reach in reaches.items() if fight.within(fight[foe].at, square, reach)]

        start = here = mover.at
        are_near = threatening(here)
        for square in path:
            were_near, are_near = are_near, threatening(square)
            left = [fight[foe] for foe in were_near if foe not in are_near]
            entered = [fight[foe] for foe in are_near if foe not in were_near]
            if (yield from self._leave(left)) or not self._may_step(here, square):
                break
            self.freed += relocate(fight, mover, square)
            self.untold += 1
            here = square
            if (yield from self._enter(entered)):
                break
        yield from self._tell()
        if here != start:
            yield from alert(self.referee, fight, mover, "on_move")

    def _may_step(self, here: Square, square: Square) -> bool:
        mover = self.mover
        able = not mover.out and (self.rule != "run" or mover.pace > 0)
        return able and mover.at == here and self.fight.is_free(square)

    def _leave(self, foes: list[Combatant]) -> Procedure[bool]:
        for foe in foes if self.rule == "run" else ():
            if can_intercept(self.fight, foe, self.mover):
                yield from self._tell()
                if (yield from offer_interception(self.referee, self.fight, foe, self.mover, entering=False)):
                    return True
        return False

    def _enter(self, foes: list[Combatant]) -> Procedure[bool]:
        referee, fight, mover = self.referee, self.fight, self.mover
        stopped = False
        for foe in foes:
            if "interposing" in foe.conditions and not stopped:
                yield from self._tell()
                yield from constrain_first(referee, fight, mover, foe)
                stopped = yield from offer_interception(referee, fight, foe, mover, entering=True)
            if foe.watch:
                yield from self._tell()
                slowed_by = sum(mover.held_by.values())
                yield from spring(referee, fight, foe, mover, "on_approach")
                stopped = stopped or sum(mover.held_by.values()) > slowed_by
        return stopped

    def _tell(self) -> Procedure[None]:
        squares, freed, self.untold, self.freed = self.untold, self.freed, 0, []
        if squares:
            mover = self.mover
            beside = next((foe for foe in self.fight.foes_of(mover) if distance(foe.at, mover.at) == 1), None)
            kind = "runs" if self.rule == "run" else "steps"
            yield event(
                kind,
                self.rule,
                mover,
                beside,
                engaged=beside is not None,
                squares=squares,
                square=square_label(mover.at),
            )
        yield from freed
