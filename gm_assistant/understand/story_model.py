"""A model's reading of a line between fights: one call, to pick among all that could be meant here."""

import json

from pydantic import BaseModel

from gm_assistant.engine.base import Lang
from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.models.budget import FRAME_TOKENS, MOST_TOKENS, estimate_tokens, fitting
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import load_prompt
from gm_assistant.rulebooks.words import clipped
from gm_assistant.story.wishes import Wish, candidates, noun_of
from gm_assistant.story.world import World

TASK = "story_line"
_REPLY_TOKENS = 40
_SCHEMA_TOKENS = 120
_LONGEST_TEXT = 600


class Choice(BaseModel):
    move: int | None
    feat: Feat | None
    sure: bool


def wish_by_model(model: ChatModel, line: str, world: World, lang: Lang) -> tuple[Wish | None, bool]:
    """The wish, and whether the model is sure of it. Raises `ModelFailure`."""
    prompt, every = load_prompt(TASK), candidates(world, lang)
    focus = noun_of(world, world.story.focus)
    context = [
        f"Scene: {clipped(world.description(world.scene.text, lang), _LONGEST_TEXT)}" if world.scene else "",
        f"Last spoken of: {focus[lang]}" if focus else "",
    ]
    fixed = {
        "feats": "|".join(FEATS),
        "context": "\n".join(filter(None, context)),
        "line": json.dumps(clipped(line, _LONGEST_TEXT), ensure_ascii=False),
    }
    moves = [f"{number}. {one.label} [{one.wish.verb}]" for number, one in enumerate(every, 1)]
    room = (
        MOST_TOKENS
        - FRAME_TOKENS
        - _SCHEMA_TOKENS
        - sum(map(estimate_tokens, prompt.fill(moves="", **fixed)))
    )
    shown = fitting(moves, room)
    messages = prompt.fill(moves="\n".join(moves[index] for index in shown), **fixed)
    choice = model.structured(TASK, *messages, Choice, tokens=_REPLY_TOKENS)
    if choice.move is None:
        return None, False
    if choice.move - 1 not in shown:
        raise model.set_aside(TASK, choice.model_dump_json(), "misfit", "no such move")
    wish = every[choice.move - 1].wish
    other_way = choice.feat and wish.deed and wish.verb in FEATS
    return wish.model_copy(update={"verb": choice.feat}) if other_way else wish, choice.sure
