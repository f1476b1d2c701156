"""For a book with no engine: the nearest printed rules, and a model's suggestion that is marked as such."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from gm_assistant.engine.base import Lang, Model
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.prompts import LANGUAGES, load_prompt
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import Source
from gm_assistant.rulebooks.grounding import figures_hold
from gm_assistant.rulebooks.readers.blocks import tidy
from gm_assistant.rulebooks.words import guess_lang

TASK = "ruling_advice"
_LONGEST_PART = 300


class SuggestedRuling(BaseModel):
    passages: list[int] = Field(max_length=5)
    test: str
    cost: str
    on_success: str
    on_failure: str


class Advice(Model):
    # No engine has checked or priced it.
    kind: Literal["advice"] = "advice"
    test: str
    cost: str
    on_success: str
    on_failure: str
    # The `ref` of each source that it is modelled on.
    modelled_on: list[str]


def advise(
    model: ChatModel, attempt: str, sources: Sequence[Source], lang: Lang, progress: Progress
) -> Advice | None:
    """None if the model fails, rests on no passage, or gives a figure that its passages do not."""
    passages = [
        {"number": number, "section": source.section, "text": source.text}
        for number, source in enumerate(sources, 1)
    ]
    request = json.dumps({"passages": passages, "attempt": attempt}, ensure_ascii=False, indent=1)
    try:
        reply = model.structured(
            TASK, *load_prompt(TASK).fill(language=LANGUAGES[lang], request=request), SuggestedRuling
        )
        parts = {name: tidy(text) for name, text in reply.model_dump(exclude={"passages"}).items()}
        cited = [
            sources[number - 1] for number in dict.fromkeys(reply.passages) if 1 <= number <= len(sources)
        ]
        if fault := _fault(list(parts.values()), cited, lang):
            raise model.set_aside(TASK, reply.model_dump_json(), "misfit", fault)
    except ModelFailure as failure:
        failure.announce(progress)
        return None
    return Advice.model_validate(parts | {"modelled_on": [source.ref for source in cited]})


def _fault(parts: Sequence[str], cited: Sequence[Source], lang: Lang) -> str | None:
    text = " ".join(parts)
    if not cited:
        return "no passage is cited"
    if not all(0 < len(part) <= _LONGEST_PART for part in parts) or guess_lang(text, lang) != lang:
        return "a part is empty, too long or in another language"
    evidence = [(source.text, guess_lang(source.text, lang)) for source in cited]
    return None if figures_hold(text, lang, evidence) else "a figure is not in the passages"
