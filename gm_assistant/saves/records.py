"""What a journal stores. Each record is one JSON column."""

from typing import Any, Literal

from pydantic import Field

from gm_assistant.content.adventures.format import Adventure
from gm_assistant.content.characters import Character
from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.corrections import Correction
from gm_assistant.engine.events import Event
from gm_assistant.engine.grid import Thing
from gm_assistant.engine.intents import Intent
from gm_assistant.saves.story import Note, Story, Trial


class Graduate(Model):
    """A character's file on either side of an adventure's end."""

    before: Character
    after: Character
    # `writing`: the file may hold either. `kept`: it has changed since, so undo leaves it alone.
    state: Literal["writing", "written", "kept"] = "writing"


class Setup(Model):
    # Whole, so that the game outlives the scenario's file.
    scenario: Scenario | Adventure
    # The player's own, as it was when the adventure began.
    character: Character | None = None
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
    # The precedent that it set, which undo deletes.
    precedent: str | None = None
    checkpoint: Checkpoint
    # None in a game that is one fight.
    story: Story | None = None
    # What it adds to memory. The journal keeps them in a table of their own.
    notes: list[Note] = Field(default_factory=list, exclude=True)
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


class Proposal(Model):
    """A stunt that waits for a yes. Its ruling follows from the intent and the fight, so it is not stored."""

    # The line as the journal will record it; and the stunt's own words, if it was drafted from any.
    said: str
    line: str = ""
    intent: Intent
    # What the same line does afterwards.
    then: list[Intent] = Field(default_factory=list)
    precedent: str | None = None
    # False once it has been argued over or edited: accepting then sets a new precedent.
    follows_precedent: bool = False
    # How its words read, for the precedent: accepting then needs neither the embedder nor the model.
    readings: list[dict[str, Any]] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)


class Finding(Model):
    """The d100 that settled whether a thing is in a place."""

    place: str
    thing: Thing
    chance: int
    roll: int

    @property
    def present(self) -> bool:
        return self.roll <= self.chance


class Talk(Model):
    """What is in the air between two steps. It lapses as soon as a step is played or undone."""

    # What the table asked, and the choices that it gave.
    text: str = ""
    offers: list[Offer] = Field(default_factory=list)
    # The line that the offers are readings of, and the actor that it named.
    line: str = ""
    actor: str | None = None
    # Whether picking an offer teaches the interpreter that line.
    teaches: bool = False
    # Whether the offers replace the last step instead of following it.
    redo: bool = False
    proposal: Proposal | None = None
    trial: Trial | None = None
    # Faces called ahead of the action that will use them.
    faces: list[int] = Field(default_factory=list)

    @property
    def has_ruling(self) -> bool:
        return bool(self.proposal or self.trial)
