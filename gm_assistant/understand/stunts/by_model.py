"""A language model's draft of a stunt: one call, checked against the scene. The engine prices it."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from gm_assistant.content.ruleset import Card
from gm_assistant.engine.intents import Place
from gm_assistant.engine.stunts.drafts import MOST_EFFECTS, Approach, Effect, Effort, Gesture, Stunt
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft, Impossibility
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import FRAME_TOKENS, MOST_TOKENS, estimate_tokens, fitting, load_prompt
from gm_assistant.text.words import words_of
from gm_assistant.understand.fight_model.scene import ScenePrompt
from gm_assistant.understand.stunts import thing_named

TASK = "ruling"
_REPLY_TOKENS = 200
_FIRST_SERVED = 8


class Sketch(BaseModel):
    effects: list[Effect] = Field(min_length=1, max_length=4)
    approach: Approach | None
    prop: str | None
    unlisted: str | None
    target: str | None
    towards: str | None
    efforts: list[Effort] = Field(max_length=3)
    gesture: Gesture | None
    far_fetched: Literal[0, 1, 2]
    impossible: Impossibility | None


def draft_by_model(
    model: ChatModel, line: str, situation: Situation, cards: Sequence[Card], precedents: Sequence[str]
) -> Draft:
    """Raises `ModelFailure`."""
    sketch = model.structured(
        TASK, *_messages(line, situation, cards, precedents), Sketch, tokens=_REPLY_TOKENS
    )
    if fault := _misfit(sketch, line, situation):
        raise model.set_aside(TASK, sketch.model_dump_json(), "misfit", fault)
    sought = thing_named(sketch.unlisted, situation) if sketch.unlisted and not sketch.prop else None
    stunt = Stunt(
        effects=tuple(dict.fromkeys(sketch.effects))[:MOST_EFFECTS],
        approach=sketch.approach,
        prop=sought.thing.id if sought else sketch.prop,
        efforts=tuple(dict.fromkeys(sketch.efforts)),
        gesture=sketch.gesture,
        far_fetched=sketch.far_fetched,
    )
    place = Place(of=sketch.towards) if sketch.towards else None
    return Draft(
        stunt=stunt,
        target=sketch.target,
        place=place,
        sought=sought,
        impossible=sketch.impossible,
        by="model",
    )


def _misfit(sketch: Sketch, line: str, situation: Situation) -> str | None:
    fighters = {fighter.id for fighter in situation.fight.known()}
    things = {thing.id for thing in situation.fight.grid.things}
    gear = {item.id for item in situation.speaker.gear}
    slots = {"prop": things | gear, "target": fighters, "towards": fighters | things}
    for slot, known in slots.items():
        if getattr(sketch, slot) not in (None, *known):
            return f"{slot} is not a listed id"
    if sketch.unlisted and not set(words_of(sketch.unlisted)) <= set(words_of(line)):
        return "unlisted is not in the line"
    return None


def _messages(
    line: str, situation: Situation, cards: Sequence[Card], precedents: Sequence[str]
) -> tuple[str, str]:
    """What matters least is left out until they fit the budget."""
    scene, prompt, quoted = (
        ScenePrompt(line, situation),
        load_prompt(TASK),
        json.dumps(line, ensure_ascii=False),
    )
    traits = {
        thing.id: "used up" if thing.spent else " ".join(thing.properties)
        for thing in situation.fight.grid.things
    }
    things = [
        [f"{text}, {traits[text.split()[0].rstrip(',')]}".rstrip(", ") for text in part]
        for part in scene.things()
    ]
    listed = {"Fighter": scene.fighters(), "Thing": things, "Gear": scene.gear()}
    facts = [scene.speaker(), *scene.pending()]
    facts += [
        f"{kind}: {text}"
        for kind, (named, others) in listed.items()
        for text in [*named, *others][:_FIRST_SERVED]
    ]
    facts += [f"Precedent: {text}" for text in precedents]
    facts += [f"{'Table rule' if card.origin == 'table' else 'Rule'}: {card.text.en}" for card in cards]
    spent = sum(
        map(estimate_tokens, (*prompt.fill(context="", line=quoted), json.dumps(Sketch.model_json_schema())))
    )
    kept = fitting(facts, MOST_TOKENS - FRAME_TOKENS - spent)
    return prompt.fill(context="\n".join(facts[position] for position in kept), line=quoted)
