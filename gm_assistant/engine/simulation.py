"""Whole fights with tactics on both sides: the same procedures, answered without pause or record."""

from collections.abc import Callable

from gm_assistant.engine.beats import STALEMATE_ROUNDS, beat
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.events import Event, Rolled
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.state import AnyFight
from gm_assistant.engine.system import AnySystem


def fight_out(
    system: AnySystem, fight: AnyFight, dice: DiceStream, watch: Callable[[Event], None] | None = None
) -> None:
    """Play `fight` in place until it is won, or has lasted too long to end."""
    for fighter in fight.fighters:
        fighter.control = "tactics"
    while not fight.winner and fight.round <= STALEMATE_ROUNDS:
        procedure = beat(system, fight, system.decide(fight, fight[fight.turn]) if fight.turn else None)
        reply: Rolled | Intent | None = None
        try:
            while True:
                step, reply = procedure.send(reply), None
                if isinstance(step, Event):
                    if watch:
                        watch(step)
                elif isinstance(step, Roll):
                    reply = step.showing([dice.face(step.sides) for _ in range(step.count)])
                else:
                    reply = system.choose(fight, step)
        except StopIteration:
            pass
