"""What the text classifier sees of a line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gm_assistant.text.words import words_of

# How many letters of a word stand for it.
STEM = 6
_GRAM_SIZES = (3, 4, 5)


@dataclass(frozen=True, slots=True)
class TextFeatures:
    words: frozenset[str]
    letters: frozenset[str]
    # What a reader already knows of the line: the kind of its verb, that it is a question...
    cues: frozenset[str]
    # For the embedder.
    text: str


def letter_runs(words: Iterable[str]) -> frozenset[str]:
    padded = [f" {word} " for word in words if len(word) > 2]
    return frozenset(
        word[at : at + size] for word in padded for size in _GRAM_SIZES for at in range(len(word) - size + 1)
    )


def text_features(text: str, words: Sequence[str] | None = None, cues: Iterable[str] = ()) -> TextFeatures:
    """Stems, pairs of stems and runs of letters. `words` are the text's own unless they are given."""
    words = words_of(text) if words is None else words
    stems = [word[:STEM] for word in words]
    pairs = map(" ".join, pairwise(["^", *stems]))
    return TextFeatures(frozenset((*stems, *pairs)), letter_runs(words), frozenset(cues), text)
