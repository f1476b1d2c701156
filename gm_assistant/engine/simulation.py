"""Whole fights with tactics on both sides: the same procedures, answered without pause or record."""

from collections.abc import Callable

from gm_assistant.engine.beats import STALEMATE_ROUNDS, beat, play_out
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.events import Event, Rolled
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Request, Roll
from gm_assistant.engine.state import AnyFight
from gm_assistant.engine.system import AnySystem


def fight_out(
    system: AnySystem, fight: AnyFight, dice: DiceStream, watch: Callable[[Event], None] | None = None
) -> None:
    """Play `fight` in place until it is won, or has lasted too long to end."""

    def answer(request: Request) -> Rolled | Intent:
        if isinstance(request, Roll):
            return request.showing([dice.face(request.sides) for _ in range(request.count)])
        return system.choose(fight, request)

    for fighter in fight.fighters:
        fighter.control = "tactics"
    while not fight.winner and fight.round <= STALEMATE_ROUNDS:
        intent = system.decide(fight, fight[fight.turn]) if fight.turn else None
        play_out(beat(system, fight, intent), answer, watch)
