"""Walking a path square by square, so that foes can cut in."""

from gm_assistant.engine.events import Event, event
from gm_assistant.engine.grid import Square, distance, square_label
from gm_assistant.engine.places import Path
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.action_points.action import Referee
from gm_assistant.systems.action_points.bodies import relocate
from gm_assistant.systems.action_points.interception import can_intercept, constrain_first, offer_interception
from gm_assistant.systems.action_points.state import Battle, Combatant
from gm_assistant.systems.action_points.waiting import alert, spring


class Walk:
    """One move. Each stretch is told just before anybody cuts in, so that the account reads in order."""

    def __init__(self, referee: Referee, fight: Battle, mover: Combatant, rule: str) -> None:
        self.referee, self.fight, self.mover, self.rule = referee, fight, mover, rule
        self.untold = 0
        self.freed: list[Event] = []

    def along(self, path: Path) -> Procedure[None]:
        fight, mover = self.fight, self.mover
        # Those who could cut in. Nobody regains a reaction in the middle of a move.
        alert_foes = [foe for foe in fight.foes_of(mover) if foe.interceptions or fight.reactions(foe)]
        reaches = {foe.id: foe.reach for foe in fight.in_order(alert_foes)}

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
        yield from self._tell(arrived=True)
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

    def _tell(self, *, arrived: bool = False) -> Procedure[None]:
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
                arrived=arrived,
                squares=squares,
                square=square_label(mover.at),
            )
        yield from freed
