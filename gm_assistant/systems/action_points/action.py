"""What every action of this system shares: a cost in points, and a way to be carried out."""

from typing import ClassVar

from gm_assistant.engine.actions import Action
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.system import System
from gm_assistant.systems.action_points.rolls import D12Test
from gm_assistant.systems.action_points.state import Battle, Combatant

# Actions nest here (a held action inside a move, a free one inside a reaction), so procedures are
# handed the system, which checks and completes any intent.
Referee = System[Battle, Combatant]


class Deed(Action[Battle, Combatant]):
    # The field of the rules that holds its cost; None if it costs nothing.
    priced: ClassVar[str | None] = None
    # A free action: it accompanies an action or a reaction.
    free: ClassVar[bool] = False

    def cost(self, fight: Battle, actor: Combatant) -> int:
        points: int = getattr(fight.rules, self.priced) if self.priced else 0
        return points

    def test(self, fight: Battle, actor: Combatant) -> D12Test | None:
        """The roll that decides it, if the foe does not react."""
        return None

    def sets_off(self, fight: Battle, actor: Combatant) -> str | None:
        """The trigger of held actions that it meets, once it is over."""
        return None

    def must_draw(self, fight: Battle, actor: Combatant) -> Intent | None:
        """The free action that it implies: drawing a weapon which it names."""
        return None

    def resolve(self, referee: Referee, fight: Battle, actor: Combatant) -> Procedure[bool | None]:
        """Override this rather than `perform` when others may react."""
        return self.perform(fight, actor)

    def present(self, fight: Battle, actor: Combatant) -> Combatant:
        """The target, on either side, if still in the fight. With none named, oneself."""
        return self.standing(fight, actor) if self.target else actor

    def check_reach(self, fight: Battle, actor: Combatant, target: Combatant, reach: int, rule: str) -> None:
        if fight.within(actor.at, target.at, reach):
            return
        squares = distance(actor.at, target.at)
        kind, rule = ("out_of_reach", rule) if squares > reach else ("out_of_sight", "grid")
        closer = [Intent(action="run", target=target.id)]
        raise Refusal(kind, rule, actor, target, instead=closer, squares=squares, reach=reach)


def legal(referee: Referee, fight: Battle, actor: Combatant, intent: Intent) -> Deed | None:
    """The most natural legal way to do `intent` now, if there is one."""
    try:
        deed = referee.completions(fight, actor, intent)[0]
    except Refusal:
        return None
    return deed if isinstance(deed, Deed) else None
