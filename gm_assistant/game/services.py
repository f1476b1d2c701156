"""The slow helpers of a game. Each loads when first needed."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Text
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.game.situation import Situation
from gm_assistant.progress import Progress
from gm_assistant.saves.records import Proposal

if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel
    from gm_assistant.narrate.by_model import ModelNarrator
    from gm_assistant.rulebooks.library import Library


def cautious_setting() -> bool:
    value = os.environ.get("GM_CAUTIOUS", "").strip().lower()
    if value in ("1", "true", "yes", "on", "oui"):
        return True
    if value in ("", "0", "false", "no", "off", "non"):
        return False
    raise GmError("model.bad_switch", name="GM_CAUTIOUS", value=value)


class Services(ABC):
    """The abstract methods are what play teaches the readers, which `understand.readers` supplies."""

    def __init__(self, ruleset: Ruleset, home: Path, model_spec: str | None, progress: Progress) -> None:
        self.ruleset, self.home, self.model_spec, self.progress = ruleset, home, model_spec, progress

    @cached_property
    def model(self) -> "ChatModel | None":
        from gm_assistant.models.chat import chat_model

        return chat_model(self.model_spec, home=self.home)

    @cached_property
    def cautious(self) -> bool:
        return cautious_setting()

    @property
    def leads(self) -> bool:
        """Whether there is a model, and it is trusted to run a story."""
        return self.model is not None and not self.cautious

    @cached_property
    def library(self) -> "Library":
        from gm_assistant.rulebooks.library import Library

        return Library(self.home, self.progress)

    @cached_property
    def narrator(self) -> "ModelNarrator | None":
        if self.model is None:
            return None
        from gm_assistant.narrate.by_model import ModelNarrator

        return ModelNarrator(self.model, self.progress)

    @abstractmethod
    def remember(self, line: str, situation: Situation, intents: Sequence[Intent]) -> None:
        """From now on this phrasing means `intents`. No intents forgets it."""

    @abstractmethod
    def keep_precedent(self, proposal: Proposal, situation: Situation, summary: Text, game: str) -> str:
        """Returns its id."""

    @abstractmethod
    def delete_precedent(self, precedent_id: str) -> tuple[str, str]:
        """Returns its id and its line."""

    @abstractmethod
    def precedent_summaries(self) -> list[tuple[str, str, Text]]:
        """The id, line and summary of each, the oldest first."""
