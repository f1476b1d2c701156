"""A language model's draft of a stunt: one call, checked against the scene. The engine prices it."""

import json
from collections.abc import Sequence
from dataclasses import replace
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
    model: ChatModel,
    line: str,
    situation: Situation,
    cards: Sequence[Card],
    precedents: Sequence[str],
    pending: str = "",
) -> Draft:
    """Raises `ModelFailure`."""
    sketch = model.structured(
        TASK, *_messages(line, situation, cards, precedents, pending), Sketch, tokens=_REPLY_TOKENS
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


def redraft_by_model(model: ChatModel, line: str, situation: Situation, draft: Draft) -> Draft:
    """The pending `draft` as an argument changes it. Raises `ModelFailure`."""
    old = draft.stunt
    fields = old.model_dump(include={"effects", "approach", "prop", "efforts", "gesture", "far_fetched"})
    pending = (
        f"The line argues over a pending ruling on {json.dumps(situation.ruled_on, ensure_ascii=False)}. "
        f"The ruling: {situation.ruling}. Its draft: {json.dumps(fields | {'target': draft.target})}. "
        "Give that draft again, changed only where the line changes the deed or offers an effort."
    )
    if old.found and not situation.fight.grid.thing(old.found.id):
        fight = situation.fight.model_copy(update={"grid": situation.fight.grid.with_thing(old.found)})
        situation = replace(situation, fight=fight)
    new = draft_by_model(model, line, situation, (), (), pending)
    # Talk alone makes nothing more credible, and does not undo the GM's edits.
    same = (new.stunt.effects, new.stunt.prop) == (old.effects, old.prop)
    kept: dict[str, object] = {"edits": old.edits}
    kept |= {"found": old.found, "ablaze": old.ablaze} if new.stunt.prop == old.prop else {}
    kept |= {"far_fetched": old.far_fetched} if same else {}
    place = (
        draft.place
        if same and (not new.place or (draft.place and draft.place.of == new.place.of))
        else new.place
    )
    return new.model_copy(
        update={
            "stunt": new.stunt.model_copy(update=kept),
            "target": new.target or draft.target,
            "place": place,
        }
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
    line: str, situation: Situation, cards: Sequence[Card], precedents: Sequence[str], pending: str = ""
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
    facts = [*filter(None, [pending]), scene.speaker(), *scene.pending()]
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
