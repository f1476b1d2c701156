"""Drafts a stunt with no language model."""

from collections.abc import Callable
from functools import cached_property, partial

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import Intent
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.progress import SILENT, Progress
from gm_assistant.understand.stunts.arguing import argued, calls_for_help
from gm_assistant.understand.stunts.drafting import drafted
from gm_assistant.understand.stunts.line import StuntLine


class StuntReader:
    def __init__(self, ruleset: Ruleset, progress: Progress = SILENT) -> None:
        self.ruleset, self._progress = ruleset, progress

    def prepare(self) -> None:
        """Learn the examples now, and not at the first line."""
        _ = self._weigh

    def draft(self, line: str, situation: Situation, hint: Intent | None = None) -> Draft:
        """`hint` is what the interpreter made of the line."""
        said = StuntLine(line, situation).keep_the_deed()
        return drafted(said, self._weigh(said), situation, hint)

    def argue(self, line: str, situation: Situation, draft: Draft) -> Draft | None:
        """The draft as the line changes it; the same for a plea; None if the line is about something else."""
        return argued(line, situation, draft)

    def lets_go(self, line: str, situation: Situation) -> bool:
        """Whether the line first frees a hand, which its draft leaves out."""
        return StuntLine(line, situation).has("lets_go")

    def calls_for_help(self, line: str, situation: Situation) -> bool:
        return calls_for_help(StuntLine(line, situation))

    @cached_property
    def _weigh(self) -> Callable[[StuntLine], dict[str, float]]:
        """Imported late, since it loads numpy."""
        from gm_assistant.learning.classifier import TextClassifier
        from gm_assistant.understand.stunts.meanings import meaning_weights, stunt_lines

        classifier = TextClassifier(stunt_lines(), self._progress)
        classifier.prepare()
        return partial(meaning_weights, classifier=classifier)
