"""The table's own rules come ahead of the book in an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_assistant.content.cards import Card
from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, SOURCE_COUNT, Answer, Section, Source
from gm_assistant.rulebooks.shelves import PATH_SEPARATOR
from gm_assistant.rulebooks.words import clipped
from gm_assistant.text.messages import message

_MOST_RULES = 3
# With less room than this, the book is only named among the sources.
_LEAST_OF_THE_BOOK = 120


class OwnRule(NamedTuple):
    # The system or the book that it is attached to.
    owner: str
    card: Card

    @property
    def ref(self) -> str:
        return f"{self.owner}/{self.card.id}"

    def source(self, lang: Lang) -> Source:
        card = self.card
        return Source(
            book=self.owner,
            section=PATH_SEPARATOR.join((card.section[lang], card.title[lang])),
            origin=card.origin,
            text=clipped(card.text[lang], MOST_CHARACTERS),
            ref=self.ref,
            card=card.id,
            cited=True,
        )

    def section(self, lang: Lang) -> Section:
        return Section(**self.source(lang).model_dump(exclude={"card", "cited"}))

    def line(self, lang: Lang) -> str:
        title = f"{self.card.title[lang]} ({message('books.origin_table', lang)})"
        return message("books.labelled", lang, title=title, text=self.card.text[lang])


def led_by(rules: Sequence[OwnRule], printed: Answer) -> Answer:
    """The rules word for word, then as much of the book's answer as there is room for."""
    lang, lines, leading = printed.lang, list[str](), list[Source]()
    # A card that a switch has reworded may open the answer already.
    extracted = printed.answered and printed.by == "extract"
    opening = printed.sources[0].card if extracted and printed.sources[0].origin == "table" else None
    for rule in [rule for rule in rules if opening not in rule.card.see][:_MOST_RULES]:
        if not lines or len("\n".join((*lines, rule.line(lang)))) <= MOST_CHARACTERS:
            lines.append(rule.line(lang))
            leading.append(rule.source(lang))
    if not leading:
        return printed

    def is_news(text: str) -> bool:
        # A card that a switch has replaced says the same thing.
        return not any(text.endswith(source.text) for source in leading)

    rest = "\n".join(filter(is_news, printed.answer.split("\n"))) if printed.answered else ""
    room = MOST_CHARACTERS - len("\n".join(lines)) - 1
    if quoted := bool(rest) and room >= _LEAST_OF_THE_BOOK:
        lines.append(clipped(message("books.otherwise", lang, text=rest), room))
    others = [
        source.model_copy(update={"cited": source.cited and quoted})
        for source in printed.sources
        if source.origin != "table" or is_news(source.text)
    ]
    return printed.model_copy(
        update={
            "answered": True,
            "answer": clipped("\n".join(lines), MOST_CHARACTERS),
            "sources": [*leading, *others][:SOURCE_COUNT],
            "original": printed.original if quoted else None,
            "by": printed.by if quoted else "extract",
        }
    )
