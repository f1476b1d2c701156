"""Reads a line with no language model."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import Intent
from gm_assistant.game.situation import Situation
from gm_assistant.progress import SILENT, Progress
from gm_assistant.understand.fight.phrasings import LearntPhrasings
from gm_assistant.understand.reading import Reading

if TYPE_CHECKING:
    from gm_assistant.understand.fight.reader import Reader


def _at_the_only_foe(reading: Reading, situation: Situation) -> Reading:
    """With one foe standing, a blow that names nobody is at that one."""
    foes, actions = situation.fight.foes_of(situation.speaker), situation.ruleset.system.actions
    if len(foes) != 1 or reading.absent or reading.actor not in (None, situation.speaker.id):
        return reading

    def aimed(intent: Intent) -> Intent:
        model = actions.get(intent.action)
        unaimed = model and model.aims_at == "foe" and not (model.reaction or intent.target or intent.place)
        return intent.model_copy(update={"target": foes[0].id}) if unaimed else intent

    return reading.model_copy(update={"intents": [aimed(intent) for intent in reading.intents]})


class OfflineInterpreter:
    """`memory` is the file, or the folder, that keeps corrected phrasings."""

    def __init__(self, ruleset: Ruleset, progress: Progress = SILENT, memory: Path | None = None) -> None:
        self._ruleset, self._progress, self._memory = ruleset, progress, memory

    def prepare(self) -> None:
        """Load the classifier now, training it on first use, and not at the first line."""
        _ = self._reader

    def read(self, line: str, situation: Situation) -> Reading:
        return _at_the_only_foe(self._reader.read(line, situation), situation)

    def amended(self, words: str, situation: Situation, intents: Sequence[Intent]) -> Reading | None:
        """`intents` with the target, weapon, zone or place that the words name, if that is all they say."""
        return self._reader.amended(words, situation, intents)

    def remember(self, line: str, situation: Situation, intents: Sequence[Intent]) -> None:
        """From now on read this phrasing as `intents`, whichever fighters it names. No intents forgets it."""
        self._reader.remember(line, situation, intents)

    def nearest_examples(self, line: str, count: int) -> list[tuple[str, list[str]]]:
        """The phrasings most like the line, with their action ids. FOE, ALLY and HERO stand for names."""
        return self._reader.judge.nearest(line, count)

    @cached_property
    def _reader(self) -> "Reader":
        from gm_assistant.understand.fight.reader import Reader

        return Reader(self._ruleset, self._progress, LearntPhrasings(self._ruleset.id, self._memory))
