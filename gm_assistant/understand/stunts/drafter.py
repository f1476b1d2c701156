"""Who drafts a stunt: a precedent if there is one, else the model, else the offline reader."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from gm_assistant.content.ruleset import Card, Ruleset
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.progress import Progress
from gm_assistant.understand.stunts import StuntReader
from gm_assistant.understand.stunts.by_model import draft_by_model
from gm_assistant.understand.stunts.precedents import Precedent, Precedents

if TYPE_CHECKING:
    from gm_assistant.rulebooks.library import Library

CARDS = 3
PRECEDENTS = 3


class Drafter:
    def __init__(
        self,
        ruleset: Ruleset,
        precedents: Precedents,
        library: "Library",
        model: ChatModel | None,
        progress: Progress,
    ) -> None:
        self.offline = StuntReader(ruleset, progress)
        self._precedents, self._library, self._model, self._progress = precedents, library, model, progress

    def draft(
        self, line: str, situation: Situation, hint: Intent | None, table_rules: Sequence[Card] = ()
    ) -> tuple[Draft, Precedent | None]:
        draft = self.offline.draft(line, situation, hint)
        try:
            if found := self._precedents.find(line, situation, draft):
                return found[1], found[0]
            precedents = self._precedents.nearest(line, PRECEDENTS) if self._model else []
        except GmError as error:
            # The game goes on while the user sees to the file.
            self._progress.notice("rulings.no_precedents", cause=error)
            precedents = []
        if self._model is None:
            return draft, None
        cards = list(table_rules)
        with suppress(GmError):
            cards += self._library.nearest_cards(situation.ruleset.printed, line, CARDS)
        told = [f"{json.dumps(one.line, ensure_ascii=False)} → {one.summary.en}" for one in precedents]
        try:
            return draft_by_model(self._model, line, situation, cards, told), None
        except ModelFailure as failure:
            failure.announce(self._progress)
            return draft, None
