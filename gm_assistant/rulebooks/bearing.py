"""Whether a rule of the table's own bears on a question. They are few, so each is weighed on its own."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from rapidfuzz import fuzz, process

from gm_assistant.content.cards import Card
from gm_assistant.errors import GmError
from gm_assistant.language.yaml_text import read_yaml
from gm_assistant.models.embedder import Embedder
from gm_assistant.models.reranker import Reranker
from gm_assistant.rulebooks.query import Query, match_keywords, parse_query
from gm_assistant.rulebooks.shelves import Shelf
from gm_assistant.rulebooks.words import guess_lang, terms, words
from gm_assistant.settings import shipped

WEIGHTS_FILE = shipped("knowledge") / "common" / "search" / "bearing.yaml"
# The models read only the rules that share most words with the question, or that are nearest to it.
_EMBEDDED, _RERANKED = 40, 3
# French and English share many words but for their ending.
_COGNATE, _COGNATE_LENGTH, _COGNATE_WORTH = 80, 6, 0.7

Signals = dict[str, float]


@cache
def _weights() -> dict[str, Signals]:
    return dict(read_yaml(WEIGHTS_FILE))


def models_in(signals: Signals) -> str:
    return "+".join(["keywords", *(name for name in ("cosine", "reranker") if name in signals)])


def log_odds(signals: Signals) -> float:
    weights = _weights()[models_in(signals)]
    return weights["bias"] + sum(weights[name] * value for name, value in signals.items())


def _wording(card: Card, query: Query) -> str:
    """A switch is also known by its title. That of a text rule is only its number."""
    text = card.text[query.lang]
    return f"{card.title[query.lang]}. {text}" if card.see else text


def _shared(query: Query, text: str, shelf: Shelf) -> tuple[np.ndarray, np.ndarray]:
    """For each thing that the query speaks of: how telling it is on this shelf, and whether the text does."""
    present, said = set(terms(text, guess_lang(text, query.lang))), words(text)
    met = [
        max((sure for form, sure in need.forms.items() if present.issuperset(form)), default=0)
        or _COGNATE_WORTH
        * bool(
            len(need.word) >= _COGNATE_LENGTH
            and process.extractOne(need.word, said, scorer=fuzz.ratio, score_cutoff=_COGNATE)
        )
        for need in query.needs
    ]
    return match_keywords(query, shelf).weights, np.array(met)


def _keywords(query: Query, card: Card, shelf: Shelf) -> Signals:
    text = _wording(card, query)
    asked, answered = _shared(query, " , ".join((text, *card.aliases)), shelf)
    said, echoed = _shared(parse_query(text, query.lang, [shelf]), query.text, shelf)
    # A rule names its case first, and what follows from it after.
    said = said / np.sqrt(1 + np.arange(len(said)))
    return {
        "asked": float(asked @ answered / max(asked.sum(), 1e-9)),
        "said": float(said @ echoed / max(said.sum(), 1e-9)),
        "best_shared": float(max(asked * answered, default=0)),
        "best_missed": float(max(asked * (answered == 0), default=0)),
    }


class Bearing:
    def __init__(self, embedder: Embedder | None, reranker: Reranker | None) -> None:
        self._embedder, self._reranker = embedder, reranker
        self._vectors: dict[str, np.ndarray] = {}

    def signals(self, query: Query, cards: Sequence[Card], shelf: Shelf) -> dict[int, Signals]:
        """By position in `cards`, for the likeliest. `shelf` tells which words are common in this game."""
        found = {at: _keywords(query, card, shelf) for at, card in enumerate(cards)}
        if not self._embedder:
            return found
        texts = {at: _wording(cards[at], query).lower() for at in _likeliest(found, _EMBEDDED)}
        new = [text for text in texts.values() if text not in self._vectors]
        try:
            question, *vectors = self._embedder.embed([query.text, *new])
        except GmError:
            # The search has already said that it is down to keywords.
            return found
        self._vectors.update(zip(new, vectors, strict=True))
        found = {at: found[at] | {"cosine": float(question @ self._vectors[texts[at]])} for at in texts}
        if not self._reranker:
            return found
        read = _likeliest(found, _RERANKED)
        scores = self._reranker.score(query.text, [texts[at] for at in read])
        return {at: found[at] | {"reranker": score} for at, score in zip(read, scores, strict=True)}

    def among(self, query: Query, cards: Sequence[Card], shelf: Shelf) -> list[int]:
        """The positions of the rules that bear on the question, the surest first."""
        found = self.signals(query, cards, shelf) if query.needs else {}
        return [at for at in _likeliest(found, len(found)) if log_odds(found[at]) > 0]


def _likeliest(found: Mapping[int, Signals], count: int) -> list[int]:
    """Of two that are equal, the later."""
    return sorted(found, key=lambda at: (log_odds(found[at]), at), reverse=True)[:count]
