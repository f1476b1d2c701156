"""The clock of systems that roll initiative once and then take turns in that order."""

from collections.abc import Callable

from gm_assistant.engine.events import Modifier, event
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.state import Fight, FighterT


def next_in_turn(
    fight: Fight[FighterT], sides: int, quickness: Callable[[FighterT], tuple[Modifier, int]]
) -> Procedure[FighterT | None]:
    """Whose turn is next; None if a round has just opened instead.

    `quickness` gives a fighter's modifier to the initiative die, and the score that breaks ties.
    """
    if not fight.round:
        ranks = {}
        for fighter in list(fight.fighters):
            modifier, tie_break = quickness(fighter)
            rolled = (yield from roll(fighter, "initiative", sides)).plus([modifier])
            ranks[fighter.id] = (fighter.id != fight.first, -rolled.total, -tie_break)
            yield event("initiative", "initiative", fighter, roll=rolled)
        latecomers = [fighter_id for fighter_id in fight.order if fighter_id not in ranks]
        fight.order = [*sorted(ranks, key=ranks.__getitem__), *latecomers]
    elif waiting := next(fight.still_to_act(), None):
        return waiting
    fight.round += 1
    fight.acted = []
    yield event("round", "initiative", round=fight.round)
    return None
