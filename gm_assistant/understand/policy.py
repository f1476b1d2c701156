"""Who reads a line, the offline interpreter or the model, and whose reading stands."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.errors import GmError
from gm_assistant.game.situation import Situation
from gm_assistant.models.budget import estimate_tokens
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.progress import SILENT, Progress
from gm_assistant.understand.fight import OfflineInterpreter
from gm_assistant.understand.fight_model.reader import read_by_model
from gm_assistant.understand.reading import Reading

if TYPE_CHECKING:
    from gm_assistant.rulebooks.library import Library

BEYOND_DOUBT = 0.99
TAUGHT = 1.0
CARDS = 3
EXAMPLES = 4
# A longer line would push the scene out of the prompt, and a cut one could lose its retraction.
LONGEST_LINE_TOKENS = 250


def cautious_setting() -> bool:
    value = os.environ.get("GM_CAUTIOUS", "").strip().lower()
    if value in ("1", "true", "yes", "on", "oui"):
        return True
    if value in ("", "0", "false", "no", "off", "non"):
        return False
    raise GmError("model.bad_switch", name="GM_CAUTIOUS", value=value)


def agree(one: Reading, other: Reading) -> bool:
    """Whether both would play the same. A slot that only one of them fills is no disagreement."""
    if one.kind != other.kind or bool(one.absent) != bool(other.absent):
        return False
    if one.kind != "action" or one.absent:
        return True
    return len(one.intents) == len(other.intents) and all(map(Intent.picks, one.intents, other.intents))


def _offering(reading: Reading, other: Reading) -> list[list[Intent]]:
    """The reading's alternatives, led by the other's best guess where it is a different one."""
    if other.kind != "action" or other.absent or not other.intents or agree(reading, other):
        return reading.alternatives
    return [other.intents, *(intents for intents in reading.alternatives if intents != other.intents)]


def worth_consulting(line: str, offline: Reading) -> bool:
    # Offline, any odd wording reads as a stunt, so only one that the player taught is beyond doubt.
    has_stunt = any(intent.action == IMPROVISE for intent in offline.intents)
    beyond_doubt = offline.sure and offline.confidence >= (TAUGHT if has_stunt else BEYOND_DOUBT)
    return not beyond_doubt and estimate_tokens(line) <= LONGEST_LINE_TOKENS


def settle(offline: Reading, by_model: Reading, *, cautious: bool) -> Reading:
    if cautious:
        # The model can raise a doubt and never lift one, so it cannot add a confident error.
        sure = offline.sure and agree(offline, by_model)
        return offline.model_copy(update={"sure": sure, "alternatives": _offering(offline, by_model)})
    if by_model.sure:
        return by_model
    return by_model.model_copy(update={"alternatives": _offering(by_model, offline)})


def _example(text: str, actions: Sequence[str]) -> str:
    text = re.sub(r"\b(FOE|ALLY|HERO)\b", lambda role: f"<{role[0].lower()}>", text)
    return f"{json.dumps(text, ensure_ascii=False)} → {', '.join(actions) or 'no action'}"


class Interpreter:
    def __init__(
        self,
        ruleset: Ruleset,
        library: "Library",
        model: ChatModel | None,
        progress: Progress = SILENT,
        *,
        cautious: bool = False,
        memory: Path | None = None,
    ) -> None:
        self.offline = OfflineInterpreter(ruleset, progress, memory=memory)
        self._ruleset, self._library, self._model = ruleset, library, model
        self._progress, self._cautious = progress, cautious

    def prepare(self) -> None:
        """Do the slow first-time work now. Nothing is sent to the model."""
        self.offline.prepare()
        if self._model:
            self._model.prepare()

    def read(self, line: str, situation: Situation) -> Reading:
        offline = self.offline.read(line, situation)
        if self._model is None or not worth_consulting(line, offline):
            return offline
        try:
            by_model = self.consult(self._model, line, situation)
        except ModelFailure as failure:
            failure.announce(self._progress)
            return offline
        return settle(offline, by_model, cautious=self._cautious)

    def consult(self, model: ChatModel, line: str, situation: Situation) -> Reading:
        """The model's own reading. Raises `ModelFailure`."""
        try:
            cards = self._library.nearest_cards(self._ruleset, line, CARDS)
        except GmError:
            # A broken index is for a rule question to report: it must not cost the player a line.
            cards = []
        examples = [_example(*nearest) for nearest in self.offline.nearest_examples(line, EXAMPLES)]
        return read_by_model(model, line, situation, cards, examples)

    def remember(self, line: str, situation: Situation, intents: Sequence[Intent]) -> None:
        self.offline.remember(line, situation, intents)
