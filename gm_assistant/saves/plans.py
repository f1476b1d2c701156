"""What a game master's model proposes. It speaks in words, and the engine turns them into figures.

These are sent as JSON schemas, where a docstring would cost tokens at every line, so prompts/plan.md
explains them. A planned check is stored with its pending question.
"""

from typing import Any, Literal

from pydantic import ConfigDict, Field, model_validator

from gm_assistant.engine.base import Model
from gm_assistant.engine.careers import Feat, Rest

Gender = Literal["m", "f"]
Attitude = Literal["hostile", "wary", "neutral", "warm", "loyal"]
Worth = Literal["trifle", "cheap", "fair", "dear", "fortune"]
Hardness = Literal["easy", "ordinary", "hard", "very_hard", "extreme"]
# Where a line goes. All but the first two are the table's own business.
Route = Literal[
    "story", "aside", "yes", "no", "undo", "misread", "rules", "why", "recap", "sheet", "help", "end",
    "just_roll", "ask_first", "journal",
]  # fmt: skip


def bare_schema(schema: dict[str, Any]) -> None:
    """Titles cost tokens, and a strict schema has no use for defaults."""
    for field in schema["properties"].values():
        field.pop("title", None)
        field.pop("default", None)


class Proposed(Model):
    model_config = ConfigDict(json_schema_extra=bare_schema)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: Any) -> Any:
        # A strict schema requires every field, so models write null for what they leave out.
        return {k: v for k, v in value.items() if v is not None} if isinstance(value, dict) else value


class PlannedPlace(Proposed):
    name: str
    about: str = ""


class PlannedPerson(Proposed):
    name: str
    gender: Gender | None = None
    about: str = ""
    wants: str = ""
    knows: str = ""
    attitude: Attitude | None = None
    heard: str = ""
    state: Literal["here", "away", "joins", "dead"] = "here"


class PlannedItem(Proposed):
    name: str
    about: str = ""
    worth: Worth = "trifle"
    # Its id in the system's catalogue, if it has a use in the rules.
    kind: str = ""


class PlannedThread(Proposed):
    text: str
    reward: int = 0


class PlannedSecret(Proposed):
    text: str
    holder: str = ""
    guarded: bool = True


class PlannedThreat(Proposed):
    name: str
    aim: str


class NoteChange(Proposed):
    number: int
    name: str = ""
    text: str = ""
    strike: bool = False


class PlannedFoe(Proposed):
    # Of one of them. A known person's name stands for that person.
    name: str
    count: int = 1
    gender: Gender | None = None
    profile: str = ""
    # An id of the catalogue, and what the story calls it.
    weapon: str = ""
    weapon_name: str = ""
    weak: bool = False


class PlannedProp(Proposed):
    name: str
    trait: Literal["cover", "heavy", "burning", "hanging", "fragile", "slippery", "sharp", "binding", "loose"]


class PlannedFight(Proposed):
    foes: list[PlannedFoe]
    hero_first: bool = False
    # Whether the foes are within reach; and whether those who fall are only knocked out.
    close: bool = False
    spare: bool = False
    # What the hero has in hand: gear, bare fists, or anything picked up.
    hero_weapon: str = ""
    props: list[PlannedProp] = Field(default_factory=list)


class Consequence(Proposed):
    when: Literal["now", "after", "success", "failure"] = "now"
    prose: str = ""
    go: PlannedPlace | None = None
    time: Literal["moment", "while", "hours"] = "moment"
    people: list[PlannedPerson] = Field(default_factory=list)
    places: list[PlannedPlace] = Field(default_factory=list)
    facts: list[str] = Field(default_factory=list)
    amend: list[NoteChange] = Field(default_factory=list)
    open: list[PlannedThread] = Field(default_factory=list)
    close: list[int] = Field(default_factory=list)
    gain: list[PlannedItem] = Field(default_factory=list)
    lose: list[str] = Field(default_factory=list)
    # Into the purse, or out of it.
    money: int = 0
    hurt: Literal["light", "grave"] | None = None
    rest: Rest | Literal["remedy"] | None = None
    secrets: list[PlannedSecret] = Field(default_factory=list)
    reveal: list[str] = Field(default_factory=list)
    threats: list[PlannedThreat] = Field(default_factory=list)
    # Ids of threats: those that gain ground, that the hero now knows of, and that are stopped for good.
    tick: list[str] = Field(default_factory=list)
    expose: list[str] = Field(default_factory=list)
    foil: list[str] = Field(default_factory=list)
    fight: PlannedFight | None = None
    end: bool = False


class PlannedTest(Proposed):
    what: str
    feat: Feat
    # Whom or what it is tried on.
    on: str = ""
    difficulty: Hardness = "ordinary"
    why: str = ""
    gain: str
    risk: str
    # The player has argued over a test, and said to roll it in the same breath.
    agreed: bool = False


class TurnPlan(Proposed):
    route: Route = "story"
    # The numbered choices that the player takes. Several ways to ease a test add up.
    pick: list[int] = Field(default_factory=list)
    # Words to search the notes for, before anything is played.
    lookup: str = ""
    # A written adventure's own moves, and the words of the line that come after them.
    moves: list[str] = Field(default_factory=list)
    later: str = ""
    test: PlannedTest | None = None
    outcomes: list[Consequence] = Field(default_factory=list)
    # Whether it stages what the world was due to do.
    staged: bool = False
    summary: str = ""
    tone: str = ""
    avoid: list[str] = Field(default_factory=list)

    def outcome(self, when: str) -> Consequence | None:
        return next((one for one in self.outcomes if one.when == when), None)


class PlannedCheck(Model):
    # The player's own words.
    said: str
    test: PlannedTest
    success: Consequence
    failure: Consequence
    # The easiest that arguing can make it, in steps.
    floor: int


class Telling(Proposed):
    prose: str
    facts: list[str] = Field(default_factory=list)


class GearName(Proposed):
    kind: str
    # Empty if it is left behind.
    name: str = ""


class PlannedHero(Proposed):
    name: str
    gender: Gender
    pitch: str
    archetype: str
    strength: str = ""
    gear: list[GearName] = Field(default_factory=list)


class PlannedStart(Proposed):
    system: str
    title: str
    tone: str = ""
    avoid: list[str] = Field(default_factory=list)
    hero: PlannedHero | None = None
    coin: str
    meal: Literal[1, 10, 100] = 1
    means: Literal["poor", "modest", "well_off"] = "modest"
    question: str
    scene: Consequence
