"""What a reader makes of a stunt, before the engine prices it."""

from typing import Literal

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.grid import Thing
from gm_assistant.engine.intents import IMPROVISE, Intent, Place
from gm_assistant.engine.stunts.drafts import Stunt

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
