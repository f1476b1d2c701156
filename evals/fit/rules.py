"""The ranker that says whether a house rule bears on a question: a logistic regression."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from evals import house_rules
from evals.fit.fitting import Fitting
from evals.fit.ranker import write_ranker
from evals.house_rules.__main__ import cases
from gm_assistant.learning.ranker import BIAS, Evidence, ranker_file
from gm_assistant.learning.vectors import SentenceVectors
from gm_assistant.text.yaml_text import read_yaml

_PROBED = 20


def write_logistic(name: str, labelled: Iterable[tuple[Evidence, bool]], model: LogisticRegression) -> None:
    rows, labels = zip(*labelled, strict=True)
    scaler = StandardScaler()
    model.fit(scaler.fit_transform([list(row.values()) for row in rows]), labels)
    weights = model.coef_[0] / scaler.scale_
    named = {BIAS: model.intercept_[0] - weights @ scaler.mean_, **dict(zip(rows[0], weights, strict=True))}
    write_ranker(name, {"weights": {name: round(float(weight), 2) for name, weight in named.items()}})


def fit_bearing() -> str:
    for name, embedder in (("bearing_embedded", SentenceVectors().embedder), ("bearing", None)):
        tuning = list(cases("tuning.yaml", embedder))
        labelled = ((found, at == case.wanted) for case in tuning for at, found in case.signals.items())
        # A rule that is lost costs more than one cited in vain, which the book's answer still follows.
        write_logistic(name, labelled, LogisticRegression(C=0.03, class_weight={True: 3, False: 1}))
    return f"{len(tuning)} questions"


def probe_bearing() -> list[Evidence]:
    return [found for case in islice(cases("tuning.yaml", None), _PROBED) for found in case.signals.values()]


BEARING = Fitting(
    [ranker_file("bearing"), ranker_file("bearing_embedded")],
    fit_bearing,
    lambda: read_yaml(Path(house_rules.__file__).with_name("tuning.yaml")),
    probe_bearing,
)
