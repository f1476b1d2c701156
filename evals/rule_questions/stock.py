"""The stock recipe, for comparison: fixed chunks, vectors alone, and the nearest chunk as the answer."""

from collections.abc import Iterable

import numpy as np

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import LANGS
from gm_assistant.models.embedder import Embedder

CHUNK = 600


def card_texts(ruleset: Ruleset) -> list[str]:
    return [
        "\n".join(f"{card.title[lang]}. {card.text[lang]}" for card in ruleset.cards.values())
        for lang in LANGS
    ]


class Stock:
    def __init__(self, texts: Iterable[str], embedder: Embedder) -> None:
        self._embedder = embedder
        self._chunks = [text[start : start + CHUNK] for text in texts for start in range(0, len(text), CHUNK)]
        self._vectors = embedder.embed(self._chunks)

    def nearest(self, question: str) -> str:
        return self._chunks[np.argmax(self._vectors @ self._embedder.embed([question])[0])]
