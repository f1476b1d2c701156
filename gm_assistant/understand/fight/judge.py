"""Gives each outcome its chance, for any run of a line's words."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp
from pathlib import Path

import numpy as np

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.errors import GmError
from gm_assistant.models.embedder import load_embedder
from gm_assistant.progress import Progress
from gm_assistant.understand.fight.features import Features
from gm_assistant.understand.fight.phrasings import NO_ACTION, Meaning, Outcome
from gm_assistant.understand.fight.tokens import ALLY, FOE
from gm_assistant.understand.fight.training import course_of, line_features

# Turns scores into chances: a lead of 0.1 makes an outcome e times likelier.
_SHARPNESS = 10.0
_USUAL_SHARE = 0.08
# A cue that few phrasings hold tells little: this many more are supposed, that point nowhere.
_DOUBTERS = 3


@dataclass(frozen=True, slots=True)
class Guess:
    # The best of the meanings that share an outcome, and the chance of that outcome.
    meaning: Meaning
    chance: float
    # Whom its phrasings name, FOE or ALLY, the more usual first.
    sides: tuple[str, ...]
    # About 1 where the words are just like the outcome's phrasings.
    score: float = 1.0

    @property
    def is_action(self) -> bool:
        return self.meaning.action not in NO_ACTION

    @property
    def is_printed(self) -> bool:
        return self.is_action and self.meaning.action != IMPROVISE


def weights_file(ruleset: Ruleset) -> Path:
    return ruleset.common / "interpret" / "weights.json"


class Judge:
    def __init__(self, ruleset: Ruleset, progress: Progress) -> None:
        course = course_of(ruleset)
        self.book, self.examples, self.vocabulary = course.book, course.examples, course.vocabulary
        self._progress = progress
        self._embedder = load_embedder(progress)
        try:
            self._classifier = course.classifier(self._embedder, progress)
        except GmError as error:
            self._lose_embedder(error)
            self._classifier = course.classifier(None, progress)
        self._outcomes: dict[Outcome, list[int]] = defaultdict(list)
        for index, meaning in enumerate(self.book.meanings):
            self._outcomes[meaning.outcome].append(index)
        by_meaning: list[list[str]] = [[] for _ in self.book.meanings]
        for example in self.examples:
            by_meaning[example.meaning].append(example.text)
        self._sides = list(map(_usual_sides, by_meaning))
        self._shares: dict[str, dict[Outcome, float]] = {}
        self.weights: dict[str, float] = json.loads(weights_file(ruleset).read_text("utf-8"))

    def odds(self, evidence: Mapping[str, float]) -> float:
        return exp(sum(self.weights.get(name, 0) * value for name, value in evidence.items()))

    def shares(self, cue: str) -> dict[Outcome, float]:
        """How the phrasings that hold a cue are shared among the outcomes."""
        if cue not in self._shares:
            counts = Counter(self.book.meanings[at].outcome for at in self._classifier.meanings_with(cue))
            self._shares[cue] = {outcome: n / (counts.total() + _DOUBTERS) for outcome, n in counts.items()}
        return self._shares[cue]

    def vectors(self, texts: Sequence[str]) -> list[np.ndarray] | None:
        try:
            return list(self._embedder.embed(texts)) if self._embedder else None
        except GmError as error:
            self._lose_embedder(error)
            return None

    def scores(self, features: Features, vector: np.ndarray | None) -> np.ndarray:
        return self._classifier.scores(features, vector)

    def guesses(self, by_meaning: np.ndarray) -> list[Guess]:
        """Every outcome, the likeliest first."""
        scores = by_meaning.tolist()
        totals = [sum(scores[at] for at in group) for group in self._outcomes.values()]
        weights = np.exp(_SHARPNESS * np.array(totals))
        best = (max(group, key=scores.__getitem__) for group in self._outcomes.values())
        guesses = (
            Guess(self.book.meanings[at], chance, self._sides[at], total)
            for at, chance, total in zip(best, (weights / weights.sum()).tolist(), totals, strict=True)
        )
        return sorted(guesses, key=lambda guess: -guess.chance)

    def sure_of(self, action: str) -> Guess:
        """A guess for an action that is known by other means."""
        at = next(at for at, meaning in enumerate(self.book.meanings) if meaning.action == action)
        return Guess(Meaning(action=action), 1.0, self._sides[at])

    def nearest(self, line: str, count: int) -> list[tuple[str, list[str]]]:
        features = line_features(line, self.vocabulary)
        vectors = self.vectors([features.text])
        order = np.argsort(-self._classifier.similarities(features, vectors[0] if vectors else None))
        ranked = ((self.examples[at].text, self.book.meanings[self.examples[at].meaning]) for at in order)
        return [(text, list(meaning.outcome)) for text, meaning in ranked if meaning.action not in NO_ACTION][
            :count
        ]

    def _lose_embedder(self, error: GmError) -> None:
        if self._embedder:
            self._progress.notice("embedder.unavailable", name=self._embedder.name, cause=error)
        self._embedder = None


def _usual_sides(phrasings: Sequence[str]) -> tuple[str, ...]:
    counts = Counter(side for text in phrasings for side in (FOE, ALLY) if side.upper() in text)
    return tuple(side for side, count in counts.most_common() if count >= _USUAL_SHARE * len(phrasings))
