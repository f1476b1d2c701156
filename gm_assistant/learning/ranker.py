"""The ranker: options in, each with its named evidence, and a chance for each out.

An option's score is a weighted sum of its evidence. Where one piece changes what another is worth, a layer of
hidden units adds to it. `python -m evals.fit` fits the weights.
"""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from gm_assistant.learning.storage import FITTED

Evidence = dict[str, float]

# Evidence that every option has.
BIAS = "bias"


def softmax(scores: Sequence[float]) -> list[float]:
    odds = np.exp(np.array(scores) - max(scores))
    return list((odds / odds.sum()).tolist())


class Ranker:
    def __init__(
        self,
        weights: Mapping[str, float],
        hidden: Mapping[str, Sequence[float]] | None = None,
        output: Sequence[float] = (),
    ) -> None:
        """`hidden` is what each piece of evidence adds to each unit, and `output` what each unit is worth."""
        self._weights, self._output = weights, np.array(output)
        self._hidden = {name: np.array(row) for name, row in (hidden or {}).items()}

    def score(self, evidence: Mapping[str, float]) -> float:
        """In log-odds. Evidence that the fit never met counts for nothing."""
        evidence = {BIAS: 1.0, **evidence}
        score = sum(self._weights.get(name, 0.0) * value for name, value in evidence.items())
        if self._hidden:
            units = sum(
                self._hidden[name] * value for name, value in evidence.items() if name in self._hidden
            )
            score += float(np.maximum(units, 0) @ self._output)
        return score

    def chance(self, evidence: Mapping[str, float]) -> float:
        """For one option against nothing."""
        return 1 / (1 + math.exp(-self.score(evidence)))

    def chances(self, options: Sequence[Mapping[str, float]]) -> list[float]:
        """For options of which one is right."""
        return softmax([self.score(evidence) for evidence in options])


def ranker_file(name: str) -> Path:
    return FITTED / f"{name}.json"


@cache
def shipped_ranker(name: str) -> Ranker:
    return Ranker(**json.loads(ranker_file(name).read_text("utf-8")))
