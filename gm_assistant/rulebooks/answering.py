"""From the passages found to the answer shown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gm_assistant.engine.base import Lang
from gm_assistant.language.messages import message
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, SOURCE_COUNT, Answer
from gm_assistant.rulebooks.extracts import focus
from gm_assistant.rulebooks.finder import Finder
from gm_assistant.rulebooks.search import settles
from gm_assistant.rulebooks.shelves import Shelf

if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel


def answer(
    question: str,
    lang: Lang,
    finder: Finder,
    shelves: Sequence[Shelf],
    model: "ChatModel | None",
    progress: Progress,
) -> Answer:
    query, hits = finder.find(question, lang, shelves)
    sources = [hit.shelf.source(hit.entry, lang) for hit in hits[:SOURCE_COUNT]]
    if not hits or not settles(hits[0]):
        text = message("books.silent", lang)
        return Answer(question=question, lang=lang, answered=False, answer=text, sources=sources)
    sources[0].cited = True
    text = focus(query, hits[0].match.weights, hits[0].shelf.passage(hits[0].entry, lang), MOST_CHARACTERS)
    return Answer(question=question, lang=lang, answered=True, answer=text, sources=sources)
