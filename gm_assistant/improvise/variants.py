"""Stunts near to one that was asked for: what could be done instead, and what would better its chance."""

from collections.abc import Iterator
from typing import Any

from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import AnyFight, AnyFighter
from gm_assistant.engine.stunts.drafts import AT_A_FOE, Effort, Stunt
from gm_assistant.engine.stunts.props import properties

_OTHER_FOES = 2
# What can always be tried.
AN_EDGE = Intent(action=IMPROVISE, stunt=Stunt(effects=("edge",)))
# A run-up buys what care does, so it is left for the player to think of.
LEVERS: tuple[Effort, ...] = ("care", "daring")


def altered(intent: Intent, **changes: Any) -> Intent:
    return intent.model_copy(update={"stunt": (intent.stunt or Stunt()).model_copy(update=changes)})


def nearest(fight: AnyFight, actor: AnyFighter, intent: Intent) -> Iterator[Intent]:
    """The stunt with one thing changed, the least change first. They need not be legal."""
    stunt = intent.stunt or Stunt()
    if stunt.efforts:
        yield altered(intent, efforts=())
    if stunt.effects[0] in AT_A_FOE:
        others = [foe for foe in fight.foes_of(actor) if foe.id != intent.target]
        yield from (intent.model_copy(update={"target": foe.id}) for foe in others[:_OTHER_FOES])
    if stunt.prop:
        wanted = properties(stunt.found or fight.grid.thing(stunt.prop)) - {"fixed"}
        alike = [
            thing for thing in fight.grid.things if thing.id != stunt.prop and wanted & properties(thing)
        ]
        alike.sort(key=lambda thing: min((distance(actor.at, at) for at in thing.at), default=0))
        yield from (altered(intent, prop=thing.id, found=None) for thing in alike if not thing.spent)
        # Bare hands make no blast.
        effects = ("damage",) if stunt.effects == ("area",) else stunt.effects
        yield altered(intent, prop=None, found=None, effects=effects)
    if stunt.approach == "shoot":
        yield altered(intent, approach="throw")


def with_more_effort(intent: Intent) -> Iterator[tuple[Effort, Intent]]:
    made = (intent.stunt or Stunt()).efforts
    yield from ((effort, altered(intent, efforts=(*made, effort))) for effort in LEVERS if effort not in made)
