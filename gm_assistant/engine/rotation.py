"""Clocks for systems whose fighters take turns in one order, round after round."""

from collections.abc import Callable

from gm_assistant.engine.events import Event, Modifier, event
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.state import AnyFight, Fight, FighterT


def in_roster_order(fight: AnyFight) -> Procedure[None]:
    if fighter := next(fight.still_to_act(), None):
        fight.turn = fighter.id
        yield event("turn", "whose_turn", fighter)
        return
    if not fight.round:
        fight.order = sorted((fighter.id for fighter in fight.fighters), key=lambda one: one != fight.first)
    yield _open_round(fight, "whose_turn")


def next_in_turn(
    fight: Fight[FighterT], sides: int, quickness: Callable[[FighterT], tuple[Modifier, int]]
) -> Procedure[FighterT | None]:
    """Rolls initiative once. Returns whose turn is next; None if a round has just opened instead.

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
    yield _open_round(fight, "initiative")
    return None


def _open_round(fight: AnyFight, rule: str) -> Event:
    fight.round += 1
    fight.acted = []
    return event("round", rule, round=fight.round)
