"""The slow helpers of a table: the library, the model, the interpreter. Each loads when first needed."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import NO_SYSTEM, Ruleset
from gm_assistant.progress import Progress

if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel
    from gm_assistant.narrate.by_model import ModelNarrator
    from gm_assistant.rulebooks.library import Library
    from gm_assistant.understand.policy import Interpreter
    from gm_assistant.understand.stunts.drafter import Drafter
    from gm_assistant.understand.stunts.precedents import Precedents


class Staff:
    def __init__(self, ruleset: Ruleset, home: Path, model_spec: str | None, progress: Progress) -> None:
        self.ruleset, self.home, self.model_spec, self.progress = ruleset, home, model_spec, progress

    @cached_property
    def model(self) -> "ChatModel | None":
        from gm_assistant.models.chat import chat_model

        return chat_model(self.model_spec, home=self.home)

    @cached_property
    def library(self) -> "Library":
        from gm_assistant.rulebooks.library import Library

        return Library(self.home, self.progress)

    @cached_property
    def interpreter(self) -> "Interpreter":
        from gm_assistant.understand.policy import Interpreter, cautious_setting

        return Interpreter(
            self.ruleset,
            self.library,
            self.model,
            self.progress,
            cautious=cautious_setting(),
            memory=self.home / "phrasings",
        )

    @cached_property
    def precedents(self) -> "Precedents":
        from gm_assistant.understand.stunts.precedents import Precedents

        return Precedents(self.home, self.ruleset, self.progress)

    @cached_property
    def drafter(self) -> "Drafter":
        from gm_assistant.understand.policy import cautious_setting
        from gm_assistant.understand.stunts.drafter import Drafter

        # A model that is not trusted to read a line is not asked to rule on it.
        model = None if cautious_setting() else self.model
        return Drafter(self.ruleset, self.precedents, self.library, model, self.progress)

    @cached_property
    def narrator(self) -> "ModelNarrator | None":
        if self.model is None:
            return None
        from gm_assistant.narrate.by_model import ModelNarrator

        return ModelNarrator(self.model, self.progress)

    def check(self) -> None:
        """Raise now if the model setting is wrong, before any line is played."""
        _ = self.model

    def expect_free_text(self) -> None:
        from gm_assistant.models.embedder import expect_embedder

        expect_embedder()

    def prepare(self, *, story: bool = False) -> None:
        """Do the slow first-time work now, so that no turn waits for it."""
        if self.ruleset.id == NO_SYSTEM:
            return
        self.expect_free_text()
        # Training has given its memory back by the time that the library loads its own model.
        self.interpreter.prepare()
        self.drafter.offline.prepare()
        if story:
            from gm_assistant.understand.story import verbs

            verbs.prepare(self.progress)
        self.library.prepare(self.ruleset)
