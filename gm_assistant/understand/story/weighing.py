"""Gives each option its chance, by a small network that `python -m evals.fit_story_reader` fits."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from gm_assistant.settings import shipped
from gm_assistant.understand.fight.training import read_arrays
from gm_assistant.understand.story.resemblance import Evidence

WEIGHTS_FILE = shipped("knowledge") / "common" / "story" / "weights.npz"


@cache
def shipped_weights() -> Mapping[str, np.ndarray]:
    return read_arrays(WEIGHTS_FILE)


def table_of(evidence: Sequence[Evidence], names: Sequence[str]) -> np.ndarray:
    return np.array([[one.get(name, 0.0) for name in names] for one in evidence], dtype=np.float32)


def chances(evidence: Sequence[Evidence], weights: Mapping[str, np.ndarray]) -> list[float]:
    table = table_of(evidence, weights["names"].tolist())
    hidden = np.maximum(np.einsum("ij,jk", table, weights["hidden"]) + weights["bias"], 0)
    scores = np.einsum("ij,j", hidden, weights["out"])
    odds = np.exp(scores - scores.max())
    return [float(one) for one in odds / odds.sum()]
