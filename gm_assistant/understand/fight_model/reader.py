"""One call to read a line, and one more if the reply needs repair."""

import json
import re
from collections.abc import Sequence

from gm_assistant.content.cards import Card
from gm_assistant.game.situation import Situation
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.failures import REPAIRABLE
from gm_assistant.understand.fight_model.prompt import TASK, compose
from gm_assistant.understand.fight_model.reply import (
    Misfit,
    Validator,
    action_ids,
    kinds_about_last,
    reply_schema,
)
from gm_assistant.understand.reading import Reading

_LONGEST_FAULT = 200


def shown_example(text: str, actions: Sequence[str]) -> str:
    text = re.sub(r"\b(FOE|ALLY|HERO)\b", lambda role: f"<{role[0].lower()}>", text)
    return f"{json.dumps(text, ensure_ascii=False)} → {', '.join(actions) or 'no action'}"


def read_by_model(
    model: ChatModel, line: str, situation: Situation, cards: Sequence[Card], examples: Sequence[str]
) -> Reading:
    """Raises `ModelFailure`."""
    schema = reply_schema(action_ids(situation), kinds_about_last(situation))

    def attempt(task: str, fault: str = "") -> Reading:
        system, user = compose(line, situation, cards, examples, schema, fault)
        reply = model.structured(task, system, user, schema)
        try:
            return Validator(line, situation).reading(reply)
        except Misfit as misfit:
            raise model.set_aside(task, reply.model_dump_json(), "misfit", str(misfit)) from misfit

    try:
        return attempt(TASK)
    except ModelFailure as failure:
        if failure.cause not in REPAIRABLE:
            raise
        return attempt(f"{TASK}_repair", str(failure.values.get("detail", failure))[:_LONGEST_FAULT])
