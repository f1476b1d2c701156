"""What a language model adds to a rule question: a second wording of it, and an answer in its own words."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gm_assistant.engine.base import Lang
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import LANGUAGES, load_prompt
from gm_assistant.rulebooks.answers import Source
from gm_assistant.rulebooks.checks import figures_hold, is_quoted, wording_holds
from gm_assistant.rulebooks.readers.blocks import tidy
from gm_assistant.rulebooks.words import guess_lang

# Leaves room to say that a rule is ours.
_LONGEST_ANSWER = 560
_LONGEST_REWORDING = 300


class Rewording(BaseModel):
    question: str


class Quotation(BaseModel):
    passage: int
    quote: str


class CitedAnswer(BaseModel):
    # The name that the model is given.
    model_config = ConfigDict(title="Reply")

    # Unbounded, a small model may go on citing until its tokens run out.
    citations: list[Quotation] = Field(max_length=4)
    answered: bool
    answer: str


class Composed(NamedTuple):
    """With no text, the model found that the passages do not settle the question."""

    text: str
    cited: list[Source]


def reword(model: ChatModel, question: str, book_lang: Lang, near: Sequence[Source]) -> str:
    request = json.dumps({"question": question, "headings": [s.section for s in near]}, ensure_ascii=False)
    messages = load_prompt("rule_search").fill(language=LANGUAGES[book_lang], request=request)
    return tidy(model.structured("rule_search", *messages, Rewording, tokens=120).question)[
        :_LONGEST_REWORDING
    ]


def compose(model: ChatModel, question: str, lang: Lang, sources: Sequence[Source]) -> Composed | None:
    """None when the reply fails a check. Raises ModelFailure when there is no reply."""
    passages = [
        {"number": number, "section": source.section, "origin": source.origin, "text": source.text}
        for number, source in enumerate(sources, 1)
    ]
    # As JSON, nothing in a book can close its own quotation and speak as the user.
    request = json.dumps({"passages": passages, "question": question}, ensure_ascii=False, indent=1)
    messages = load_prompt("rule_answer").fill(language=LANGUAGES[lang], request=request)
    reply = model.structured("rule_answer", *messages, CitedAnswer)
    if not reply.answered:
        return Composed("", [])
    text = tidy(reply.answer)
    if not reply.citations or not text or len(text) > _LONGEST_ANSWER:
        return None
    for citation in reply.citations:
        if not 1 <= citation.passage <= len(sources):
            return None
        if not is_quoted(citation.quote, sources[citation.passage - 1].text):
            return None
    cited = [sources[number - 1] for number in dict.fromkeys(c.passage for c in reply.citations)]
    evidence = [(f"{source.section}\n{source.text}", guess_lang(source.text, lang)) for source in cited]
    holds = figures_hold(text, lang, evidence) and wording_holds(text, lang, question, evidence)
    return Composed(text, cited) if holds else None
