"""What a journal stores. Each record is one JSON column."""

from pydantic import Field

from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.corrections import Correction
from gm_assistant.engine.events import Event
from gm_assistant.engine.intents import Intent


class Setup(Model):
    # Whole, so that the game outlives the scenario's file.
    scenario: Scenario
    lang: Lang
    # Imported books that this game's rule questions also search.
    books: list[str] = Field(default_factory=list)


class Step(Model):
    """One resolved line and all that followed from it. The first step, with no line, opens the fight."""

    line: str = ""
    speaker: str | None = None
    intents: list[Intent] = Field(default_factory=list)
    corrections: list[Correction] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    narration: str = ""
    # The phrasing that it taught the interpreter, which undo makes it forget.
    lesson: str | None = None
    checkpoint: Checkpoint
    # How often each sentence of narration has been used.
    told: dict[str, int] = Field(default_factory=dict)
    # By fighter: the actions of their last line, and the last foe that they went for.
    last_intents: dict[str, list[Intent]] = Field(default_factory=dict)
    last_targets: dict[str, str] = Field(default_factory=dict)


class Offer(Model):
    """A numbered choice: intents to play, or a line to read as if it had been typed."""

    label: str
    intents: list[Intent] = Field(default_factory=list)
    line: str | None = None


class Talk(Model):
    """What is in the air between two steps. It lapses as soon as a step is played or undone."""

    offers: list[Offer] = Field(default_factory=list)
    # The line that the offers are readings of, and the actor that it named.
    line: str = ""
    actor: str | None = None
    # Whether picking an offer teaches the interpreter that line.
    teaches: bool = False
    # Whether the offers replace the last step instead of following it.
    redo: bool = False
    # Faces called ahead of the action that will use them.
    faces: list[int] = Field(default_factory=list)
