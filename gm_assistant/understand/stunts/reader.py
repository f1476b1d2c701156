"""Drafts a stunt with no language model."""

from functools import cached_property
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import Intent
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.progress import SILENT, Progress
from gm_assistant.understand.stunts.arguing import argued, calls_for_help
from gm_assistant.understand.stunts.drafting import drafted
from gm_assistant.understand.stunts.meanings import evidence
from gm_assistant.understand.stunts.wording import StuntLine

if TYPE_CHECKING:
    from gm_assistant.understand.stunts.likeness import Likeness


class StuntReader:
    def __init__(self, ruleset: Ruleset, progress: Progress = SILENT) -> None:
        self.ruleset, self._progress = ruleset, progress

    def prepare(self) -> None:
        """Learn the examples now, and not at the first line."""
        _ = self._likeness

    def draft(self, line: str, situation: Situation, hint: Intent | None = None) -> Draft:
        """`hint` is what the interpreter made of the line."""
        wording = StuntLine(line, situation).keep_the_deed()
        return drafted(wording, self._weights(wording), situation, hint)

    def argue(self, line: str, situation: Situation, draft: Draft) -> Draft | None:
        """The draft as the line changes it; the same for a plea; None if the line is about something else."""
        return argued(line, situation, draft)

    def lets_go(self, line: str, situation: Situation) -> bool:
        """Whether the line first frees a hand, which its draft leaves out."""
        return StuntLine(line, situation).has("lets_go")

    def calls_for_help(self, line: str, situation: Situation) -> bool:
        return calls_for_help(StuntLine(line, situation))

    def _weights(self, wording: StuntLine) -> dict[str, float]:
        likeness = self._likeness.weights(wording)
        return {meaning: weight + likeness[meaning] for meaning, weight in evidence(wording).items()}

    @cached_property
    def _likeness(self) -> "Likeness":
        from gm_assistant.understand.stunts.likeness import Likeness

        return Likeness(self._progress)
