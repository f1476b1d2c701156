"""A stunt as language proposes it. Outside the GM's edits, it holds nothing that could make it cheaper."""

from typing import Literal, get_args

from pydantic import ConfigDict, Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.grid import Thing

# `blind` by a spoken approach distracts, and `frighten` by charm wins over.
# `area` spreads the other effect to the foes around the target; alone, it spreads damage.
Effect = Literal[
    "damage",
    "area",
    "knock_down",
    "push",
    "disarm",
    "blind",
    "restrain",
    "frighten",
    "edge",
    "make_cover",
    "destroy_cover",
    "hazard",
    "move",
    "learn",
    "colour",
]
# How it is done, which picks the score tested. `blade` is skill with the melee weapon in hand.
Approach = Literal["force", "agility", "throw", "blade", "shoot", "guile", "menace", "charm", "wits"]
# What a player may offer for a better chance: more time, a run-up, or a worse failure.
Effort = Literal["care", "run_up", "daring"]
# What one does to oneself. `flee` goes with `move`, the others with `colour`.
Gesture = Literal["drop", "lie_down", "surrender", "flee"]
Pace = Literal["free", "brief", "long"]
# What a failure costs beyond the action.
Risk = Literal["none", "fall", "hurt", "exposed"]

EFFECTS: tuple[Effect, ...] = get_args(Effect)
SPOKEN: tuple[Approach, ...] = ("guile", "menace", "charm", "wits")
AT_A_FOE: tuple[Effect, ...] = (
    "damage",
    "area",
    "knock_down",
    "push",
    "disarm",
    "blind",
    "restrain",
    "frighten",
)

EASIEST, HARDEST = -2, 3
LIGHT, SOLID, CRUSHING = 1, 2, 3
MOST_EFFECTS = 2
MOST_ROUNDS = 20


class Edits(Model):
    """What the GM has decreed in place of the engine's own figures."""

    model_config = ConfigDict(frozen=True)

    score: str | None = None
    difficulty: int | None = Field(default=None, ge=EASIEST, le=HARDEST)
    pace: Pace | None = None
    size: int | None = Field(default=None, ge=LIGHT, le=CRUSHING)
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    risk: Risk | None = None
    uses_up: bool | None = None


class Stunt(Model):
    """Whom and where are the `target` and `place` of the intent that carries it."""

    model_config = ConfigDict(frozen=True)

    # The main one first.
    effects: tuple[Effect, ...] = Field(default=("edge",), min_length=1, max_length=len(EFFECTS))
    # None, or one that cannot bring the effect about, stands for the usual one.
    approach: Approach | None = None
    # The id of a thing of the scene, or of an item that the actor carries.
    prop: str | None = None
    # The prop, when it is a thing that nobody listed and that a roll has found to be there.
    found: Thing | None = None
    efforts: tuple[Effort, ...] = ()
    gesture: Gesture | None = None
    # The prop is set alight: its hazard is flames, whatever it is made of.
    ablaze: bool = False
    # Steps of difficulty added because it is far-fetched.
    far_fetched: int = Field(default=0, ge=0, le=2)
    edits: Edits = Edits()

    def __hash__(self) -> int:
        # A thing is not hashable.
        return hash((self.effects, self.approach, self.prop))
