"""What a reader makes of a stunt before the engine prices it, and the stunts near to it."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.grid import Thing, distance
from gm_assistant.engine.intents import IMPROVISE, Intent, Place
from gm_assistant.engine.state import AnyFight, AnyFighter
from gm_assistant.engine.stunts.drafts import AT_A_FOE, Effort, Stunt
from gm_assistant.engine.stunts.props import properties

# Why no ruling can be given: a power or a strength that nobody has, or the story's outcome for the asking.
Impossibility = Literal["no_such_power", "superhuman", "dictates"]


class Sought(Model):
    """A thing that the scene does not list. It has no squares: if it is there, it is at hand."""

    thing: Thing
    # Out of 100. At 0 it is no scenery at all, such as a weapon or a treasure, and nothing is rolled.
    chance: int = Field(ge=0, le=100)


class Draft(Model):
    # For the impossible, the nearest thing that is possible.
    stunt: Stunt = Field(default_factory=Stunt)
    target: str | None = None
    place: Place | None = None
    # Set when the stunt's prop is a thing that nobody listed; `stunt.prop` is then its id.
    sought: Sought | None = None
    impossible: Impossibility | None = None
    # From 0 to 1, that the main effect is what was meant.
    confidence: float = 1.0
    by: Literal["offline", "model", "precedent"] = "offline"

    @classmethod
    def of(cls, intent: Intent) -> "Draft":
        return cls(stunt=intent.stunt or Stunt(), target=intent.target, place=intent.place)

    def intent(self) -> Intent:
        return Intent(action=IMPROVISE, target=self.target, place=self.place, stunt=self.stunt)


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
