"""What a reader makes of a line in a fight."""

from typing import Literal

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.engine.intents import Intent


class Reading(Model):
    kind: Literal["action", "question", "unclear"]
    # The best guess at what was meant, legal or not. For a what-if, the action wondered about.
    intents: list[Intent] = Field(default_factory=list)
    # Set when the line names who acts.
    actor: str | None = None
    # False where play should ask first, offering `intents` and then `alternatives`.
    sure: bool = True
    # The interpreter's own estimate, from 0 to 1, that the best guess is what was meant.
    confidence: float = 1.0
    alternatives: list[list[Intent]] = Field(default_factory=list)
    # What a question is about: the rules, the state of the scene, or the chances of an action.
    topic: Literal["rules", "scene", "odds"] | None = None
    # Words that name a target or an item which is not there. Play refuses the line.
    absent: str | None = None
    # An unclear line that tells an outcome and no deed. Play refuses it.
    dictates: bool = False
    # Clauses that state a deed of their own, which `intents` do not hold.
    left_out: list[str] = Field(default_factory=list)
    by: Literal["command", "offline", "model"] = "offline"
