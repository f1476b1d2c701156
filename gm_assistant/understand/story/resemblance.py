"""How like a prospect's own texts a line is, in words, letters and meaning. No verb or name is parsed."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

import numpy as np

from gm_assistant.learning.features import letter_runs
from gm_assistant.learning.ranker import Evidence
from gm_assistant.learning.vectors import Vectors
from gm_assistant.text.names import words_of
from gm_assistant.understand.story.names import among, telling
from gm_assistant.understand.story.prospects import WrittenMove

_BEST_FEW = 3


@lru_cache(maxsize=4096)
def _letters(text: str) -> frozenset[str]:
    return letter_runs(words_of(text))


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / sqrt(len(one) * len(other) or 1)


@lru_cache(maxsize=512)
def _sample_words(says: tuple[str, ...]) -> Counter[str]:
    return Counter(word for sample in says for word in telling(sample))


def texts_of(prospect: WrittenMove) -> tuple[str, ...]:
    return (*prospect.labels, *prospect.says, *prospect.gains)


def in_words(line: str, prospects: Sequence[WrittenMove]) -> list[Evidence]:
    """A word counts for less when several prospects have it."""
    said, letters = sorted(telling(line)), _letters(line)
    bags = [
        frozenset((*_sample_words(one.says), *one.keys, *one.faint, *one.spelt, *sum(one.phrases, ())))
        for one in prospects
    ]
    held = [[word for word in said if among(word, bag)] for bag in bags]
    holders = Counter(word for words in held for word in words)
    found = []
    for one, words in zip(prospects, held, strict=True):
        counts, own = _sample_words(one.says), sum(1 / holders[word] for word in words)
        by_letters = sorted((_overlap(letters, _letters(text)) for text in one.says), reverse=True)
        found.append(
            {
                "share of words": len(words) / (len(said) or 1),
                "share of words, its own": own / (len(said) or 1),
                "words of its own": min(own, _BEST_FEW) / _BEST_FEW,
                "words of several samples": sum(counts[word] > 1 for word in said) / (len(said) or 1),
                "words of the answer": len({*said} & telling(" ".join(one.answer))) / (len(said) or 1),
                "letters, label": max(_overlap(letters, _letters(text)) for text in one.labels),
                "letters, best sample": max(by_letters, default=0.0),
                "letters, best samples": sum(by_letters[:_BEST_FEW]) / _BEST_FEW,
            }
        )
    return found


def in_meaning(sense: np.ndarray, prospect: WrittenMove, senses: Vectors) -> Evidence:
    def cosines(texts: Sequence[str]) -> list[float]:
        return sorted((float(sense @ senses[text]) for text in texts), reverse=True)

    found = {"meaning, label": cosines(prospect.labels)[0]}
    found["meaning, any text"] = cosines(texts_of(prospect))[0]
    if samples := cosines(prospect.says):
        centre = np.sum([senses[text] for text in prospect.says], axis=0)
        found["meaning, best samples"] = float(np.mean(samples[:_BEST_FEW]))
        found["meaning, all samples"] = float(sense @ centre / np.linalg.norm(centre))
    return found
