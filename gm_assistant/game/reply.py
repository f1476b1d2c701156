"""What the table says back."""

from typing import Literal

from pydantic import Field, PrivateAttr

from gm_assistant.engine.base import Lang, Model
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.improvise.proposals import RulingView
from gm_assistant.narrate.report import Citation, Passage, RollReport
from gm_assistant.rulebooks.answers import Answer
from gm_assistant.saves.records import Finding
from gm_assistant.story.oracle import Verdict
from gm_assistant.text.folding import printable

# Only "resolved" changes the fight.
Status = Literal["resolved", "proposed", "clarify", "refused", "answered"]
Panel = Literal["map", "state", "options"]


class Chance(Model):
    label: str
    intent: Intent
    chance: float
    exact: str
    # Past the reaction that the foe's tactics would pick, where it has one.
    after_reaction: float | None = None


class OpenQuestion(Model):
    """What an `Accept`, `Decline` or `Pick` would answer."""

    id: str
    # The fighter whose player is asked.
    addressee: str | None


class Reply(Model):
    status: Status
    # The story of a resolved line; otherwise the refusal, the question or the answer.
    narration: str = ""
    understood: list[str] = Field(default_factory=list)
    actions: list[Intent] = Field(default_factory=list)
    passages: list[Passage] = Field(default_factory=list)
    rolls: list[RollReport] = Field(default_factory=list)
    # The rule behind a refusal.
    rules: list[Citation] = Field(default_factory=list)
    # Numbered from 1; the next line may be one of the numbers.
    choices: list[str] = Field(default_factory=list)
    # Something said beside the story, such as that a phrasing was learnt.
    notice: str | None = None
    # What "yes" would accept. A resolved line has one if a stunt comes after the actions that it played.
    ruling: RulingView | None = None
    # The ruling that this line accepted.
    accepted: RulingView | None = None
    finding: Finding | None = None
    answer: Answer | None = None
    oracle: Verdict | None = None
    odds: list[Chance] = Field(default_factory=list)
    # The part of the scene that was asked for.
    show: Panel | None = None
    # The journal step that this line wrote.
    step: int | None = None
    # The player has asked to leave the game, which is saved.
    leaves: bool = False

    _fault: GmError | None = PrivateAttr(default=None)

    @classmethod
    def of_fault(cls, error: GmError, lang: Lang) -> "Reply":
        reply = cls(status="refused", narration=printable(error.explain(lang)))
        reply._fault = error
        return reply

    def raise_fault(self) -> None:
        if self._fault:
            raise self._fault

    def can_be_retold(self) -> bool:
        """Whether a model's prose could stand for all of its own."""
        told = [passage for passage in self.passages if passage.narration]
        return self.step is not None and bool(told) and not any(passage.authored for passage in self.passages)


class Entry(Model):
    """A step of the journal, as it was shown when it was played."""

    number: int
    line: str
    reply: Reply
    # The reply's `narration` is a model's, in place of that of its passages.
    retold: bool = False
