"""What a game master keeps behind the screen. Views show only the purse, summary and exposed threats."""

from pydantic import Field

from gm_assistant.content.adventures.format import Clock, Secret
from gm_assistant.engine.base import Model
from gm_assistant.saves.plans import Attitude


class Mind(Model):
    wants: str = ""
    knows: str = ""
    attitude: Attitude = "neutral"
    # The latest things that they were told, or promised.
    heard: list[str] = Field(default_factory=list)
    # They have lost a test or a fight to the hero, and no longer guard their secrets.
    yields: bool = False


class Threat(Clock):
    aim: str
    foiled: bool = False


class HeldSecret(Secret):
    # The id of the person who could tell it.
    holder: str | None = None
    # Whether it takes a test or a price, and not only looking in the right place.
    guarded: bool = True
    found: bool = False


class Plot(Model):
    """Bounded, as it is saved with every step."""

    # False while it holds only a premise, which a model may take up later.
    led: bool = False
    premise: str = ""
    tone: str = ""
    avoid: list[str] = Field(default_factory=list)
    # What the ending will answer.
    question: str = ""
    summary: str = ""
    # Turns played, and how many of them the summary covers.
    turns: int = 0
    summed: int = 0
    # The first is the main one. How full each is, is in the story's `clocks`.
    threats: list[Threat] = Field(default_factory=list)
    secrets: list[HeldSecret] = Field(default_factory=list)
    # How many ids have been given to threats and secrets.
    made: int = 0
    coin: str = ""
    # The price of a meal, in which all worth is counted.
    meal: int = 1
    purse: int = 20
    # Whether a test or a fight has been won since a secret was last found.
    won: bool = False
    # The worth that may still be taken in this scene, for what was won or promised, or as a kindness.
    credit: int = 2
    # The latest things lost for nothing, which may be got back for nothing: a kind of gear, or a name.
    lost: list[str] = Field(default_factory=list)
    # The latest failed tests, which are not rolled again as they were: a mark, and what was tried.
    failed: dict[str, str] = Field(default_factory=dict)
    # Time gone by since the world last acted, and what it must now be shown doing.
    beats: int = 0
    due: list[str] = Field(default_factory=list)

    def forget_due(self, threat: Threat) -> None:
        self.due = [one for one in self.due if threat.id not in one.split()]
