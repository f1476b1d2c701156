"""Fits a ranker with scipy's L-BFGS.

The loss is minus the log of the chance that goes to each case's right options, plus half the square of each
weight times its penalty.
"""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from gm_assistant.learning.ranker import BIAS, Evidence, ranker_file, shipped_ranker

_MOST_ITERATIONS = 150


class Case(NamedTuple):
    options: Sequence[Evidence]
    right: Sequence[bool]


def fit_ranker(cases: Sequence[Case], penalty: Callable[[str], float], units: int = 0) -> dict:
    """The arguments of a `Ranker`. `penalty` is that of a piece of evidence, by its name."""
    cases = [case for case in cases if any(case.right)]
    vectoriser = DictVectorizer(dtype=np.float32)
    table = vectoriser.fit_transform({BIAS: 1, **option} for case in cases for option in case.options)
    table, names = table.toarray() if units else table, vectoriser.feature_names_
    right, sizes = np.concatenate([case.right for case in cases]), [len(case.right) for case in cases]
    starts = np.cumsum([0, *sizes[:-1]])
    # A row for each name and one for the output; a column for the plain weight and one for each unit.
    penalties = np.array([*map(penalty, names), penalty(BIAS)])[:, None]
    start = np.random.default_rng(0).normal(0, 0.1, (len(penalties), 1 + units))

    def log_totals(scores: np.ndarray) -> np.ndarray:
        return np.logaddexp.reduceat(scores, starts)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(start.shape)
        sums, output = table @ weights[:-1].astype(np.float32), weights[-1, 1:].astype(np.float32)
        active = np.maximum(sums[:, 1:], 0)
        scores = (sums[:, 0] + active @ output).astype(float)
        wanted = np.where(right, scores, -np.inf)
        of_all, of_right = log_totals(scores), log_totals(wanted)
        errors = np.exp(scores - np.repeat(of_all, sizes)) - np.exp(wanted - np.repeat(of_right, sizes))
        errors = errors.round(9).astype(np.float32)  # Subnormal numbers are slow to multiply.
        by_sum = np.column_stack([errors, errors[:, None] * output * (active > 0)])
        slope = np.vstack([table.T @ by_sum, [0, *errors @ active]]) + penalties * weights
        return (of_all - of_right).sum() + (penalties * weights**2).sum() / 2, slope.ravel()

    best = minimize(loss, start.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": _MOST_ITERATIONS})
    *rows, last = best.x.reshape(start.shape).round(3).tolist()
    fitted = {"weights": {name: row[0] for name, row in zip(names, rows, strict=True) if row[0]}}
    hidden = {name: row[1:] for name, row in zip(names, rows, strict=True)}
    return fitted | {"hidden": hidden, "output": last[1:]} if units else fitted


def write_ranker(name: str, fitted: dict) -> None:
    """A line for each piece of evidence."""
    ranker_file(name).write_text(json.dumps(fitted).replace(', "', ',\n"') + "\n", "utf-8")
    shipped_ranker.cache_clear()
