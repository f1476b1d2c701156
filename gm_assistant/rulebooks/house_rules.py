"""The table's own rules: which of them bear on a question, and how they come ahead of the book."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from gm_assistant.content.ruleset import Card
from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.models.embedder import Embedder
from gm_assistant.rulebooks import topics
from gm_assistant.rulebooks.answers import (
    MOST_CHARACTERS,
    MOST_QUOTED,
    PATH_SEPARATOR,
    SOURCE_COUNT,
    Answer,
    Section,
    Source,
)
from gm_assistant.rulebooks.focusing import GAP
from gm_assistant.rulebooks.query import Query, match_keywords, parse_query
from gm_assistant.rulebooks.shelves import Shelf
from gm_assistant.rulebooks.words import clipped, guess_lang, terms, words
from gm_assistant.text.fuzzy import closest
from gm_assistant.text.messages import message

# The embedder reads only the rules that share most words with the question.
_EMBEDDED = 30
_SHARPNESS = 3
# French and English share many words but for their ending.
_COGNATE, _COGNATE_LENGTH, _COGNATE_WORTH = 0.8, 6, 0.7


def log_odds(signals: Evidence) -> float:
    return shipped_ranker("bearing_embedded" if "cosine" in signals else "bearing").score(signals)


class _ComparedText:
    """A question or a rule. `text` is all the words that it is known by."""

    def __init__(self, query: Query, text: str, shelf: Shelf) -> None:
        match = match_keywords(query, shelf)
        self.query, self.weights = query, match.weights
        self.terms, self.words = set(terms(text, guess_lang(text, query.lang))), words(text)
        self.new = np.array([need.importance >= 1 for need in query.needs], bool) & ~match.mentions.any(
            axis=1
        )
        self.topics = topics.raised(query.text, query.lang)
        # How much it is about each entry of the shelf, the nearest few counting for nearly all.
        about = match.scores**_SHARPNESS
        self.about = about / max(float(np.linalg.norm(about)), 1e-9)

    def met_by(self, other: "_ComparedText") -> np.ndarray:
        """For each thing that it speaks of, how surely the other does."""
        return np.array(
            [
                max((sure for form, sure in need.forms.items() if other.terms.issuperset(form)), default=0)
                or _COGNATE_WORTH * other.has_cognate_of(need.word)
                for need in self.query.needs
            ]
        )

    def has_cognate_of(self, word: str) -> bool:
        return len(word) >= _COGNATE_LENGTH and bool(closest(word, self.words, 1, _COGNATE))


def _rule(card: Card, lang: Lang, shelf: Shelf) -> _ComparedText:
    """A switch is also known by its title and aliases. The title of a text rule is only its number."""
    text = f"{card.title[lang]}. {card.text[lang]}" if card.see else card.text[lang]
    return _ComparedText(parse_query(text, lang, [shelf]), " , ".join((text, *card.aliases)), shelf)


def _overlap(question: _ComparedText, rule: _ComparedText) -> Evidence:
    shared = question.weights * question.met_by(rule)
    # A rule names its case first, and what follows from it after.
    said = rule.weights / np.sqrt(1 + np.arange(len(rule.weights)))
    return {
        "asked": float(shared.sum() / max(question.weights.sum(), 1e-9)),
        "said": float(said @ rule.met_by(question) / max(said.sum(), 1e-9)),
        # A word that the book never uses can only be about the table's rule.
        "new_word": float(max(shared * question.new, default=0)),
        "all_shared": float(np.sqrt(shared.sum())),
        "same_entries": float(question.about @ rule.about),
        "same_topic": float(any(topic in rule.topics for topic in question.topics)),
    }


class HouseRuleMatcher:
    def __init__(self, embedder: Embedder | None) -> None:
        self._embedder = embedder
        self._vectors: dict[str, np.ndarray] = {}

    def signals(self, query: Query, cards: Sequence[Card], shelf: Shelf) -> dict[int, Evidence]:
        """By position in `cards`. `shelf` tells which words are common in this game."""
        question, rules = (
            _ComparedText(query, query.text, shelf),
            [_rule(card, query.lang, shelf) for card in cards],
        )
        found = {at: _overlap(question, rule) for at, rule in enumerate(rules)}
        if self._embedder:
            # If it fails, the search has already said that it is down to keywords.
            with suppress(GmError):
                read = {at: rules[at].query.text for at in _likeliest(found)[:_EMBEDDED]}
                new = [text for text in read.values() if text not in self._vectors]
                asked, *vectors = self._embedder.embed([query.text, *new])
                self._vectors.update(zip(new, vectors, strict=True))
                return {at: found[at] | {"cosine": float(asked @ self._vectors[read[at]])} for at in read}
        return found

    def among(self, query: Query, cards: Sequence[Card], shelf: Shelf) -> list[int]:
        """The positions of the rules that bear on the question, the surest first."""
        found = self.signals(query, cards, shelf) if query.needs else {}
        return [at for at in _likeliest(found) if log_odds(found[at]) > 0]


def _likeliest(found: dict[int, Evidence]) -> list[int]:
    """Of two that are equal, the later."""
    return sorted(found, key=lambda at: (log_odds(found[at]), at), reverse=True)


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


def _within_quota(parts: Sequence[str]) -> str:
    """Cut at the end of a line, so that no row of a table is left in half."""
    text = "\n\n".join(dict.fromkeys(filter(None, parts)))
    if len(text) <= MOST_QUOTED:
        return text
    lines = text[: MOST_QUOTED - len(GAP)].rpartition("\n")[0].rstrip().removesuffix(f"\n{GAP}")
    return f"{lines}\n{GAP}" if lines else clipped(text, MOST_QUOTED)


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

    own = list(lines)
    rest = "\n".join(filter(is_news, printed.answer.split("\n"))) if printed.answered else ""
    room = MOST_CHARACTERS - len("\n".join(lines)) - 1
    if with_book := bool(rest) and room >= _LEAST_OF_THE_BOOK:
        lines.append(clipped(message("books.otherwise", lang, text=rest), room))
    others = [
        source.model_copy(update={"cited": source.cited and with_book})
        for source in printed.sources
        if source.origin != "table" or is_news(source.text)
    ]
    return printed.model_copy(
        update={
            "answered": True,
            "answer": clipped("\n".join(lines), MOST_CHARACTERS),
            "quoted": _within_quota([*own, printed.quoted if with_book else ""]),
            "sources": [*leading, *others][:SOURCE_COUNT],
            "original": printed.original if with_book else None,
            "by": printed.by if with_book else "extract",
        }
    )
