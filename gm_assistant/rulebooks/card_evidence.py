"""What speaks for each of a system's cards, and for their answering a question at all."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.learning.classifier import DiskCache, TextClassifier, TrainingSet
from gm_assistant.learning.features import TextFeatures, text_features
from gm_assistant.learning.ranker import Evidence
from gm_assistant.rulebooks import topics
from gm_assistant.rulebooks.query import KeywordMatch, Query
from gm_assistant.rulebooks.shelves import CardShelf, KeywordIndex
from gm_assistant.rulebooks.words import sentences, terms, words

# The classifier's label for the questions that no card answers.
_NO_CARD = -1
_NEAR = 3
# The strength of a word that a card of ordinary length holds once.
_PLAIN_MENTION = 0.4


def _features(text: str) -> TextFeatures:
    return text_features(text.lower(), words(text))


def _strengths(query: Query, index: KeywordIndex) -> np.ndarray:
    """For each need and card, from 0 to 1: how much the card is about it."""
    found = np.zeros((len(query.needs), index.size))
    for row, need in zip(found, query.needs, strict=True):
        for form, sureness in need.forms.items():
            if all(term in index for term in form):
                np.maximum(row, sureness * np.minimum.reduce(list(map(index.strength, form))), out=row)
    return found


class CardIndex:
    """What is learnt from a system's cards and from the questions listed for them."""

    def __init__(self, shelf: CardShelf, stored: bool = True) -> None:
        self.shelf, self._stored = shelf, stored
        self._covering: dict[tuple[str, ...], np.ndarray] = {}

    def _keywords(self, texts: Callable[[int, Lang], Sequence[str]]) -> KeywordIndex:
        return KeywordIndex(
            Counter(term for lang in LANGS for text in texts(entry, lang) for term in terms(text, lang))
            for entry in range(self.shelf.size)
        )

    def _rule(self, entry: int, lang: Lang) -> list[str]:
        card = self.shelf.cards[entry]
        return [card.title[lang], *sentences(card.text[lang])]

    def _names(self, entry: int, lang: Lang) -> list[str]:
        card = self.shelf.cards[entry]
        return [card.title[lang], *card.aliases]

    @cached_property
    def texts(self) -> KeywordIndex:
        return self._keywords(self._rule)

    @cached_property
    def names(self) -> KeywordIndex:
        return self._keywords(self._names)

    def _training(self, embedded: bool) -> TrainingSet[int]:
        examples = [
            (text, entry)
            for entry in range(self.shelf.size)
            for lang in LANGS
            for text in (*self._rule(entry, lang), *self.shelf.questions(entry, lang))
        ]
        examples += [(text, _NO_CARD) for text in self.shelf.unanswered]
        cache = DiskCache(self.shelf.id, "books.learning_cards", [Path(__file__).parent])
        return TrainingSet(examples, _features, embedded, cache if self._stored else None)

    @cached_property
    def by_words(self) -> TrainingSet[int]:
        return self._training(embedded=False)

    @cached_property
    def by_sense(self) -> TrainingSet[int]:
        return self._training(embedded=True)

    def covering(self, topic: topics.Topic, lang: Lang) -> np.ndarray:
        """For each card, whether it names the topic."""
        key = (lang, *topic.phrases[lang])
        if key not in self._covering:
            wordings = (self.shelf.wording(entry, lang) for entry in range(self.shelf.size))
            self._covering[key] = np.array([topic.is_covered_by(text, lang) for text in wordings])
        return self._covering[key]


@lru_cache(maxsize=8)
def card_index(ruleset: Ruleset) -> CardIndex:
    return CardIndex(CardShelf(ruleset))


class CardEvidence:
    """One question against all the cards. `match` is its match on the index's shelf."""

    def __init__(self, query: Query, match: KeywordMatch, index: CardIndex) -> None:
        self._query, self._match, self._index = query, match, index
        self.shares = match.weights / max(match.weights.sum(), 1e-9)
        # For each need and card: whether the card's own text speaks of it, and whether it is known by it.
        stated = _strengths(query, index.texts)
        self.stated, self.named = stated > 0, _strengths(query, index.names) > 0
        self._matters = [index.covering(one, query.lang) for one in topics.matters(query.text, query.lang)]
        self._columns = {
            "keywords": match.scores,
            "rare_keywords": match.weights @ match.strengths,
            "best_keyword": (match.weights[:, None] * match.strengths).max(axis=0),
            "coverage": match.coverages,
            "in_text": self.shares @ stated,
            "in_name": self.shares @ self.named,
            "topic": sum(self._matters, np.zeros(index.shelf.size)) / max(len(self._matters), 1),
        }
        self._no_card: Evidence = {}
        self._classify("words", TextClassifier(index.by_words))
        by_sense = TextClassifier(index.by_sense)
        self.embedded = bool(by_sense.vectors([_features(query.text).text]))
        if self.embedded:
            self._classify("sense", by_sense)

    def _classify(self, name: str, classifier: TextClassifier[int]) -> None:
        scores = classifier.scores(self._query.text)
        self._columns[name] = np.array([scores[entry] for entry in range(self._index.shelf.size)])
        self._no_card[f"no_card_by_{name}"] = scores.get(_NO_CARD, 0)

    def of_cards(self) -> list[Evidence]:
        """For each card, what it has to be the one that answers."""
        rows = np.column_stack(list(self._columns.values())).tolist()
        return [dict(zip(self._columns, row, strict=True)) for row in rows]

    def of_answer(self, ranked: Sequence[int]) -> Evidence:
        """Whether the best cards answer. They are terse: what they never name, they do not rule on."""
        query, first, near = self._query, ranked[0], list(ranked[:_NEAR])
        weighty = np.array([need.importance >= 1 for need in query.needs])
        things = weighty & [need.thing for need in query.needs]
        unknown = weighty & ~self._match.mentions.any(axis=1)
        missed = 1 - np.minimum(1, self._match.strengths[:, first] / _PLAIN_MENTION)
        names = topics.names(query.text, query.lang)
        props = [self._index.covering(prop, query.lang) for prop in topics.props(query.text, query.lang)]
        found = {
            **{name: column[first] for name, column in self._columns.items()},
            **self._no_card,
            "no_unanswered_list": not self._index.shelf.unanswered,
            "things_missed": self.shares @ (things * missed),
            "unknown_words": self.shares @ unknown,
            "unknown_name": any(unknown & [need.word in names for need in query.needs]),
            "unknown_prop": not all(cards.any() for cards in props),
            "prop_not_near": not all(cards[near].any() for cards in props),
            "unknown_topic": not all(cards.any() for cards in self._matters),
            "topic_not_near": not all(cards[near].any() for cards in self._matters),
            "topic_not_first": not all(cards[first] for cards in self._matters),
        }
        return {name: float(value) for name, value in found.items()}
