"""What a language model adds to a rule question: a second wording of it, and an answer in its own words."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from gm_assistant.engine.base import Lang
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import LANGUAGES, load_prompt
from gm_assistant.rulebooks.answers import Source
from gm_assistant.rulebooks.readers.blocks import tidy
from gm_assistant.rulebooks.words import guess_lang, listed, matches, terms, words
from gm_assistant.text.folding import fold
from gm_assistant.text.words import number_of, stem

_FIGURE = re.compile(r"(?:(?<![\w)])([+-]))?(\d*d\d+|\d+(?:[.,]\d+)?)")
_SHORTEST_QUOTE = 3
# The share of an answer's meaningful words that its passages or the question must account for.
_LEAST_SUPPORT = 0.6


def is_quoted(quote: str, passage: str) -> bool:
    """Word for word, whatever the case and punctuation. An ellipsis may stand for words left out."""
    pieces = [words(piece) for piece in re.split(r"…|\.\.\.", quote)]
    whole = words(passage)
    long_enough = sum(map(len, pieces)) >= min(_SHORTEST_QUOTE, len(whole))
    return long_enough and all(f" {' '.join(piece)} " in f" {' '.join(whole)} " for piece in pieces if piece)


def _figures(text: str, lang: Lang) -> set[tuple[str, str]]:
    """Each number or dice expression with its sign, if it has one. Numbers in letters count too."""
    # "One" is left aside: it is too often not a figure.
    spelt = (number_of(word, lang) for word in words(text) if word.isalpha())
    found = {("", str(number)) for number in spelt if number and number > 1}
    for sign, figure in _FIGURE.findall(fold(text)):
        found.add((sign, re.sub("^1d", "d", figure).replace(",", ".")))
    return found


def figures_hold(answer: str, lang: Lang, passages: Sequence[tuple[str, Lang]]) -> bool:
    known = {figure for text, tongue in passages for figure in _figures(text, tongue)}
    return all(
        (sign, figure) in known or ("", figure) in known or (not sign and any(figure == f for _, f in known))
        for sign, figure in _figures(answer, lang)
    )


def wording_holds(answer: str, lang: Lang, question: str, passages: Sequence[tuple[str, Lang]]) -> bool:
    """The answer is in the right language, and speaks of what its passages speak of."""
    if guess_lang(answer, lang) != lang:
        return False
    cited = {term for text, tongue in passages for term in terms(text, tongue)}
    asked = set(terms(question, lang))
    said = words(answer)
    translated = {
        at
        for start, stop, synonyms in matches(said, lang)
        if any(cited.issuperset(phrase.terms) for phrase in synonyms)
        for at in range(start, stop)
    }
    empty = listed("stop", lang) | listed("chatter", lang)
    meaningful = {at: stem(word, lang) for at, word in enumerate(said) if word not in empty}
    backed = [
        at in translated or term in cited
        for at, term in meaningful.items()
        if term in cited or term not in asked
    ]
    return any(backed) and sum(backed) >= _LEAST_SUPPORT * len(backed)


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
