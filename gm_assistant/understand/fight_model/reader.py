"""One call to read a line, and one more if the reply needs repair."""

from collections.abc import Sequence

from gm_assistant.content.cards import Card
from gm_assistant.game.situation import Situation
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.failures import REPAIRABLE
from gm_assistant.understand.fight_model.prompt import TASK, compose
from gm_assistant.understand.fight_model.reply import Misfit, Validator, action_ids, reply_schema
from gm_assistant.understand.reading import Reading

_LONGEST_FAULT = 200


def read_by_model(
    model: ChatModel, line: str, situation: Situation, cards: Sequence[Card], examples: Sequence[str]
) -> Reading:
    """Raises `ModelFailure`."""
    schema = reply_schema(action_ids(situation))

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
