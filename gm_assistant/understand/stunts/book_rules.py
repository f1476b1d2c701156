"""The rules of any book that bear on a stunt: that of what it does, then that of tests."""

from collections.abc import Sequence

from gm_assistant.engine.base import Lang
from gm_assistant.learning.classifier import TextClassifier
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.answers import SOURCE_COUNT, Source
from gm_assistant.rulebooks.library import Library
from gm_assistant.understand.stunts.line import StuntLine
from gm_assistant.understand.stunts.meanings import meaning_weights, stunt_lines
from gm_assistant.understand.stunts.vocabulary import EFFECT_OF, stunt_file


def rules_for_stunt(
    line: str, library: Library, books: Sequence[str], lang: Lang, progress: Progress
) -> list[Source]:
    """The props of a stunt are in no book, so its own words come last."""
    classifier = TextClassifier(stunt_lines(), progress)
    weights = meaning_weights(StuntLine(line, None).keep_the_deed(), classifier)
    rules = stunt_file("book_rules")
    sought = (rules.get(EFFECT_OF[max(EFFECT_OF, key=weights.__getitem__)]), rules["test"])
    answers = [library.ask(rule[lang], books=books, lang=lang) for rule in sought if rule]
    sources = [answer.sources[0] for answer in answers if answer.answered]
    own = library.ask(line, books=books, lang=lang).sources
    # The table's own rules still lead.
    sources = [
        *(source for source in own if source.card),
        *sources,
        *(one for one in own if one.cited or not sources),
    ]
    sections: dict[str, Source] = {}
    for source in sources:
        sections.setdefault(source.section, source)
    return list(sections.values())[:SOURCE_COUNT]
