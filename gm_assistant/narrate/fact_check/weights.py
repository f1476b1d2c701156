"""The weights that `python -m evals.narration.train` fits, and the outcomes that they tell apart."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from gm_assistant.settings import shipped

# `none` is an action with no blow, or a blow still in the air. `works` and `fails` are stunts and tussles.
OUTCOMES = MISS, HURT, DOWN, NONE, WORKS, FAILS = ("miss", "hurt", "down", "none", "works", "fails")
# A feature that is in every passage once, for how common each outcome is.
PRIOR = "prior"


def weights_file() -> Path:
    return shipped("knowledge") / "common" / "fact_check" / "weights.npz"


class Weights:
    """One row a feature, with its log-odds for each outcome; an opening's is the same in every column."""

    def __init__(self, names: Iterable[str], rows: np.ndarray) -> None:
        self._index = {name: index for index, name in enumerate(names)}
        self._rows = rows.astype(np.float64)

    def total(self, features: Iterable[str]) -> np.ndarray:
        known = [self._index[name] for name in features if name in self._index]
        return np.asarray(self._rows[known].sum(axis=0))

    def spans(self, clauses: Sequence[Iterable[str]]) -> np.ndarray:
        """For each outcome, the total of the clauses from i up to j. A feature counts once in a span."""
        size, cells = len(clauses) + 1, []
        last_seen: dict[int, int] = {}
        for at, features in enumerate(clauses):
            for row in {self._index[name] for name in features if name in self._index}:
                cells.append((last_seen.get(row, -1) + 1, at + 1, row))
                last_seen[row] = at
        # It counts in the spans that start after it was last seen, and hold its clause.
        steps = np.zeros((size, size, len(OUTCOMES)))
        if cells:
            first, end, rows = np.array(cells).T
            np.add.at(steps, (first, end), self._rows[rows])
            np.add.at(steps, (end, end), -self._rows[rows])
        return np.asarray(steps.cumsum(axis=0).cumsum(axis=1).transpose(2, 0, 1))


@cache
def load_weights() -> Weights:
    with np.load(weights_file()) as saved:
        return Weights(saved["names"].tobytes().decode().split("\n"), saved["rows"])
